package panel

import (
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

func (p *page) playScreen() *ui.Node {
	return p.arrange(stage{
		label: p.plain("play.label"),
		lead:  []*ui.Node{p.score(), p.moveButtons(), p.searchProgress(), p.sentence(), p.trickNote(), p.nextTower()},
		rest:  append(p.towerControls(), p.viewControls()...),
	})
}

// score returns the move count, with what remains and the minimum.
func (p *page) score() *ui.Node {
	const longestBesideText, longestLarge = 5, 19
	g := p.game
	number := p.Lang.Number(g.Head)
	facts := p.t("score.moves", g.Head)
	var second []locale.Msg
	if !p.hides("minimum") {
		remaining := "score.remaining"
		if !g.Ahead.Exact {
			remaining = "score.remaining-at-most"
		}
		facts += " · " + p.t(remaining, g.Ahead.Len())
		second = append(second, locale.M("score."+explain.Standing(g.Opening()), g.Opening().Len()))
	}
	if wasted, proved := g.Wasted(); proved && !wasted.IsZero() {
		second = append(second, locale.M("score.wasted", wasted))
	}
	if g.Hints > 0 {
		second = append(second, locale.M("score.hints", g.Hints))
	}
	for i, fact := range second {
		facts += [2]string{"\n", " · "}[min(i, 1)] + p.Lang.Say(fact)
	}
	big, small := ui.Text(locale.Bold(number)).Named("moves"), ui.Text(facts, ui.Muted, ui.Small).Named("facts")
	if digits := len(p.Lang.Number(g.Total())); digits > longestBesideText {
		if digits <= longestLarge {
			big.Styled(ui.Large)
		}
		return ui.Column(big, small).Named("score-tall").Styled(ui.Tight)
	}
	return ui.Row(big.Styled(ui.Huge), small.Growing(1)).Named("score")
}

func (p *page) moveButtons() *ui.Node {
	g := p.game
	row := ui.Row(
		ui.If(!p.hides("hint"), p.button("hint").Enabled(!g.Solved()).Growing(4)),
		ui.If(!p.hides("solve"), p.button("solve").Enabled(!g.Solved()).Styled(ui.Primary).Growing(5)),
	)
	if !p.hides(app.HideUndo) {
		undo, redo := p.iconButton("undo", ui.IconUndo), p.iconButton("redo", ui.IconRedo)
		if len(row.Children) == 0 {
			undo, redo = p.button("undo").Growing(1), p.button("redo").Growing(1)
		}
		row.Children = append([]*ui.Node{undo.Enabled(g.CanUndo()), redo.Enabled(g.CanRedo())}, row.Children...)
	}
	return row.Named("move-buttons").Styled(ui.Tight).OrNil()
}

func (p *page) searchProgress() *ui.Node {
	search := p.board.Search
	if search == nil {
		return nil
	}
	bar := ui.Progress("search", p.plain("board.searching"), float64(search.Percent)/100)
	return ui.Row(bar.Growing(1), p.button("cancel-search")).Named("searching")
}

// trickNote says what the chosen tricks ask for next, or why they do not hold.
func (p *page) trickNote() *ui.Node {
	g, iterative := p.game, p.display.Method == "iterative"
	if !iterative && !p.display.Colours() || g.Solved() || p.Racing() {
		return nil
	}
	note := ui.Column().Named("trick")
	if limit := explain.TrickLimit(g); !limit.IsZero() {
		return note.Add(ui.Text(p.Lang.Say(limit), ui.Small, ui.Note, ui.Warn), ui.If(g.Puzzle.IsClassic(), p.button("rejoin")))
	}
	if iterative {
		note.Add(ui.Text(p.Lang.Say(explain.Turn(g)), ui.Small))
	}
	if p.display.Colours() {
		note.Add(ui.Text(p.t("trick.colour-rule"), ui.Small))
	}
	if p.display.Colours() && p.showsText() {
		colour := func(peg int) locale.Msg { return locale.M("trick.colour-" + strconv.Itoa(g.BaseColour(peg))) }
		note.Add(ui.Text(p.t("trick.colours-in-words", p.label(g.Puzzle.Discs()), locale.M("trick.colour-0"), colour(1), colour(2), colour(3)), ui.Small))
	}
	return note
}

// nextTower offers one more disc after a win by hand.
func (p *page) nextTower() *ui.Node {
	g, next := p.game, p.game.Puzzle.Discs()+1
	earned := p.won() && g.ByHand() && !g.Head.IsZero() && next <= solver.MaxDiscs && !p.hides("setup")
	return ui.If(earned, ui.Button("discs:"+strconv.Itoa(next), p.t("button.next-tower", next)).Styled(ui.Primary))
}

func (p *page) towerControls() []*ui.Node {
	if p.hides("setup") {
		return []*ui.Node{p.button("new")}
	}
	stepper := func(id string, value, low, high int) *ui.Node {
		return &ui.Node{
			Kind: ui.KindStepper, ID: id, Text: p.t("setup." + id), Value: strconv.Itoa(value), Min: low, Max: high,
			Options: p.options("setup."+id, []string{"fewer", "more"}),
		}
	}
	z := p.game.Puzzle
	discs, pegs := stepper("discs", z.Discs(), 1, solver.MaxDiscs), stepper("pegs", z.Pegs(), solver.MinPegs, solver.MaxPegs)
	setup := equal(discs, pegs).Named("setup")
	// Where six full-size targets do not fit across, the four numbers of pegs go in a list.
	if p.fit != stacked && p.sideWidth(false) < 6*controlSize+2*margin+gap {
		pegs.Sized(80).Kind, pegs.Options = ui.KindChoice, nil
		for n := solver.MinPegs; n <= solver.MaxPegs; n++ {
			pegs.Options = append(pegs.Options, ui.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)})
		}
	}
	return []*ui.Node{
		setup,
		equal(p.button("new"), p.button("random")).Named("starts"),
	}
}

// viewControls returns the toggles of the views and the choice of method.
func (p *page) viewControls() []*ui.Node {
	asText := ui.If(!p.Device.NoCanvas && len(p.display.Views) > 0, ui.Toggle(app.TextViews, p.t("view.as-text"), p.showsText()))
	if p.hides("views") {
		return []*ui.Node{ui.Row(asText).Named("view-toggles").OrNil()}
	}
	toggles := ui.Row().Named("view-toggles").Styled(ui.Wrap, ui.Tight)
	for _, view := range settings.Views {
		if view != "list" || !p.hides("solve") || p.display.Replay {
			toggles.Add(ui.Toggle("view:"+view, p.t("view."+view), p.Views.Has(view)))
		}
	}
	heading := ui.Row(ui.Heading(3, p.t("view.heading")).Growing(1), asText).Named("show").Styled(ui.Bottom)
	if p.fit == compact { // the heading would push the toggles out of sight
		heading, toggles = nil, toggles.Add(asText).Labelled(p.plain("view.heading"))
	}
	return []*ui.Node{
		heading,
		toggles,
		ui.Choice("method", p.t("method.label"), p.Method, p.options("method", settings.Methods)),
		ui.If(p.game.Puzzle.Pegs() > solver.MinPegs, ui.Text(p.t("method.needs-three-pegs"), ui.Small, ui.Muted)),
	}
}
