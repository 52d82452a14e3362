package chapter

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
)

// same shows why the bit that turns on names the disc: both lists start alike and grow alike.
func same() []Beat {
	last := tower.Moves()
	return []Beat{
		{Key: "moves", End: last, Pace: 0.5, Note: noteOf, draw: func(s *figure.Sheet, m int) {
			moves, _ := drawLists(s, m, 0)
			moves.Scrub()
		}},
		{Key: "bits", End: last, Pace: 0.5, Note: noteOf, draw: func(s *figure.Sheet, count int) {
			_, steps := drawLists(s, last, count)
			steps.Scrub()
		}},
		{Key: "slide", End: 1, draw: drawSlide},
		{Key: "start", End: 1, draw: func(s *figure.Sheet, m int) { drawGrown(s, 1, m) }},
		{
			Key: "grow", Start: 1, End: int(tower) + 1,
			draw: func(s *figure.Sheet, discs int) { drawGrown(s, figure.Tower(discs), figure.Tower(discs).Moves()) },
			says: func(discs int) (string, []any) {
				return nameIf(discs > 1 && discs <= int(tower), "more"), []any{figure.Letter(discs), discs - 1, discs}
			},
		},
		{Key: "both", recap: true, End: last, Pace: 0.9, Note: noteOf, draw: drawBoth, says: func(m int) (string, []any) {
			return nameIf(m == stages()[1], "free") + nameIf(m == stages()[2], "carry"), nil
		}},
	}
}

func fromDisc(_, disc int) string { return figure.Key("disc", disc) }
func fromWheel(_, bit int) string { return figure.Key("wheel", bit) }

// drawPair draws a tower after some moves, beside a counter with a bit for each disc.
func drawPair(s *figure.Sheet, r sprite.Rect, t figure.Tower, moves, count int) {
	left, right := figure.Beside(r, 0.62)
	s.Board(left, t.After(moves))
	s.Counter(right, figure.Counter{Base: 2, Wheels: int(t), Count: count, Heading: figure.Letter})
}

// listStrips returns the places of the list of moves and the list of bits, and writes their names.
func listStrips(s *figure.Sheet, r sprite.Rect, together bool) (moves, steps figure.Strip) {
	strip := s.Strip(r, tower)
	upper := strip.Band(0, 0.13)
	if together {
		upper = strip.Band(0.35, 0.48)
	}
	s.Label("moves", s.Lang.T("why.which-disc"), upper.Rect, s.Palette.Muted)
	s.Label("steps", s.Lang.T("why.which-bit"), strip.Band(0.87, 1).Rect, s.Palette.Muted)
	return strip.Band(0.13, 0.5), strip.Band(0.5, 0.87)
}

func drawLists(s *figure.Sheet, m, count int) (moves, steps figure.Strip) {
	top, bottom := s.Split(0.44)
	drawPair(s, top, tower, m, count)
	moves, steps = listStrips(s, bottom, false)
	moves.Blanks("move-blank", m+1)
	steps.Blanks("step-blank", count+1)
	moves.MoveMarks(m, fromDisc)
	steps.BitMarks(count, fromWheel)
	return moves, steps
}

func drawSlide(s *figure.Sheet, slid int) {
	top, bottom := s.Split(0.44)
	last := tower.Moves()
	drawPair(s, top, tower, last, last)
	moves, steps := listStrips(s, bottom, slid == 1)
	outlines := len(s.Pieces)
	steps.BitMarks(last, fromWheel)
	if slid == 1 {
		for i := outlines; i < len(s.Pieces); i++ {
			s.Pieces[i].Ink.A = 0
		}
		moves = steps
	}
	first := len(s.Pieces)
	moves.MoveMarks(last, fromDisc)
	for i := first; i < len(s.Pieces) && slid == 1; i++ { // each sits inside its outline
		s.Pieces[i].Rect = s.Pieces[i].Inset(min(s.Pieces[i].W/8, 3.5), min(s.Pieces[i].H/8, 3.5))
	}
	s.Hold(first, scene.Grip{ID: "moves", Rect: moves.Rect, Tap: 1, Drop: dropFar(moves.H/2, slid)})
}

// drawGrown draws both lists for a tower of any size. Each second half comes out of the first.
func drawGrown(s *figure.Sheet, t figure.Tower, m int) {
	top, bottom := s.Split(0.44)
	drawPair(s, top, t, m, m)
	strip := s.Strip(bottom, t)
	copyOf := func(kind string, otherwise func(m, disc int) string) func(m, disc int) string {
		return func(m, disc int) string {
			if m > strip.Middle() {
				return figure.Key(kind, m-strip.Middle())
			}
			return otherwise(m, disc)
		}
	}
	strip.Band(0.17, 0.5).MoveMarks(m, copyOf("move", fromDisc))
	strip.Band(0.5, 0.83).BitMarks(m, copyOf("step", fromWheel))
	if t == 1 {
		listStrips(s, bottom, false)
		return
	}
	drawRecipes(strip, 0.17)
}

// drawRecipes names the tower's three parts along a strip's top, and the count's along its bottom.
func drawRecipes(strip figure.Strip, share float64) {
	smaller := int(strip.Tower) - 1
	strip.Band(0, share).Recipe("carry", smaller, true)
	strip.Band(1-share, 1).Recipe("count", ones(smaller), false)
}

func drawBoth(s *figure.Sheet, m int) {
	top, bottom := s.Split(0.4)
	drawPair(s, top, tower, m, m)
	strip := s.Strip(bottom, tower)
	strip.Band(0.14, 0.86).Highlight(m)
	strip.Band(0.14, 0.42).MoveMarks(tower.Moves(), fromDisc)
	strip.Band(0.42, 0.86).Counts(1, tower.Moves())
	drawRecipes(strip, 0.14)
	strip.Scrub()
}
