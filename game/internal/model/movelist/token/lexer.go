package token

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/letters"
)

// A Lexer turns a line into tokens. What it holds lasts until the next Scan.
type Lexer struct {
	Tokens Phrase
	Tail   Gap                        // after the last token
	Lists  []struct{ Start, End int } // the tokens in each innermost square bracket

	renamed          map[Meaning]Class
	inList, inAngles bool
	recent           [256]knownWord // a list repeats a few words millions of times
}

type knownWord struct {
	Meaning
	word  string // as it is written, apart from capitals in ASCII
	plain string // without accents
	cut   int
	leads bool // it may be the first of a pair, as in the Catalan "des de"
}

// maxNumber stands for any number too long to be a peg, a disc or a step.
const maxNumber = 1 << 30

// longestWord is in bytes. The rest of a longer one is passed over.
const longestWord = 32

// plainRune returns the first character, with the full-width forms of East Asian text made ASCII.
func plainRune(text []byte) (rune, int) {
	if text[0] < utf8.RuneSelf {
		return rune(text[0]), 1
	}
	r, size := utf8.DecodeRune(text)
	if r >= '！' && r <= '～' {
		r += '!' - '！'
	}
	return r, size
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isIdeograph reports whether a script has no spaces, so that each character is a word.
func isIdeograph(r rune) bool { return r >= 0x3040 && r < 0xd800 }

// isLetter takes in the alphabets, and their accents.
func isLetter(r rune) bool {
	return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= 'À' && r < 0x2000 && r != '×' && r != '÷'
}

// Scan reads a line.
func (l *Lexer) Scan(line []byte) {
	l.Tokens, l.Tail, l.Lists = l.Tokens[:0], 0, l.Lists[:0]
	l.inList, l.inAngles = false, false
	for i := 0; i < len(line); {
		r, size := plainRune(line[i:])
		switch {
		case r == ' ':
			l.Tail |= Space
			i += size
		case isDigit(r):
			i = l.scanNumber(line, i)
		case isLetter(r):
			i = l.scanWord(line, i)
		case isIdeograph(r):
			l.add(l.recall(line[i:i+size]).Meaning, i, i+size)
			i += size
		default:
			i = l.scanSign(line, i, r, i+size)
		}
	}
}

func (l *Lexer) add(m Meaning, start, end int) {
	if m.Class == filler || m.Class == Discs && l.last().Class == Disc { // "the disc of height 2"
		l.Tail |= Filler
		return
	}
	l.Tokens, l.Tail = append(l.Tokens, Token{Meaning: m, Gap: l.Tail, Start: int32(start), End: int32(end)}), 0
	if l.inList {
		l.Lists[len(l.Lists)-1].End++
	}
}

func (l *Lexer) last() *Token { return l.Tokens.At(len(l.Tokens) - 1) }

func (l *Lexer) scanNumber(line []byte, start int) int {
	n, end := int64(0), start
	for end < len(line) {
		r, size := plainRune(line[end:])
		if !isDigit(r) {
			break
		}
		n = min(n*10+int64(r-'0'), maxNumber)
		end += size
	}
	last := l.last()
	continues := last.Class == Number && int(last.End) == start-1
	switch {
	case continues && end-start == 3 && last.N != 0 && (l.Tail == Dot || l.Tail == Comma && last.Gap != Comma): // 1,023
		last.N = int32(min(int64(last.N)*1000+n, maxNumber))
	case continues && (l.Tail == Dot || l.Tail == Comma && last.N == 0 && end-start >= 3): // 0,002
		if n != 0 { // a spreadsheet writes 2 as 2.0
			last.Meaning = Meaning{Class: Decimal}
		}
	case last.Class == Spare && l.Tail == 0: // aux2
		last.N += int32(n % 64)
	default:
		if start >= 2 && line[start-1] == '-' && len(l.Tokens) > 0 && strings.IndexByte(" ,(", line[start-2]) >= 0 {
			n, start = -n, start-1
			l.Tail &^= Dash
		}
		l.add(NumberOf(int(n)), start, end)
		return end
	}
	last.End, l.Tail = int32(end), 0
	return end
}

func (l *Lexer) scanWord(line []byte, start int) int {
	var buffer [longestWord]byte
	word, end := appendLetters(buffer[:0], line, start)
	if end < len(line) && line[end] == unreadable[0] {
		word, end = l.appendPastUnreadable(word, line, end)
	}
	if m, ok := l.elided(word, line, start, end); ok {
		l.add(m, start, end)
		_, size := utf8.DecodeRune(line[end:])
		return end + size
	}
	if len(word) == 1 {
		l.addLetter(word[0], line, start, end)
		return end
	}
	known := l.recall(word)
	if known.leads && end < len(line) && line[end] == ' ' {
		pair, pairEnd := appendLetters([]byte(known.plain+"+"), line, end+1)
		if m := meaningOf([]byte(letters.Fold(string(pair)))); pairEnd > end+1 && m.Class != Word {
			l.add(m, start, pairEnd)
			return pairEnd
		}
	}
	if len(known.plain) == 1 { // à
		l.addLetter(known.plain[0], line, start, end)
		return end
	}
	if cut := start + known.cut; cut > start && end-start == len(known.plain) {
		l.scanWord(line[:cut], start)
		l.Tail |= Space
		return l.scanWord(line[:end], cut)
	}
	l.add(known.Meaning, start, end)
	return end
}

// elided returns the meaning of a known word that an apostrophe joins to the next, as in "d'A" or "l'origen".
func (l *Lexer) elided(word, line []byte, start, end int) (Meaning, bool) {
	r, size := utf8.DecodeRune(line[end:])
	if r != '\'' && r != '’' || start > 0 && line[start-1] == '\'' {
		return Meaning{}, false
	}
	if next, _ := utf8.DecodeRune(line[end+size:]); !isLetter(next) && !isDigit(next) {
		return Meaning{}, false
	}
	known := l.recall(append(word, '\''))
	return known.Meaning, known.Class != Word
}

// appendLetters adds the letters that begin at start to a word, and returns where they end.
func appendLetters(word, line []byte, start int) (longer []byte, end int) {
	for end = start; end < len(line); {
		r, size := plainRune(line[end:])
		if !isLetter(r) {
			break
		}
		if r < utf8.RuneSelf {
			r |= 0x20
		}
		if len(word) < longestWord-utf8.UTFMax {
			word = utf8.AppendRune(word, r)
		}
		end += size
	}
	return word, end
}

func (l *Lexer) addLetter(letter byte, line []byte, start, end int) {
	rest := line[end:]
	switch {
	case letter == 's' && l.last().Class == Disc && l.Tail == Open: // disc(s)
		l.last().Class = Discs
	case letter == 'n' && (bytes.HasPrefix(rest, []byte("º")) || bytes.HasPrefix(rest, []byte("°"))):
		l.Tail |= Filler
	default:
		l.add(CharacterOf(rune(letter)), start, end)
		l.last().Capital = line[start] <= 'Z'
	}
}

func (l *Lexer) recall(word []byte) *knownWord {
	known := &l.recent[identity(word)&255]
	if known.word != string(word) {
		plain := []byte(l.restore(letters.Fold(string(word))))
		_, leads := vocabulary()[string(plain)+"+"]
		*known = knownWord{meaningOf(plain), string(word), string(plain), compound(plain), leads}
		if class, ok := l.renamed[known.Meaning]; ok {
			known.Class, known.cut = class, 0
		}
	}
	return known
}
