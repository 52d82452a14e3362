package play

import (
	"strconv"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/view"
)

// Controls returns the screen.
func (s *Screen) Controls() *ui.Node {
	b := s.board.Front()
	g := b.Game
	discs, _ := s.dimensions()
	stage := view.Stage{
		Label:       s.env.Plain("play.label"),
		LeftCorner:  s.moveCount(b),
		RightCorner: ui.If(b.May().SetUp, s.towerStepper(discs)),
		Left:        s.historyButtons(b),
		Right:       s.helpButtons(b),
		Offers:      s.offers(b),
		LongNumbers: isLong(g),
		Watching:    b != s.board || b.Playing || !g.ByHand() || g.Head.Less(g.Made()) || s.env.Reveal,
	}
	if s.drawerOpen {
		stage.Drawer = s.drawer(b)
	}
	return s.views.ArrangeStage(stage)
}

// isLong reports whether a game's counts are too long to be written large.
func isLong(g *game.Game) bool { return !g.Total().Less(count.Of(1000)) }

// moveCount returns the move count and, once the pattern is out, what remains and the minimum.
func (s *Screen) moveCount(b *board.Board) *ui.Node {
	e, g := s.env, b.Game
	count := ui.Text(locale.Bold(e.Lang.Number(g.Head))).Named("moves")
	facts := e.T("score.moves", g.Head)
	if isLong(g) {
		// A corner has room for one long number, and More has the rest.
		return ui.Column(count.Styled(ui.Small), ui.Text(facts, ui.Muted, ui.Small).Named("facts")).Named("score-tall").Styled(ui.Tight)
	}
	if b.May().SeeMinimum {
		facts += "\n" + e.T("score."+explain.Standing(g.Opening()), g.Opening().Len())
	}
	return ui.Row(count.Styled(ui.Huge), ui.Text(facts, ui.Muted, ui.Small).Named("facts").Growing(1)).Named("score")
}

// tally says all that may be said of the game's length.
func (s *Screen) tally(b *board.Board) *ui.Node {
	e, g := s.env, b.Game
	var facts []string
	if b.May().SeeMinimum {
		remaining := "score.remaining"
		if !g.Ahead.Exact {
			remaining = "score.remaining-at-most"
		}
		facts = append(facts, e.T(remaining, g.Ahead.Len()), e.T("score."+explain.Standing(g.Opening()), g.Opening().Len()))
	}
	if wasted, proved := g.Wasted(); proved && !wasted.IsZero() && !b.Display().Discovering {
		facts = append(facts, e.T("score.wasted", wasted))
	}
	if g.Hints > 0 {
		facts = append(facts, e.T("score.hints", g.Hints))
	}
	return ui.Text(strings.Join(facts, " · "), ui.Muted, ui.Small).Named("tally")
}

func (s *Screen) historyButtons(b *board.Board) []*ui.Node {
	if b != s.board { // the game is out of sight, and must not be replaced unseen
		return nil
	}
	return append(b.HistoryButtons(), s.env.Button("new", s.newGame).Styled(ui.Quiet))
}

func (s *Screen) helpButtons(b *board.Board) []*ui.Node {
	e, may, open := s.env, b.May(), !b.Game.Solved()
	solve := e.Button("solve", func() {
		e.Choose("reveal", "1")
		b.Solve()
	})
	more := e.Button("more", s.toggleDrawer).Styled(ui.Quiet).Unfolding(s.drawerOpen)
	if e.Device.Fit() == device.Wide {
		solve.Icon = ui.IconSolve
	}
	return []*ui.Node{ui.If(may.Hint, e.Button("hint", b.ShowHint).Styled(ui.Once).Enabled(open).Keyed("h")), ui.If(may.Solve, solve.Enabled(open)), more}
}

func (s *Screen) toggleDrawer() { s.drawerOpen = !s.drawerOpen }

// offers returns what the moment calls for: a way to stop a search, or
// on from a win by hand. After a longer game, another try comes first.
func (s *Screen) offers(b *board.Board) []*ui.Node {
	e, g := s.env, b.Game
	if !b.Won() || !g.ByHand() || g.Head.IsZero() {
		return []*ui.Node{b.SearchProgress().Sized(280)}
	}
	offer := func(id, text string, z game.Puzzle) *ui.Node {
		return ui.Button(id, text, func() {
			s.restart(z)
			e.Focus(board.AreaID) // the button has gone, and the keys must still play
		})
	}
	if next := e.NextStep(); next != nil && s.OnTask() {
		return []*ui.Node{next}
	}
	discs, _ := s.dimensions()
	var offers []*ui.Node
	if count.Of(g.Opening().Len()).Less(g.Head) && e.May.SeeMinimum {
		offers = append(offers, offer("again", e.T("button.again"), g.Puzzle))
	}
	if next := discs.value + 1; next <= discs.high && b.May().SetUp {
		offers = append(offers, offer("discs:"+strconv.Itoa(next), e.T("button.next-tower", next), discs.puzzle(next)))
	}
	if len(offers) > 0 {
		offers[0].Styled(ui.Primary)
	}
	// After a perfect game there is room for a second way on, unless a platform is marking this one or the task is still to do.
	if len(offers) == 1 && offers[0].ID != "again" && e.May.UseMenu && !e.Device.LMS && !e.OffTask() {
		offers = append(offers, e.Button("challenges", func() { e.Visit("challenges", "") }))
	}
	return offers
}

func (s *Screen) stepper(d dimension) *ui.Node {
	e := s.env
	n := ui.Stepper(d.name, e.T("setup."+d.name), d.value, d.low, d.high, e.Steps("setup."+d.name), func(typed string) { s.resize(d, typed) })
	n.OnEnter = func() {
		if !s.board.Remark.Refusal {
			e.Focus(board.AreaID) // the next digits are pegs
		}
	}
	return n
}

// towerStepper is the stepper of discs, which reads "4 discs".
func (s *Screen) towerStepper(discs dimension) *ui.Node {
	n := s.stepper(discs).Styled(ui.Quiet).Sized(184)
	n.Label, n.Text = n.Text, s.env.T("setup.discs-unit", discs.value)
	return n
}

// drawer returns everything that a first game does not need.
func (s *Screen) drawer(b *board.Board) []*ui.Node {
	e := s.env
	_, pegs := s.dimensions()
	rule := ui.Choice("rule", e.T("setup.rule"), s.setup().rule.String(), e.Options("rule", settings.Rules), s.chooseRule)
	start := ui.Row(ui.If(pegs.high > pegs.low, s.stepper(pegs).Sized(140)), e.Button("random", s.shuffle).Growing(1)).Styled(ui.Bottom)
	setUp := b.May().SetUp
	heading := ui.Row(ui.Heading(2, e.T("button.more")).Growing(1), b.RevealButton("more-reveal")).Named("more-head")
	nodes := []*ui.Node{heading, s.tally(b), ui.Equal(ui.If(setUp, rule), b.GoToField()).Named("more-first"), ui.If(setUp, start.Named("setup-start"))}
	return append(nodes, s.views.DrawerToggles(s.toggleDrawer)...)
}
