package handin

import (
	"bytes"
	"slices"
	"strings"
)

// A candidate is what follows the word "Hanoi", which may be a code or only a sentence, or else a code without its prefix.
type candidate struct {
	line int
	// capitals is true if the word was in them, and dashed if a dash is among the gap's characters after it.
	capitals, dashed bool
	gap              int
	// bare means that it has no prefix, and was seen to be a code.
	bare    bool
	letters []byte
	// starts holds where each run of letters and digits begins.
	starts []int
	// within holds the runs that look like damaged codes, but may be the lines that this one was wrapped on to.
	within []Found
}

func (c *candidate) add(letter byte, startsRun bool) {
	if len(c.letters) == longestCode {
		return
	}
	if startsRun {
		c.starts = append(c.starts, len(c.letters))
	}
	c.letters = append(c.letters, letter)
}

// reaches reports whether the length that the candidate states takes in its last run.
func (c *candidate) reaches() bool {
	const header = 8
	_, length := read(c.letters[:min(len(c.letters), header)], c.line)
	return len(c.letters) < longestCode && c.starts[len(c.starts)-1] < length
}

// judge returns the candidate, if it was meant for a code, and any others within it.
func (c *candidate) judge() []Found {
	found, length := read(c.letters, c.line)
	if found.Fault == NoFault || found.Fault == Newer {
		return []Found{found}
	}
	own := c.letters[:c.ownLength(length)]
	if len(own) < length {
		found.Fault = Cut // what was taken for its end was the words after it
	}
	if !c.bare && found.Work.Name == "" && !c.looksLikeCode(own, length) {
		return c.within
	}
	return append([]Found{found}, slices.DeleteFunc(c.within, func(other Found) bool { return other.Work.Name == "" })...)
}

// ownLength returns how many letters seem to be the code's: the first run, and the lines that it was wrapped on to.
func (c *candidate) ownLength(expected int) (length int) {
	const shortestLine = 8
	for i, start := range c.starts {
		end := len(c.letters)
		if i+1 < len(c.starts) {
			end = min(c.starts[i+1], end)
		}
		if start >= end {
			break
		}
		if run := c.letters[start:end]; i > 0 && end != expected && (len(run) < shortestLine || !hasDigit(run)) {
			break
		}
		length = end
	}
	return length
}

// looksLikeCode keeps "hanoi-2026.csv", "Hanoi - 1Bachillerato" and "it begins with HANOI-" from being called damaged.
func (c *candidate) looksLikeCode(own []byte, stated int) bool {
	const short, long = 8, 20
	switch {
	case len(own) >= shortestCode && startsLikeCode(own) && hasDigit(own[1:]):
		return true
	case !c.dashed:
		return false
	case len(own) >= long && isSpeltLikeCode(own), len(own) == stated && own[0] == alphabet[version] && strangers(own) == 0:
		return true
	}
	return startsLikeCode(own) && strangers(own) == 0 && (c.capitals && c.gap == 1 || len(own) >= short && hasDigit(own[1:]))
}

// isBareCode reports whether a long word in one letter case, which cannot be read, was meant for a code.
// Forms and platforms are full of long ids.
func isBareCode(word []byte, capitals bool, found Found) bool {
	const longerThanAnID = 40
	return found.Work.Name != "" && (word[0] == alphabet[version] || isSpeltLikeCode(word)) ||
		capitals && isSpeltLikeCode(word) && (startsLikeCode(word) || len(word) >= longerThanAnID)
}

// startsLikeCode looks for the version, and a length of more than one character.
func startsLikeCode(letters []byte) bool {
	const moreFollow = 1 << (symbolBits - 1)
	return len(letters) > 0 && letters[0] == alphabet[version] && (len(letters) == 1 || symbolOf[letters[1]] >= moreFollow)
}

// isSpeltLikeCode tells a code from words, and from decimal and hexadecimal numbers. One character may be a slip.
func isSpeltLikeCode(letters []byte) bool {
	return strangers(letters) <= 1 && hasDigit(letters[1:]) && bytes.ContainsAny(letters, alphabet[16:])
}

// strangers counts the letters that no code is written with.
func strangers(letters []byte) (count int) {
	for _, letter := range letters {
		if strings.IndexByte(alphabet, letter) < 0 {
			count++
		}
	}
	return count
}

func hasDigit(letters []byte) bool { return bytes.ContainsAny(letters, "0123456789") }
