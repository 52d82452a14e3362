package chapter

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
)

// counting shows what binary is, and that a count is two smaller counts with a carry between them.
func counting() []Beat {
	const beforeHundred, hundred, thirdBit = 97, 100, 4
	full, last := stages()[1], tower.Moves()
	return []Beat{
		{Key: "tens", Start: beforeHundred, End: hundred, draw: func(s *figure.Sheet, count int) {
			c := figure.Counter{Base: 10, Wheels: bits, Count: count}
			if count == hundred {
				c.Under = s.Lang.T("why.count.middle")
			}
			s.Counter(s.Whole(), c)
			offerStep(s, s.Whole(), min(count+1, hundred))
		}},
		{Key: "twos", End: thirdBit, draw: counted(thirdBit, nil), says: func(count int) (string, []any) {
			return nameIf(count == 1, "full") + nameIf(count > 1 && count < thirdBit, "carried"), nil
		}},
		{Key: "worth", Start: thirdBit, End: full, draw: counted(full, figure.Worth)},
		{Key: "ripple", Start: full, End: full + 1, draw: counted(full+1, figure.Worth)},
		{Key: "list", End: last, Pace: 0.6, draw: drawList},
		{Key: "fold", End: 1, draw: drawFold},
		{Key: "open", recap: true, Start: int(openOnce()), End: int(openAll()), step: openDeeper, draw: drawCountTree},
	}
}

// binary returns the chapters' counter.
func binary(count int, heading func(bit int) string) figure.Counter {
	return figure.Counter{Base: 2, Wheels: bits, Count: count, Heading: heading}
}

// ones writes the highest count of some bits.
func ones(bits int) string { return strings.Repeat("1", bits) }

// offerStep has a tap anywhere in r lead to a state.
func offerStep(s *figure.Sheet, r sprite.Rect, state int) {
	s.Grips = append(s.Grips, scene.Grip{ID: "step", Rect: r, Tap: state})
}

// counted returns the picture of a counter over as many dots as it has counted. Given headings, each dot is under the bit that holds it.
func counted(end int, heading func(int) string) func(*figure.Sheet, int) {
	return func(s *figure.Sheet, count int) {
		top, bottom := s.Split(0.8)
		c, size := binary(count, heading), min(bottom.H*0.55, bottom.W/14)
		var worths []string
		var groups []int
		for bit := bits; bit >= 1; bit-- {
			if worth := count & (1 << (bit - 1)); worth > 0 {
				worths = append(worths, figure.Worth(bit))
				groups = append(groups, bit)
			}
		}
		c.Under = s.Lang.T("why.counted", count)
		if heading != nil && len(worths) > 1 {
			c.Under = s.Lang.T("why.adds-up", locale.Rich(strings.Join(worths, " + ")), count)
		}
		s.Counter(top, c)
		x, dot := bottom.Centre().X-size*(1.15*float64(count)+0.8*float64(len(groups)-1))/2, 0
		for _, bit := range groups {
			for range 1 << (bit - 1) {
				r := sprite.Box(x, bottom.Y, size, size)
				s.Add(scene.Piece{Key: figure.Key("dot", dot), Rect: r, Radius: size / 2, Fill: s.Colour(bit)})
				x, dot = x+size*1.15, dot+1
			}
			x += size * 0.8
		}
		offerStep(s, s.Whole(), min(count+1, end))
	}
}

// drawCounts writes some counts, each under its number.
func drawCounts(strip figure.Strip, first, last int) {
	strip.Band(0, 0.18).Numbers(first, last)
	strip.Band(0.18, 1).Counts(first, last)
}

func drawList(s *figure.Sheet, count int) {
	top, bottom := s.Split(0.5)
	s.Counter(top, binary(count, figure.Worth))
	strip := s.Strip(bottom, tower)
	strip.Highlight(count)
	strip.Band(0.18, 1).Headings("worth", figure.Worth)
	drawCounts(strip, 1, count)
	strip.Scrub()
}

// drawFold has the second half of the count beside the first, or else right under it.
func drawFold(s *figure.Sheet, folded int) {
	top, bottom := s.Split(0.5)
	upper := s.Strip(top, tower)
	middle, last := upper.Middle(), tower.Moves()
	lower, second := s.Strip(sprite.Box(top.X, bottom.Y, top.W, top.H), tower), upper
	if folded == 1 {
		second = lower.Shifted(-middle)
		lower.Band(0.18, 1).Headings("worth-again", figure.Worth)
		beside := func(strip figure.Strip) sprite.Rect { return strip.Row(1, 3).Span(middle+1, last+1) }
		s.Label("first", s.Lang.T("why.count.then-carry", ones(bits-1)), beside(upper), s.Palette.Ink)
		s.Label("again", s.Lang.T("why.count.again", ones(bits-1)), beside(lower), s.Palette.Ink)
	} else {
		s.Add(scene.Piece{Key: "place", Rect: lower.Span(1, middle-1), Radius: 10, Edge: s.Palette.Line})
		s.Label("here", s.Lang.T("why.here"), lower.Span(1, middle-1), s.Palette.Muted)
	}
	upper.Band(0.18, 1).Headings("worth", figure.Worth)
	upper.Highlight(middle)
	drawCounts(upper, 1, middle)
	first, r := len(s.Pieces), second.Span(middle+1, last)
	s.Add(scene.Piece{Key: "half", Rect: r.Inset(-2, -4), Radius: 10, Edge: s.Palette.Accent})
	drawCounts(second, middle+1, last)
	s.Hold(first, scene.Grip{ID: "half", Rect: r, Tap: 1, Drop: dropFar(r.H/2, folded)})
}

// dropFar is the Drop of a picture that is in state 1 once its grip has been dragged some way.
func dropFar(distance float64, state int) func(from, to sprite.Point) int {
	return func(from, to sprite.Point) int {
		if from.Distance(to) > distance {
			return 1
		}
		return state
	}
}

func drawCountTree(s *figure.Sheet, state int) {
	top, bottom := s.Split(0.52)
	counts := s.Strip(top, tower)
	counts.Band(0.18, 1).Headings("worth", figure.Worth)
	drawCounts(counts, 1, tower.Moves())
	s.Strip(bottom, tower).Tree(figure.Tree{
		Opened: figure.Opened(state), Until: tower.Moves(), Tappable: true, Step: figure.Worth,
		Job: func(size, _ int) (string, string) {
			count := binary(figure.Tower(size).Moves(), nil).Digits() // without its zeros, 11 would read as eleven
			return s.Lang.T("why.count.first", count), count
		},
	})
}
