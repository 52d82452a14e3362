package figure

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

// A Board is the pegs seen from the side.
type Board struct {
	*Sheet
	sprite.Rect
	position solver.Position
	// pitch is from one disc to the one above, and floor the top of the base.
	pitch, floor float64
}

// Board draws a position.
func (s *Sheet) Board(r sprite.Rect, position solver.Position) Board {
	const underBase, leastDiscs = 20, 4
	sky, margin := r, s.Whole().X-s.Area.X-2 // it reaches the edges of a window that is wider than the figures
	sky.X, sky.W = sky.X-margin, sky.W+margin
	if r.W == s.Whole().W {
		sky.W += margin
	}
	s.Add(scene.Piece{Key: "sky", Rect: sky, Radius: 12, Fill: theme.Mix(s.Palette.Sky, s.Palette.Ground, 0.6)})
	r = r.Inset(r.W/60, r.H/50)
	discs := float64(max(position.Discs(), leastDiscs))
	storeys := discs + 2
	pitch := min((r.H-underBase)/storeys, r.W/11, 50)
	b := Board{Sheet: s, Rect: sprite.Around(r.Centre(), min(r.W, pitch*24), pitch*storeys+underBase), position: position, pitch: pitch}
	b.floor = b.Bottom() - underBase - pitch*0.4
	flag := sprite.Clamp(pitch, 16, 36)
	top, thick := b.floor-pitch*discs-flag*0.75, max(pitch/3.5, 4) // the flag flies clear of a whole tower
	s.flag(sprite.Box(b.x(Goal), top-flag/8, flag, flag))
	for peg := 1; peg <= position.Pegs(); peg++ {
		s.Add(scene.Piece{Key: Key("peg", peg), Rect: sprite.Box(b.x(peg)-thick/2, top, thick, b.floor-top+thick/2), Radius: thick / 2, Fill: s.Palette.Wood})
		s.Add(scene.Piece{Key: Key("base", peg), Rect: sprite.Box(b.x(peg)-b.W/6+2, b.floor, b.W/3-4, pitch*0.4), Radius: pitch / 6, Fill: s.Palette.WoodDark})
		s.Label(Key("peg-name", peg), strconv.Itoa(peg), sprite.Around(sprite.At(b.x(peg), b.Bottom()-9), 30, 21), s.Palette.Muted)
	}
	for disc := position.Discs(); disc >= 1; disc-- {
		p := s.Chip(Key("disc", disc), disc, Letter(disc), b.Disc(disc))
		p.Shape, p.Radius, p.Ceiling = scene.Disc, p.H/2, b.Y+pitch/2
		s.Add(p)
	}
	s.sayPosition(position)
	return b
}

func (s *Sheet) flag(r sprite.Rect) {
	s.Add(scene.Piece{Key: "flag", Shape: scene.Icon, Text: string(ui.IconPennant), Rect: r, Ink: s.Palette.Good})
}

func (s *Sheet) sayPosition(position solver.Position) {
	for peg := 1; peg <= position.Pegs(); peg++ {
		if position.Height(peg) > 0 {
			s.Say("peg", peg, letters(position.Stack(peg)))
		}
	}
}

func (b Board) x(peg int) float64 { return b.X + (float64(peg)-0.5)*b.W/3 }

// PegAt returns the peg nearest to a point.
func (b Board) PegAt(p sprite.Point) int { return int(sprite.Clamp((p.X-b.X)*3/b.W, 0, 2)) + 1 }

func (b Board) place(disc, peg int) sprite.Rect {
	width := (b.W/3 - 12) * (float64(disc) + 0.7) / (float64(max(b.position.Discs(), 4)) + 0.7)
	return sprite.Around(sprite.At(b.x(peg), b.floor-(float64(board.LargerOn(b.position, peg, disc))+0.5)*b.pitch), width, b.pitch*0.94)
}

// Disc returns where a disc lies.
func (b Board) Disc(disc int) sprite.Rect { return b.place(disc, b.position.Peg(disc)) }

// Wrap makes the smallest discs, which must be in one stack, look and move like one piece. It returns where they lie.
func (b Board) Wrap(discs int) sprite.Rect {
	bottom, top := b.Disc(discs), b.Disc(1)
	r := sprite.Box(bottom.X, top.Y, bottom.W, bottom.Bottom()-top.Y).Inset(-4, -2)
	ceiling := b.Y + r.H/2
	for disc := 1; disc <= discs; disc++ {
		b.Find(Key("disc", disc)).Ceiling = ceiling + b.Disc(disc).Centre().Y - r.Centre().Y
	}
	edge := b.Palette.Edge(b.Colour(discs))
	b.Add(scene.Piece{Key: "wrap", Rect: r, Radius: b.pitch / 2, Edge: edge, Ceiling: ceiling})
	return r
}

// Ghost outlines the place on another peg where a disc is to go.
func (b Board) Ghost(disc, peg int) {
	r, colour := b.place(disc, peg), b.Colour(disc)
	b.Add(scene.Piece{Key: Key("ghost", disc, peg), Rect: r, Radius: r.H / 2, Fill: theme.Fade(colour, 0.14), Edge: theme.Fade(b.Palette.Edge(colour), 0.6)})
}

// Way draws an arrow over the pegs, of a disc's colour.
func (b Board) Way(disc, from, to int) {
	y, bow := b.Y+b.pitch*0.75, b.pitch*0.55
	if to < from {
		bow = -bow
	}
	start, end := sprite.At(b.x(from), y), sprite.At(b.x(to), y)
	b.Arrow(Key("way", from, to), start.Toward(end, 0.06), start.Toward(end, 0.94), bow, b.Palette.Edge(b.Colour(disc))).Wait = 0.5
	b.Ghost(disc, to)
}

// Objection writes the message "why.NAME" over a peg.
func (b Board) Objection(peg int, name string) {
	b.Label(Key(name, peg), b.Lang.T("why."+name), sprite.Around(sprite.At(b.x(peg), b.Y+b.pitch*0.35), b.W/3, max(b.pitch*0.7, 20)), b.Palette.Bad)
	b.Say("verdict", peg, b.Lang.T("why."+name))
}

// baseDisc returns a disc of the colour that a base is painted: the largest for the spare peg, and the next for the others.
func (b Board) baseDisc(peg int) int {
	if peg == Spare {
		return b.position.Discs()
	}
	return b.position.Discs() + 1
}

// PaintBases paints them for the colour trick.
func (b Board) PaintBases() {
	for peg := Start; peg <= Goal; peg++ {
		b.Find(Key("base", peg)).Fill = b.Colour(b.baseDisc(peg))
	}
	b.Say("bases", Letter(b.position.Discs()))
}

// Floors names, in a row under the pegs, the colour that a disc would rest on at each.
func (b Board) Floors(disc int, row sprite.Rect) {
	for peg := Start; peg <= Goal; peg++ {
		floor := b.baseDisc(peg)
		if under := board.LargerOn(b.position, peg, disc); under > 0 {
			floor = b.position.Stack(peg)[under-1]
		}
		text := b.Lang.T("why.floor-" + strconv.Itoa(PairOf(floor)))
		b.Add(b.Chip(Key("floor", peg), floor, text, sprite.Around(sprite.At(b.x(peg), row.Centre().Y), b.W/3-4, min(row.H, b.W/17, 36))))
		b.Say("verdict", peg, text)
	}
}

// Offer lets a pointer take the discs from one to another, which lie in r.
func (b Board) Offer(smallest, largest int, r sprite.Rect, tap int, drop func(peg int) int) {
	id := Key("disc", largest)
	for disc := smallest; disc <= largest; disc++ {
		b.Find(Key("disc", disc)).Grip = id
	}
	if smallest < largest {
		b.Find("wrap").Grip = id
	}
	b.Grips = append(b.Grips, scene.Grip{ID: id, Rect: r.Inset(-12, -1), Tap: tap, Drop: func(_, to sprite.Point) int { return drop(b.PegAt(to)) }})
}
