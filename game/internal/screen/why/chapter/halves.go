package chapter

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

// halves shows why a tower takes 2^n − 1 moves, and no fewer.
func halves() []Beat {
	return []Beat{
		{Key: "free", Start: stateOf(tower.After(0)), End: stateOf(tower.After(stages()[1])), step: clearOne, draw: drawFree},
		{Key: "three", End: len(stages()) - 1, draw: drawThree, says: func(stage int) (string, []any) {
			return nameIf(stage == 1, "disc") + nameIf(stage == 2, "back"), nil
		}},
		{Key: "open", Start: int(openOnce()), End: int(openAll()), step: openDeeper, draw: drawOpen, says: func(state int) (string, []any) {
			size := tower.Move(figure.Opened(state).Last()).Disc
			return nameIf(state != int(openOnce()) && openDeeper(state) != state, "more"), []any{size, size - 1, figure.Letter(size)}
		}},
		{Key: "play", End: tower.Moves(), Pace: 0.6, Note: noteOf, draw: drawPlay},
		{Key: "fewest", recap: true, Start: 1, End: int(tower), draw: drawFewest, says: func(discs int) (string, []any) {
			t := figure.Tower(discs)
			if t == 1 {
				return "", nil
			}
			return "more", []any{discs, discs - 1, figure.Letter(discs), (t - 1).Moves(), t.Moves()}
		}},
		{Key: "double", End: 1, draw: func(s *figure.Sheet, state int) { drawRows(s, s.Whole(), int(tower), state == 1) }},
	}
}

// stateOf writes a position's pegs as the digits of a number, and positionOf reads them.
func stateOf(p solver.Position) int {
	state, _ := strconv.Atoi(p.String())
	return state
}

func positionOf(state int) solver.Position {
	p, _ := solver.ParsePosition(strconv.Itoa(state), solver.MinPegs)
	return p
}

// put returns the state with a disc on a peg, however it got there.
func put(state, disc, peg int) int {
	digits := []byte(strconv.Itoa(state))
	digits[len(digits)-disc] = byte('0' + peg)
	state, _ = strconv.Atoi(string(digits))
	return state
}

// clearOne puts the first disc that is in the largest's way on the spare peg.
func clearOne(state int) int {
	for disc := 1; disc < int(tower); disc++ {
		if positionOf(state).Peg(disc) != figure.Spare {
			return put(state, disc, figure.Spare)
		}
	}
	return state
}

func drawFree(s *figure.Sheet, state int) {
	position, largest := positionOf(state), int(tower)
	b := s.Board(s.Whole(), position)
	covered, taken := position.Top(figure.Start) != largest, position.Height(figure.Goal) > 0
	if covered {
		b.Objection(figure.Start, "covered")
	}
	switch {
	case taken:
		b.Objection(figure.Goal, "taken")
	case covered:
		b.Ghost(largest, figure.Goal)
	default:
		b.Way(largest, figure.Start, figure.Goal)
	}
	for disc := 1; disc < largest; disc++ {
		b.Offer(disc, disc, b.Disc(disc), put(state, disc, position.Peg(disc)%3+1), func(peg int) int { return put(state, disc, peg) })
	}
}

func openOnce() figure.Opened { return figure.Opened(0).Deeper(tower) }

func openDeeper(state int) int { return int(figure.Opened(state).Deeper(tower)) }

func openAll() (o figure.Opened) {
	for range tower {
		o = o.Deeper(tower)
	}
	return o
}

// towerTree returns the tree whose jobs are towers to carry.
func towerTree(s *figure.Sheet, opened figure.Opened) figure.Tree {
	return figure.Tree{Opened: opened, Until: tower.Moves(), Step: figure.Letter, Job: func(size, middle int) (string, string) {
		m := tower.Move(middle)
		return s.Lang.T("why.tower-way", size, m.From, m.To), s.Lang.T("why.tower", size)
	}}
}

func drawThree(s *figure.Sheet, stage int) {
	top, bottom := s.Split(0.56)
	at, smaller := stages()[stage], int(tower)-1
	b := s.Board(top, tower.After(at))
	wrapped := b.Wrap(smaller)
	tree := towerTree(s, openOnce())
	tree.Until = at
	s.Strip(bottom, tower).Tree(tree)
	if at == tower.Moves() {
		return
	}
	first, last, r := 1, smaller, wrapped
	if tower.Move(at+1).Disc == int(tower) {
		first, last, r = int(tower), int(tower), b.Disc(int(tower))
	}
	to := tower.After(stages()[stage+1]).Peg(last)
	b.Way(last, tower.After(at).Peg(last), to)
	b.Offer(first, last, r, stage+1, func(peg int) int {
		if peg == to {
			return stage + 1
		}
		return stage
	})
}

// drawOpen has the board wait at the middle of the tower that was opened last.
func drawOpen(s *figure.Sheet, state int) {
	top, bottom := s.Split(0.56)
	opened := figure.Opened(state)
	m := tower.Move(opened.Last())
	b := s.Board(top, tower.After(opened.Last()-1))
	b.Wrap(m.Disc - 1)
	b.Way(m.Disc, m.From, m.To)
	tree := towerTree(s, opened)
	tree.Tappable = true
	s.Strip(bottom, tower).Tree(tree)
}

func drawPlay(s *figure.Sheet, m int) {
	top, bottom := s.Split(0.56)
	s.Board(top, tower.After(m))
	strip, tree := s.Strip(bottom, tower), towerTree(s, openAll())
	tree.Flat = true
	strip.Highlight(m)
	strip.Tree(tree)
	strip.Scrub()
}

func drawFewest(s *figure.Sheet, discs int) {
	top, bottom := s.Split(0.5)
	b := s.Board(top, figure.Tower(discs).After(0))
	b.Ghost(discs, figure.Goal)
	if discs > 1 {
		b.Wrap(discs - 1)
		b.Way(discs-1, figure.Start, figure.Spare)
	}
	drawRows(s, bottom, discs, false)
}

// drawRows draws the moves of each tower under those of the last, which they are two copies of.
// With a spare square at its end, a row is exactly twice the last.
func drawRows(s *figure.Sheet, r sprite.Rect, discs int, spare bool) {
	r = sprite.Around(r.Centre(), r.W, min(r.H, r.W*0.6, 260))
	sums, rows := figure.Beside(r, max(0.2, min(115/r.W, 0.3)))
	for t := figure.Tower(1); int(t) <= discs; t++ {
		n, moves := int(t), t.Moves()
		row, half := s.Strip(rows, tower).Row(n-1, bits).Shifted(-1), moves/2
		for i, disc := range t.Discs() {
			p := s.Chip(figure.Key("row", n, i), disc, figure.Letter(disc), row.Span(i+1, i+1))
			p.Parent = figure.Key("row", n-1, i%(half+1))
			if i == half {
				p.Parent, p.Wait = figure.Key("disc", disc), 0.3
			}
			if spare && i == half && half > 0 { // it fills the spare square of the first copy
				p.Edge = s.Palette.Ink
			}
			s.Add(p)
		}
		sum := s.Lang.T("why.sum", half, moves)
		switch {
		case spare:
			s.Add(scene.Piece{Key: figure.Key("spare", n), Rect: row.Span(moves+1, moves+1), Radius: 4, Edge: s.Palette.Ink, Wait: float64(n-1) / 6})
			sum = s.Lang.T("why.power", moves+1, n)
		case n == 1:
			sum = strconv.Itoa(moves)
		}
		s.Label(figure.Key("sum", n), sum, sprite.Box(sums.X, row.Y, sums.W, row.H), s.Palette.Ink)
		s.Say("row", n, locale.Rich(sum))
	}
}
