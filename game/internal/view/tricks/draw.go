package tricks

import (
	"math"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// DrawUnder adds the aids of the colour trick and the smallest-disc trick to the board.
func (view) DrawUnder(p *board.Painter, g board.Geometry) {
	if p.Pairs && p.Game.Puzzle.IsClassic() {
		drawBases(p, g)
	}
	if !p.Game.OnClassicRoute() || p.Game.Solved() || p.Racing {
		return
	}
	if p.Display.Method == "iterative" {
		drawCircuit(p, g, explain.Direction(p.Game, 1))
	}
	if p.Pairs && p.Board.Lifted != 0 && p.Display.May.Hint {
		drawVerdicts(p, g)
	}
}

func drawBases(p *board.Painter, g board.Geometry) {
	for peg := 1; peg <= g.Pegs; peg++ {
		paint := p.Display.Painted[peg-1]
		if p.Display.May.SeeBases {
			paint = board.Paint{On: true, Pair: p.Game.BaseColour(peg)}
		}
		if !paint.On {
			continue
		}
		base := sprite.Box(g.PegX(peg)-g.Wide/2-2, g.Floor, g.Wide+4, g.BaseHeight+1)
		p.Fill(base, 4, p.Palette.Pair[paint.Pair])
		p.DrawPattern(base, paint.Pair, 0)
	}
}

// drawVerdicts marks where the colour rule lets the lifted disc go, and where not.
func drawVerdicts(p *board.Painter, g board.Geometry) {
	for to := 1; to <= g.Pegs; to++ {
		icon, colour := ui.IconClose, p.Palette.Bad
		switch explain.ColourRule(p.Game, p.Game.Position, p.Board.Lifted, to) {
		case explain.Illegal:
			continue
		case explain.Allowed:
			icon, colour = ui.IconCheck, p.Palette.Good
		}
		centre := sprite.At(g.PegX(to), max(g.PegTop-18, g.Area.Y+16))
		p.Dot(centre, 14, colour)
		p.Icon(icon, centre, 20, p.Palette.Card)
	}
}

// drawCircuit draws the smallest disc's way round the pegs, with the step that
// it takes next stronger when it is its turn.
func drawCircuit(p *board.Painter, g board.Geometry, direction int) {
	for from := 1; from <= g.Pegs; from++ {
		to := (from+direction+2)%3 + 1
		colour, width := theme.Fade(p.Palette.Muted, 0.55), p.Stroke(1.5)
		if p.Game.Position.Top(from) == 1 && p.Game.Counter()%2 == 0 {
			colour, width = p.Palette.Edge(p.Colour(1)), p.Stroke(3.5)
		}
		start, end := sprite.At(g.PegX(from), g.PegTop+4), sprite.At(g.PegX(to), g.PegTop+4)
		gap := math.Copysign(min(g.Column/5, 26), end.X-start.X)
		arrow := sprite.Trail{sprite.At(start.X+gap, start.Y), sprite.At(end.X-gap, end.Y)}
		if to != from+direction { // the way round, over the top
			arrow = g.Arc(from, to)
		}
		for i := 1; i < len(arrow); i++ {
			p.Line(arrow[i-1], arrow[i], width, colour)
		}
		p.Arrowhead(arrow.After(arrow.Length()-8), arrow[len(arrow)-1], 5+2*width, width, colour)
	}
}
