// Package notebook keeps a pupil's code and passes, for each task. docs/saves.md describes what is stored.
package notebook

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
)

// MaxCode is the size in bytes of the longest program that is kept.
const MaxCode = 20_000

// A Notebook is a feature with no controls of its own. Its pages are marks, so that every
// link with the same seed and id shares them, whichever tasks it lists.
type Notebook struct {
	feature.Defaults
	// Open is the task that was last worked on, and Tab the tab that was last chosen. Either may be empty.
	Open, Tab string

	env   *feature.Env
	pages map[string]page
}

// A page is the work on one task.
type page struct {
	Passed bool `json:"passed,omitempty"`
	// Code is nil while it is the skeleton, which follows the reader's language.
	Code *string `json:"code,omitempty"`
	// Earlier is the code that was last replaced as a whole.
	Earlier string `json:"earlier,omitempty"`
	// Began and Edited are the times of the first and last edits, in milliseconds since 1970.
	Began  int64 `json:"began,omitempty"`
	Edited int64 `json:"edited,omitempty"`
	// Lost means that there was code, and a learning platform had no room for it.
	Lost bool `json:"lost,omitempty"`
}

func (p page) code() string {
	if p.Code == nil {
		return ""
	}
	return *p.Code
}

// New returns an empty notebook.
func New(env *feature.Env) *Notebook { return &Notebook{env: env, pages: map[string]page{}} }

// Controls returns nothing: the editor shows the notebook.
func (n *Notebook) Controls() *ui.Node { return nil }

// Code returns a task's code.
func (n *Notebook) Code(id string) string {
	if code := n.pages[id].Code; code != nil {
		return *code
	}
	return task.Skeleton(id, n.env.Lang)
}

// Touched reports whether a task's code differs from its skeleton.
func (n *Notebook) Touched(id string) bool { return n.pages[id].Code != nil }

// Type takes an edit.
func (n *Notebook) Type(id, code string) {
	p := n.pages[id]
	p.Code, p.Lost = &code, false
	if code == task.Skeleton(id, n.env.Lang) {
		p.Code = nil
	}
	p.Edited = max(n.env.Now, p.Edited+1) // another machine's clock may be ahead
	p.Began = cmp.Or(p.Began, p.Edited)
	n.pages[id] = p
}

// Replace is Type for code that takes the place of what there was, which becomes Earlier.
func (n *Notebook) Replace(id, code string) {
	p := n.pages[id]
	p.spare(p.code(), code)
	n.pages[id] = p
	n.Type(id, code)
}

// spare keeps code that is giving way to other code.
func (p *page) spare(code, other string) {
	if code != "" && code != other {
		p.Earlier = code
	}
}

// Earlier returns the code that can be got back, or "".
func (n *Notebook) Earlier(id string) string {
	if p := n.pages[id]; p.Earlier != p.code() {
		return p.Earlier
	}
	return ""
}

// Passed reports whether a task has ever been passed.
func (n *Notebook) Passed(id string) bool { return n.pages[id].Passed }

// Pass records that a task has been passed.
func (n *Notebook) Pass(id string) {
	p := n.pages[id]
	p.Passed = true
	n.pages[id] = p
}

// Lost reports whether a task's code went missing since the last visit, for want of room.
func (n *Notebook) Lost(id string) bool { return n.pages[id].Lost }

// Add takes in the pages of a file. Where both have code, the older becomes Earlier.
func (n *Notebook) Add(file *Notebook) {
	for id, theirs := range file.pages {
		n.pages[id] = merged(n.pages[id], theirs, true)
	}
}

// merged returns the page that was edited later, or else own, with any pass. The
// other's code is spared if the two have grown apart; otherwise it is just an older draft.
func merged(own, other page, apart bool) page {
	newer, older := own, other
	if other.Edited > own.Edited || own.Edited == 0 && own.Code == nil {
		newer, older = other, own
	}
	newer.Passed = own.Passed || other.Passed
	newer.Earlier = cmp.Or(newer.Earlier, older.Earlier)
	if apart || own.Began != other.Began {
		newer.spare(older.code(), newer.code())
	}
	return newer
}
