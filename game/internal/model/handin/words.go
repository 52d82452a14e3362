package handin

import (
	_ "embed"
	"slices"
	"strings"
)

// wordList holds the ids that codes abbreviate. Codes hold places in it, so words are only ever
// added at its end. An id that is not in it is spelt out, which only makes the code longer.
//
//go:embed words.txt
var wordList string

var words = strings.Fields(wordList)

const (
	wordBits = 10
	// noWord is the place of a word that is spelt out.
	noWord = 1<<wordBits - 1
)

// word writes an id, and returns its place in the list.
func (w *writer) word(id string) (place int) {
	place = slices.Index(words, id)
	if place < 0 {
		w.fixed(noWord, wordBits)
		w.text(firstRunes(id, longestText))
		return noWord
	}
	w.fixed(uint64(place), wordBits)
	return place
}

// wordAfter writes an id in one bit if it follows the last one in the list, as a lesson's questions do.
func (w *writer) wordAfter(last int, id string) (place int) {
	if w.flag(last+1 < len(words) && words[last+1] == id) {
		return last + 1
	}
	return w.word(id)
}

func (r *reader) word() (id string, place int) {
	place = int(r.fixed(wordBits))
	if place == noWord {
		return tidy(r.text(), longestText), place
	}
	return r.listed(place), place
}

func (r *reader) wordAfter(last *int) (id string) {
	if r.flag() {
		*last++
		return r.listed(*last)
	}
	id, *last = r.word()
	return id
}

func (r *reader) listed(place int) string {
	if place >= len(words) {
		r.fail(Newer)
		return ""
	}
	return words[place]
}
