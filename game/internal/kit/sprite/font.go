package sprite

import (
	"encoding/binary"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
)

// The fonts are Go Regular, Go Bold and Go Mono, in the format that packfont describes.
//go:generate go run ./packfont

// unitsPerEm is the grid of the packed outlines.
const unitsPerEm = 1024

// CapHeight is the height of capitals and digits, as a share of a font's size.
const CapHeight = 0.723

// A Font is a size in CSS pixels and a weight.
type Font struct {
	Size float64
	Bold bool
	// Mono asks for letters of one width, which only the desktop has.
	Mono bool
}

type glyph struct {
	advance float64 // in ems
	outline []byte
}

type face struct {
	latin  [256]glyph
	others map[rune]glyph
}

var (
	faces     = sync.OnceValue(func() *[2]face { return unpack(packedOutlines) })
	monoFaces = sync.OnceValue(func() *[2]face { return unpack(packedMono) })
)

// AddLetters gives the page's font the outlines that came with a language: see LettersFor.
func AddLetters(packed []byte) { addGlyphs(faces(), packed) }

// unpack reads a regular face and a bold one.
func unpack(data []byte) *[2]face {
	both := &[2]face{{others: map[rune]glyph{}}, {others: map[rune]glyph{}}}
	addGlyphs(both, data)
	return both
}

func addGlyphs(both *[2]face, data []byte) {
	next := func() int {
		n, size := binary.Uvarint(data)
		data = data[size:]
		return int(n)
	}
	for i := range both {
		for range next() {
			r, advance, size := next(), next(), next()
			g := glyph{advance: float64(advance) / unitsPerEm, outline: data[:size]}
			data = data[size:]
			if r < len(both[i].latin) {
				both[i].latin[r] = g
			} else {
				both[i].others[rune(r)] = g
			}
		}
	}
}

func (f Font) face() *face {
	family := faces
	if f.Mono {
		family = monoFaces
	}
	if f.Bold {
		return &family()[1]
	}
	return &family()[0]
}

func (f *face) find(r rune) glyph {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	return f.others[r]
}

func (f *face) glyph(r rune) glyph {
	if g := f.find(r); g.advance > 0 {
		return g
	}
	return f.others[unicode.ReplacementChar]
}

// Covers reports whether the font can draw a character.
func Covers(r rune) bool { return Font{}.face().find(r).advance > 0 }

// Advance returns the width of one character.
func (f Font) Advance(r rune) float64 { return f.face().glyph(r).advance * f.Size }

func (f Font) advance(plain string) (width float64) {
	face := f.face()
	for _, r := range plain {
		width += face.glyph(r).advance
	}
	return width * f.Size
}

// Width returns the width of one line, which may hold locale's marks.
func (f Font) Width(text string) (width float64) {
	f.eachRun(text, func(r run) { width += r.font.advance(r.text) + 2*r.padding })
	return width
}

// Fit returns the font, made smaller if the text would be wider than width.
func (f Font) Fit(text string, width float64) Font {
	if natural := f.Width(text); natural > width {
		f.Size = max(1, float64(int(2*f.Size*width/natural))/2) // half steps, so that sprites are reused
	}
	return f
}

// Wrap breaks marked text into lines no wider than width.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			lines = locale.Rewrap(append(lines, paragraph))
			paragraph = lines[len(lines)-1]
			end := f.lineEnd(paragraph, width)
			if end == len(paragraph) {
				break
			}
			lines[len(lines)-1], paragraph = paragraph[:end], strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// lineEnd returns where to break a paragraph: at the last space that fits, or
// inside a word that is longer than the line.
func (f Font) lineEnd(paragraph string, width float64) int {
	if f.Width(paragraph) <= width {
		return len(paragraph)
	}
	space := 0
	for offset, r := range paragraph {
		if r == ' ' {
			space = offset
		}
		_, size := utf8.DecodeRuneInString(paragraph[offset:])
		if f.Width(paragraph[:offset+size]) <= width {
			continue
		}
		if space > 0 {
			return space
		}
		if f.Width(paragraph[:offset]) > 0 {
			return offset
		}
	}
	return len(paragraph)
}
