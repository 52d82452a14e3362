package feature

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
)

// Env is what the features of one activity share.
type Env struct {
	*Host

	// Link is what the page or window was opened with. Its Seed is always set.
	Link settings.Settings
	// Plan is the work that it sets.
	Plan steps.Plan
	// Problems holds the link's values that could not be used.
	Problems   []settings.Problem
	May        settings.Permissions
	Vocabulary settings.Vocabulary
	// Fresh means that a script asked for a new start, so that nothing that is stored is on show.
	Fresh bool

	// Roster says whose progress is open.
	Roster *roster.Roster
	// OnePupil means that nobody else can take a turn: in a learning platform, or a teacher's preview.
	OnePupil bool
	// SetsWork means that the link is a teacher's activity, and so that Hand in is in the header. OpenHandIn opens its dialog.
	SetsWork   bool
	OpenHandIn func()
	// OffTask reports whether the pupil has left work that is being marked, and has yet to finish it.
	OffTask func() bool
	// NextStep returns the button that a step ends in, or nil where the Plan has no path.
	NextStep func() *ui.Node
	// Evidence returns what a pupil found at a step, or nil.
	Evidence func(steps.Step) *ui.Node

	Choices
	// Dialog names the open dialog, if any.
	Dialog string
	// Tab is the view in front, where views share a place, or SideTab.
	Tab     string
	Notices []Notice

	// Visit sends the reader to a screen, and to the page of it with an id. Offer it only with May.UseMenu.
	Visit func(screen, page string)
	// WayBack is where the reader was, while the screen that Visit led to is in front.
	WayBack WayBack
	// Pose puts one step of what a link sets in front of the class, in an activity that is never saved.
	Pose func(link settings.Values, step int)
}

// SideTab is the Tab of a screen's own side panel.
const SideTab = "game"

// TextSize returns the style of running text, which is small where room is short.
func (e *Env) TextSize() ui.Style {
	if e.Device.Fit() == device.Compact {
		return ui.Small
	}
	return ""
}
