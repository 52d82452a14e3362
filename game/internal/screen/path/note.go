package path

import (
	"unicode/utf8"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
)

const noteDialog = "note"

// Note returns the teacher's, or nil. It keeps to two lines of a width, so that the board keeps its room, and offers the rest.
func Note(e *feature.Env, width int) *ui.Node {
	const letterWidth, margins, lines = 7, 48, 2
	if e.Link.Note == "" {
		return nil
	}
	text := ui.Text(e.T("path.note", e.Link.Note), ui.Small).Named("teacher-note")
	note := ui.Row(text.Growing(1)).Named("teacher-note-bar").Labelled(e.Plain("path.note-title")).Styled(ui.Note, ui.Info, ui.Region)
	if utf8.RuneCountInString(text.Text)*letterWidth > lines*(width-margins) {
		text.ClippedTo(lines)
		note.Add(ui.Button("dialog:"+noteDialog, e.T("path.read-note"), func() { e.Dialog = noteDialog }).Styled(ui.Quiet, ui.Small))
	}
	return note
}

// NoteDialog returns the whole note, if it has been asked for.
func NoteDialog(e *feature.Env) *ui.Node {
	if e.Dialog != noteDialog {
		return nil
	}
	return e.Modal(e.T("path.note-title"), 560, ui.Text(e.T("step.text", e.Link.Note)))
}
