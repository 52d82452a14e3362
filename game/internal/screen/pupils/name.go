package pupils

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/roster"
)

const nameField = "pupil-name"

// name returns what is typed, as it would be kept.
func (d *Dialogs) name() string { return handin.FitName(d.typed) }

// nameForm returns the field for a name, with a button that does what Enter does, if it has a text.
func (d *Dialogs) nameForm(buttonText string, take func(name string) (accepted bool)) *ui.Node {
	confirm := func() {
		d.entered = true
		if name := d.name(); name == "" || !take(name) {
			d.env.Focus(nameField)
		}
	}
	field := ui.Field(nameField, d.env.T("pupils.name"), d.typed, func(typed string) {
		d.typed, d.entered, d.done = strings.ToValidUTF8(typed, ""), false, locale.Msg{}
	})
	field.OnEnter = confirm
	button := ui.If(buttonText != "", ui.Button("pupil-confirm", buttonText, confirm).Styled(ui.Primary))
	return ui.Row(field.Styled(ui.Eager).Growing(1), button).Named("pupil-form").Styled(ui.Bottom)
}

// namesake returns someone other than a pupil who has the name that is typed.
func (d *Dialogs) namesake(p roster.Pupil) (roster.Pupil, bool) {
	other, found := d.env.Roster.Named(d.name())
	return other, found && (p.ID == "" || other.Folder() != p.Folder())
}

// nameFault says why the name that was entered will not do. A newcomer may be the pupil who has it.
func (d *Dialogs) nameFault(newcomer bool) *ui.Node {
	other, taken := d.namesake(d.subject)
	switch {
	case !d.entered:
		return nil
	case d.name() == "":
		return d.reply(ui.Warn, locale.M("pupils.no-name"))
	case taken && newcomer:
		return ui.Column(d.reply(ui.Warn, locale.M("pupils.taken", other.Name)), d.openButton(other))
	case taken:
		return d.reply(ui.Warn, locale.M("pupils.taken", other.Name))
	}
	return nil
}

func (d *Dialogs) openButton(p roster.Pupil) *ui.Node {
	return ui.Button("pupil-open", d.env.T("pupils.open-mine", p.Name), func() { d.open(p) })
}

func (d *Dialogs) reply(tone ui.Style, text ...locale.Msg) *ui.Node {
	return ui.Text(d.env.Lang.Join(text...), ui.Note, ui.Small, tone).Named(replyID)
}

const replyID = "pupil-reply"

// announcing adds a live region for a dialog's reply, since a dialog hides the page's.
func announcing(dialog *ui.Node) *ui.Node {
	live := &ui.Node{Kind: ui.KindText, ID: "pupil-announcer"}
	if reply := dialog.Find(replyID); reply != nil {
		live.Text = reply.Text
	}
	return dialog.Add(live.Styled(ui.Unseen, ui.Live))
}
