package class

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

// The screen's values of Env.Dialog.
const (
	addDialog     = "class-add"
	clearDialog   = "class-clear"
	formulaDialog = "class-formula"
	joinDialog    = "class-join"
	// pupilDialog is for a window with no room for a pupil beside the table.
	pupilDialog = "class-pupil"
	showDialog  = "class-showing"
)

// longestTyped is in bytes. A longer paste is read at once, since a field would take long to lay it out.
const longestTyped = 32 << 10

// Dialog returns the screen's open dialog, or nil.
func (s *Screen) Dialog() *ui.Node {
	e, pupil := s.env, s.chosenPupil()
	switch {
	case e.Dialog == formulaDialog:
		return e.Modal(e.T("class.formula"), 640, s.formula()...)
	case e.Dialog == showDialog && s.answer() != nil:
		return s.showing()
	case e.Dialog == pupilDialog && pupil != nil:
		return e.Modal(s.name(pupil), 640, append([]*ui.Node{s.pupilsTop(pupil, nil)}, s.pupilsWork(pupil)...)...)
	case e.Dialog == joinDialog && pupil != nil:
		return e.Modal(e.T("class.join-title"), 460, s.joining(pupil)...)
	case e.Dialog == addDialog:
		return e.Modal(e.T("class.add"), 640, s.intake()...)
	case e.Dialog == clearDialog:
		return e.Modal(e.T("class.clear-title"), 460, s.clearing()...)
	}
	return nil
}

// welcome is the screen before there are any codes.
func (s *Screen) welcome() *ui.Node {
	e := s.env
	card := ui.Column(s.title(), ui.Text(e.T("class.lead"), s.env.TextSize()))
	if warnings := s.warnings(); warnings != nil {
		card.Add(ui.Row(warnings.Growing(1), s.dismissButton()))
	}
	if e.Dialog != addDialog { // another tab may have cleared the table under it
		card.Add(s.intake()...)
	}
	card.Add(s.undoOffer(), s.caveats())
	return e.CentredPage(720, card.Named("class-welcome").Styled(ui.Card))
}

func (s *Screen) caveats() *ui.Node {
	return ui.Text(s.env.Lang.Join(locale.M("class.private"), locale.M("class.forgeable")), ui.Small, ui.Muted)
}

// intake returns the ways to give the screen codes.
func (s *Screen) intake() []*ui.Node {
	const aroundField, lineHeight = 380, 18
	e := s.env
	field := ui.Field("class-text", e.T("class.paste"), s.typed, s.takeTyping).Styled(ui.Lines).Limited(10_000_000)
	field.VisibleLines, field.Capacity = min(max((e.Device.Height-aroundField)/lineHeight, 4), 10), longestTyped
	read := ui.Button("class-read", e.T("class.read-codes"), s.readTyped).Styled(ui.Primary)
	folder := ui.If(!e.Device.Desktop, ui.FolderButton("class-folder", e.T("class.choose-folder")))
	return []*ui.Node{
		field,
		ui.Row(read, ui.FileButton("class-files", e.T("class.choose-files")), folder).Named("class-intake").Styled(ui.Wrap),
		ui.Text(e.T("class.drop"), ui.Small, ui.Muted),
	}
}

func (s *Screen) takeTyping(text string) {
	if len(text) > longestTyped {
		s.Open("", []byte(text))
		return
	}
	s.typed = strings.ToValidUTF8(text, " ")
}

// readTyped leaves the text where it is unless it gives a code, so that a damaged one can be mended.
func (s *Screen) readTyped() {
	typed := s.typed
	s.Open("", []byte(typed))
	for _, found := range handin.Find([]byte(typed)) {
		if found.Fault == handin.NoFault {
			s.env.Focus("class-title")
			return
		}
	}
	s.typed = typed
}

// The options of the dialog that clears: everything, an activity's tag, or a pupil's key, which gives no name away.
const everything = "all"

func (s *Screen) clearing() []*ui.Node {
	e, results := s.env, s.results()
	options := []ui.Option{{Value: everything, Text: e.Plain("class.everything")}}
	for _, a := range s.activityOptions() {
		options = append(options, ui.Option{Value: a.Value, Text: e.Plain("class.whole-activity", a.Text)})
	}
	options = append(options, s.pupilOptions(s.onShow().pupils)...)
	rows := slices.DeleteFunc(slices.Clone(results.Rows), func(row *gradebook.Row) bool {
		isChosenPupils := s.removing == string(row.By.Key) && slices.Contains(s.onShow().rowsOf(row.By), row)
		return s.removing != everything && s.removing != row.Activity.String() && !isChosenPupils
	})
	remove := ui.Button("class-remove", e.T("class.remove"), func() {
		s.changeUndoably(locale.M("class.cleared", len(rows)), func(b *gradebook.Book) gradebook.Edit { return b.Remove(rows) })
		s.report = report{}
		s.choose("")
		e.CloseDialog()
		e.Focus("class-title")
	})
	return []*ui.Node{
		ui.Choice("class-removing", e.T("class.what-to-clear"), s.removing, options, func(option string) { s.removing = option }),
		ui.Text(e.T("class.clear-warning", len(rows))),
		ui.Equal(ui.Button("close:class-keep", e.T("class.keep"), e.CloseDialog), remove.Styled(ui.Primary)),
	}
}
