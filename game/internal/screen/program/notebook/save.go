package notebook

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/task"
)

// platformRoom is the most that the notebook takes of the 4,096 characters that a learning platform keeps.
const platformRoom = 2800

// Parts returns the pages, and the place.
func (n *Notebook) Parts() []save.Part {
	return []save.Part{{
		Name: "tasks", Scope: save.Work, Save: n.save,
		Merge: save.Decoded(n.merger(false)), Import: save.Decoded(n.merger(true)),
		Worth: func() save.Worth { return save.WorthIf(!n.IsEmpty(), save.Marked) },
	}, {
		Name: "program-place", Scope: save.Place,
		Save:    save.Encoded(func() Place { return n.Place }),
		Replace: save.Decoded(func(place Place) error { n.Place = place; return nil }),
	}}
}

func (n *Notebook) save(room int) json.RawMessage {
	if room < save.Unlimited {
		return save.Encoded(func() map[string]page { return n.fitted(min(room, platformRoom)) })(room)
	}
	return save.Encoded(n.whole)(room)
}

// whole returns the pages as they are saved.
func (n *Notebook) whole() map[string]page {
	pages := map[string]page{}
	for id, p := range n.pages {
		if code := p.Solution.Code; code != "" && code == p.code() {
			p.Solution.Code, p.Solution.Same = "", true
		}
		pages[id] = p
	}
	return pages
}

// fitted returns every record, the open task's code, that of the others from the last, and then such other solutions and earlier code as there is still room for.
func (n *Notebook) fitted(room int) map[string]page {
	whole, fit := n.whole(), map[string]page{}
	for id, p := range whole {
		p.Solution.Code = ""
		p.Code, p.Earlier, p.Lost = nil, "", p.Lost || p.Code != nil
		fit[id] = p
	}
	try := func(id string, p page) {
		without := fit[id]
		fit[id] = p
		if len(save.JSON(fit)) > room {
			fit[id] = without
		}
	}
	rank := append(slices.Clone(task.IDs), n.Open)
	slices.Reverse(rank)
	ids := slices.SortedFunc(maps.Keys(n.pages), func(a, b string) int { return cmp.Or(slices.Index(rank, a)-slices.Index(rank, b), cmp.Compare(a, b)) })
	for _, id := range ids {
		p := whole[id]
		p.Earlier, p.Solution.Code = "", ""
		try(id, p)
	}
	for _, id := range ids {
		p := fit[id]
		p.Solution.Code = whole[id].Solution.Code
		try(id, p)
	}
	for _, id := range ids {
		p := fit[id]
		p.Earlier = n.Earlier(id)
		try(id, p)
	}
	return fit
}

// NotKept returns the tasks whose code will be gone at the next visit or, in a learning platform, at one from another computer.
func (n *Notebook) NotKept() (ids []string) {
	kept := n.pages
	if n.env.Device.LMS {
		kept = n.fitted(platformRoom)
	}
	for _, id := range task.IDs {
		if n.tooLong[id] != "" || n.Touched(id) && kept[id].Code == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// merger returns what takes in pages from elsewhere. A file's may have grown apart from these even if they began as one.
func (n *Notebook) merger(fromFile bool) func(map[string]page) error {
	return func(pages map[string]page) error {
		for id, theirs := range pages {
			own := n.pages[id]
			if theirs.Solution.Same {
				theirs.Solution.Code, theirs.Solution.Same = theirs.code(), false
			}
			if fromFile && theirs.Code != nil && own.Code != nil && theirs.Began != own.Began { // the pupil opened it to see it
				theirs.Edited = max(theirs.Edited, own.Edited+1)
			}
			n.pages[id] = page{mergedRecord(own.record, theirs.record), mergedDraft(own.draft, theirs.draft, fromFile)}
		}
		return nil
	}
}

// mergedDraft returns the one that has had more edits. The other's code
// becomes Earlier if the two have grown apart; otherwise it is just an older draft.
func mergedDraft(a, b draft, apart bool) draft {
	newer, older := a, b
	if cmp.Or(cmp.Compare(b.Edited, a.Edited), cmp.Compare(b.code(), a.code()), cmp.Compare(b.Earlier, a.Earlier), cmp.Compare(b.Began, a.Began)) > 0 || a == (draft{}) {
		newer, older = b, a
	}
	newer.Earlier = cmp.Or(newer.Earlier, older.Earlier)
	if code := older.code(); code != "" && code != newer.code() && code != newer.Earlier && (apart || a.Began != b.Began || newer.Lost) {
		newer.Earlier, newer.Edited = code, newer.Edited+1
	}
	return newer
}
