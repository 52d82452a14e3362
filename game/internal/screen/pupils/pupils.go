// Package pupils is all that asks who the pupil is: Change pupil, Hand in, and whose some work or a file is.
package pupils

import (
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/roster"
)

// The values of Env.Dialog.
const (
	changeDialog = "pupils"
	handInDialog = "hand-in"
	forgetDialog = "forget"
	fileDialog   = "whose-file"
)

// Shell is what the dialogs need from whoever holds the saves.
type Shell struct {
	// Follow opens the progress of the roster's current pupil, in a new activity if that is someone else.
	Follow  func()
	HasWork func(roster.Pupil) bool
	// Erase takes a pupil off the roster, and erases their progress. If they were the current one, the next gets a name.
	// Change pupil stays open.
	Erase func(p roster.Pupil, successor string)
	// Rest stops whatever is moving on the board, as a dialog opens.
	Rest func()
	// Work returns what the current pupil would hand in.
	Work func() handin.Work
}

// A page is what the Change pupil dialog is asking.
type page int

const (
	choosing page = iota
	adding
	renaming
	removing
)

// Dialogs holds the state of them all.
type Dialogs struct {
	env   *feature.Env
	shell Shell

	page page
	// subject is the pupil who is being renamed or removed.
	subject roster.Pupil
	// typed is the text of the name's field, and entered means that it has been confirmed since it last changed.
	typed   string
	entered bool

	// handedAt is the time in the code, which stays the same while the dialog is open.
	handedAt int64
	// done says what has been done with the code.
	done locale.Msg
	// showsContents means that all that it holds is on show.
	showsContents bool

	file unsignedFile
}

// New returns the dialogs, closed.
func New(env *feature.Env, shell Shell) *Dialogs { return &Dialogs{env: env, shell: shell} }

// Dialog returns the one that is open, if it is one of these.
func (d *Dialogs) Dialog() *ui.Node {
	switch d.env.Dialog {
	case changeDialog:
		return announcing(d.changePage())
	case handInDialog:
		return d.handInControls()
	case forgetDialog:
		return d.forgetControls()
	case fileDialog:
		return d.fileControls()
	}
	return nil
}

// Greet says whose progress has just been opened.
func (d *Dialogs) Greet() {
	if p := d.env.Roster.Current(); p.Name != "" {
		d.env.Mention("pupil", locale.M("pupils.opened", p.Name))
	} else if d.shell.HasWork(p) {
		d.env.Mention("pupil", locale.M("pupils.opened-unnamed"))
	} else {
		d.env.Mention("pupil", locale.M("pupils.opened-new"))
	}
}

// HandInButton opens Hand in.
func (d *Dialogs) HandInButton() *ui.Node {
	return ui.Button("dialog:"+handInDialog, d.env.T("hand-in.title"), d.OpenHandIn)
}

// ChangeButton opens Change pupil, where there can be several.
func (d *Dialogs) ChangeButton() *ui.Node {
	return ui.If(!d.env.OnePupil, ui.Button("dialog:"+changeDialog, d.env.T("pupils.change"), d.OpenChange))
}

// ForgetButton leads to erasing the current pupil's work, where that is kept on this computer.
func (d *Dialogs) ForgetButton() *ui.Node {
	return ui.If(!d.env.OnePupil, ui.Button("dialog:"+forgetDialog, d.env.T("button.forget"), func() { d.env.Dialog = forgetDialog }))
}

func (d *Dialogs) forgetControls() *ui.Node {
	e, p := d.env, d.env.Roster.Current()
	warning := e.T("menu.forget-warning")
	if p.Name != "" {
		warning = e.T("pupils.remove-warning", p.Name)
	}
	forget := ui.Button("forget", e.T("menu.forget-now"), func() { d.shell.Erase(p, p.Name) }).Styled(ui.Primary)
	return e.Modal(e.T("button.forget"), 420, ui.Text(warning), ui.Equal(ui.Button("close:keep", e.T("menu.keep"), e.CloseDialog), forget))
}

// OpenChange opens Change pupil, at its list.
func (d *Dialogs) OpenChange() {
	d.shell.Rest()
	d.env.Dialog, d.page = changeDialog, choosing
}

// IsChoosing reports whether Change pupil is open.
func (d *Dialogs) IsChoosing() bool { return d.env.Dialog == changeDialog }

// Subject changes with the dialog's page, so that a double tap does not answer a question unseen.
func (d *Dialogs) Subject() string { return strconv.Itoa(int(d.page)) }

func (d *Dialogs) changePage() *ui.Node {
	const width = 440
	e := d.env
	back := ui.Button("pupil-back", e.T("pupils.cancel"), d.backToList)
	switch d.page {
	case adding:
		return e.Modal(e.T("pupils.add"), width, d.nameForm(e.T("pupils.start"), d.add), d.nameFault(true), back.Styled(ui.Quiet))
	case renaming:
		note := ui.Text(e.T("pupils.rename-note"), ui.Small, ui.Muted)
		return e.Modal(e.T("pupils.rename-title"), width, d.nameForm(e.T("pupils.save"), d.rename), d.nameFault(false), note, back.Styled(ui.Quiet))
	case removing:
		remove := ui.Button("pupil-remove", e.T("pupils.remove-now"), func() { d.remove(d.subject) }).Styled(ui.Primary)
		warning := ui.Text(e.T("pupils.remove-warning", d.NameOf(d.subject))).Named("pupil-warning")
		return e.Modal(e.T("pupils.remove-title"), width, warning, ui.Equal(back, remove))
	}
	add := ui.Button("pupil-add", e.T("pupils.add"), func() { d.ask(adding, roster.Pupil{}) }).Styled(ui.Primary)
	add.Icon = ui.IconPlus
	return e.Modal(e.T("pupils.change"), width, ui.Text(e.T("pupils.lead")), d.list(), add)
}

// NameOf returns what the list calls a pupil. It numbers the pupils without a name, where there are several.
func (d *Dialogs) NameOf(p roster.Pupil) string {
	if p.Name != "" {
		return p.Name
	}
	unnamed, place := 0, 0
	for _, other := range d.env.Roster.Pupils() {
		if other.Name == "" {
			unnamed++
		}
		if other.Folder() == p.Folder() {
			place = unnamed
		}
	}
	if unnamed > 1 {
		return d.env.Plain("pupils.unnamed-number", place)
	}
	return d.env.Plain("pupils.unnamed")
}

func (d *Dialogs) list() *ui.Node {
	e := d.env
	list := ui.Column().Named("pupil-list").Styled(ui.Tight)
	for _, p := range e.Roster.Pupils() {
		id, name := string(p.Folder()), d.NameOf(p)
		choose := ui.Toggle("pupil:"+id, name, p == e.Roster.Current(), func() { d.open(p) })
		list.Add(ui.Row(
			choose.Growing(1),
			ui.IconButton("pupil-rename:"+id, ui.IconPencil, e.Plain("pupils.rename", name), func() { d.ask(renaming, p) }).Styled(ui.Quiet),
			ui.IconButton("pupil-remove:"+id, ui.IconBin, e.Plain("pupils.remove", name), func() { d.ask(removing, p) }).Styled(ui.Quiet),
		).Styled(ui.Tight))
	}
	return list
}

func (d *Dialogs) ask(p page, subject roster.Pupil) {
	d.page, d.subject, d.typed, d.entered = p, subject, subject.Name, false
	if p == removing {
		d.env.Focus("pupil-warning")
	} else {
		d.env.Focus(nameField)
	}
}

func (d *Dialogs) backToList() {
	d.page = choosing
	d.env.Focus("pupil:" + string(d.env.Roster.Current().Folder()))
}

func (d *Dialogs) open(p roster.Pupil) {
	d.env.CloseDialog()
	d.env.Roster.Open(p)
	d.shell.Follow()
}

func (d *Dialogs) add(name string) bool {
	_, taken := d.env.Roster.Named(name)
	if !taken {
		d.Start(name, "")
	}
	return !taken
}

// Start opens a new pupil, with the id that they have elsewhere or none.
func (d *Dialogs) Start(name, id string) {
	d.env.Roster.Start(name, id, func(p roster.Pupil) bool { return !d.shell.HasWork(p) })
	d.Greet()
	d.open(d.env.Roster.Current())
}

func (d *Dialogs) rename(name string) bool {
	_, taken := d.namesake(d.subject)
	if !taken {
		d.env.Roster.Rename(d.subject, name)
		d.backToList()
	}
	return !taken
}

func (d *Dialogs) remove(p roster.Pupil) {
	d.shell.Erase(p, "")
	d.backToList()
}
