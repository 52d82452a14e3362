package theme

import (
	"encoding/hex"
	"math"
	"regexp"
	"testing"
)

// contrast is WCAG's ratio.
func contrast(a, b Color) float64 {
	luminance := func(c Color) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			linear := math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
			if channel <= 10 {
				linear = float64(channel) / 255 / 12.92
			}
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * linear
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// Automated page checks cannot see inside the canvas, so its colours are checked here.
func TestWhatTheCanvasDrawsCanBeRead(t *testing.T) {
	for name, p := range palettes {
		check := func(what string, a, b Color, least float64) {
			if ratio := contrast(a, b); ratio < least {
				t.Errorf("%s: %s %v on %v has contrast %.2f, want %.1f", name, what, a, b, ratio, least)
			}
		}
		for _, colour := range append(p.discs[:], p.Pair[:]...) {
			check("label", InkOn(colour), colour, 4.5)
			check("mark", p.Edge(colour), p.Card, 3)
		}
		for _, surface := range []Color{p.Card, p.Sky, p.Ground, p.Note} {
			for _, ink := range []Color{p.Ink, p.Muted, p.AccentInk, p.Good, p.Bad} {
				check("text", ink, surface, 4.5)
			}
		}
		check("border", p.Line, p.Card, 3)
	}
}

func TestThePageWritesOnChipsInTheInkThatTheCanvasDoes(t *testing.T) {
	inks := regexp.MustCompile(`--(?:disc|pair)-\d: #(\w{6});\n  --on-(?:disc|pair)-\d: #(\w{6});`).FindAllStringSubmatch(styleSheet, -1)
	for _, pair := range inks {
		rgb, _ := hex.DecodeString(pair[1])
		if ink := InkOn(Color{R: rgb[0], G: rgb[1], B: rgb[2], A: 255}); hex.EncodeToString([]byte{ink.R, ink.G, ink.B}) != pair[2] {
			t.Errorf("#%s is written on in #%s", pair[1], pair[2])
		}
	}
	if want := len(palettes) * (DiscColours + 2); len(inks) != want {
		t.Errorf("%d colours have an ink, of %d", len(inks), want)
	}
}
