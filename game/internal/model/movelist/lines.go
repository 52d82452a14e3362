package movelist

import (
	"bytes"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
)

// maxPiece is the most of one line that is held at a time.
const maxPiece = 8 << 10

// A splitter turns bytes, in any encoding that we read, into numbered lines.
type splitter struct {
	take func(text []byte, line int, cut bool) (used int)

	opening   []byte // held until it shows the encoding
	started   bool
	binary    bool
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

func (s *splitter) write(data []byte) {
	if !s.started {
		const enough = 256
		used := min(len(data), enough-len(s.opening))
		if s.opening, data = append(s.opening, data[:used]...), data[used:]; len(s.opening) < enough {
			return
		}
		s.start()
	}
	if s.wide {
		data = s.narrow(data)
	}
	for len(data) > 0 && !s.binary {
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
		end := 0
		for room := min(len(data), maxPiece-len(s.piece)); end < room && data[end] != '\n' && data[end] != '\r'; {
			end++
		}
		if s.piece, data = append(s.piece, data[:end]...), data[end:]; len(s.piece) == maxPiece {
			used := s.take(s.piece, s.line+1, true)
			s.cut = true
			s.piece = append(s.piece[:0], s.piece[used:]...)
		}
	}
}

func (s *splitter) start() {
	s.started = true
	opening := string(s.opening)
	for _, magic := range notText {
		s.binary = s.binary || strings.HasPrefix(opening, magic)
	}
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
	s.binary = s.binary || !s.wide && controls > 8+len(s.opening)/64
	s.write(s.opening)
}

// narrow turns UTF-16 into UTF-8. What takes two units is never part of a move.
func (s *splitter) narrow(data []byte) []byte {
	s.decoded = s.decoded[:0]
	for _, b := range data {
		if s.half = append(s.half, b); len(s.half) < 2 {
			continue
		}
		r := rune(s.half[0]) | rune(b)<<8
		if s.bigEndian {
			r = rune(s.half[0])<<8 | rune(b)
		}
		if s.half = s.half[:0]; utf16.IsSurrogate(r) {
			r = ' '
		} else if r == 0 {
			continue // the upper half of UTF-32
		}
		s.decoded = utf8.AppendRune(s.decoded, r)
	}
	return s.decoded
}

func (s *splitter) endLine() {
	s.line++
	if len(s.piece) > 0 || s.cut {
		s.take(s.piece, s.line, false)
	}
	s.cut = false
	s.piece = s.piece[:0]
}

func (s *splitter) close() {
	if !s.started {
		s.start()
	}
	s.endLine()
}

// excerpt makes the start of a line safe to show.
func excerpt(text []byte, limit int) string {
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff")))
	var runes []rune
	for len(text) > 0 && len(runes) <= limit {
		r, size := nextRune(text)
		runes, text = append(runes, r), text[size:]
	}
	return locale.Excerpt(string(runes), limit)
}
