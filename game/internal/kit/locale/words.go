package locale

import (
	"iter"
	"strings"
	"sync"

	"hanoi/game/internal/kit/letters"
)

// Understood lists the languages whose words a pupil may type, whichever is on show.
// Where two have the same word, the earlier one's meaning is the one to keep.
func Understood() []Lang { return All }

// Words yields the words of one of the messages "words.NAME", as letters.Fold
// writes them. Each comes with the number of its group, from 1: a | starts the next.
func (l Lang) Words(key string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i, group := range strings.Split(strings.ReplaceAll(letters.Fold(l.Basic(key)), "’", "'"), "|") {
			for word := range strings.FieldsSeq(group) {
				if !yield(word, i+1) {
					return
				}
			}
		}
	}
}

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

// FromWords returns a function that remembers a table made from the languages understood.
func FromWords[T any](build func() T) func() T { return sync.OnceValue(build) }
