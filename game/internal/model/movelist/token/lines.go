package token

import (
	"bytes"
	"io"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
)

// MaxPiece is the most of one line that is held at a time.
const MaxPiece = 8 << 10

// A Splitter turns a file's bytes into numbered lines.
type Splitter struct {
	// Take gets each line or, if cut, the first part of a long one. What it
	// does not use comes again with what follows.
	Take func(text []byte, line int, cut bool) (used int)
	// Binary is true once the bytes have shown that they are not text.
	Binary bool

	opening []byte // held until it shows whether this is text
	decoder io.WriteCloser

	piece   []byte
	cut     bool // earlier pieces of this line have been taken
	line    int
	returns int // carriage returns in a row
}

// Feed takes the next bytes.
func (s *Splitter) Feed(data []byte) {
	if s.decoder == nil {
		used := min(len(data), textfile.StartSize-len(s.opening))
		s.opening, data = append(s.opening, data[:used]...), data[used:]
		if len(s.opening) < textfile.StartSize {
			return
		}
		s.start()
	}
	_, _ = s.decoder.Write(data) // splitting cannot fail
}

func (s *Splitter) start() {
	s.Binary, s.decoder = !textfile.IsText(s.opening), textfile.NewWriter(splitting{s})
	s.Feed(s.opening)
}

// splitting is the side of a Splitter that takes the decoded text.
type splitting struct{ *Splitter }

func (s splitting) Write(data []byte) (int, error) {
	size := len(data)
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
	return size, nil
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
	if s.decoder == nil {
		s.start()
	}
	_ = s.decoder.Close()
	s.endLine()
}

// Excerpt makes the start of a line safe to show.
func Excerpt(text []byte, limit int) string {
	text = bytes.TrimSpace(text)
	return locale.Excerpt(string(text[:min(len(text), (limit+1)*utf8.UTFMax)]), limit)
}
