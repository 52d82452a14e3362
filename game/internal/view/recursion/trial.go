package recursion

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// maxTrialDiscs keeps a run short enough to watch. Every fault shows by three discs.
const maxTrialDiscs = 6

// A trial is "Break it": a changed algorithm, run on a board of its own that
// stands in for the screen's while the game waits.
type trial struct {
	recipe calls.Recipe
	// outcome is nil until the recipe is run.
	outcome *calls.Outcome
	puzzle  game.Puzzle
	board   *board.Board

	waiting board.Place
	tab     string
}

func (v *view) openTrial() {
	b := v.Board()
	b.Rest()
	z := b.Game.Puzzle
	discs := min(z.Discs(), maxTrialDiscs)
	if !z.IsClassic() || len(z.Goals()) > 1 {
		z = game.Classic(discs, solver.MinPegs)
	}
	z.Start, _ = solver.Tower(discs, solver.MinPegs, z.Start.TowerPeg()) // a classic puzzle has one
	v.trial = &trial{puzzle: z, waiting: b.Place(), tab: v.Env.Tab}
	v.setRecipe(calls.Correct)
	v.Env.Focus("trial-run")
}

func (v *view) closeTrial() { v.trial.waiting.Board.StandIn, v.trial = nil, nil }

// checkTrial ends a trial that is out of sight, or whose game has stopped waiting.
func (v *view) checkTrial() {
	t, e := v.trial, v.Env
	if t == nil {
		return
	}
	inSight := v.Board() == t.board && !e.Present && e.Views.Has(name) && (e.Tab == name || e.Tab == t.tab)
	if !inSight || t.waiting.Board.Place() != t.waiting {
		v.closeTrial()
		return
	}
	t.tab = e.Tab
	// The sentence beside the board would otherwise invite a move by hand.
	if b := t.board; b.Remark.Text.IsZero() && (b.Game.Head.IsZero() || t.ended()) {
		b.Remark.Text = locale.M("trial.aside")
	}
}

// setRecipe takes a recipe, and sets the tower up afresh.
func (v *view) setRecipe(recipe calls.Recipe) {
	t := v.trial
	t.recipe, t.outcome = recipe, nil
	t.board = board.New(v.Env, game.NewGame(t.puzzle), board.Owner{Adjust: func(d *board.Display) {
		d.May, d.Narrated = d.May.Replaying(), true
		d.May.SetUp = false
	}})
	t.waiting.Board.StandIn = t.board
}

func (v *view) runTrial() {
	t := v.trial
	v.setRecipe(t.recipe)
	outcome := calls.Run(t.recipe, t.puzzle.Discs(), t.puzzle.Start.TowerPeg(), t.puzzle.To)
	t.outcome = &outcome
	v.Env.ScrollTo(board.AreaID)
	_ = t.board.Game.Extend(outcome.Moves) // they are legal
	if made := t.board.Game.Made(); !made.IsZero() {
		t.board.PlayUntil(made, 0)
	}
}

// ended reports whether the board shows the end of a run.
func (t *trial) ended() bool { return t.outcome != nil && t.board.Game.Head == t.board.Game.Made() }

// trialControls returns the algorithm with three lines to change, and what came of it.
func (v *view) trialControls() *ui.Node {
	e, t := v.Env, v.trial
	var bases, orders []string
	for base := range calls.Bases {
		bases = append(bases, locale.Strip(e.Lang.Say(explain.BaseCase(base))))
	}
	for _, order := range calls.Orders {
		orders = append(orders, locale.Strip(e.Lang.Say(explain.Recursive(order))))
	}
	line := func(id string, chosen int, texts []string, edit func(r *calls.Recipe, index int)) *ui.Node {
		return ui.IndexChoice("trial-"+id, e.Plain("trial."+id), chosen, texts, func(index int) {
			edit(&t.recipe, index)
			v.setRecipe(t.recipe)
		}).Styled(ui.Small)
	}
	body := e.TextView("trial",
		ui.Text(e.T("recursion.code.header"), ui.Small),
		line("base", int(t.recipe.Base), bases, func(r *calls.Recipe, i int) { r.Base = calls.Base(i) }),
		line("first", slices.Index(calls.Orders[:], t.recipe.First), orders, func(r *calls.Recipe, i int) { r.First = calls.Orders[i] }),
		ui.Text("\u00a0\u00a0\u00a0"+e.T("recursion.code.move"), ui.Small),
		line("second", slices.Index(calls.Orders[:], t.recipe.Second), orders, func(r *calls.Recipe, i int) { r.Second = calls.Orders[i] }),
	).Add(v.trialStack()...).Styled(ui.Tight)
	leave := func() {
		v.closeTrial()
		e.Focus("break")
	}
	// The verdict and the buttons stay in sight while the lines between them scroll.
	return e.Card("trial", v.trialVerdict(), body, ui.Equal(
		e.Button("trial-run", v.runTrial).Styled(ui.Small, ui.Primary),
		e.Button("trial-mend", func() { v.setRecipe(calls.Correct) }).Styled(ui.Small).Enabled(t.recipe != calls.Correct),
		e.Button("trial-close", leave).Styled(ui.Small).Keyed("Escape"),
	).Styled(ui.Tight))
}

func (v *view) trialVerdict() *ui.Node {
	e, t := v.Env, v.trial
	switch {
	case t.outcome == nil && t.waiting.Board.Game.Puzzle.Rule != solver.Classic:
		return ui.Text(e.Lang.Join(locale.M("trial.classic"), locale.M("trial.invite")), ui.Small, ui.Note).Named("trial-verdict")
	case t.outcome == nil:
		return ui.Text(e.T("trial.invite"), ui.Small, ui.Note).Named("trial-verdict")
	case !t.ended():
		return ui.Text(e.T("trial.running"), ui.Small, ui.Note).Named("trial-verdict")
	}
	verdict, tone := t.verdict()
	text := e.Lang.Say(verdict)
	return ui.Text(text, ui.Small, ui.Note, tone).Named("trial-verdict").Announcing(t.board.Announce(text))
}

func (t *trial) verdict() (locale.Msg, ui.Style) {
	const enoughDiscs = 3 // for every fault to show
	o := t.outcome
	switch o.Ending {
	case calls.Illegal:
		pegs := o.Stack[len(o.Stack)-1].Pegs
		return locale.M("trial.illegal", len(o.Moves)+1, pegs[calls.Source], pegs[calls.Target], locale.Refusal(o.Fault, o.End)), ui.Bad
	case calls.Runaway:
		return locale.M("trial.runaway"), ui.Bad
	case calls.WrongPeg:
		return locale.M("trial.wrong-peg", o.End.TowerPeg()), ui.Bad
	case calls.Unfinished:
		return locale.M("trial.unfinished", len(o.Moves)), ui.Bad
	}
	if calls.Run(t.recipe, enoughDiscs, 1, 3).Ending != calls.Solved {
		return locale.M("trial.lucky", enoughDiscs), ui.Warn
	}
	return locale.M("trial.works", len(o.Moves)), ui.Good
}

// trialStack returns the calls that were open when the run stopped.
func (v *view) trialStack() []*ui.Node {
	t := v.trial
	if !t.ended() || len(t.outcome.Stack) == 0 {
		return nil
	}
	stack, indent := "", ""
	for _, c := range t.outcome.Stack {
		stack += indent + callText(v.Env.Lang, c) + "\n"
		indent += " "
	}
	if t.outcome.Ending == calls.Runaway {
		stack += indent + "…"
	}
	return []*ui.Node{ui.Heading(3, v.Env.T("recursion.stack")), ui.Text(stack, ui.Code).Named("trial-stack")}
}

func callText(lang locale.Lang, c calls.Call) string {
	return lang.T("trial.call", c.N, c.Pegs[0], c.Pegs[1], c.Pegs[2])
}
