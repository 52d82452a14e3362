package widget

import (
	"fmt"
	"testing"

	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

// legibilityFaults returns the texts that are too small, cut off, or on top of another.
func legibilityFaults(picture []sprite.Placement, window sprite.Rect) (faults []string) {
	var texts []sprite.Placement
	clip := window
	for _, p := range picture {
		if p.Shape == sprite.ShapeClip {
			clip = p.Inset(-1, -1)
		}
		if p.Shape != sprite.ShapeText {
			continue
		}
		if p.Font.Size < 0.03*window.H {
			faults = append(faults, fmt.Sprintf("%q is %v high", p.Text, p.Font.Size))
		}
		if p.X < clip.X || p.Right() > clip.Right() || p.Y < clip.Y || p.Bottom() > clip.Bottom() {
			faults = append(faults, fmt.Sprintf("%q is cut off", p.Text))
		}
		for _, other := range texts {
			if min(p.Right(), other.Right())-max(p.X, other.X) > 1 && min(p.Bottom(), other.Bottom())-max(p.Y, other.Y) > 4 {
				faults = append(faults, fmt.Sprintf("%q lies on %q", p.Text, other.Text))
			}
		}
		texts = append(texts, p)
	}
	return faults
}

func TestPresentCanBeReadFromTheBackRow(t *testing.T) {
	games := []string{
		"", "move=7", "move=15", "discs=8&move=100", "discs=14&move=5000", "discs=64&move=9223372036854775807",
		"discs=64&speed=1000&autoplay=1", "pegs=4&discs=6&move=9", "pegs=6&discs=9&move=9", "start=21312&move=3&theme=projector",
	}
	for _, size := range [][2]int{{1024, 768}, {1920, 1080}, {1366, 650}, {1280, 1024}} {
		for _, game := range games {
			for _, lang := range []string{"en", "es"} {
				checkSlides(t, "present=1&lang="+lang+"&"+game, size[0], size[1])
			}
		}
	}
}

func checkSlides(t *testing.T, query string, width, height int) {
	d := driver.New(shelltest.Launch(query))
	v := &shelltest.Visit{App: d.App, T: t, Query: query}
	v.Resize(width, height).Wait(100)
	window := sprite.Box(0, 0, float64(width)/d.Scale(), float64(height)/d.Scale())
	for _, covered := range []bool{false, true} {
		for _, slide := range v.Find("slide").Options {
			v.Set("slide", slide.Value)
			screen, canvas := New(nil), &sprite.Canvas{}
			screen.Show(d.Tree(), d.Palette(), window.W, window.H)
			d.Place(screen.Areas())
			screen.Draw(canvas, d.Draw)
			if faults := legibilityFaults(canvas.Placements, window); len(faults) > 0 || len(canvas.Placements) < 30 {
				t.Errorf("%s at %d × %d, %s, covered %v: %q", query, width, height, slide.Value, covered, faults)
			}
		}
		d.Use("cover", "")
	}
}
