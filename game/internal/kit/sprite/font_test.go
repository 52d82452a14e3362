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
				t.Errorf("%s uses %q: run go generate ./game/internal/kit/sprite", lang, r)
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
