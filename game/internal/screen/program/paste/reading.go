package paste

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// readingNotes says how the list was read, and offers to correct that.
func (s *Tab) readingNotes() *ui.Node {
	r := s.Result
	if r == nil {
		return nil
	}
	notes := ui.List().Styled(ui.Small).Named("program-notes")
	if s.replays() && (s.Reading.Discs > 0 || s.Reading.Start != "") {
		notes.Items = append(notes.Items, s.env.T("program.discs-given", r.Discs))
	}
	if s.replays() && r.Rule != solver.Classic {
		notes.Items = append(notes.Items, s.env.T("program.rule-given", locale.RuleName(r.Rule)))
	}
	for i, note := range r.Notes {
		if i > 0 || r.Height == judge.HeightGiven {
			notes.Items = append(notes.Items, s.env.Lang.Say(note))
		}
	}
	if len(s.List) > maxKeptList {
		notes.Items = append(notes.Items, s.env.T("program.not-kept"))
	}
	skipped := [][]string{{s.env.T("program.line"), s.env.T("program.skipped")}}
	for _, line := range r.Skipped {
		skipped = append(skipped, lineRow(line))
	}
	return ui.Column(
		ui.Heading(3, s.env.T("program.how-read")), ui.If(len(notes.Items) > 0, notes),
		ui.Row(ui.Toggle("program-correct", s.env.T("program.correct"), s.correcting, func() { s.correcting = !s.correcting })).Named("program-correct-row"), s.corrections(),
		ui.If(len(skipped) > 1 && r.Fix != movelist.FixRun, ui.Table(s.env.Plain("program.skipped"), skipped).Named("program-skipped")),
	).Named("program-how")
}

// suggestedFix returns the control for the doubt that the judge has raised, if any.
func (s *Tab) suggestedFix() *ui.Node {
	r := s.Result
	switch r.Fix {
	case movelist.FixSkipLines:
		return ui.Button("program-skip:"+strconv.Itoa(r.Fault.Number), s.env.T("program.skip", r.Fault.Number), func() { s.skipLine(r.Fault.Number) })
	case "", movelist.FixRun: // runChoice has that
		return nil
	}
	return s.correction(r.Fix)
}

// runChoice picks one of several runs, and stays so that the others can be seen too.
func (s *Tab) runChoice() *ui.Node {
	r := s.Result
	if r.RunCount <= 1 && s.Reading.Run == 0 {
		return nil
	}
	options := []ui.Option{{Text: s.env.Plain("program.choose")}}
	for i, begins := range append([]movelist.Line{{Number: 1}}, r.Runs...) {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Text: s.env.Plain("program.run", i+1, begins.Number)})
	}
	choice := ui.Choice("program-read:run", s.env.T("program.fix.run"), "", options, func(value string) { s.correct(movelist.FixRun, value) })
	if s.Reading.Run > 0 {
		choice.Value = strconv.Itoa(s.Reading.Run)
	}
	return choice
}

// heightChoice is the other answer to "was it three discs?". Once used, it stays so that a slip can be mended.
func (s *Tab) heightChoice() *ui.Node {
	choice := ui.Choice("program-height", "", "", nil, func(value string) { s.correct(movelist.FixDiscs, value) })
	if s.Reading.Discs == 0 {
		choice.Options = []ui.Option{{Text: s.env.Plain("program.other-height")}}
	} else {
		choice.Value = strconv.Itoa(s.Reading.Discs)
	}
	for discs := 1; discs <= s.Reading.Rule.MaxDiscs(); discs++ {
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(discs), Text: s.env.Plain("program.corrected.discs", discs)})
	}
	return choice.Labelled(s.env.Plain("program.fix.discs"))
}

// carriedNote warns that this text is read with corrections that were made for another.
func (s *Tab) carriedNote() *ui.Node {
	if !s.Carried {
		return nil
	}
	var changes []string
	for _, change := range s.corrected() {
		changes = append(changes, s.env.Lang.Say(change))
	}
	return ui.Column(
		ui.Text(s.env.T("program.carried", strings.Join(changes, "; ")), ui.Note, ui.Warn, ui.Small).Named("program-carried"),
		ui.Row(ui.Button("program-uncarry", s.env.T("program.reset"), s.dropCorrections)).Named("program-uncarry-row"),
	).Named("program-carry").Styled(ui.Tight)
}

// corrections returns every control for the reading, when they are asked for.
func (s *Tab) corrections() *ui.Node {
	if !s.correcting {
		return nil
	}
	return ui.Column(
		s.replay.RemarkNote(),
		ui.Equal(s.correction(movelist.FixDiscs), s.correction("pegs")).Named("program-size"),
		ui.Equal(s.correction(movelist.FixFrom), s.correction(movelist.FixTo)).Named("program-ends"),
		s.correction("rule"), s.correction(movelist.FixPegNames), s.correction(movelist.FixColumns), s.correction(movelist.FixDiscOrder), s.correction(movelist.FixSkipLines),
		ui.Button("program-read:reset", s.env.T("program.reset"), s.dropCorrections),
	).Named("program-corrections")
}

// correction returns the control for one of movelist's Fix names, or for "pegs" or "rule".
func (s *Tab) correction(name string) *ui.Node {
	reading, r := s.Reading, s.Result
	id, caption := "program-read:"+name, s.env.T("program.fix."+name)
	take := func(value string) { s.correct(name, value) }
	choice := ui.Choice(id, caption, "", []ui.Option{{Text: s.env.Plain("program.auto")}}, take)
	numbers := func(chosen, low, high int, names []string) *ui.Node {
		for n := low; n <= high; n++ {
			option := ui.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)}
			if n <= len(names) && names[n-1] != option.Text {
				option.Text += " " + s.env.Plain("program.peg-name", names[n-1])
			}
			choice.Options = append(choice.Options, option)
		}
		if chosen != 0 {
			choice.Value = strconv.Itoa(chosen)
		}
		return ui.If(s.env.May.SetUp, choice)
	}
	pegs := min(max(r.Pegs, reading.From, reading.To, solver.MinPegs), solver.MaxPegs)
	var items []string
	switch name {
	case movelist.FixDiscs:
		return numbers(reading.Discs, 1, reading.Rule.MaxDiscs(), nil)
	case "pegs":
		return numbers(reading.Pegs, solver.MinPegs, reading.Rule.MaxPegs(), nil)
	case "rule":
		choice.Value, choice.Options = reading.Rule.String(), s.env.Options("rule", settings.Rules)
		return ui.If(s.env.May.SetUp, choice)
	case movelist.FixFrom:
		return numbers(reading.From, 1, pegs, r.PegNames)
	case movelist.FixTo:
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(movelist.AnyPeg), Text: s.env.Plain("program.any-peg")})
		return numbers(reading.To, 1, pegs, r.PegNames)
	case movelist.FixDiscOrder:
		choice.Value, choice.Options = reading.DiscOrder, append(choice.Options, s.env.Options("program.order", movelist.DiscOrders)...)
		return choice
	case movelist.FixPegNames:
		items = reading.PegNames
	case movelist.FixColumns:
		items = s.columnWords()
	case movelist.FixSkipLines:
		for _, line := range reading.SkipLines {
			items = append(items, strconv.Itoa(line))
		}
	}
	return ui.Field(id, caption, strings.Join(items, ", "), take).Limited(1000)
}
