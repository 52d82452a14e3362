package paste

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen/program/reading"
)

// intro says what to do, with the puzzle that the list will be judged against if the link sets one.
func (s *Tab) intro() string {
	said := reading.LinkPuzzle(s.env.Link, s.linkReading())
	if said == nil {
		return s.env.T("program.intro")
	}
	return s.env.Lang.Join(append(said, locale.M("program.set.paste"))...)
}

// advice says what a program should print, and where one can be written.
func (s *Tab) advice() *ui.Node {
	e, editor := s.env, "program.editor-here"
	if e.Device.Desktop {
		editor = "program.editor-on-page"
	}
	return ui.Column(
		ui.Heading(2, e.T("program.forms")), ui.Text(e.T("program.forms-how")),
		ui.Text(e.T("program.forms-samples"), ui.Code, ui.Note),
		ui.Heading(2, e.T("program.no-python")), ui.Text(e.T(editor)).Named("program-editor"),
	).Named("program-advice").Labelled(e.Plain("program.forms"))
}

// codeOffer answers a program that was pasted in place of its output.
func (s *Tab) codeOffer() *ui.Node {
	e := s.env
	code, editable := s.listText()
	if !editable || s.Result != nil && s.Result.Solved() || !task.LooksLikePython(code) {
		return nil
	}
	if e.Device.Desktop {
		return ui.Text(e.T("program.is-code-desktop"), ui.Note, ui.Warn).Named("program-is-code")
	}
	run := e.Button("program-run-code", func() { s.runInEditor(code) }).Styled(ui.Primary)
	return ui.Column(ui.Text(e.T("program.is-code")), ui.Row(run)).Named("program-is-code").Styled(ui.Note)
}
