package panel

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// trialView returns "Break it": the algorithm with three lines to change, and what came of it.
func (p *page) trialView() *ui.Node {
	t := p.Recursion.Trial
	line := func(id string, chosen, choices int, text func(int) locale.Msg) *ui.Node {
		choice := &ui.Node{Kind: ui.KindChoice, ID: "trial-" + id, Label: p.plain("trial." + id), Value: strconv.Itoa(chosen), Style: ui.Small}
		for i := range choices {
			choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(i), Text: locale.Strip(p.Lang.Say(text(i)))})
		}
		return choice
	}
	call := func(id string, order calls.Order) *ui.Node {
		return line(id, slices.Index(calls.Orders[:], order), len(calls.Orders), func(i int) locale.Msg { return explain.Recursive(calls.Orders[i]) })
	}
	result := []*ui.Node{ui.Text(p.t("trial.invite"), ui.Small, ui.Note).Named("trial-verdict")}
	if t.Ended() {
		result = p.trialResult(t.Outcome)
	} else if t.Outcome != nil {
		result[0].Text = p.t("trial.running")
	}
	// The verdict comes first, so that it is in sight even where the card must scroll.
	body := p.textView("trial", result[0],
		ui.Text(p.t("recursion.code.header"), ui.Small),
		line("base", int(t.Recipe.Base), int(calls.Bases), func(i int) locale.Msg { return explain.BaseCase(calls.Base(i)) }),
		call("first", t.Recipe.First),
		ui.Text("\u00a0\u00a0\u00a0"+p.t("recursion.code.move"), ui.Small),
		call("second", t.Recipe.Second),
	).Add(result[1:]...).Styled(ui.Tight)
	return p.viewCard("trial", body, equal(
		p.button("trial-run").Styled(ui.Small, ui.Primary),
		p.button("trial-mend").Styled(ui.Small).Enabled(t.Recipe != calls.Correct),
		p.button("trial-close").Styled(ui.Small),
	).Styled(ui.Tight))
}

// trialResult returns the verdict, then the calls that were open when the run stopped.
func (p *page) trialResult(o *calls.Outcome) []*ui.Node {
	const enoughDiscs = 3 // for every fault to show
	recipe, moves, tone := p.Recursion.Trial.Recipe, len(o.Moves), ui.Bad
	var verdict locale.Msg
	switch o.Ending {
	case calls.Illegal:
		pegs := o.Stack[len(o.Stack)-1].Pegs
		verdict = locale.M("trial.illegal", moves+1, pegs[calls.Source], pegs[calls.Target], locale.Refusal(o.Fault, o.End))
	case calls.Runaway:
		verdict = locale.M("trial.runaway")
	case calls.WrongPeg:
		verdict = locale.M("trial.wrong-peg", o.End.TowerPeg())
	case calls.Unfinished:
		verdict = locale.M("trial.unfinished", moves)
	default:
		verdict, tone = locale.M("trial.works", moves), ui.Good
		if calls.Run(recipe, enoughDiscs, 1, 3).Ending != calls.Solved {
			verdict, tone = locale.M("trial.lucky", enoughDiscs), ui.Warn
		}
	}
	p.announcement = p.Lang.Say(verdict)
	nodes := []*ui.Node{ui.Text(p.announcement, ui.Small, ui.Note, tone).Named("trial-verdict")}
	stack, indent := "", ""
	for _, c := range o.Stack {
		stack += indent + p.t("trial.call", c.N, c.Pegs[0], c.Pegs[1], c.Pegs[2]) + "\n"
		indent += " "
	}
	if o.Ending == calls.Runaway {
		stack += indent + "…"
	}
	if stack != "" {
		nodes = append(nodes, ui.Heading(3, p.t("recursion.stack")), ui.Text(stack, ui.Code).Named("trial-stack"))
	}
	return nodes
}
