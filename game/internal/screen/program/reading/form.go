// Package reading has what both tabs say and ask about the way a list of moves is read.
package reading

import (
	"strconv"
	"strings"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A Form gives the controls that correct the Reading which led to a Result.
type Form struct {
	Env     *feature.Env
	Reading movelist.Options
	Result  *judge.Result
	// Reread takes a corrected reading, and Refuse says why a correction is not possible.
	Reread func(movelist.Options)
	Refuse func(locale.Msg)
}

// Suggested returns the control for the doubt that the judge has raised, if any.
func (f Form) Suggested() *ui.Node {
	r := f.Result
	switch r.Fix {
	case movelist.FixSkipLines:
		return ui.Button("program-skip:"+strconv.Itoa(r.Fault.Number), f.Env.T("program.skip", r.Fault.Number), func() { f.skipLine(r.Fault.Number) })
	case "", movelist.FixRun: // RunChoice has that
		return nil
	}
	return f.Control(r.Fix)
}

// RunChoice picks one of several runs, and stays so that the others can be seen too.
func (f Form) RunChoice() *ui.Node {
	r := f.Result
	if r.RunCount <= 1 && f.Reading.Run == 0 {
		return nil
	}
	options := []ui.Option{{Text: f.Env.Plain("program.choose")}}
	for i, begins := range append([]movelist.Line{{Number: 1}}, r.Runs...) {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Text: f.Env.Plain("program.run", i+1, begins.Number)})
	}
	choice := ui.Choice("program-read:run", f.Env.T("program.fix.run"), "", options, func(value string) { f.Correct(movelist.FixRun, value) })
	if f.Reading.Run > 0 {
		choice.Value = strconv.Itoa(f.Reading.Run)
	}
	return choice
}

// Control returns the control for one of movelist's Fix names, or for "pegs" or "rule".
func (f Form) Control(name string) *ui.Node {
	reading, r := f.Reading, f.Result
	id, caption := "program-read:"+name, f.Env.T("program.fix."+name)
	take := func(value string) { f.Correct(name, value) }
	choice := ui.Choice(id, caption, "", []ui.Option{{Text: f.Env.Plain("program.auto")}}, take)
	numbers := func(chosen, low, high int, names []string) *ui.Node {
		for n := low; n <= high; n++ {
			option := ui.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)}
			if n <= len(names) && names[n-1] != option.Text {
				option.Text += " " + f.Env.Plain("program.peg-name", names[n-1])
			}
			choice.Options = append(choice.Options, option)
		}
		if chosen != 0 {
			choice.Value = strconv.Itoa(chosen)
		}
		return ui.If(f.Env.May.SetUp, choice)
	}
	pegs := min(max(r.Pegs, reading.From, reading.To, solver.MinPegs), solver.MaxPegs)
	var items []string
	switch name {
	case movelist.FixDiscs:
		return numbers(reading.Discs, 1, reading.Rule.MaxDiscs(), nil)
	case "pegs":
		return numbers(reading.Pegs, solver.MinPegs, reading.Rule.MaxPegs(), nil)
	case "rule":
		choice.Value, choice.Options = reading.Rule.String(), f.Env.Options("rule", settings.Rules)
		return ui.If(f.Env.May.SetUp, choice)
	case movelist.FixFrom:
		return numbers(reading.From, 1, pegs, r.PegNames)
	case movelist.FixTo:
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(movelist.AnyPeg), Text: f.Env.Plain("program.any-peg")})
		return numbers(reading.To, 1, pegs, r.PegNames)
	case movelist.FixDiscOrder:
		choice.Value, choice.Options = reading.DiscOrder, append(choice.Options, f.Env.Options("program.order", movelist.DiscOrders)...)
		return choice
	case movelist.FixPegNames:
		items = reading.PegNames
	case movelist.FixColumns:
		items = f.ColumnWords()
	case movelist.FixSkipLines:
		for _, line := range reading.SkipLines {
			items = append(items, strconv.Itoa(line))
		}
	}
	return ui.Field(id, caption, strings.Join(items, ", "), take).Limited(1000)
}
