package widget

import (
	"math"
	"slices"
	"strings"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

const (
	bulletIndent  = 20
	leastCodeSize = 11
	longestWord   = 200 // a word wider than this is broken rather than given room
)

// A paragraph is a heading, a text or a list.
type paragraph struct{ *box }

func (p paragraph) font() sprite.Font {
	switch {
	case p.Kind == ui.KindHeading && p.Is(ui.Small):
		return sprite.Font{Size: smallSize, Bold: true}
	case p.Kind == ui.KindHeading && p.Is(ui.Title):
		return sprite.Bold(24)
	case p.Kind == ui.KindHeading:
		return sprite.Font{Size: [...]float64{21, 16, 13}[clamp(p.Level, 1, 3)-1], Bold: true}
	case p.Is(ui.Huge):
		return sprite.Font{Size: 36, Bold: true}
	case p.Is(ui.Title):
		return p.screen.font(24)
	case p.Is(ui.Headline):
		return sprite.Font{Size: ui.HeadlineSize, Bold: true}
	case p.Is(ui.Large):
		return p.screen.font(20)
	case p.Is(ui.Code):
		return p.codeFont()
	case p.Is(ui.Small):
		return p.screen.font(smallSize)
	}
	return p.screen.font(textSize)
}

// monoFont returns the type for code, and for lists of moves.
func (s *Screen) monoFont() sprite.Font {
	font := s.font(smallSize)
	font.Mono = true
	return font
}

// codeFont shrinks before it lets a line wrap, since indentation is part of the program.
func (p paragraph) codeFont() sprite.Font {
	font := p.screen.monoFont()
	if room := p.frame.W - 2*p.padding().side; room > 0 {
		items, _ := p.items()
		for line := range strings.SplitSeq(items[0], "\n") {
			font = font.Fit(line, room)
		}
	}
	font.Size = max(font.Size, leastCodeSize)
	return font
}

func (p paragraph) isCaption() bool { return p.Kind == ui.KindHeading && p.Level >= 3 }

func (p paragraph) ink() theme.Color {
	if p.Is(ui.Muted) || p.isCaption() {
		return p.screen.palette.Muted
	}
	if toned := p.within(func(b *box) bool { return b.Is(ui.Good) || b.Is(ui.Bad) || b.Is(ui.Warn) }); toned != nil {
		ink, _ := toned.tone()
		return ink
	}
	return p.screen.palette.Ink
}

// items returns the texts, and how far they are indented.
func (p paragraph) items() ([]string, float64) {
	switch {
	case p.Kind == ui.KindList:
		return p.Items, bulletIndent
	case p.isCaption():
		return []string{strings.ToUpper(p.Text)}, 0
	case p.Is(ui.Code):
		return []string{strings.ReplaceAll(p.Text, "\t", "    ")}, 0
	}
	return []string{p.Text}, 0
}

func (p paragraph) widths() (least, natural float64) {
	items, indent := p.items()
	for _, item := range items {
		word, line := textWidths(item, p.font())
		least, natural = max(least, word), max(natural, line)
	}
	if p.Kind == ui.KindHeading && p.Level == 1 {
		natural += cardPadding // a title stands apart from the tabs beside it, where there is room
	}
	if p.Is(ui.Clipped) {
		least = min(least, controlHeight)
	}
	return least + indent, natural + indent
}

// eachLine visits the lines with the offset of each one's middle, and returns their height.
func (p paragraph) eachLine(visit func(line string, first bool, y float64)) (height float64) {
	items, indent := p.items()
	font := p.font()
	for i, item := range items {
		if i > 0 {
			height += tightGap
		}
		for j, line := range p.lines(item, p.frame.W-2*p.padding().side-indent) {
			visit(line, j == 0, height+leading(font)/2)
			height += leading(font)
		}
	}
	return height
}

// lines wraps a text, and cuts it short if the paragraph is Clipped.
func (p paragraph) lines(text string, width float64) []string {
	font := p.font()
	lines := p.screen.wrapped.lines(text, font, width)
	if !p.Is(ui.Clipped) || len(lines) <= p.VisibleLines {
		return lines
	}
	last := p.VisibleLines - 1
	rest := []rune(lines[last] + " " + lines[last+1])
	for len(rest) > 0 && font.Width(string(rest)+"…") > width {
		rest = rest[:len(rest)-1]
	}
	return append(slices.Clone(lines[:last]), string(rest)+"…")
}

func (p paragraph) height() float64 { return p.eachLine(func(string, bool, float64) {}) }

func (p paragraph) draw(c *sprite.Canvas) {
	_, indent := p.items()
	r, font, ink, align := p.inner(), p.font(), p.ink(), sprite.Left
	if p.Is(ui.Centred) {
		align = sprite.Centre
	}
	p.eachLine(func(line string, first bool, y float64) {
		at := sprite.Point{X: r.X + indent + (r.W-indent)*float64(align), Y: r.Y + y}
		if first && indent > 0 {
			c.Dot(sprite.Point{X: r.X + 7, Y: at.Y + 1}, 2.5, ink)
		}
		c.Text(line, at, align, font, ink)
	})
}

// leading returns the distance between lines.
func leading(font sprite.Font) float64 {
	if font.Size > 20 {
		return math.Round(font.Size * 1.15)
	}
	return math.Round(font.Size * 1.35)
}

// textWidths returns the widths of a text's longest word and longest line.
func textWidths(text string, font sprite.Font) (word, line float64) {
	for _, words := range font.Wrap(text, math.Inf(1)) {
		line = max(line, font.Width(words))
		for w := range strings.SplitSeq(words, " ") {
			word = max(word, font.Width(w))
		}
	}
	return min(word, line, longestWord), line
}

// A wrapCache remembers the line breaks of the last two trees: during playback
// a new tree arrives every frame, and nearly all of its text is the same.
type wrapCache struct{ current, previous map[wrapping][]string }

type wrapping struct {
	text  string
	font  sprite.Font
	width float64
}

func (w *wrapCache) age() { w.previous, w.current = w.current, map[wrapping][]string{} }

func (w *wrapCache) lines(text string, font sprite.Font, width float64) []string {
	key := wrapping{text, font, width}
	if w.current[key] == nil {
		w.current[key] = w.previous[key]
		if w.current[key] == nil {
			w.current[key] = font.Wrap(text, width+slack)
		}
	}
	return w.current[key]
}
