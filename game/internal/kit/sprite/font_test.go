//go:build !js

package sprite

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
)

func TestTheFontCoversTheCompleteLanguages(t *testing.T) {
	for _, lang := range []locale.Lang{locale.English, locale.Spanish, "ca"} {
		var text strings.Builder
		for _, original := range locale.Originals() {
			text.WriteString(lang.T(original.Key))
		}
		if _, undrawable := LettersFor(text.String()); undrawable != nil {
			t.Errorf("%s uses %q, which the fonts lack", lang, undrawable)
		}
	}
}

func TestALanguageBringsOnlyTheLettersThatThePageLacks(t *testing.T) {
	packed, undrawable := LettersFor("Przełóż\n李 Ж ż")
	page, brought := unpack(pageOutlines), unpack(packed)
	if got := slices.Sorted(maps.Keys(brought[1].others)); string(got) != "łżЖ" || string(undrawable) != "李" || brought[0].find('ó').advance > 0 {
		t.Errorf("it brings %q, and cannot draw %q", got, undrawable)
	}
	addGlyphs(page, packed)
	for i := range page {
		for _, r := range "PółżЖ" {
			if !reflect.DeepEqual(page[i].find(r), faces()[i].find(r)) {
				t.Errorf("face %d draws %c otherwise than the window does", i, r)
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
