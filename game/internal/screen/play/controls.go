package play

import (
	"slices"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/view"
)

// Controls returns the screen.
func (s *Screen) Controls() *ui.Node {
	b := s.board.Front()
	lead := []*ui.Node{s.moveCount(b), s.moveButtons(b), b.SearchProgress(), b.Sentence()}
	return s.views.Arrange(view.Panel{
		Label: s.env.Plain("play.label"),
		Lead:  slices.Concat(lead, s.views.Notes(), []*ui.Node{s.nextTower(b)}),
		Setup: s.towerControls(b),
		Rest:  s.views.Toggles(),
	})
}

// moveCount returns the move count, with what remains and the minimum.
func (s *Screen) moveCount(b *board.Board) *ui.Node {
	const longestBesideText, longestLarge = 5, 19
	e, g := s.env, b.Game
	facts := e.T("score.moves", g.Head)
	var second []locale.Msg
	if b.May().SeeMinimum {
		remaining := "score.remaining"
		if !g.Ahead.Exact {
			remaining = "score.remaining-at-most"
		}
		facts += " · " + e.T(remaining, g.Ahead.Len())
		second = append(second, locale.M("score."+explain.Standing(g.Opening()), g.Opening().Len()))
	}
	if wasted, proved := g.Wasted(); proved && !wasted.IsZero() {
		second = append(second, locale.M("score.wasted", wasted))
	}
	if g.Hints > 0 {
		second = append(second, locale.M("score.hints", g.Hints))
	}
	for i, fact := range second {
		facts += [2]string{"\n", " · "}[min(i, 1)] + e.Lang.Say(fact)
	}
	big, small := ui.Text(locale.Bold(e.Lang.Number(g.Head))).Named("moves"), ui.Text(facts, ui.Muted, ui.Small).Named("facts")
	if digits := len(e.Lang.Number(g.Total())); digits > longestBesideText {
		if digits <= longestLarge {
			big.Styled(ui.Large)
		}
		return ui.Column(big, small).Named("score-tall").Styled(ui.Tight)
	}
	return ui.Row(big.Styled(ui.Huge), small.Growing(1)).Named("score")
}

func (s *Screen) moveButtons(b *board.Board) *ui.Node {
	e, g, may := s.env, b.Game, b.May()
	undo, redo := func() { b.Change(g.Undo) }, func() { b.Change(g.Redo) }
	undoButton, redoButton := e.IconButton("undo", ui.IconUndo, undo), e.IconButton("redo", ui.IconRedo, redo)
	if !may.Hint && !may.Solve {
		undoButton, redoButton = e.Button("undo", undo).Growing(1), e.Button("redo", redo).Growing(1)
	}
	return ui.Row(
		ui.If(may.Undo, undoButton.Enabled(g.CanUndo()).Keyed("ctrl+z")),
		ui.If(may.Undo, redoButton.Enabled(g.CanRedo()).Keyed("ctrl+y", "ctrl+shift+z")),
		ui.If(may.Hint, e.Button("hint", b.ShowHint).Enabled(!g.Solved()).Growing(4).Keyed("h")),
		ui.If(may.Solve, e.Button("solve", b.Solve).Enabled(!g.Solved()).Styled(ui.Primary).Growing(5)),
	).Named("move-buttons").Styled(ui.Tight).OrNil()
}

// nextTower offers one more disc after a win by hand.
func (s *Screen) nextTower(b *board.Board) *ui.Node {
	discs, _ := s.dimensions()
	g, next := b.Game, discs.value+1
	earned := b.Won() && g.ByHand() && !g.Head.IsZero() && next <= discs.high && b.May().SetUp
	start := func() {
		s.restart(discs.puzzle(next))
		s.env.Focus(board.AreaID) // the button has gone, and the keys must still play
	}
	return ui.If(earned, ui.Button("discs:"+strconv.Itoa(next), s.env.T("button.next-tower", next), start).Styled(ui.Primary))
}

func (s *Screen) towerControls(b *board.Board) []*ui.Node {
	e := s.env
	if b != s.board { // the game is out of sight, and must not be replaced unseen
		return nil
	}
	if !b.May().SetUp {
		return []*ui.Node{e.Button("new", s.newGame)}
	}
	stepper := func(d dimension) *ui.Node {
		n := ui.Stepper(d.name, e.T("setup."+d.name), d.value, d.low, d.high, e.Steps("setup."+d.name), func(typed string) { s.resize(d, typed) })
		n.OnEnter = func() {
			if !b.Remark.Refusal {
				e.Focus(board.AreaID) // the next digits are pegs
			}
		}
		return n
	}
	discs, pegs := s.dimensions()
	pegControl := stepper(pegs)
	setup := ui.Equal(stepper(discs), pegControl).Named("setup")
	// Where six full-size targets do not fit across, the four numbers of pegs go in a list.
	if e.Fit() != feature.Stacked && e.SideWidth() < 6*feature.ControlSize+2*feature.Margin+feature.Gap {
		pegControl.Sized(80).Kind, pegControl.Options = ui.KindChoice, nil
		for n := pegs.low; n <= pegs.high; n++ {
			pegControl.Options = append(pegControl.Options, ui.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)})
		}
	}
	return []*ui.Node{setup, ui.Equal(e.Button("new", s.newGame), e.Button("random", s.shuffle)).Named("starts")}
}
