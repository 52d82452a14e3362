package token

import (
	"bytes"
	"strings"

	"hanoi/game/internal/kit/textfile"
)

// unreadable is a character that was lost before the list reached us, to a console's
// code page or a file's. It may have been a letter, as in "posici?n", or a sign, as in "A?C".
const unreadable = string(textfile.Unreadable)

// appendPastUnreadable carries a word on over the unreadable characters that stand for letters.
func (l *Lexer) appendPastUnreadable(word, line []byte, end int) ([]byte, int) {
	isWhole := func(word []byte) bool {
		return len(word) == 0 || len(word) == 1 && isPeg(word[0]) || lookUp(word).Class != Word
	}
	for bytes.HasPrefix(line[end:], []byte(unreadable)) {
		var buffer [longestWord]byte
		after, afterEnd := appendLetters(buffer[:0], line, end+len(unreadable))
		if len(word) > longestWord || isWhole(word) && isWhole(after) {
			break
		}
		joined := append(append(word, unreadable...), after...)
		if len(word) == 1 && isPeg(word[0]) && line[end-1] <= 'Z' && l.restore(string(joined)) == string(joined) {
			break // a peg's capital letter
		}
		word, end = joined, afterEnd
	}
	return word, end
}

// restore returns the known word or peg's name that a word with an unreadable letter can be, or else the word.
func (l *Lexer) restore(word string) string {
	if !strings.Contains(word, unreadable) {
		return word
	}
	for _, letter := range []string{"a", "e", "i", "o", "u", "n~", "c"} {
		whole := strings.ReplaceAll(word, unreadable, letter)
		if m := meaningOf([]byte(whole)); m.Class != Word || l.renamed[m] != Word {
			return whole
		}
	}
	return word
}
