package notebook

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hanoi/game/internal/model/task"
)

const (
	// platformRoom is the notebook's part of the 4,096 characters that a learning platform keeps.
	platformRoom = 2800
	// roomForGame is left for the game, which is saved after the notebook.
	roomForGame = 400
)

// saved is the notebook's field of a save.
type saved struct {
	Open string          `json:"open,omitempty"`
	Tab  string          `json:"tab,omitempty"`
	Work map[string]page `json:"work,omitempty"`
}

func encode(value any) json.RawMessage {
	data, _ := json.Marshal(value) // plain data
	return data
}

// kept returns the pages without any code that is too long. An older draft of that stays wherever it is stored.
func (n *Notebook) kept() map[string]page {
	pages := maps.Clone(n.pages)
	for id, p := range pages {
		if len(p.code()) > MaxCode {
			p.Code, p.Edited = nil, 0
		}
		if len(p.Earlier) > MaxCode {
			p.Earlier = ""
		}
		pages[id] = p
	}
	return pages
}

// Save returns the place and the pages. For a learning platform, it has every pass and as much code as fits.
func (n *Notebook) Save(room int) json.RawMessage {
	const platformLimit = 4096
	switch whole := (saved{n.Open, n.Tab, n.kept()}); {
	case whole.Open == "" && whole.Tab == "" && len(whole.Work) == 0:
		return nil
	case n.env.Device.LMS && room <= platformLimit:
		return encode(n.fitted(min(room-roomForGame, platformRoom)))
	default:
		return encode(whole)
	}
}

// fitted returns a save with the code that was edited last, and then such earlier code as there is still room for.
func (n *Notebook) fitted(room int) saved {
	fit := saved{n.Open, n.Tab, map[string]page{}}
	for id, p := range n.pages {
		fit.Work[id] = page{Passed: p.Passed, Lost: p.Lost || p.Code != nil}
	}
	try := func(id string, p page) {
		without := fit.Work[id]
		fit.Work[id] = p
		if len(encode(fit)) > room {
			fit.Work[id] = without
		}
	}
	ids := slices.SortedFunc(maps.Keys(n.pages), func(a, b string) int {
		return cmp.Or(cmp.Compare(n.pages[b].Edited, n.pages[a].Edited), cmp.Compare(a, b))
	})
	for _, id := range ids {
		p := n.pages[id]
		try(id, page{Passed: p.Passed, Code: p.Code, Lost: p.Lost})
	}
	for _, id := range ids {
		p := fit.Work[id]
		p.Earlier = n.Earlier(id)
		try(id, p)
	}
	return fit
}

// NotKept returns the tasks whose code will be gone at the next visit.
func (n *Notebook) NotKept() (ids []string) {
	kept := n.kept()
	if n.env.Device.LMS {
		kept = n.fitted(platformRoom).Work
	}
	for _, id := range task.IDs {
		if n.Touched(id) && kept[id].Code == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// Restore takes what Save returned.
func (n *Notebook) Restore(data json.RawMessage) error {
	var kept saved
	err := json.Unmarshal(data, &kept)
	n.Open, n.Tab = kept.Open, kept.Tab
	maps.Copy(n.pages, kept.Work)
	return err
}

// Marks returns the pages.
func (n *Notebook) Marks() json.RawMessage {
	if len(n.pages) == 0 {
		return nil
	}
	return encode(n.kept())
}

// MergeMarks adds passes from elsewhere, and catches up with code that was edited there since.
func (n *Notebook) MergeMarks(data json.RawMessage) error {
	var pages map[string]page
	if err := json.Unmarshal(data, &pages); err != nil {
		return err
	}
	for id, theirs := range pages {
		n.pages[id] = merged(n.pages[id], theirs, false)
	}
	return nil
}
