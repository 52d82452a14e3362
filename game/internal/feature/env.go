package feature

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/roster"
	"hanoi/game/internal/model/settings"
)

// Env is what the features of one activity share.
type Env struct {
	*Host

	// Link is what the page or window was opened with. Its Seed is always set.
	Link settings.Settings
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

	Choices
	// Dialog names the open dialog, if any.
	Dialog string
	// Tab is the view in front, where views share a place, or SideTab.
	Tab     string
	Notices []Notice

	// Visit sends the reader to a screen, and to the part of it with an id. Offer it only with May.UseMenu.
	Visit func(screen, part string)
	// WayBack is where the reader was, while the screen that Visit led to is in front.
	WayBack WayBack
	// Pose puts one step of what a link sets in front of the class, in an activity that is never saved.
	Pose func(link settings.Values, step int)
}

// CheckList returns the ids of a link's list that exist, or are nearly spelt, and reports any other as a Problem.
func (e *Env) CheckList(setting string, given, ids []string) []string {
	chosen, exact := settings.Choose(given, ids)
	if !exact {
		takes, used := locale.M("setting.list-of", strings.Join(ids, ", ")), cmp.Or(strings.Join(chosen, ","), "all")
		e.Problems = append(e.Problems, settings.Problem{Name: setting, Value: strings.Join(given, ","), Takes: takes, Used: used})
	}
	return chosen
}

// SideTab is the Tab of a screen's own side panel.
const SideTab = "game"

// A Notice stays at the top of the screen until it is dismissed or, if it is passing, until the next control is used.
type Notice struct {
	ID   string
	Text []locale.Msg

	raised  Change
	passing bool
}

// Notify shows a notice, replacing any with the same id.
func (e *Env) Notify(id string, text ...locale.Msg) {
	e.Dismiss(id)
	e.Notices = append(e.Notices, Notice{ID: id, Text: text, raised: e.ThisChange()})
}

// Mention is Notify for news of one action, which the next makes stale.
func (e *Env) Mention(id string, text ...locale.Msg) {
	e.Notify(id, text...)
	e.Notices[len(e.Notices)-1].passing = true
}

// DropPassingNotices removes those that Mention showed.
func (e *Env) DropPassingNotices() {
	e.Notices = slices.DeleteFunc(e.Notices, func(n Notice) bool { return n.passing })
}

// PassingNotices returns the text of those that Mention showed, for a dialog that covers them.
func (e *Env) PassingNotices() (text []locale.Msg) {
	for _, n := range e.Notices {
		if n.passing {
			text = append(text, n.Text...)
		}
	}
	return text
}

// Zone returns that of the local clock.
func (e *Env) Zone() *time.Location { return time.FixedZone("", 60*e.Device.UTCOffset) }

// Today returns the date by the local clock.
func (e *Env) Today() locale.Msg { return e.Day(time.UnixMilli(e.Now)) }

// Day returns the date of an instant by the local clock, with its month's name.
func (e *Env) Day(instant time.Time) locale.Msg {
	year, month, day := instant.In(e.Zone()).Date()
	return locale.Date(year, int(month), day)
}

// OwnPageAdvice suggests leaving a frame, where there is a frame and an address to leave it for.
func (e *Env) OwnPageAdvice() locale.Msg {
	d := e.Device
	if !d.Framed || d.LMS || !strings.HasPrefix(d.Page.Address, "http") {
		return locale.Msg{}
	}
	return locale.M("notice.own-page", locale.Excerpt(strings.TrimSuffix(d.Page.Address+"?"+d.Page.Query, "?"), 200))
}

// Dismiss removes a notice, if it is there.
func (e *Env) Dismiss(id string) {
	e.Notices = slices.DeleteFunc(e.Notices, func(n Notice) bool { return n.ID == id })
}

// NewNotice returns the text of a notice that came with the latest change, and
// so has still to be announced, or "".
func (e *Env) NewNotice() string {
	if n := len(e.Notices); n > 0 && e.IsLatest(e.Notices[n-1].raised) {
		return e.Lang.Join(e.Notices[n-1].Text...)
	}
	return ""
}
