package shell

import (
	"cmp"
	"unicode/utf8"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// headerIsRoomy reports whether the header has width to spare, beside any tabs.
func (a *App) headerIsRoomy() bool {
	return a.Device.Width >= device.WideWidth || a.Device.Width >= device.WidthForTabs && !a.May.UseMenu && a.pathPlace() != inHeader
}

// nameOnShow returns the open pupil's name. It has no place over a teacher's screen, which is projected and printed.
func (a *App) nameOnShow() string {
	if teachersScreens.Has(a.Screen) || a.asksWho {
		return ""
	}
	return a.Roster.Current().Name
}

func (a *App) nameHasButton() bool { return a.nameOnShow() != "" && !a.OnePupil && a.headerIsRoomy() }

// pupilButton shows whose progress is open, where there is room for a button.
func (a *App) pupilButton() *ui.Node {
	const longest = 14
	if !a.nameHasButton() {
		return nil
	}
	name := a.nameOnShow()
	button := ui.Button("pupil", locale.Excerpt(name, longest), a.pupils.OpenChange).Labelled(a.Plain("pupils.chip", name))
	button.Icon = ui.IconPerson
	return button.Styled(ui.Quiet)
}

// workTitle returns the teacher's name for the activity, or else its unit's, or "".
func (a *App) workTitle() string {
	if unit := a.Plan.Unit; unit != nil && a.Link.Title == "" {
		return a.Lang.Say(unit.Title())
	}
	return a.Link.Title
}

// heading names the activity, or else the product, over the pupil's name if that has no button. It is no taller than a control.
func (a *App) heading() *ui.Node {
	title := ui.Heading(1, cmp.Or(a.workTitle(), a.T("title"))).Named("title")
	if name := a.nameOnShow(); name != "" && !a.nameHasButton() {
		owner := ui.Text(name, ui.Small, ui.Muted).ClippedTo(1).Named("pupil-owner")
		return ui.Column(title.Styled(ui.Small).ClippedTo(1), owner).Named("title-block").Styled(ui.Tight)
	}
	const longestLarge = 24
	if own := a.workTitle(); own != "" && (!a.headerIsRoomy() || utf8.RuneCountInString(own) > longestLarge && a.pathPlace() != atSide) {
		title.Styled(ui.Small)
	}
	if a.May.UseMenu && a.Device.Width >= device.WidthForTabs && a.headerRoom() < device.WidthForTabs && !title.Is(ui.Small) { // between the tabs and Hand in
		title.Styled(ui.Small)
	}
	if a.SetsWork {
		title.ClippedTo(2)
	}
	return title
}

// plainHeader leads to nobody's work.
func (a *App) plainHeader() *ui.Node {
	return ui.Row(a.heading(), ui.Spacer(), a.languageChoice("").Labelled(a.Plain("share.lang")).Styled(ui.Quiet)).Named("header").Styled(ui.Header, ui.Tight)
}
