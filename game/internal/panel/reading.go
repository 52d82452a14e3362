package panel

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// readingNotes says how the list was read, and offers to correct that.
func (p *page) readingNotes() *ui.Node {
	program, r := &p.Program, p.Program.Result
	if r == nil {
		return nil
	}
	notes := ui.List().Styled(ui.Small).Named("program-notes")
	if program.Replays() && (program.Reading.Discs > 0 || program.Reading.Start != "") {
		notes.Items = append(notes.Items, p.t("program.discs-given", r.Discs))
	}
	for i, note := range r.Notes {
		if i > 0 || !slices.Contains(r.Inferred, "discs") {
			notes.Items = append(notes.Items, p.Lang.Say(note))
		}
	}
	if len(program.List) > app.MaxKeptList {
		notes.Items = append(notes.Items, p.t("program.not-kept"))
	}
	skipped := [][]string{{p.t("program.line"), p.t("program.skipped")}}
	for _, line := range r.Skipped {
		skipped = append(skipped, lineRow(line))
	}
	return ui.Column(
		ui.Heading(3, p.t("program.how-read")), ui.If(len(notes.Items) > 0, notes),
		ui.Row(ui.Toggle("program-correct", p.t("program.correct"), program.Correcting)).Named("program-correct-row"), p.corrections(),
		ui.If(len(skipped) > 1, ui.Table(p.plain("program.skipped"), skipped).Named("program-skipped")),
	).Named("program-how")
}

// suggestedFix returns the control for the doubt that the judge has raised, if any.
func (p *page) suggestedFix() *ui.Node {
	r := p.Program.Result
	switch r.Fix {
	case movelist.FixSkipLines:
		return ui.Button("program-skip:"+strconv.Itoa(r.Fault.Number), p.t("program.skip", r.Fault.Number))
	case "":
		return nil
	}
	return p.correction(r.Fix)
}

// corrections returns every control for the reading, when they are asked for.
func (p *page) corrections() *ui.Node {
	if !p.Program.Correcting {
		return nil
	}
	return ui.Column(
		p.remarkNote(),
		equal(p.correction(movelist.FixDiscs), p.correction("pegs")).Named("program-size"),
		equal(p.correction(movelist.FixFrom), p.correction(movelist.FixTo)).Named("program-ends"),
		p.correction(movelist.FixPegNames), p.correction(movelist.FixColumns), p.correction(movelist.FixDiscOrder), p.correction(movelist.FixSkipLines),
		ui.Button("program-read:reset", p.t("program.reset")),
	).Named("program-corrections")
}

// correction returns the control for one of movelist's Fix names, or for "pegs".
func (p *page) correction(name string) *ui.Node {
	reading, r := p.Program.Reading, p.Program.Result
	id, caption := "program-read:"+name, p.t("program.fix."+name)
	choice := ui.Choice(id, caption, "", []ui.Option{{Text: p.plain("program.auto")}})
	numbers := func(chosen, low, high int, names []string) *ui.Node {
		for n := low; n <= high; n++ {
			option := ui.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)}
			if n <= len(names) && names[n-1] != option.Text {
				option.Text += " " + p.plain("program.peg-name", names[n-1])
			}
			choice.Options = append(choice.Options, option)
		}
		if chosen != 0 {
			choice.Value = strconv.Itoa(chosen)
		}
		return ui.If(!p.hides("setup"), choice)
	}
	pegs := min(max(r.Pegs, reading.From, reading.To, solver.MinPegs), solver.MaxPegs)
	var items []string
	switch name {
	case movelist.FixDiscs:
		return numbers(reading.Discs, 1, solver.MaxDiscs, nil)
	case "pegs":
		return numbers(reading.Pegs, solver.MinPegs, solver.MaxPegs, nil)
	case movelist.FixFrom:
		return numbers(reading.From, 1, pegs, r.PegNames)
	case movelist.FixTo:
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(movelist.AnyPeg), Text: p.plain("program.any-peg")})
		return numbers(reading.To, 1, pegs, r.PegNames)
	case movelist.FixDiscOrder:
		choice.Value, choice.Options = reading.DiscOrder, append(choice.Options, p.options("program.order", movelist.DiscOrders)...)
		return choice
	case movelist.FixPegNames:
		items = reading.PegNames
	case movelist.FixColumns:
		for _, column := range reading.Columns {
			items = append(items, p.plain("program.column."+column))
		}
	case movelist.FixSkipLines:
		for _, line := range reading.SkipLines {
			items = append(items, strconv.Itoa(line))
		}
	}
	return ui.Field(id, caption, strings.Join(items, ", "))
}
