package sprite

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hanoi/game/internal/kit/locale"
)

func TestTheFontCoversEveryMessage(t *testing.T) {
	files, _ := filepath.Glob("../locale/*/e[ns]/*.txt")
	if len(files) == 0 {
		t.Fatal("found no messages")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(content) {
			if r != '\n' && !Covers(r) {
				t.Errorf("%s uses %q: add it to packfont and run go generate", file, r)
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
