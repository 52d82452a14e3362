package challenges

import (
	"encoding/json"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/game"
)

// A try is one go at a challenge.
type try struct {
	game    *game.Game
	attempt challenge.Attempt
}

// halfDone reports whether there is a try, and something to carry on with.
func (t *try) halfDone() bool { return t != nil && !t.game.Head.IsZero() && !t.game.Solved() }

func (t *try) moves() int { return int(t.game.Head.Uint64()) }

// setUp puts a challenge on the board, as it was left.
func (s *Screen) setUp(c *challenge.Challenge) {
	if s.tries[c] == nil {
		s.tries[c] = &try{game.NewGame(c.Puzzle), s.records.Begin(c)}
	}
	g := s.tries[c].game
	s.current, s.group, s.starsLeft = c, c.Group, 0
	s.board = board.New(s.env, g, board.Owner{
		Adjust: hideTheWay,
		// A stray tap must not undo a win.
		TakeTap: func(int) bool { return g.Solved() },
		Solved:  s.win,
		Win:     s.describeWin,
	})
}

// dropSolved clears a challenge that has been won, for the next go.
func (s *Screen) dropSolved(c *challenge.Challenge) {
	if t := s.tries[c]; t != nil && t.game.Solved() {
		delete(s.tries, c)
	}
}

// hideTheWay withdraws whatever would tell of the minimum or of the moves to come.
func hideTheWay(d *board.Display) {
	d.Views, d.Method, d.Narrated, d.Discovering = nil, "", true, true
	d.May.Solve, d.May.SeeRoute, d.May.SeeMinimum, d.May.ChooseViews = false, false, false, false
}

// Changed clears a try that has not begun of hints that were paid for elsewhere.
func (s *Screen) Changed() {
	if t := s.tries[s.current]; t != nil && t.game.Untouched() {
		t.attempt = s.records.Begin(s.current)
	}
}

func (s *Screen) hinted() bool { return s.records.Hinted(s.current, s.tries[s.current].attempt) }

func (s *Screen) hint() {
	if !s.board.Game.Solved() {
		s.records.Hint(s.current)
	}
	s.board.ShowHint()
}

// restart can be undone, except where that would bring hinted moves into a try that is free of hints.
func (s *Screen) restart() {
	c, b := s.current, s.board
	if b.Game.Solved() || s.tries[c].attempt != s.records.Begin(c) {
		delete(s.tries, c)
		s.setUp(c)
		return
	}
	b.Rest()
	b.Hint = board.Hint{}
	b.Game.Restart(c.Puzzle)
}

func (s *Screen) win() {
	c, t := s.current, s.tries[s.current]
	stars := s.records.Solve(c, t.attempt, t.moves())
	fields, _ := json.Marshal(map[string]any{"challenge": c.ID, "stars": stars, "moves": t.game.Head}) // plain data
	s.env.Post("challenge", string(fields))
	if !s.env.Device.ReducedMotion {
		s.starsLeft = starsTime
	}
}

// earned returns the stars of the solution on the board.
func (s *Screen) earned() int { return s.current.Stars(s.tries[s.current].moves(), s.hinted()) }

func (s *Screen) describeWin() (headline locale.Msg, details []locale.Msg) {
	details = []locale.Msg{locale.M("win.moves", s.board.Game.Head)}
	switch s.earned() {
	case challenge.Solved:
		return locale.M("challenges.won-one"), append(details, locale.M("challenges.had-hints"))
	case challenge.Unaided:
		return locale.M("challenges.won-two"), append(details, locale.M("challenges.can-be-fewer"))
	}
	return locale.M("challenges.won-three"), append(details, locale.M("win.equals-minimum"))
}

// Busy reports whether a win's stars are still arriving.
func (s *Screen) Busy() bool { return s.starsLeft > 0 }

// Advance brings them in.
func (s *Screen) Advance(seconds float64) {
	if s.Busy() {
		s.starsLeft = max(s.starsLeft-seconds, 0)
		s.env.Picture++
	}
}
