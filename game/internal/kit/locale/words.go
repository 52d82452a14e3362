package locale

import (
	"iter"
	"strings"
	"sync/atomic"

	"hanoi/game/internal/kit/letters"
)

// Understood lists the languages whose words a pupil may type, whichever is on show: on the page,
// English, Spanish and any that has been spoken. Where two have the same word, the earlier one's meaning holds.
func Understood() (languages []Lang) {
	for _, l := range All {
		if names == nil || l == English || l == Spanish || catalogues[l].Load() != nil {
			languages = append(languages, l)
		}
	}
	return languages
}

// Words yields the words of one of the messages "words.NAME", as letters.Fold
// writes them. Each comes with the number of its group, from 1: a | starts the next.
func (l Lang) Words(key string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		list, carried := Any.catalogue().messages[l.carried(key)]
		if !carried {
			list = l.catalogue().messages[key]
		}
		for i, group := range strings.Split(strings.ReplaceAll(letters.Fold(list.text), "’", "'"), "|") {
			for word := range strings.FieldsSeq(group) {
				if !yield(word, i+1) {
					return
				}
			}
		}
	}
}

// carried returns the key under which other languages' downloads hold the English or Spanish words.
func (l Lang) carried(key string) string { return string(l) + ":" + key }

// FindWord returns the group of the first of the Words, in any language understood, that fits. It is 0 if none does.
func FindWord(key string, fits func(word string) bool) (group int) {
	for _, lang := range Understood() {
		for word, group := range lang.Words(key) {
			if fits(word) {
				return group
			}
		}
	}
	return 0
}

// GroupOf is FindWord for a whole word.
func GroupOf(key, typed string) int {
	typed = letters.Fold(typed)
	return FindWord(key, func(word string) bool { return word == typed })
}

// FromWords returns a function that remembers a table, until another language is understood.
func FromWords[T any](build func() T) func() T {
	type built struct {
		table    T
		arrivals int32
	}
	var last atomic.Pointer[built]
	return func() T {
		if b := last.Load(); b == nil || b.arrivals != arrivals.Load() {
			last.Store(&built{build(), arrivals.Load()})
		}
		return last.Load().table
	}
}
