package pupils

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
)

// WhoseWork returns the page that stands in for set work, until whoever has opened it says who they are.
func (d *Dialogs) WhoseWork() *ui.Node {
	e, current := d.env, d.env.Roster.Current()
	lead, stay := e.T("whose.lead-unnamed"), e.T("whose.continue-unnamed")
	if current.Name != "" {
		lead, stay = e.T("whose.lead", current.Name), e.T("whose.continue", current.Name)
	}
	choose := func(open func()) func() {
		return func() {
			open()
			e.Focus("main")
		}
	}
	card := ui.Column(
		ui.Heading(2, e.T("whose.title")).Styled(ui.Title), ui.Text(lead),
		// Neither stands out, or it would be pressed unread.
		ui.Button("whose-continue", stay, choose(func() { d.open(current) })),
		ui.Button("whose-other", e.T("whose.other"), choose(func() { d.Start("", "") })),
	)
	others := ui.Row().Named("whose-others").Styled(ui.Wrap, ui.Tight)
	for _, p := range e.Roster.Pupils() {
		if p.Name != "" && p != current {
			others.Add(ui.Button("whose:"+string(p.Folder()), p.Name, choose(func() { d.open(p) })).Labelled(e.Plain("pupils.open-mine", p.Name)))
		}
	}
	if len(others.Children) > 0 {
		card.Add(ui.Text(e.T("whose.before"), ui.Small, ui.Muted), others)
	}
	return e.CentredPage(460, card.Named("whose-work").Styled(ui.Card))
}

// AskName returns the page that stands in for a list of steps, until its pupil has a name.
func (d *Dialogs) AskName() *ui.Node {
	e, plan := d.env, d.env.Plan
	start := func(name string) bool {
		_, taken := e.Roster.Named(name)
		work, current := d.shell.Work(), e.Roster.Current()
		switch {
		case taken:
			return false
		case d.shell.HasWork(current) && !steps.MarkOf(plan.Results(work, nil)).Begun: // under other links, and nobody has said that it is theirs
			d.Start(name, "")
		default:
			e.Roster.Rename(current, name)
		}
		e.Focus("main")
		return true
	}
	length := e.T("path.length", len(plan.Steps), plan.Minutes())
	if classes := len(plan.Classes()); classes > 1 {
		length = e.T("path.length-classes", len(plan.Steps), classes)
	}
	card := ui.Column(
		ui.Heading(2, e.T("path.ask-name")).Styled(ui.Title), ui.Text(length, ui.Muted),
		ui.If(e.Link.Note != "", ui.Text(e.T("path.note", e.Link.Note), ui.Note, ui.Info, ui.Small).Named("teacher-note")),
	)
	if e.Dialog == "" { // Change pupil has the same field
		announcing(card.Add(d.nameForm(e.T("pupils.start"), start), d.nameFault(true), ui.Text(e.T("path.why-name"), ui.Small, ui.Muted)))
	}
	return e.CentredPage(460, card.Named("ask-name").Styled(ui.Card))
}

// An unsignedFile does not say whose it is.
type unsignedFile struct {
	name string
	// open adds it to the work of whoever is then the current pupil.
	open func()
}

// AskWhoseFile asks before a file is opened.
func (d *Dialogs) AskWhoseFile(name string, open func()) {
	d.shell.Rest()
	d.env.Dialog, d.file = fileDialog, unsignedFile{name, open}
}

func (d *Dialogs) fileControls() *ui.Node {
	e, current := d.env, d.env.Roster.Current()
	mine := e.T("whose.file-mine-unnamed")
	if current.Name != "" {
		mine = e.T("whose.file-mine", current.Name)
	}
	return e.Modal(e.T("whose.file-title"), 460,
		ui.Text(e.T("whose.file-lead", d.file.name)),
		ui.Button("file-mine", mine, func() { d.open(current); d.file.open() }),
		ui.Button("file-other", e.T("whose.file-other"), func() { d.Start("", ""); d.file.open() }),
	)
}
