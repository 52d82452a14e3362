package handin

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/game/internal/kit/textfile"
)

// Found is a code in a text.
type Found struct {
	// Line is where it begins, from 1.
	Line  int
	Fault Fault
	// Code is written as Encode writes it. With a fault it is empty, and Work holds at most a name.
	Code string
	Work Work
}

// Find returns every code in a text.
func Find(text []byte) []Found {
	var f Finder
	return append(f.Feed(text), f.Finish()...)
}

// A Finder goes through a text in UTF-8 once, a piece at a time. Only letters and digits
// count, so wrapping and quoting make no difference: a code says how long it is.
type Finder struct {
	// buffer holds the last piece, and rest what is left of it.
	buffer, rest []byte
	// breaks counts the lines that have ended.
	breaks int
	found  []Found

	// word is the run of letters and digits that is being read, and wordLine its line.
	word     []byte
	wordLine int
	// upper and lower say which letter cases are in it.
	upper, lower bool
	// spelt counts the letters of the prefix that have just gone by, the first of them on prefixLine.
	spelt, prefixLine int
	capitals          bool
	// open is what has followed the last prefix, or nil.
	open *candidate
}

const (
	prefixLetters = "HANOI"
	// longestCode leaves room for the frame, and for the prefix of the next.
	longestCode = longestBody + 32
	// shortestCode is that of no name and no work.
	shortestCode = 30
	// lookAhead is the most bytes that one step takes.
	lookAhead = len("&nbsp;")
)

// Feed takes the next piece, and returns the codes that it has finished with.
func (f *Finder) Feed(piece []byte) (found []Found) {
	f.buffer = append(append(f.buffer[:0], f.rest...), piece...)
	for f.rest = f.buffer; len(f.rest) > lookAhead; {
		f.rest = f.rest[f.step():]
		if len(f.word) > 0 && f.spelt == 0 {
			f.takeRun()
		}
	}
	found, f.found = f.found, nil
	return found
}

// Finish ends the text, and returns its last codes.
func (f *Finder) Finish() []Found {
	for len(f.rest) > 0 {
		f.rest = f.rest[f.step():]
	}
	f.endWord()
	f.close()
	return f.found
}

// step takes one character, and returns its size.
func (f *Finder) step() (size int) {
	first := f.rest[0]
	switch {
	case first >= 'a' && first <= 'z':
		f.takeLetter(first-'a'+'A', false)
		return 1
	case first >= 'A' && first <= 'Z' || first >= '0' && first <= '9':
		f.takeLetter(first, true)
		return 1
	case first == '\n' || first == '\r' && !bytes.HasPrefix(f.rest, []byte("\r\n")):
		f.breaks++
	}
	r, size := rune(first), 1
	if first >= utf8.RuneSelf {
		r, size = utf8.DecodeRune(f.rest)
	} else if first == '<' || first == '\\' || first == '&' {
		size = max(size, writtenBreak(f.rest))
	}
	f.endWord()
	if f.open != nil && len(f.open.letters) == 0 {
		const minus = '−'
		f.open.dashed = f.open.dashed || unicode.Is(unicode.Pd, r) || r == minus || r == textfile.Unreadable
		f.open.gap++
	}
	return size
}

// takeRun goes on with a word, all at once, up to anything that could begin the prefix.
func (f *Finder) takeRun() {
	rest, size, upper, lower := f.rest, 0, f.upper, f.lower
	for ; size < len(rest); size++ {
		if c := rest[size]; c >= 'A' && c <= 'Z' && c != 'H' {
			upper = true
		} else if c >= 'a' && c <= 'z' && c != 'h' {
			lower, rest[size] = true, c-'a'+'A'
		} else if c < '0' || c > '9' {
			break
		}
	}
	f.rest, f.upper, f.lower = rest[size:], upper, lower
	f.word = append(f.word, rest[:min(size, longestCode-len(f.word))]...)
	if c := f.open; c != nil {
		c.letters = append(c.letters, rest[:min(size, longestCode-len(c.letters))]...)
	}
}

var writtenBreaks = []string{"<br>", "<br/>", "<br />", "<wbr>", "&shy;", "&nbsp;", "&gt;", `\n`, `\r`}

// writtenBreak returns the size of the line break of HTML or JSON that a text begins with, if any.
func writtenBreak(text []byte) int {
	for _, written := range writtenBreaks {
		if len(text) >= len(written) && string(text[:len(written)]) == written {
			return len(written)
		}
	}
	return 0
}

func (f *Finder) takeLetter(letter byte, capital bool) {
	if len(f.word) == 0 {
		f.wordLine, f.upper, f.lower = f.breaks+1, false, false
	}
	f.upper, f.lower = f.upper || capital && letter >= 'A', f.lower || !capital
	if f.open != nil {
		f.open.add(letter, len(f.word) == 0)
	}
	if len(f.word) < longestCode {
		f.word = append(f.word, letter)
	}
	switch letter {
	case prefixLetters[0]:
		f.spelt, f.prefixLine, f.capitals = 1, f.breaks+1, capital
	case prefixLetters[f.spelt]:
		f.spelt, f.capitals = f.spelt+1, f.capitals && capital
	default:
		f.spelt = 0
	}
	if f.spelt < len(prefixLetters) {
		return
	}
	if f.open != nil {
		f.open.letters = f.open.letters[:max(len(f.open.letters)-len(prefixLetters), 0)]
	}
	f.close()
	f.open = &candidate{line: f.prefixLine, capitals: f.capitals}
	f.spelt, f.word = 0, f.word[:0]
}

// endWord looks for a code without its prefix, which is what a double click selects.
func (f *Finder) endWord() {
	word := f.word
	f.word = f.word[:0]
	if len(word) < shortestCode || f.open != nil && len(f.open.starts) == 1 {
		return
	}
	switch found, _ := read(word, f.wordLine); {
	case found.Fault == NoFault || found.Fault == Newer:
		f.close()
		f.found = append(f.found, found)
	case f.upper && f.lower || !isBareCode(word, f.upper, found):
	case f.open != nil && f.open.reaches():
		f.open.within = append(f.open.within, found)
	default: // it may go on in the next line
		f.close()
		f.open = &candidate{line: f.wordLine, bare: true, letters: bytes.Clone(word), starts: []int{0}}
	}
}

func (f *Finder) close() {
	if f.open != nil {
		f.found, f.open = append(f.found, f.open.judge()...), nil
	}
}

// read returns the code that some letters begin with, and how many of them it should have.
func read(letters []byte, line int) (found Found, length int) {
	symbols := make([]symbol, len(letters))
	for i, letter := range letters {
		symbols[i] = symbolOf[letter]
	}
	found.Line = line
	found.Work, length, found.Fault = unframe(symbols)
	if found.Fault == NoFault {
		found.Code = spell(symbols[:length])
	}
	return found, length
}

// symbolOf takes the letters that the alphabet lacks for those that they look like.
var symbolOf = func() (symbols [256]symbol) {
	for i := range len(alphabet) {
		symbols[alphabet[i]] = symbol(i)
	}
	for _, pair := range strings.Fields("O0 I1 L1 UV") {
		symbols[pair[0]] = symbols[pair[1]]
	}
	return symbols
}()
