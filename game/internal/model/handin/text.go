package handin

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// LongestName is in characters. Fewer fit outside the Latin alphabet: see FitName.
	LongestName = 40
	nameBits    = 330
	// longestText is that of a link's title, id or seed.
	longestText = 64

	commonBits, runeBits, widthBits = 7, 21, 5
)

// common holds the 128 characters that take seven bits.
var common = []rune(" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~" +
	"áéíóúüñÁÉÍÓÚÑàèòïçãõâêôäöëßªº’·¿¡")

// FitName returns a name as a code keeps it: on one line, with single spaces, and cut to what fits.
// That is 40 characters of Spanish or English, at least 35 of another alphabet, and 18 of Chinese.
func FitName(name string) string {
	runes := []rune(tidy(name, LongestName))
	for {
		var w writer
		w.text(string(runes))
		if w.bits <= nameBits {
			return strings.TrimSpace(string(runes))
		}
		runes = runes[:len(runes)-1]
	}
}

// tidy puts a text on one line of some length, without any character that steers.
func tidy(text string, longest int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case steers(r):
			return -1
		}
		return r
	}, text)
	return strings.TrimSpace(firstRunes(strings.Join(strings.Fields(text), " "), longest))
}

func firstRunes(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// text writes uncommon characters as their distance from the lowest, so that any one alphabet is as short as ours.
func (w *writer) text(text string) {
	runes := []rune(text)
	w.count(uint64(len(runes)))
	if text == "" {
		return
	}
	rare := slices.DeleteFunc(slices.Clone(runes), func(r rune) bool { return slices.Contains(common, r) })
	lowest, width := rune(0), 0
	if w.flag(len(rare) > 0) {
		lowest = slices.Min(rare)
		width = bits.Len32(uint32(slices.Max(rare) - lowest))
		w.fixed(uint64(lowest), runeBits)
		w.fixed(uint64(width), widthBits)
	}
	for _, r := range runes {
		if place := slices.Index(common, r); len(rare) > 0 && w.flag(place < 0) {
			w.fixed(uint64(r-lowest), width)
		} else {
			w.fixed(uint64(place), commonBits)
		}
	}
}

func (r *reader) text() string {
	runes := make([]rune, r.upTo(longestText))
	if len(runes) == 0 {
		return ""
	}
	hasRare, lowest, width := r.flag(), uint64(0), 0
	if hasRare {
		lowest = r.fixed(runeBits)
		width = int(r.fixed(widthBits))
	}
	for i := range runes {
		if hasRare && r.flag() {
			runes[i] = rune(min(lowest+r.fixed(width), utf8.MaxRune+1))
		} else {
			runes[i] = common[r.fixed(commonBits)]
		}
	}
	return string(runes)
}
