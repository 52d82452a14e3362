// Package play is the screen on which a person plays a tower of their choice.
package play

import (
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
)

// Screen is the play screen.
type Screen struct {
	screen.Defaults
	env   *feature.Env
	views *view.Set
	board *board.Board
	// best is the pupil's best solution of the link's tower, and carried is for a game that a platform has shortened.
	best    solution
	carried string
	// shuffles counts the random starts that have been drawn from the seed.
	shuffles int
	// drawerOpen is true while "More" is.
	drawerOpen bool
	// entered is true once the screen has been in front.
	entered bool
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
	for _, win := range g.Wins() {
		s.noteWin(win)
	}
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

func (s *Screen) restart(z game.Puzzle) {
	b := s.board
	b.Rest()
	b.Hint = board.Hint{}
	b.Game.Restart(z)
	s.env.ScrollTo(board.AreaID) // from More, on a page that scrolls
}

func (s *Screen) newGame() { s.restart(s.freshPuzzle(s.setup())) }

func (s *Screen) shuffle() {
	s.shuffles++
	z := s.tower(s.setup())
	z.Start = chance.New(s.env.Link.Seed, "shuffle", strconv.Itoa(s.shuffles)).Scramble(z.Start)
	s.restart(z)
}
