// Package challenges is the screen of the ladder of set puzzles, their stars and the pupil's records.
package challenges

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
)

// Screen is the challenges screen. It shows a question, or else a board, or else the ladder.
type Screen struct {
	screen.Defaults
	env   *feature.Env
	views *view.Set

	// listed holds the link's challenges. Records and tries may be of others too.
	listed  []*challenge.Challenge
	records challenge.Records
	tries   map[*challenge.Challenge]*try

	// current is the challenge on the board, or the last that was.
	current  *challenge.Challenge
	board    *board.Board
	question *prediction
	// group is the one whose records the ladder shows. A phone may fold it away.
	group  *challenge.Group
	folded bool
	// starsLeft is how many seconds a win's stars still take to arrive.
	starsLeft float64
}

// New returns the screen, with the link's challenges.
func New(env *feature.Env, views *view.Set) screen.Screen {
	s := &Screen{env: env, views: views, tries: map[*challenge.Challenge]*try{}}
	for _, id := range env.Plan.Offered(steps.Challenge) {
		s.listed = append(s.listed, challenge.Named(id))
	}
	s.current, s.group = s.listed[0], s.listed[0].Group
	if !s.hasLadder() {
		s.setUp(s.current)
	}
	return s
}

// hasLadder reports whether there is anything to choose between, and no path to do that.
func (s *Screen) hasLadder() bool { return len(s.listed) > 1 && !s.env.Plan.Alone }

// groups returns those that have any of the link's challenges.
func (s *Screen) groups() []*challenge.Group {
	return slices.DeleteFunc(slices.Clone(challenge.Groups), func(g *challenge.Group) bool { return len(g.Among(s.listed)) == 0 })
}

// Board returns the open challenge's board.
func (s *Screen) Board() *board.Board { return s.board }

// Controls returns the page on show.
func (s *Screen) Controls() *ui.Node {
	var page *ui.Node
	switch {
	case s.question != nil:
		page = s.questionControls()
	case s.board != nil:
		page = s.playControls()
	default:
		page = s.ladderControls()
	}
	page.Subject, _ = s.Page()
	return page
}

func groupName(g *challenge.Group) locale.Msg { return locale.M("challenges.group." + g.ID) }

func height(c *challenge.Challenge) locale.Msg { return locale.M("challenges.discs", c.Discs()) }

func name(c *challenge.Challenge) locale.Msg {
	return locale.M("challenges.name", groupName(c.Group), height(c))
}
