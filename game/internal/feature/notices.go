package feature

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
)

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
