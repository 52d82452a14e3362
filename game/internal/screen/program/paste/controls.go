package paste

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/view"
)

// Controls returns the list's field, or the replay beside its verdict, under the screen's tabs.
func (s *Tab) Controls(tabs *ui.Node) *ui.Node {
	if !s.replays() {
		return s.listEditor(tabs).Announcing(s.announcement())
	}
	r, destination := s.Result, "program.go-end"
	if r.Fault.Number > 0 {
		destination = "program.go-fault"
	} else if s.wastedMove() > 0 {
		destination = "program.go-wasted"
	}
	watch := ui.Equal(s.env.Button("program-replay", s.watch).Enabled(r.Moves > 0), ui.Button("program-go", s.env.T(destination), s.goToPoint))
	if s.asksHeight() && !s.Computing() {
		yes := ui.Button("program-confirm", s.env.T("program.confirm", r.Discs), s.confirmHeight).Styled(ui.Primary)
		watch = ui.Equal(yes, s.heightChoice())
	}
	next := ui.Equal(s.env.Button("program-edit", s.edit), s.env.Button("program-new", s.startAnother)).Named("program-next")
	return s.views.Arrange(view.Panel{
		Label: s.env.Plain("screen.program"), Reading: s.views.LeavesRoomToRead(), Overlay: s.replay,
		Lead:     slices.Concat([]*ui.Node{tabs.Styled(ui.Small)}, s.verdict(), []*ui.Node{watch.Named("program-watch"), s.codeOffer()}),
		Controls: []*ui.Node{next, s.sourceLines(), s.replaySentence(), s.readingNotes()},
		Rest:     s.views.Toggles(),
	}).Announcing(s.announcement())
}

// listEditor returns the place to paste a list, beside its verdict or some help.
func (s *Tab) listEditor(tabs *ui.Node) *ui.Node {
	helps := s.env.May.Solve
	text, editable := s.listText()
	field := ui.Field("program-list", s.env.T("program.list"), text, s.takeTyping).Styled(ui.Lines).Limited(40_000_000)
	field.VisibleLines, field.Capacity = 7, maxKeptList
	if editable {
		field.MarkedRow = s.fault().line
	}
	if s.env.Device.Fit() != device.Stacked {
		const around, noticeHeight, lineHeight = 344, 68, 18
		room := s.env.Device.Height - around - noticeHeight*min(len(s.env.Notices), 1)
		field.VisibleLines = min(max(room/lineHeight, 4), 24)
	}
	buttons := ui.Row(
		s.env.Button("program-check", s.check).Styled(ui.Primary),
		ui.FileButton("program-file", s.env.T("button.program-file")),
		ui.If(helps && len(s.List) == 0, s.env.Button("program-example", s.showExample)),
		ui.If(len(s.List) > 0, s.env.Button("program-new", s.startAnother)),
	).Named("program-buttons").Styled(ui.Wrap)
	editor := ui.Column(
		cmp.Or(tabs, ui.Heading(2, s.env.T("program.title"))), ui.Text(s.intro()).Named("program-intro"), field,
		ui.If(!editable, ui.Text(s.env.T("program.held", s.listName()), ui.Small, ui.Note).Named("program-held")), buttons,
	).Named("side").Labelled(s.env.Plain("screen.program")).Styled(ui.Card)
	help := ui.Column(s.codeOffer()).Add(s.verdict()...).Add(s.readingNotes(), ui.If(s.Result == nil || s.Result.Fix == "", s.advice())).Named("program-help").Styled(ui.Card).OrNil()
	if s.env.Device.Fit() == device.Stacked {
		return ui.Column(editor, help)
	}
	return ui.Row(editor.Styled(ui.Scroll).Growing(1), help.Styled(ui.Scroll).Growing(1)).Styled(ui.Fill)
}

func (s *Tab) listName() any {
	if s.Name == "" {
		return locale.M("program.pasted")
	}
	return s.Name
}

// wastedMove returns the first wasted move, or 0 if there is none to speak of.
func (s *Tab) wastedMove() uint64 {
	if s.Result == nil || !s.env.May.SeeMinimum || s.asksHeight() {
		return 0
	}
	return s.Result.Wasted
}

// verdict returns the judge's progress or its answer, with the control that may mend the reading.
func (s *Tab) verdict() []*ui.Node {
	if s.Computing() {
		reading := s.env.T("program.reading")
		bar := ui.Progress("program-progress", reading, float64(s.percentDone)/100)
		return []*ui.Node{ui.Text(reading).Named("program-reading"), ui.Row(bar.Growing(1), s.env.Button("program-cancel", s.edit)).Named("program-judging")}
	}
	if s.Result == nil {
		reminder := ui.Text(s.env.Lang.Say(s.mending.message), ui.Note, ui.Bad).Named("program-mending")
		return []*ui.Node{ui.If(s.mending.line > 0, reminder), s.carriedNote()}
	}
	text, tone := s.verdictText()
	box := ui.Text(text, ui.Note, tone).Named("verdict")
	if s.env.Device.Fit() == device.Compact {
		box.Styled(ui.Small)
	}
	name := ui.If(s.Name != "", ui.Text(locale.Clean(s.Name), ui.Small, ui.Muted).Named("program-name"))
	if s.correcting {
		return []*ui.Node{name, box, s.carriedNote(), s.form().RunChoice()}
	}
	chosen := ui.If(s.Reading.Discs != 0 && s.Reading.Discs != s.linkReading().Discs && !s.Carried, s.heightChoice())
	// An old correction is a likelier cause than the one that the judge suggests.
	return []*ui.Node{name, box, s.carriedNote(), s.form().RunChoice(), chosen, ui.If(!s.Carried, s.form().Suggested()), s.replay.RemarkNote()}
}

func (s *Tab) verdictText() (string, ui.Style) {
	r := s.Result
	headline, message, tone := "program.verdict."+string(r.Verdict), r.Message, ui.Warn
	if !s.env.May.SeeMinimum {
		message = r.MessageWithoutMinimum()
	}
	switch {
	case s.asksHeight():
		return locale.Bold(s.env.T("program.height-question", r.Discs)) + "\n" + s.env.T("program.height-reason", r.Discs), ui.Note
	case r.Fix == movelist.FixRun:
		headline = "program.several-runs"
	case r.Solved() && !s.env.May.SeeMinimum:
		headline, tone = "program.works", ui.Good
	case r.Verdict == judge.Optimal:
		tone = ui.Good
	case r.Fault.Number > 0 || r.Verdict == judge.Unreadable:
		tone = ui.Bad
	}
	text := locale.Bold(s.env.T(headline)) + "\n" + s.env.Lang.Say(message)
	if r.Height != judge.HeightGiven && !s.Confirmed { // the verdict depends on it
		text += " " + s.env.Lang.Say(r.Notes[0])
	}
	return text, tone
}

// announcement has the verdict read out where the replay begins and where it stops; in between, the moves are.
func (s *Tab) announcement() ui.Announcement {
	b := s.replay
	head := b.Game.Head
	atAnEnd := head.IsZero() || head == b.Game.Made() || head == count.Of(s.wastedMove()) || b.Playing && b.Summary.IsZero()
	switch {
	case s.Computing():
		return b.Announce(s.env.T("program.reading"))
	case s.Result != nil && b.Remark.Text.IsZero() && atAnEnd:
		text, _ := s.verdictText()
		return b.Announce(text)
	}
	return ui.Announcement{}
}

// sourceLines shows the line that the board is at, between its neighbours.
func (s *Tab) sourceLines() *ui.Node {
	const shown = 3
	r, current := s.Result, int(s.replay.Game.Head.Uint64())
	if s.replay.AtFault() {
		current++
	}
	lineOf := func(move int) (line movelist.Line) {
		switch {
		case move <= len(r.Sources):
			return r.Sources[move-1]
		case uint64(move) == r.Moves+1:
			return r.Fault
		case uint64(move) == r.Wasted:
			return r.WastedLine
		}
		return line
	}
	table := ui.Table(s.env.Plain("program.source"), [][]string{{s.env.T("program.line"), s.env.T("program.says")}}).Named("program-source")
	last := int(r.Moves) + min(r.Fault.Number, 1)
	first := max(min(current-1, last-shown+1), 1)
	for move := first; move < first+shown; move++ {
		if line := lineOf(move); line.Number > 0 {
			table.Rows = append(table.Rows, lineRow(line))
			if move == current && !s.replay.Racing() {
				table.MarkedRow = len(table.Rows) - 1
			}
		}
	}
	return ui.If(len(table.Rows) > 1, table)
}

func lineRow(line movelist.Line) []string { return []string{strconv.Itoa(line.Number), line.Text} }

func (s *Tab) replaySentence() *ui.Node {
	var sentences []locale.Msg
	switch head := s.replay.Game.Head; {
	case s.replay.AtFault():
		sentences = append(sentences, locale.M("program.at-fault", s.Result.Fault.Number))
	case head.IsZero():
		sentences = append(sentences, locale.M("program.at-start"))
	case s.replay.Racing():
		sentences = append(sentences, locale.M("board.racing"))
	default:
		sentences = s.replay.LastMove()
		if head == count.Of(s.wastedMove()) {
			sentences = append(sentences, locale.M("program.at-wasted"))
		}
	}
	// Tall enough for most, so that the controls under it stay still.
	return ui.Text(s.env.Lang.Join(sentences...), ui.Note, ui.Small).Named("sentence").Sized(96)
}
