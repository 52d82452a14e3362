//go:build !js

package sprite

import (
	_ "embed"
	"encoding/binary"
	"slices"
	"unicode"
)

// The window draws names and whatever else people type, so it has every character of the fonts.
var (
	//go:embed whole.bin
	packedOutlines []byte
	//go:embed mono.bin
	packedMono []byte
)

//go:embed outlines.bin
var pageOutlines []byte

// LettersFor packs the outlines that the page's font lacks for a text, and returns the characters that no font has.
func LettersFor(text string) (packed []byte, undrawable []rune) {
	page := unpack(pageOutlines)
	var wanted []rune
	for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(text)))) {
		switch {
		case unicode.IsControl(r) || page[0].find(r).advance > 0:
		case Covers(r):
			wanted = append(wanted, r)
		default:
			undrawable = append(undrawable, r)
		}
	}
	for i := range faces() {
		packed = binary.AppendUvarint(packed, uint64(len(wanted)))
		for _, r := range wanted {
			g := faces()[i].find(r)
			for _, n := range []int{int(r), int(g.advance * unitsPerEm), len(g.outline)} {
				packed = binary.AppendUvarint(packed, uint64(n))
			}
			packed = append(packed, g.outline...)
		}
	}
	return packed, undrawable
}
