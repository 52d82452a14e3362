package written

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// An answer is one draft, or several that were typed without sight of one another. Those are shown
// one after the other, and the next edit makes them one, so that no tab's or file's words are lost.
type answer []draft

// A draft is a text, and how many edits of each sitting at the keyboard have gone into it.
type draft struct {
	Text  string         `json:"text"`
	Edits map[string]int `json:"edits"`
}

func (a answer) text() string {
	var texts []string
	for _, d := range a {
		if d.Text != "" && !slices.Contains(texts, d.Text) {
			texts = append(texts, d.Text)
		}
	}
	return strings.Join(texts, "\n\n")
}

// edits returns all that have gone into any draft.
func (a answer) edits() map[string]int {
	all := map[string]int{}
	for _, d := range a {
		for sitting, count := range d.Edits {
			all[sitting] = max(all[sitting], count)
		}
	}
	return all
}

func (a answer) edited(sitting, text string) answer {
	edits := a.edits()
	edits[sitting]++
	return answer{{text, edits}}
}

// merged returns the drafts of two copies that no other has followed.
func merged(a, b answer) (latest answer) {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(x, y draft) int {
		return cmp.Or(slices.Compare(x.sittings(), y.sittings()), cmp.Compare(x.Text, y.Text))
	})
	for _, d := range all {
		isTwin := func(other draft) bool { return other.Text == d.Text && maps.Equal(other.Edits, d.Edits) }
		if !slices.ContainsFunc(all, d.precedes) && !slices.ContainsFunc(latest, isTwin) {
			latest = append(latest, d)
		}
	}
	return latest
}

func (d draft) precedes(other draft) bool {
	for sitting, count := range d.Edits {
		if other.Edits[sitting] < count {
			return false
		}
	}
	return !maps.Equal(d.Edits, other.Edits)
}

func (d draft) sittings() []string { return slices.Sorted(maps.Keys(d.Edits)) }
