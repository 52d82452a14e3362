package chapter

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
)

// beat shows why disc k moves every 2^k moves: its bit flips half as often as the one before.
func beat() []Beat {
	row := func(key string, disc int) Beat {
		return Beat{
			Key: key, End: tower.Moves(), Pace: 0.4, Heard: true,
			draw: func(s *figure.Sheet, m int) { drawBit(s, disc, m) },
			says: func(int) (string, []any) { return "", []any{turnsOf(disc)[0], gapOf(disc)} },
			Note: func(m int) int {
				if noteOf(m) == disc {
					return disc
				}
				return 0
			},
		}
	}
	return []Beat{
		{Key: "pull", End: 1, draw: drawPull},
		row("first", 1), row("second", 2), row("third", 3),
		{Key: "all", recap: true, End: tower.Moves(), Pace: 0.4, Note: noteOf, Heard: true, draw: drawAll},
		{Key: "share", End: bits, draw: drawShare, says: func(rows int) (string, []any) {
			var turns []string
			for disc := 1; disc <= bits; disc++ {
				turns = append(turns, strconv.Itoa(len(turnsOf(disc))))
			}
			return nameIf(rows > 0 && rows < bits, "more"), []any{strings.Join(turns, " + "), figure.Letter(max(rows, 1))}
		}},
	}
}

// turnsOf returns the moves that a disc makes.
func turnsOf(disc int) (moves []int) {
	for i, mover := range tower.Discs() {
		if mover == disc {
			moves = append(moves, i+1)
		}
	}
	return moves
}

// gapOf returns the moves from one of a disc's turns to the next: its own, and those of the tower above it twice.
func gapOf(disc int) int { return figure.Tower(disc).Moves() + 1 }

// rhythmRows lays out the board and the counter at a move, and returns the strip whose rows are the discs'.
func rhythmRows(s *figure.Sheet, m int) figure.Strip {
	top, bottom := s.Split(0.4)
	drawPair(s, top, tower, m, m)
	strip := s.Strip(bottom, tower)
	strip.Highlight(m)
	strip.Band(0, 0.12).Numbers(1, tower.Moves())
	return strip.Band(0.12, 1)
}

// drawTurns draws a disc's moves along a row.
func drawTurns(row figure.Strip, disc int) {
	var numbers []string
	for _, m := range turnsOf(disc) {
		row.Add(row.Chip(figure.Key("move", m), disc, figure.Letter(disc), row.Cell(m)))
		numbers = append(numbers, strconv.Itoa(m))
	}
	row.Say("turns", figure.Letter(disc), locale.Rich(strings.Join(numbers, ", ")))
}

// drawRow draws them in the disc's own row, on a line.
func drawRow(rows figure.Strip, disc int) {
	row := rows.Row(disc-1, bits)
	r := row.Span(1, tower.Moves())
	row.Add(scene.Piece{Key: figure.Key("line", disc), Rect: sprite.Around(r.Centre(), r.W, 2), Fill: row.Palette.Line})
	drawTurns(row, disc)
}

// drawGap writes at the end of a disc's row how far apart its moves are.
func drawGap(rows figure.Strip, disc int) {
	end := tower.Moves() + 1
	r := rows.Row(disc-1, bits).Span(end, end)
	rows.Label(figure.Key("gap", disc), "+"+strconv.Itoa(gapOf(disc)), r.Inset(-3, 0), rows.Palette.Ink)
}

func drawPull(s *figure.Sheet, pulled int) {
	rows, first := rhythmRows(s, 0), len(s.Pieces)
	if pulled == 0 {
		ruler := rows.Band(0, 0.6)
		ruler.MoveMarks(tower.Moves(), fromDisc)
		s.Hold(first, scene.Grip{ID: "ruler", Rect: ruler.Rect, Tap: 1, Drop: dropFar(ruler.H/4, pulled)})
		return
	}
	for disc := 1; disc <= bits; disc++ {
		drawRow(rows, disc)
	}
}

// drawBit writes a disc's bit along its row as far as a count, with an arrow for each carry from the row above.
func drawBit(s *figure.Sheet, disc, count int) {
	rows := rhythmRows(s, count)
	for each := 1; each <= bits; each++ {
		row := rows.Row(each-1, bits)
		row.Rect = row.Inset(0, row.H/9)
		switch {
		case each < disc:
			row.Bit(each, 1, tower.Moves())
			drawGap(rows, each)
		case each == disc:
			row.Bit(each, 1, count)
		default:
			drawRow(rows, each)
		}
	}
	for m := 1; m <= count && disc > 1; m++ {
		if figure.TurnedOn(m) >= disc {
			above, below := rows.Row(disc-2, bits).Cell(m), rows.Row(disc-1, bits).Cell(m)
			x := above.Centre().X + min(above.W*0.36, 11)
			s.Arrow(figure.Key("carried", disc, m), sprite.At(x, above.Centre().Y), sprite.At(x, below.Y+below.H/5), 3, s.Palette.Accent)
		}
	}
	if count == tower.Moves() {
		drawGap(rows, disc)
	}
	rows.Headings("name", figure.Letter)
	rows.Scrub()
}

func drawAll(s *figure.Sheet, m int) {
	rows := rhythmRows(s, m)
	for disc := 1; disc <= bits; disc++ {
		drawRow(rows, disc)
		drawGap(rows, disc)
	}
	rows.Scrub()
}

// drawShare lifts the first rows into one line of places, a place for each move.
func drawShare(s *figure.Sheet, lifted int) {
	strip := s.Strip(s.Whole().Inset(0, s.Whole().H/10), tower)
	strip.Band(0, 0.12).Numbers(1, tower.Moves())
	line, rows := strip.Band(0.12, 0.28), strip.Band(0.36, 1)
	for m := 1; m <= tower.Moves(); m++ {
		s.Add(scene.Piece{Key: figure.Key("place", m), Rect: line.Cell(m).Inset(1, 1), Radius: 6, Edge: s.Palette.Line})
	}
	for disc := 1; disc <= bits; disc++ {
		if disc > lifted {
			drawRow(rows, disc)
			continue
		}
		drawTurns(line, disc)
		s.Label(figure.Key("share", disc), s.Lang.T("why.takes", figure.Letter(disc), len(turnsOf(disc))), rows.Row(disc-1, bits).Rect, s.Palette.Ink)
	}
	offerStep(s, strip.Rect, min(lifted+1, bits))
}
