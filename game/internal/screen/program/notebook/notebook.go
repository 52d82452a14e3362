// Package notebook keeps a pupil's code, and how the work has gone, for each task. docs/saves.md describes what is stored.
package notebook

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/task"
)

// MaxCode is the size in bytes of the longest program that is kept.
const MaxCode = 20_000

// A Notebook has a page for each task. Every link with the same seed and id shares them, whichever tasks it lists.
type Notebook struct {
	Place

	env   *feature.Env
	pages map[string]page
	// tooLong holds code that cannot be kept. Its page stays at the last draft that could.
	tooLong map[string]string
	// countedUntil is the time up to which the work has been counted, or 0 while the clock is stopped.
	countedUntil int64
}

// A Place is the task that was last worked on, and the tab that was last chosen. Either may be empty.
type Place struct {
	Open string `json:"open,omitempty"`
	Tab  string `json:"tab,omitempty"`
}

// A page is the work on one task.
type page struct {
	record
	draft
}

// A draft is a task's code as it stands.
type draft struct {
	// Code is nil while it is the skeleton, which follows the reader's language.
	Code *string `json:"code,omitempty"`
	// Earlier is the code that was last replaced as a whole.
	Earlier string `json:"earlier,omitempty"`
	// Began is the time of the first edit. It only tells pages that were begun separately apart.
	Began int64 `json:"began,omitempty"`
	// Edited goes up with each edit.
	Edited int64 `json:"edited,omitempty"`
	// Lost means that there was code, and a learning platform had no room for it.
	Lost bool `json:"lost,omitempty"`
}

func (p draft) code() string {
	if p.Code == nil {
		return ""
	}
	return *p.Code
}

// New returns an empty notebook.
func New(env *feature.Env) *Notebook {
	return &Notebook{env: env, pages: map[string]page{}, tooLong: map[string]string{}}
}

// IsEmpty reports whether no task has been worked on.
func (n *Notebook) IsEmpty() bool { return len(n.pages) == 0 }

// Code returns a task's code.
func (n *Notebook) Code(id string) string {
	if !n.Touched(id) {
		return task.Skeleton(id, n.env.Lang)
	}
	return cmp.Or(n.tooLong[id], n.pages[id].code())
}

// Touched reports whether a task's code differs from its skeleton.
func (n *Notebook) Touched(id string) bool { return n.pages[id].Code != nil || n.tooLong[id] != "" }

// Type takes an edit. One that wipes out most of a program at a stroke leaves it as Earlier,
// since only the tab that made the edit could undo it.
func (n *Notebook) Type(id, code string) {
	// A slip of a few letters must not push a real program out.
	const fewLetters, aLine = 4, 20
	p := n.pages[id]
	gone := removed(p.code(), code)
	n.edit(id, code, gone > len(p.code())/2 && gone >= min(max(len(p.Earlier), fewLetters), aLine))
}

// removed returns the length of the stretch of a text that an edit has replaced.
func removed(before, after string) int {
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return len(before)
}

// Replace is Type for code that takes the place of what there was, however alike the two are.
func (n *Notebook) Replace(id, code string) { n.edit(id, code, true) }

func (n *Notebook) edit(id, code string, replaces bool) {
	delete(n.tooLong, id)
	if len(code) > MaxCode {
		n.tooLong[id] = code
		return
	}
	n.note(id, func(*record) {})
	p := n.pages[id]
	if replaces && p.code() != "" && p.code() != code {
		p.Earlier = p.code()
	}
	p.Code, p.Lost, p.Edited, p.Began = &code, false, p.Edited+1, cmp.Or(p.Began, n.env.Now)
	if code == task.Skeleton(id, n.env.Lang) {
		p.Code = nil
	}
	n.pages[id] = p
}

// Earlier returns the code that can be got back, or "".
func (n *Notebook) Earlier(id string) string {
	if p := n.pages[id]; p.Earlier != p.code() {
		return p.Earlier
	}
	return ""
}

// Lost reports whether a task's code went missing since the last visit, for want of room.
func (n *Notebook) Lost(id string) bool { return n.pages[id].Lost }
