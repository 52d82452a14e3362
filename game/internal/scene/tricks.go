package scene

import (
	"math"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// drawTricks adds the aids of the colour trick and the smallest-disc trick to the board.
func (v *view) drawTricks(g Geometry) {
	if v.paintsPairs() && v.game.Puzzle.IsClassic() {
		v.drawBases(g)
	}
	if !v.game.OnClassicRoute() || v.game.Solved() || v.state.Racing() {
		return
	}
	if v.display.Method == "iterative" {
		v.drawCircuit(g, explain.Direction(v.game, 1))
	}
	if v.paintsPairs() && v.board.Lifted != 0 && !v.display.Hide.Has("hint") {
		v.drawVerdicts(g)
	}
}

func (v *view) drawBases(g Geometry) {
	for peg := 1; peg <= g.pegs; peg++ {
		pair := v.game.BaseColour(peg)
		if v.display.Hide.Has(app.HideBases) {
			pair = v.display.Paint[peg-1] - 1
		}
		if pair < 0 {
			continue
		}
		base := box(g.pegX(peg)-g.wide/2-2, g.floor, g.wide+4, g.baseHeight+1)
		v.Fill(base, 4, v.palette.Pair[pair])
		v.drawPattern(base, pair, 0)
	}
}

// drawPattern marks one colour of the pair with dots and the other with bars,
// keeping clear of the middle.
func (v *view) drawPattern(r rect, pair int, clear float64) {
	ink, centre := theme.Fade(theme.InkOn(v.palette.Pair[pair]), 0.45), r.Centre()
	step := max(r.H*0.5, 9)
	for offset := clear + step/2; offset < r.W/2-r.H*0.35; offset += step {
		for _, x := range [2]float64{centre.X - offset, centre.X + offset} {
			if pair == 0 {
				v.Dot(at(x, centre.Y), max(r.H/9, 1.5), ink)
			} else {
				v.Fill(sprite.Around(at(x, centre.Y), max(r.H/12, 1.5), r.H*0.56), 0, ink)
			}
		}
	}
}

// drawVerdicts marks where the colour rule lets the lifted disc go, and where not.
func (v *view) drawVerdicts(g Geometry) {
	for to := 1; to <= g.pegs; to++ {
		icon, colour := ui.IconClose, v.palette.Bad
		switch explain.ColourRule(v.game, v.game.Position, v.board.Lifted, to) {
		case explain.Illegal:
			continue
		case explain.Allowed:
			icon, colour = ui.IconCheck, v.palette.Good
		}
		centre := at(g.pegX(to), max(g.pegTop-18, g.area.Y+16))
		v.Dot(centre, 14, colour)
		v.Icon(icon, centre, 20, v.palette.Card)
	}
}

// drawCircuit draws the smallest disc's way round the pegs, with the step that
// it takes next stronger when it is its turn.
func (v *view) drawCircuit(g Geometry, direction int) {
	for from := 1; from <= g.pegs; from++ {
		to := (from+direction+2)%3 + 1
		colour, width := theme.Fade(v.palette.Muted, 0.55), v.stroke(1.5)
		if v.game.Position.Top(from) == 1 && v.game.Counter()%2 == 0 {
			colour, width = v.palette.Edge(v.colour(1)), v.stroke(3.5)
		}
		start, end := at(g.pegX(from), g.pegTop+4), at(g.pegX(to), g.pegTop+4)
		gap := math.Copysign(min(g.column/5, 26), end.X-start.X)
		arrow := trail{at(start.X+gap, start.Y), at(end.X-gap, end.Y)}
		if to != from+direction { // the way round, over the top
			arrow = g.arc(from, to)
		}
		for i := 1; i < len(arrow); i++ {
			v.Line(arrow[i-1], arrow[i], width, colour)
		}
		v.arrowhead(arrow.after(arrow.length()-8), arrow[len(arrow)-1], width, colour)
	}
}

func (v *view) arrowhead(from, tip point, width float64, colour theme.Color) {
	back := tip.Toward(from, (5+2*width)/max(tip.Distance(from), 1))
	dx, dy := (back.Y-tip.Y)*0.6, (tip.X-back.X)*0.6
	v.Line(at(back.X+dx, back.Y+dy), tip, width, colour)
	v.Line(at(back.X-dx, back.Y-dy), tip, width, colour)
}
