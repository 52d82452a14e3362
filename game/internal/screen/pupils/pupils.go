// Package pupils is the two dialogs that ask who the pupil is: Change pupil, and Hand in.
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
	ChangeDialog = "pupils"
	HandInDialog = "hand-in"
)

// A Keeper is what the dialogs need from whoever holds the saves.
type Keeper struct {
	// Follow opens the progress of the roster's current pupil, in a new activity if that is someone else.
	Follow  func()
	HasWork func(roster.Pupil) bool
	// Remove takes a pupil off the roster, and erases their progress. The list stays open.
	Remove func(roster.Pupil)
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

// Dialogs holds the state of both.
type Dialogs struct {
	env    *feature.Env
	keeper Keeper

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
}

// New returns the dialogs, closed.
func New(env *feature.Env, keeper Keeper) *Dialogs { return &Dialogs{env: env, keeper: keeper} }

// Greet says whose progress has just been opened.
func (d *Dialogs) Greet() {
	greeting := locale.M("pupils.opened-unnamed")
	if name := d.env.Roster.Current().Name; name != "" {
		greeting = locale.M("pupils.opened", name)
	}
	d.env.Mention("pupil", greeting)
}

// OpenChange opens Change pupil, at its list.
func (d *Dialogs) OpenChange() {
	d.keeper.Rest()
	d.env.Dialog, d.page = ChangeDialog, choosing
}

// Subject changes with the dialog's page, so that a double tap does not answer a question unseen.
func (d *Dialogs) Subject() string { return strconv.Itoa(int(d.page)) }

// ChangeControls returns the Change pupil dialog.
func (d *Dialogs) ChangeControls() *ui.Node { return announcing(d.changePage()) }

func (d *Dialogs) changePage() *ui.Node {
	const width = 440
	e := d.env
	back := ui.Button("pupil-back", e.T("pupils.cancel"), d.backToList)
	switch d.page {
	case adding:
		return e.Modal(e.T("pupils.add"), width, d.nameForm(e.T("pupils.start"), d.add), d.nameFault(), back.Styled(ui.Quiet))
	case renaming:
		note := ui.Text(e.T("pupils.rename-note"), ui.Small, ui.Muted)
		return e.Modal(e.T("pupils.rename-title"), width, d.nameForm(e.T("pupils.save"), d.rename), d.nameFault(), note, back.Styled(ui.Quiet))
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
	d.keeper.Follow()
}

func (d *Dialogs) add(name string) bool {
	_, taken := d.env.Roster.Named(name)
	if !taken {
		d.start(name)
	}
	return !taken
}

// start opens a new pupil. One who has neither a name nor any work would only clutter the list, and gives way.
func (d *Dialogs) start(name string) {
	r := d.env.Roster
	for _, p := range r.Pupils() {
		if p.Name == "" && !d.keeper.HasWork(p) {
			r.Rename(p, name)
			d.open(p)
			d.Greet()
			return
		}
	}
	r.Add(name)
	d.open(r.Current())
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
	d.keeper.Remove(p)
	d.backToList()
}
