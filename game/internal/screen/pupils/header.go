package pupils

import (
	"cmp"
	"unicode/utf8"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// HandInButton opens Hand in.
func (d *Dialogs) HandInButton() *ui.Node {
	return ui.Button("dialog:"+HandInDialog, d.env.T("hand-in.title"), d.OpenHandIn)
}

// ChangeButton opens Change pupil, where there can be several.
func (d *Dialogs) ChangeButton() *ui.Node {
	return ui.If(!d.env.OnePupil, ui.Button("dialog:"+ChangeDialog, d.env.T("pupils.change"), d.OpenChange))
}

// isRoomy reports whether the header has width to spare, beside any tabs.
func (d *Dialogs) isRoomy() bool {
	e := d.env
	return e.Device.Width >= feature.WideWidth || e.Device.Width >= feature.WidthForTabs && !e.May.UseMenu
}

// nameOnShow returns the open pupil's name. It has no place over a class's results, which are projected and printed.
func (d *Dialogs) nameOnShow() string {
	if d.env.Screen == "class" {
		return ""
	}
	return d.env.Roster.Current().Name
}

func (d *Dialogs) nameHasButton() bool {
	return d.nameOnShow() != "" && !d.env.OnePupil && d.isRoomy()
}

// PupilButton shows whose progress is open, where there is room for a button.
func (d *Dialogs) PupilButton() *ui.Node {
	const longest = 14
	e, name := d.env, d.env.Roster.Current().Name
	if !d.nameHasButton() {
		return nil
	}
	button := ui.Button("pupil", locale.Excerpt(name, longest), d.OpenChange).Labelled(e.Plain("pupils.chip", name))
	button.Icon = ui.IconPerson
	return button.Styled(ui.Quiet)
}

// Title names the activity, or else the product, over the pupil's name if that has no button. It is no taller than a control.
func (d *Dialogs) Title() *ui.Node {
	e := d.env
	title := ui.Heading(1, cmp.Or(e.Link.Title, e.T("title"))).Named("title")
	if name := d.nameOnShow(); name != "" && !d.nameHasButton() {
		owner := ui.Text(name, ui.Small, ui.Muted).ClippedTo(1).Named("pupil-owner")
		return ui.Column(title.Styled(ui.Small).ClippedTo(1), owner).Named("title-block").Styled(ui.Tight)
	}
	const longestLarge = 24
	if e.Link.Title != "" && (!d.isRoomy() || utf8.RuneCountInString(e.Link.Title) > longestLarge) {
		title.Styled(ui.Small)
	}
	if e.SetsWork {
		title.ClippedTo(2)
	}
	return title
}
