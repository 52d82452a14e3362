// Command packfont writes the outlines that package sprite embeds.
//
// Every number is a varint. A file has a regular face and a bold one. For each in turn it holds the
// number of glyphs, and for each: its character, its advance, the size of its
// outline and the outline. That is a list of segments, each an sfnt.SegmentOp
// followed by its points as signed steps from the point before.
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"slices"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	unitsPerEm = 1024
	// extras are drawn by code or typed by pupils. A language's download brings any other letter of its messages.
	extras = "\u00a0¡¿ªº°·«»×÷±áéíóúüñçàèòïÁÉÍÓÚÜÑÇ©–—‘’“”•…←↑→↓−≈≠≤≥\ufffd"
)

type file struct {
	name       string
	faces      [2][]byte
	characters func(*sfnt.Font) []rune
}

// files has the page's font, and the window's two.
var files = []file{
	{"outlines.bin", [2][]byte{goregular.TTF, gobold.TTF}, pageCharacters},
	{"whole.bin", [2][]byte{goregular.TTF, gobold.TTF}, everyCharacter},
	{"mono.bin", [2][]byte{gomono.TTF, gomonobold.TTF}, everyCharacter},
}

func main() {
	for _, f := range files {
		packed, err := f.pack()
		if err == nil {
			err = os.WriteFile(f.name, packed, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// pageCharacters returns ASCII and the extras.
func pageCharacters(*sfnt.Font) []rune {
	characters := []rune(extras)
	for r := ' '; r <= '~'; r++ {
		characters = append(characters, r)
	}
	slices.Sort(characters)
	return characters
}

// everyCharacter returns all that a face can draw.
func everyCharacter(face *sfnt.Font) (characters []rune) {
	for r := ' '; r <= unicode.ReplacementChar; r++ {
		if _, err := glyphIndex(face, r); err == nil {
			characters = append(characters, r)
		}
	}
	return characters
}

func (f file) pack() ([]byte, error) {
	var packed []byte
	for _, ttf := range f.faces {
		face, err := sfnt.Parse(ttf)
		if err != nil {
			return nil, err
		}
		characters := f.characters(face)
		packed = binary.AppendUvarint(packed, uint64(len(characters)))
		for _, r := range characters {
			packed, err = appendGlyph(packed, face, r)
			if err != nil {
				return nil, fmt.Errorf("%q: %w", r, err)
			}
		}
	}
	return packed, nil
}

func glyphIndex(face *sfnt.Font, r rune) (sfnt.GlyphIndex, error) {
	if r == '0' {
		// A slashed zero reads as an 8 from the back of a classroom.
		for index := range sfnt.GlyphIndex(face.NumGlyphs()) {
			if name, _ := face.GlyphName(nil, index); name == "zero.empty" {
				return index, nil
			}
		}
	}
	index, err := face.GlyphIndex(nil, r)
	if err == nil && index == 0 {
		err = sfnt.ErrNotFound
	}
	return index, err
}

func appendGlyph(packed []byte, face *sfnt.Font, r rune) ([]byte, error) {
	index, err := glyphIndex(face, r)
	if err != nil {
		return nil, err
	}
	advance, err := face.GlyphAdvance(nil, index, fixed.I(unitsPerEm), font.HintingNone)
	if err != nil {
		return nil, err
	}
	segments, err := face.LoadGlyph(nil, index, fixed.I(unitsPerEm), nil)
	if err != nil {
		return nil, err
	}
	var outline []byte
	var x, y int
	for _, segment := range segments {
		outline = append(outline, byte(segment.Op))
		points := segment.Args[:1]
		if segment.Op == sfnt.SegmentOpQuadTo { // TrueType has no cubic curves
			points = segment.Args[:2]
		}
		for _, point := range points {
			outline = binary.AppendVarint(outline, int64(point.X.Round()-x))
			outline = binary.AppendVarint(outline, int64(point.Y.Round()-y))
			x, y = point.X.Round(), point.Y.Round()
		}
	}
	for _, n := range []int{int(r), advance.Round(), len(outline)} {
		packed = binary.AppendUvarint(packed, uint64(n))
	}
	return append(packed, outline...), nil
}
