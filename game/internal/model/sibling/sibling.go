// Package sibling guesses the keys under which the first release may have kept a link's marks.
package sibling

import (
	"iter"
	"strings"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// Keys yields the keys of the links that differ from one in their lessons
// and in what they hide, with its puzzle and with the usual one. Later lessons
// have had a marks record from the start, and each would double the keys.
func Keys(link settings.Settings) iter.Seq[string] {
	return func(yield func(string) bool) {
		id, seed := link.Query("id"), link.Query("seed")
		hides, lessons := sublists("hide", settings.Hideable), sublists("lesson", lesson.FirstCourse)
		for _, puzzle := range []string{"", link.Query("discs", "pegs", "from", "to", "start")} {
			for _, hide := range hides {
				for _, list := range lessons {
					pairs := strings.FieldsFunc(puzzle+"&"+hide+"&"+list+"&"+id+"&"+seed, func(r rune) bool { return r == '&' })
					if !yield(strings.Join(pairs, "&")) {
						return
					}
				}
			}
		}
	}
}

// sublists returns a setting with each choice of its words, in their order, and "" for none.
func sublists(name string, words []string) []string {
	lists := []string{""}
	for _, word := range words {
		for _, list := range lists {
			if list == "" {
				lists = append(lists, name+"="+word)
			} else {
				lists = append(lists, list+","+word)
			}
		}
	}
	return lists
}
