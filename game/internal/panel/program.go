package panel

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
)

func (p *page) programScreen() *ui.Node {
	if !p.Program.Replays() {
		return p.listEditor()
	}
	r, destination := p.Program.Result, "program.go-end"
	if r.Fault.Number > 0 {
		destination = "program.go-fault"
	} else if p.wastedMove() > 0 {
		destination = "program.go-wasted"
	}
	watch := equal(p.button("program-replay").Enabled(r.Moves > 0), ui.Button("program-go", p.t(destination)))
	next := equal(p.button("program-edit"), p.button("program-new")).Named("program-next")
	return p.arrangeReading(append(p.verdict(), watch.Named("program-watch")), []*ui.Node{p.sourceLines(), p.replaySentence(), next, p.readingNotes()})
}

// listEditor returns the place to paste a list, beside a program to start from.
func (p *page) listEditor() *ui.Node {
	program, helps := &p.Program, !p.Link.Hide.Has("solve")
	text, editable := program.Text()
	field := ui.Field("program-list", p.t("program.list"), text).Styled(ui.Lines)
	if field.Min = 7; p.fit != stacked {
		field.Min = min(max((p.Device.Height-380)/19, 4), 24)
	}
	buttons := ui.Row(
		p.button("program-check").Styled(ui.Primary),
		&ui.Node{Kind: ui.KindFile, ID: "program-file", Text: p.t("button.program-file")},
		ui.If(helps && len(program.List) == 0, p.button("program-example")),
		ui.If(len(program.List) > 0, p.button("program-new")),
	).Named("program-buttons").Styled(ui.Wrap)
	editor := ui.Column(
		ui.Heading(2, p.t("program.title")), ui.Text(p.t("program.intro")), field,
		ui.If(!editable, ui.Text(p.t("program.held", p.listName()), ui.Small, ui.Note).Named("program-held")), buttons,
	).Named("side").Labelled(p.plain("screen.program")).Styled(ui.Card)
	help := ui.Column(p.verdict()...).Add(p.readingNotes(), ui.If(helps && (program.Result == nil || program.Result.Fix == ""), p.starterCode())).Named("program-help").Styled(ui.Card).OrNil()
	if p.fit == stacked {
		return ui.Column(editor, help)
	}
	return ui.Row(editor.Styled(ui.Scroll).Growing(1), help.Styled(ui.Scroll).Growing(1)).Styled(ui.Fill)
}

// arrangeReading is arrange for a screen whose side panel has three parts. On a
// phone lead goes above the board, controls right under it and rest below the views.
func (p *page) arrangeReading(lead, controls []*ui.Node, rest ...*ui.Node) *ui.Node {
	st := stage{label: p.plain("screen." + p.Screen), lead: lead, rest: append(rest, p.viewControls()...)}
	// In a frame, three columns would leave the board too little room.
	st.reading = p.fit != compact || len(p.tallViews()) == 0
	if p.fit != stacked {
		st.lead = append(lead, controls...)
		return p.arrange(st)
	}
	column, under := p.arrange(st), 0
	for i, child := range column.Children {
		if child.ID == "board" || child.ID == "transport" {
			under = i + 1
		}
	}
	return ui.Column(column.Children[:under]...).Add(ui.Column(controls...).Named("side-controls").Styled(ui.Card)).Add(column.Children[under:]...)
}

func (p *page) listName() any {
	if p.Program.Name == "" {
		return locale.M("program.pasted")
	}
	return p.Program.Name
}

func (p *page) starterCode() *ui.Node {
	card := ui.Column(ui.Heading(2, p.t("program.starter")), ui.Text(p.t("program.starter-how")))
	for _, language := range []string{"python", "java"} {
		name, remark := p.t("program.language."+language), p.board.Remark.Text
		button := ui.Button("program-copy:"+language, p.t("program.copy", name))
		if remark.Key == "program.copied" && remark.Args[0] == name {
			button.Icon = ui.IconCheck
		}
		card.Add(ui.Row(ui.Heading(3, name), ui.Spacer(), button), ui.Text(p.t("program.code."+language), ui.Code, ui.Note).Named("program-"+language))
	}
	return card.Named("program-starter").Labelled(p.plain("program.starter"))
}

// wastedMove returns the first wasted move, or 0 if there is none to speak of.
func (p *page) wastedMove() uint64 {
	if p.hides("minimum") {
		return 0
	}
	return p.Program.Result.Wasted
}

// verdict returns the judge's progress or its answer, with the control that may mend the reading.
func (p *page) verdict() []*ui.Node {
	program, r := &p.Program, p.Program.Result
	if program.Judging() {
		p.announcement = p.t("program.reading")
		bar := ui.Progress("program-progress", p.announcement, float64(program.Percent)/100)
		return []*ui.Node{ui.Text(p.announcement).Named("program-reading"), ui.Row(bar.Growing(1), p.button("program-cancel")).Named("program-judging")}
	}
	if r == nil {
		return nil
	}
	headline, message, tone := "program.verdict."+string(r.Verdict), r.Message, ui.Warn
	switch solved := r.Verdict == judge.Optimal || r.Verdict == judge.Longer; {
	case solved && p.hides("minimum"):
		headline, message, tone = "program.works", locale.M("judge.longer", r.Discs, r.Moves, ""), ui.Good
	case r.Verdict == judge.Unfinished && p.hides("minimum"):
		message = locale.M("judge.unfinished", r.Moves, r.PegNames[r.Goal-1], "")
	case r.Verdict == judge.Optimal:
		tone = ui.Good
	case r.Fault.Number > 0 || r.Verdict == judge.Unreadable:
		tone = ui.Bad
	}
	text := locale.Bold(p.t(headline)) + "\n" + p.Lang.Say(message)
	// The first seven moves for five discs solve three, so a guessed height is part of the verdict.
	if slices.Contains(r.Inferred, "discs") {
		text += " " + p.Lang.Say(r.Notes[0])
	}
	// The verdict is read out where the replay begins and where it stops; in between, the moves are.
	head := p.game.Head
	if p.board.Remark.Text.IsZero() && (head.IsZero() || head == p.game.Made() || head == count.Of(p.wastedMove()) || p.board.Playing && p.board.Summary.IsZero()) {
		p.announcement = text
	}
	box := ui.Text(text, ui.Note, tone).Named("verdict")
	if p.fit == compact {
		box.Styled(ui.Small)
	}
	name := ui.If(program.Name != "", ui.Text(locale.Clean(program.Name), ui.Small, ui.Muted).Named("program-name"))
	if program.Correcting {
		return []*ui.Node{name, box}
	}
	return []*ui.Node{name, box, p.suggestedFix(), p.remarkNote()}
}

// remarkNote answers the last thing that the person did, next to the controls.
func (p *page) remarkNote() *ui.Node {
	remark := p.board.Remark
	return ui.If(remark.Text.Key != "program.copied", ui.Text(p.Lang.Say(remark.Text), ui.Note, ui.Warn, ui.Small).Named("remark"))
}

// sourceLines shows the line that the board is at, between its neighbours.
func (p *page) sourceLines() *ui.Node {
	const shown = 3
	r, current := p.Program.Result, int(p.game.Head.Uint64())
	if p.Program.AtFault() {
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
	table := ui.Table(p.plain("program.source"), [][]string{{p.t("program.line"), p.t("program.says")}}).Named("program-source")
	last := int(r.Moves) + min(r.Fault.Number, 1)
	first := max(min(current-1, last-shown+1), 1)
	for move := first; move < first+shown; move++ {
		if line := lineOf(move); line.Number > 0 {
			if table.Rows = append(table.Rows, lineRow(line)); move == current && !p.Racing() {
				table.Min = len(table.Rows) - 1
			}
		}
	}
	return ui.If(len(table.Rows) > 1, table)
}

func lineRow(line movelist.Line) []string { return []string{strconv.Itoa(line.Number), line.Text} }

func (p *page) replaySentence() *ui.Node {
	var sentences []locale.Msg
	smallest := locale.M("program.smallest", p.label(1))
	switch head := p.game.Head; {
	case p.Program.AtFault():
		sentences = append(sentences, locale.M("program.at-fault", p.Program.Result.Fault.Number), smallest)
	case head.IsZero():
		sentences = append(sentences, locale.M("program.at-start"), smallest)
	case p.Racing():
		sentences = append(sentences, locale.M("board.racing"))
	default:
		if sentences = explain.LastMove(p.Lang, p.game, p.display.Method); head == count.Of(p.wastedMove()) {
			sentences = append(sentences, locale.M("program.at-wasted"))
		}
	}
	// Tall enough for most, so that the controls under it stay still.
	return ui.Text(p.Lang.Join(sentences...), ui.Note, ui.Small).Named("sentence").Sized(96)
}
