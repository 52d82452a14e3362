// Package play is the screen on which a person plays a tower of their choice.
package play

import (
	"encoding/json"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
	"hanoi/solver"
)

// Screen is the play screen.
type Screen struct {
	screen.Defaults
	env   *feature.Env
	views *view.Set
	board *board.Board
	carry Carry
	// drawerOpen is true while "More" is.
	drawerOpen bool
	presentation
}

// New returns the screen, with the link's game.
func New(env *feature.Env, views *view.Set) screen.Screen {
	s := &Screen{env: env, views: views}
	g := game.NewGame(game.PuzzleOf(env.Link))
	if move, total := env.Link.Move, g.Total(); total.Less(move) {
		env.Problems = append(env.Problems, settings.Problem{
			Name: "move", Value: move.String(), Takes: locale.M("setting.move-of", total), Used: total.String(),
		})
	}
	g.Open(env.Link.Move)
	s.SetGame(g)
	if env.Link.Autoplay && !g.Solved() {
		s.board.Autoplay()
	}
	return s
}

// SetGame puts a game on the board, in place of the one there.
func (s *Screen) SetGame(g *game.Game) {
	s.board = board.New(s.env, g, board.Owner{
		Adjust: func(d *board.Display) { s.adjust(g, d) },
		Solved: func() { s.env.Post("solved", "") },
		Win:    s.describeWin,
	})
}

// describeWin keeps its praise for a win that a pupil cannot mistake for the work that was set.
func (s *Screen) describeWin() (headline locale.Msg, details []locale.Msg) {
	g := s.board.Game
	headline, details = explain.Win(g, s.board.May().SeeMinimum)
	if g.ByHand() && !g.Head.IsZero() && s.env.OffTask() {
		headline = locale.M("win.off-task")
	}
	return headline, details
}

func (s *Screen) adjust(g *game.Game, d *board.Display) {
	if s.env.Present {
		s.adjustToPresent(g, d)
		return
	}
	d.Narrated, d.May.Experiment, d.May.Reveal = true, true, d.May.SeeMinimum
	d.Discovering = !s.env.Reveal && !g.Solved()
	d.May.SeeMinimum = d.May.SeeMinimum && !d.Discovering
}

// Board returns the game's board, whatever stands in for it.
func (s *Screen) Board() *board.Board { return s.board }

// Save sheds the oldest undo steps to fit. The current game is always whole.
func (s *Screen) Save(room int) json.RawMessage { return record(s.board.Game, room) }

func record(g *game.Game, room int) json.RawMessage {
	for steps := max(room, 0); ; {
		r := g.Record(steps)
		data, _ := json.Marshal(r) // plain data
		if len(data) <= room || steps == 0 {
			return data
		}
		steps = min(steps, len(r.Steps)) / 2
	}
}

// Restore takes a game and its history.
func (s *Screen) Restore(saved json.RawMessage) error {
	g, err := readGame(saved)
	if err == nil {
		s.SetGame(g)
	}
	return err
}

// Spare keeps a saved game that is about to be overwritten unseen, at the start of the undo history.
func (s *Screen) Spare(saved json.RawMessage) {
	if g, err := readGame(saved); err == nil {
		s.board.Game.Spare(g)
	}
}

func readGame(saved json.RawMessage) (*game.Game, error) {
	var r game.Record
	if err := json.Unmarshal(saved, &r); err != nil {
		return nil, err
	}
	return r.Restore()
}

func (s *Screen) restart(z game.Puzzle) {
	b := s.board
	b.Rest()
	b.Hint = solver.Move{}
	b.Game.Restart(z)
	s.env.ScrollTo(board.AreaID) // from More, on a page that scrolls
}

func (s *Screen) newGame() { s.restart(s.freshPuzzle(s.setup())) }

func (s *Screen) shuffle() {
	s.env.Shuffles++
	z := s.tower(s.setup())
	z.Start = chance.New(s.env.Link.Seed, "shuffle", strconv.Itoa(s.env.Shuffles)).Scramble(z.Start)
	s.restart(z)
}
