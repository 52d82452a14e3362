package movelist

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// A gap is the punctuation before a token. It is zero where two tokens touch.
type gap uint16

const (
	gapSpace gap = 1 << iota
	gapDash
	gapColon // : = ?
	gapDot
	gapComma
	gapBar // ; | or a tab
	gapOpen
	gapClose
	gapQuote
	gapAsk    // a question mark, which also counts as gapColon
	gapEmpty  // a table's empty cell
	gapFiller // a word that says nothing

	gapCell    = gapComma | gapBar
	gapBracket = gapOpen | gapClose
)

// A token is a word, a number or an arrow.
type token struct {
	meaning
	gap        gap
	list       uint8  // which [list] of the line it is in, from 1, or 0
	hash       uint32 // of a word
	start, end int32  // in the line
}

// A lexer turns a line into tokens.
type lexer struct {
	tokens  []token
	tail    gap // after the last token
	lists   int // innermost square brackets
	classes classSet

	names            []uint32 // hashes of the words in Options.PegNames
	inList, inAngles bool
	recent           [256]knownWord // a list repeats a few words millions of times
}

type knownWord struct {
	meaning
	word string
	cut  int
}

type classSet uint32

func (s classSet) has(c class) bool { return s&(1<<c) != 0 }

// maxNumber stands for any number too long to be a peg, a disc or a step.
const maxNumber = 1 << 30

// nextRune reads UTF-8 or, where that fails, a byte of Windows-1252.
func nextRune(text []byte) (rune, int) {
	r, size := utf8.DecodeRune(text)
	if r != utf8.RuneError || size != 1 {
		return r, size
	}
	if b := text[0]; b >= 0x91 && b <= 0x97 {
		return [...]rune{'‘', '’', '“', '”', '•', '–', '—'}[b-0x91], 1
	}
	return rune(text[0]), 1
}

func isDigit(b byte) bool { return b-'0' < 10 }

// fold returns a letter in lower case without its accent, or 0 for anything else.
func fold(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		if r |= 0x20; r >= 'a' && r <= 'z' {
			return r
		}
	case r < 0x100:
		if i := strings.IndexRune("áéíóúüñÁÉÍÓÚÜÑ", r); i >= 0 {
			return rune("aeiouun"[i/2%7])
		}
	case r > 'Γ' && r < 0x2000 || r >= 0x3040 && r < 0xd800: // Γ starts an arrow that a Windows console has mangled
		return r
	}
	return 0
}

func (l *lexer) scan(line []byte) {
	l.tokens, l.tail, l.lists, l.classes = l.tokens[:0], 0, 0, 0
	l.inList, l.inAngles = false, false
	for i := 0; i < len(line); {
		r, size := rune(line[i]), 1
		if r >= utf8.RuneSelf {
			r, size = nextRune(line[i:])
		}
		switch {
		case r == ' ':
			l.tail |= gapSpace
			i++
		case isDigit(line[i]):
			i = l.scanNumber(line, i)
		case r|0x20 >= 'a' && r|0x20 <= 'z' || r >= utf8.RuneSelf && fold(r) != 0:
			i = l.scanWord(line, i)
		default:
			i = l.scanSign(line, i, r, i+size)
		}
	}
}

func (l *lexer) add(m meaning, hash uint32, start, end int) {
	if m.class == filler {
		l.tail |= gapFiller
		return
	}
	t := token{meaning: m, gap: l.tail, hash: hash, start: int32(start), end: int32(end)}
	if l.inList {
		t.list = uint8(min(l.lists, 255))
	}
	l.tokens, l.tail = append(l.tokens, t), 0
	l.classes |= 1 << m.class
}

// last returns the latest token, or a blank one.
func (l *lexer) last() *token {
	if len(l.tokens) == 0 {
		return &noToken
	}
	return &l.tokens[len(l.tokens)-1]
}

// noToken stands beyond either end of a line. Nothing writes to it.
var noToken = token{meaning: meaning{class: filler}, gap: gapBar}

func (l *lexer) scanNumber(line []byte, start int) int {
	n, end := int64(0), start
	for ; end < len(line) && isDigit(line[end]); end++ {
		n = min(n*10+int64(line[end]-'0'), maxNumber)
	}
	last := l.last()
	touches := last.class == number && int(last.end) == start-1
	switch {
	case touches && end-start == 3 && last.n != 0 && (l.tail == gapDot || l.tail == gapComma && last.gap != gapComma):
		last.n = int32(min(int64(last.n)*1000+n, maxNumber)) // 1,023
	case touches && l.tail == gapDot:
		if n != 0 { // a spreadsheet writes 2 as 2.0
			last.class = aside
		}
	case last.class == role && last.n%4 == spareRole && l.tail == 0:
		last.n += int32(n%64) << 2 // aux2
	default:
		if start >= 2 && line[start-1] == '-' && last != &noToken && strings.IndexByte(" ,(", line[start-2]) >= 0 {
			n, start = -n, start-1
		}
		l.add(meaning{number, int32(n)}, 0, start, end)
		return end
	}
	last.end, l.tail = int32(end), 0
	return end
}

func (l *lexer) scanWord(line []byte, start int) int {
	var buffer [32]byte
	word, end := buffer[:0], start
	for end < len(line) {
		if lower := line[end] | 0x20; lower-'a' < 26 && len(word) < len(buffer) {
			word, end = append(word, lower), end+1
			continue
		} else if line[end] == ' ' {
			break
		}
		r, size := nextRune(line[end:])
		if folded := fold(r); folded == 0 && (r < 0x300 || r > 0x36f) { // not a combining accent either
			break
		} else if folded != 0 && len(word) < len(buffer)-utf8.UTFMax {
			word = utf8.AppendRune(word, folded)
		}
		end += size
	}
	if len(word) == 1 {
		switch rest := line[end:]; {
		case word[0] == 's' && l.last().class == discNoun && l.tail == gapOpen: // disc(s)
			l.last().class = discsNoun
			l.classes |= 1 << discsNoun
		case word[0] == 'n' && (bytes.HasPrefix(rest, []byte("º")) || bytes.HasPrefix(rest, []byte("°")) || len(rest) > 0 && rest[0] == 0xba):
			l.tail |= gapFiller
		default:
			l.add(meaning{letter, int32(word[0]-'a') + 1}, 0, start, end)
		}
		return end
	}
	hash := hashOf(word)
	known := &l.recent[(hash^hash>>16)&255]
	if known.word != string(word) {
		*known = l.learn(word, hash)
	}
	if known.cut > 0 && end-start == len(word) {
		cut := start + known.cut
		l.scanWord(line[:cut], start)
		l.tail |= gapSpace
		return l.scanWord(line[:end], cut)
	}
	if last := l.last(); known.class == filler && l.tail == 0 && last.class == number {
		last.class = ordinal // 2nd
	}
	l.add(known.meaning, hash, start, end)
	return end
}

func (l *lexer) learn(word []byte, hash uint32) knownWord {
	known := knownWord{word: string(word)}
	for _, name := range l.names {
		if name == hash {
			known.meaning = meaning{named, int32(hash >> 1)}
			return known
		}
	}
	known.cut = compound(word)
	known.meaning = lookUp(word)
	if known.class == unknown {
		known.n = int32(hash >> 1)
	} else if known.class == role && known.n == spareRole {
		known.n |= int32(hash >> 12 << 8) // each word for a spare peg is a peg of its own
	}
	return known
}
