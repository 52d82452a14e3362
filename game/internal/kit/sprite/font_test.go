package sprite

import (
	"slices"
	"testing"

	"hanoi/game/internal/kit/locale"
)

func TestTheFontCoversEveryMessage(t *testing.T) {
	for _, lang := range locale.All {
		characters := lang.Characters()
		if len(characters) < 26 {
			t.Fatalf("%s has only the characters %q", lang, characters)
		}
		for _, r := range characters {
			if !Covers(r) {
				t.Errorf("%s uses %q, which the fonts lack", lang, r)
			}
		}
	}
}

func TestTheWindowDrawsNamesInOtherAlphabets(t *testing.T) {
	for _, font := range []Font{{Size: 16}, {Size: 16, Bold: true}, {Size: 16, Mono: true}} {
		unknown := GlyphMask('\ufffd', font, 0).Pix
		for _, r := range "JoãoȘtefanŁucjaЖаннаЇΕλένη" {
			if mask := GlyphMask(r, font, 0); mask.Rect.Empty() || slices.Equal(mask.Pix, unknown) {
				t.Errorf("%+v has no %c", font, r)
			}
		}
		for _, r := range "李مريم" {
			if mask := GlyphMask(r, font, 0); mask.Rect.Empty() || font.Advance(r) == 0 {
				t.Errorf("in %+v nothing stands for %c", font, r)
			}
		}
	}
}

func TestWrapKeepsWordsAndStyles(t *testing.T) {
	font := Font{Size: 10}
	got := font.Wrap("one "+locale.Bold("two three")+"\nmmmmmmmmmm", 45)
	if want := []string{"one " + locale.Bold("two"), locale.Bold("three"), "mmmmm", "mmmmm"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGlyphSitsOnItsBaseline(t *testing.T) {
	mask := GlyphMask('H', Font{Size: 100}, 0)
	if top := -mask.Rect.Min.Y; top != 73 || mask.Rect.Max.Y > 1 {
		t.Errorf("H spans %v, want 73 pixels above the baseline", mask.Rect)
	}
	if middle := mask.Rect.Min.X + mask.Rect.Dx()/2; mask.AlphaAt(middle, -38).A != 255 || mask.AlphaAt(middle, -10).A != 0 {
		t.Error("H lacks its bar, or is filled in")
	}
}
