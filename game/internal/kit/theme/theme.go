// Package theme gives the colours of the light, dark and projector themes.
package theme

import (
	_ "embed"
	"image/color"
	"math"
	"strconv"
	"strings"
)

//go:embed themes.css
var styleSheet string

// Color is a colour whose alpha is not premultiplied.
type Color = color.NRGBA

// A Palette is one theme's colours, named as in themes.css.
type Palette struct {
	Page, Card, Ink, Muted, Line, Faint, Note    Color
	Accent, OnAccent, AccentSoft, AccentInk      Color
	Good, GoodSoft, Bad, BadSoft, Warn, WarnSoft Color
	Sky, Ground, Wood, WoodDark                  Color

	// Pair is the two alternating colours of the colour trick.
	Pair [2]Color
	// Heavy asks for thicker lines and bold type.
	Heavy bool

	discs [DiscColours]Color
	dark  bool
}

// DiscColours is the number of discs after which colours repeat.
const DiscColours = 8

var palettes = map[string]*Palette{"light": read("light"), "dark": read("dark"), "projector": read("projector")}

// Named returns the palette "light", "dark" or "projector".
func Named(name string) *Palette { return palettes[name] }

func read(name string) *Palette {
	_, rule, _ := strings.Cut(styleSheet, `[data-theme="`+name+`"]`)
	rule, _, _ = strings.Cut(rule, "}")
	p := &Palette{Heavy: name == "projector", dark: name == "dark"}
	fields := map[string]*Color{
		"page": &p.Page, "card": &p.Card, "ink": &p.Ink, "muted": &p.Muted, "line": &p.Line, "faint": &p.Faint,
		"note": &p.Note, "accent": &p.Accent, "on-accent": &p.OnAccent, "accent-soft": &p.AccentSoft,
		"accent-ink": &p.AccentInk, "good": &p.Good, "good-soft": &p.GoodSoft, "bad": &p.Bad, "bad-soft": &p.BadSoft,
		"warn": &p.Warn, "warn-soft": &p.WarnSoft, "sky": &p.Sky, "ground": &p.Ground, "wood": &p.Wood,
		"wood-dark": &p.WoodDark, "pair-1": &p.Pair[0], "pair-2": &p.Pair[1],
	}
	for i := range p.discs {
		fields["disc-"+strconv.Itoa(i+1)] = &p.discs[i]
	}
	for property, field := range fields {
		_, value, _ := strings.Cut(rule, "--"+property+": #")
		rgb, err := strconv.ParseUint(value[:min(6, len(value))], 16, 32)
		if err != nil {
			panic("themes.css: " + name + " lacks --" + property)
		}
		*field = Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
	}
	return p
}

// Disc returns a disc's colour, which is the same in every view.
func (p *Palette) Disc(disc int) Color { return p.discs[(disc+DiscColours-1)%DiscColours] }

// Edge returns a shade of c that stands out on a card, for outlines and thin marks.
func (p *Palette) Edge(c Color) Color {
	if p.dark || InkOn(c) == White {
		return c
	}
	return Mix(c, Black, 0.3)
}

// The colours that are the same in every theme.
var (
	White = Color{R: 255, G: 255, B: 255, A: 255}
	Black = Color{R: 16, G: 20, B: 28, A: 255}
)

// InkOn returns white or black, whichever reads better on c.
func InkOn(c Color) Color {
	// Squares approximate sRGB's curve closely enough to choose between two inks.
	r, g, b := int(c.R), int(c.G), int(c.B)
	if 21*r*r+72*g*g+7*b*b < 100*122*122 {
		return White
	}
	return Black
}

// Mix returns the colour a share of the way from a to b.
func Mix(a, b Color, share float64) Color {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return Color{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

// Fade returns c with its opacity scaled.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}
