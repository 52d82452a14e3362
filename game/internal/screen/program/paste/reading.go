package paste

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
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

// heightChoice is the other answer to "was it three discs?". Once used, it stays so that a slip can be mended.
func (s *Tab) heightChoice() *ui.Node {
	choice := ui.Choice("program-height", "", "", nil, func(value string) { s.form().Correct(movelist.FixDiscs, value) })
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
		ui.Equal(s.form().Control(movelist.FixDiscs), s.form().Control("pegs")).Named("program-size"),
		ui.Equal(s.form().Control(movelist.FixFrom), s.form().Control(movelist.FixTo)).Named("program-ends"),
		s.form().Control("rule"), s.form().Control(movelist.FixPegNames), s.form().Control(movelist.FixColumns), s.form().Control(movelist.FixDiscOrder), s.form().Control(movelist.FixSkipLines),
		ui.Button("program-read:reset", s.env.T("program.reset"), s.dropCorrections),
	).Named("program-corrections")
}
