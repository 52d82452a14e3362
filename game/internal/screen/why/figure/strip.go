package figure

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/screen/why/scene"
)

// A Strip has a column for each move of a tower, or each step of a count, from 1. Column 0 is for headings.
type Strip struct {
	*Sheet
	sprite.Rect
	Tower
	pitch float64
}

// Strip centres a tower's columns in a rectangle.
func (s *Sheet) Strip(r sprite.Rect, t Tower) Strip {
	columns := float64(t.Moves() + 2)
	pitch := r.W / max(columns, 12)
	return Strip{Sheet: s, Rect: sprite.Around(r.Centre(), pitch*columns, r.H), Tower: t, pitch: pitch}
}

// Band returns the same columns between two shares of the height.
func (s Strip) Band(from, to float64) Strip {
	s.Rect = Band(s.Rect, from, to)
	return s
}

// Row returns one of some equal bands, from 0.
func (s Strip) Row(row, rows int) Strip {
	return s.Band(float64(row)/float64(rows), float64(row+1)/float64(rows))
}

// Shifted returns the strip some columns further right.
func (s Strip) Shifted(columns int) Strip {
	s.X += float64(columns) * s.pitch
	return s
}

// Span returns the columns from one to another, less a gap all round.
func (s Strip) Span(first, last int) sprite.Rect {
	return sprite.Box(s.X+float64(first)*s.pitch, s.Y, float64(last-first+1)*s.pitch, s.H).Inset(s.pitch/18, min(s.H/12, 4))
}

// Cell returns a column, no wider than suits a letter.
func (s Strip) Cell(m int) sprite.Rect {
	r := s.Span(m, m)
	return sprite.Around(r.Centre(), min(r.W, 46), r.H)
}

// Middle returns the column of the largest disc's move.
func (s Strip) Middle() int { return s.Moves()/2 + 1 }

// Highlight shades a column, unless it is 0. It goes behind whatever is drawn next.
func (s Strip) Highlight(m int) {
	if m > 0 {
		s.Add(scene.Piece{Key: "highlight", Rect: s.Span(m, m).Inset(-s.pitch/18, -min(s.H/12, 4)), Radius: min(s.pitch/4, 10), Fill: s.Palette.AccentSoft})
	}
}

// Scrub lets a pointer choose the column, as the picture's state.
func (s Strip) Scrub() {
	last := s.Moves()
	column := func(p sprite.Point) int { return int(sprite.Clamp((p.X-s.X)/s.pitch, 0, float64(last))) }
	for m := 0; m <= last; m++ {
		s.Grips = append(s.Grips, scene.Grip{ID: Key("column", m), Rect: sprite.Box(s.X+float64(m)*s.pitch, s.Y, s.pitch, s.H), Tap: m, Slide: column})
	}
}

// Numbers writes the numbers of some columns.
func (s Strip) Numbers(first, last int) {
	for m := first; m <= last; m++ {
		r := s.Span(m, m)
		s.Label(Key("number", m), strconv.Itoa(m), sprite.Around(r.Centre(), r.W+2, min(s.H, 20)), s.Palette.Muted)
	}
}

// Blanks underlines each column, as a place for a mark that has yet to be written.
func (s Strip) Blanks(key string, from int) {
	for m := from; m <= s.Moves(); m++ {
		r := s.Cell(m)
		s.Add(scene.Piece{Key: Key(key, m), Rect: sprite.Box(r.X, r.Bottom()-2, r.W, 2), Fill: s.Palette.Line})
	}
}

// mark returns a column's mark on a ruler, which is taller for a larger disc.
func (s Strip) mark(key string, m, disc int) scene.Piece {
	r := s.Cell(m)
	least := min(max(r.H*0.36, 17), r.H*0.7)
	height := least + (r.H-least)*float64(disc-1)/float64(max(s.Tower, 4)-1)
	p := s.Chip(key, disc, Letter(disc), sprite.Box(r.X, r.Y, r.W, least*1.1)) // every mark has the lowest one's type
	p.Rect = sprite.Box(r.X, r.Bottom()-height, r.W, height)
	return p
}

// MoveMarks draws which disc makes each of the first moves. A new mark comes out of the piece that parent names.
func (s Strip) MoveMarks(moves int, parent func(m, disc int) string) {
	discs := s.Discs()[:moves]
	for i, disc := range discs {
		p := s.mark(Key("move", i+1), i+1, disc)
		p.Parent = parent(i+1, disc)
		s.Add(p)
	}
	s.sayList("moves", discs)
}

// BitMarks draws, in outline, which bit turns on at each of the first steps of a count.
func (s Strip) BitMarks(steps int, parent func(m, bit int) string) {
	for m := 1; m <= steps; m++ {
		p := s.Hollow(s.mark(Key("step", m), m, TurnedOn(m)))
		p.Parent = parent(m, TurnedOn(m))
		s.Add(p)
	}
	s.sayList("steps", turnedOn(1, steps))
}

func turnedOn(first, last int) (bits []int) {
	for m := first; m <= last; m++ {
		bits = append(bits, TurnedOn(m))
	}
	return bits
}

func (s *Sheet) sayList(name string, discs []int) {
	if len(discs) > 0 {
		s.Say(name, letters(discs))
	}
}

// Bit draws one bit of some counts. It is in colour where it turns on, and tinted while it stays on.
func (s Strip) Bit(bit, first, last int) {
	for m := first; m <= last; m++ {
		digit := m >> (bit - 1) & 1
		p := s.Chip(Key("bit", bit, m), bit, strconv.Itoa(digit), s.Cell(m))
		p.Parent = Key("wheel", bit)
		switch {
		case digit == 0:
			p.Fill, p.Ink = theme.Color{}, s.Palette.Muted
		case TurnedOn(m) != bit:
			p.Fill, p.Ink = theme.Fade(p.Fill, 0.16), s.Palette.Ink
		}
		s.Add(p)
	}
}

// Counts writes each of some counts down its column, from the smallest bit.
func (s Strip) Counts(first, last int) {
	for bit := 1; bit <= int(s.Tower); bit++ {
		s.Row(bit-1, int(s.Tower)).Bit(bit, first, last)
	}
	var worths []string
	for _, bit := range turnedOn(first, last) {
		worths = append(worths, Worth(bit))
	}
	if len(worths) > 0 {
		s.Say("counts", first, last, strings.Join(worths, ", "))
	}
}

// Headings names the rows of Counts.
func (s Strip) Headings(key string, heading func(bit int) string) {
	for bit := 1; bit <= int(s.Tower); bit++ {
		r := s.Row(bit-1, int(s.Tower)).Cell(0)
		s.Add(s.Hollow(s.Chip(Key(key, bit), bit, heading(bit), sprite.Around(r.Centre(), r.W*0.85, r.H))))
	}
}

// Recipe names the two halves and the step between them, by the messages "why.NAME.first", ".middle" and ".again".
// The strip lies over them, or else under them.
func (s Strip) Recipe(name string, half any, over bool) {
	const reach = 5
	edge, ends, words := s.Y+reach+1, -1.0, sprite.Box(0, s.Y+reach+2, 0, max(s.H-reach-2, 18))
	if over {
		edge, ends, words.Y = s.Bottom()-reach-1, 1, s.Bottom()-reach-2-words.H
	}
	// A name may be wider than a short list, so it spreads away from the middle.
	centre, between, least := s.Centre().X, min(s.Whole().W/6, 96), min(s.Whole().W*0.415, 200)
	first, step, again := s.Lang.T("why."+name+".first", half), s.Lang.T("why."+name+".middle"), s.Lang.T("why."+name+".again", half)
	s.Label(name+"-middle", step, sprite.Box(centre-between/2, words.Y, between, words.H), s.Palette.Ink)
	for i, r := range []sprite.Rect{s.Span(1, s.Middle()-1), s.Span(s.Middle()+1, s.Moves())} {
		s.Add(scene.Piece{Key: Key(name+"-brace", i), Shape: scene.Brace, Rect: sprite.Box(r.X, edge, r.W, ends*reach), Edge: s.Palette.Muted})
		words.W = max(r.W-between/2, least)
		words.X = [...]float64{centre - between/2 - words.W, centre + between/2}[i]
		s.Label(Key(name+"-half", i), [...]string{first, again}[i], words.Inset(3, 0), s.Palette.Ink)
	}
	s.Say("recipe", first, step, again)
}
