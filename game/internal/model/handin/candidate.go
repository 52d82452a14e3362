package handin

import "bytes"

// A candidate is what follows the word "Hanoi", which may be a code or only a sentence.
type candidate struct {
	line int
	// capitals is true if the word was in them, and dashed if a dash is among the gap's characters after it.
	capitals, dashed bool
	gap              int
	letters          []byte
	// starts holds where each run of letters and digits begins.
	starts []int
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

// judge reads the candidate, and reports whether it was meant for a code.
func (c *candidate) judge() (found Found, isCode bool) {
	found, length := read(c.letters, c.line)
	if found.Fault == Sound || found.Fault == Newer {
		return found, true
	}
	own := c.letters[:c.ownLength(length)]
	if len(own) < length {
		found.Fault = Cut // what was taken for its end was the words after it
	}
	return found, c.looksLikeCode(own)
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

// looksLikeCode keeps "hanoi-2026.csv", "Hanoi - homework" and "it begins with HANOI-" from being called damaged.
func (c *candidate) looksLikeCode(own []byte) bool {
	if len(own) == 0 {
		return false
	}
	versioned := own[0] == alphabet[version]
	switch {
	case !c.dashed:
		return versioned && len(own) >= shortestCode
	case c.capitals && c.gap == 1:
		return versioned || len(own) >= 8
	}
	return versioned && len(own) >= 8 || hasDigit(own) && len(own) >= 20
}

func hasDigit(letters []byte) bool { return bytes.ContainsAny(letters, "0123456789") }
