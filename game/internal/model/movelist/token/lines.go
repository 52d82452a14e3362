package token

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
)

// MaxPiece is the most of one line that is held at a time.
const MaxPiece = 8 << 10

// A Splitter turns bytes, in any encoding that we read, into numbered lines.
type Splitter struct {
	// Take gets each line or, if cut, the first part of a long one. What it
	// does not use comes again with what follows.
	Take func(text []byte, line int, cut bool) (used int)
	// Binary is true once the bytes have shown that they are not text.
	Binary bool

	opening   []byte // held until it shows the encoding
	started   bool
	wide      bool // UTF-16
	bigEndian bool
	half      []byte // of a UTF-16 unit
	decoded   []byte

	piece   []byte
	cut     bool // earlier pieces of this line have been taken
	line    int
	returns int // carriage returns in a row
}

// The first bytes of files that people take for text: zip (Word, Excel), PDF, RTF and pictures.
var notText = []string{"PK\x03\x04", "%PDF", "{\\rt", "\x89PNG", "\xff\xd8\xff", "\xd0\xcf\x11\xe0", "\x7fELF", "\xca\xfe\xba\xbe", "\x1f\x8b"}

// Feed takes the next bytes.
func (s *Splitter) Feed(data []byte) {
	if !s.started {
		const enough = 256
		used := min(len(data), enough-len(s.opening))
		s.opening, data = append(s.opening, data[:used]...), data[used:]
		if len(s.opening) < enough {
			return
		}
		s.start()
	}
	if s.wide {
		data = s.narrow(data)
	}
	for len(data) > 0 && !s.Binary {
		// Some Windows programs end a line with CR CR LF; old Macs, with CR.
		if data[0] == '\r' {
			s.returns++
			data = data[1:]
			continue
		}
		if data[0] == '\n' {
			s.returns, data = 1, data[1:]
		}
		for ; s.returns > 0; s.returns-- {
			s.endLine()
		}
		end, room := 0, min(len(data), MaxPiece-len(s.piece))
		for end < room && data[end] != '\n' && data[end] != '\r' {
			end++
		}
		s.piece, data = append(s.piece, data[:end]...), data[end:]
		if len(s.piece) == MaxPiece {
			used := s.Take(s.piece, s.line+1, true)
			s.cut, s.piece = true, append(s.piece[:0], s.piece[used:]...)
		}
	}
}

func (s *Splitter) start() {
	s.started = true
	opening := string(s.opening)
	if len(opening) >= 2 {
		s.bigEndian = opening[:2] == "\xfe\xff" || opening[0] == 0 && opening[1] != 0
		s.wide = s.bigEndian || opening[:2] == "\xff\xfe" || opening[0] != 0 && opening[1] == 0
	}
	controls := 0
	for _, b := range s.opening {
		if b < '\a' || b > '\r' && b < 0x1a {
			controls++
		}
	}
	s.Binary = slices.ContainsFunc(notText, func(magic string) bool { return strings.HasPrefix(opening, magic) }) || !s.wide && controls > 8+len(s.opening)/64
	s.Feed(s.opening)
}

// narrow turns UTF-16 into UTF-8. What takes two units is never part of a move.
func (s *Splitter) narrow(data []byte) []byte {
	s.decoded = s.decoded[:0]
	for _, b := range data {
		s.half = append(s.half, b)
		if len(s.half) < 2 {
			continue
		}
		r := rune(s.half[0]) | rune(b)<<8
		if s.bigEndian {
			r = rune(s.half[0])<<8 | rune(b)
		}
		s.half = s.half[:0]
		if r != 0 { // the upper half of UTF-32
			s.decoded = utf8.AppendRune(s.decoded, r)
		}
	}
	return s.decoded
}

func (s *Splitter) endLine() {
	s.line++
	if len(s.piece) > 0 || s.cut {
		s.Take(s.piece, s.line, false)
	}
	s.cut, s.piece = false, s.piece[:0]
}

// Finish ends the last line.
func (s *Splitter) Finish() {
	if !s.started {
		s.start()
	}
	s.endLine()
}

// Excerpt makes the start of a line safe to show.
func Excerpt(text []byte, limit int) string {
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff")))
	var runes []rune
	for len(text) > 0 && len(runes) <= limit {
		r, size := nextRune(text)
		runes, text = append(runes, r), text[size:]
	}
	return locale.Excerpt(string(runes), limit)
}
