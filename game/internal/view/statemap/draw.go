package statemap

import (
	"math"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

const (
	// mapDetail is the most levels of triangles that are drawn.
	mapDetail = 5
	// maxTrail is the most stretches of the path taken that are drawn, the latest first.
	maxTrail = 512
)

// graph is the map being drawn.
type graph struct {
	*board.Painter
	viewport
	levels int
	finest int     // the levels inside each of the smallest triangles drawn
	weight float64 // of the paths
	rule   solver.Rule
	// nearest is the drawn site that is closest to the pointer, if any is within reach.
	nearest site
	reach   float64
	pointed bool
}

func draw(painter *board.Painter, levels int) {
	g := graph{Painter: painter, levels: levels, rule: painter.Game.Puzzle.Rule, reach: 22}
	area, here, text := g.Area, siteOf(g.Game.Position), sprite.Clamp(g.Area.W/26, max(11, g.LeastText), 18)
	// A part of the map leaves room for the moves that lead out of it.
	beyond := 0.0
	if g.levels < g.Discs {
		beyond = 1 / (math.Ldexp(1, g.levels) - 1)
	}
	// In Present the board is the preview, and large type leaves no room for a key.
	bare, floor := g.LeastText > 0, area.Bottom()-text*3.5
	if bare {
		floor = area.Bottom() - text*2
	}
	width := max(min((area.W-28)/(1+2*beyond), (floor-area.Y-max(26, g.LeastText*2))/rise/(1+2*beyond)), 8)
	left := sprite.At(area.Centre().X-width/2, floor-beyond*width*rise)
	g.viewport = viewportAround(here, g.levels, left, width)
	g.weight = g.Stroke(sprite.Clamp(g.step/4, 2.5, 5))
	if g.rule == solver.Cyclic { // the arrowheads must stand out from the lines
		g.weight = g.Stroke(sprite.Clamp(g.step/8, 2, 4))
	}

	detail := mapDetail
	if g.Racing {
		detail--
	}
	g.finest = max(g.levels-detail, 0)
	g.drawTriangle(g.origin, g.origin.corners(g.Discs, g.levels), g.levels)
	g.drawCorners(text)
	g.drawTrail()
	if g.Display.May.SeeWayOn() {
		g.drawPlan(g.Game.Ahead.Route, g.Game.Ahead.Done, g.Game.Ahead.Route.Len(), g.drawOnward)
	}
	g.drawHere(here)

	// The previews go in the upper corners, and grow into any height that the triangle leaves.
	spare := left.Y - width*rise - area.Y
	side := min(area.W*0.24+spare*0.42, area.W/2-16)
	if !bare {
		g.drawKey(area.Bottom()-text*0.7, text)
		g.drawPreview(sprite.Box(area.X, area.Y, side, side*0.56+text*1.6), text)
	}
	if g.levels < g.Discs {
		g.drawOverview(here, sprite.Box(area.Right()-side*0.8-6, area.Y+6, side*0.8, side*0.8*rise))
	}
}

// drawTriangle draws the positions of the smallest discs, with each move in its disc's colour.
func (g *graph) drawTriangle(s site, pegs corners, levels int) {
	if levels == g.finest {
		p := g.point(s)
		if levels > 0 {
			side := g.step * math.Ldexp(1, levels)
			g.Triangle(sprite.Box(p.X, p.Y-side*rise, side, side*rise), theme.Mix(g.Palette.Faint, g.Palette.Line, 0.3))
		} else {
			g.Dot(p, sprite.Clamp(g.step/7, 1.4, 6), g.Palette.Line)
		}
		g.consider(s, 1)
		return
	}
	half := uint64(1) << (levels - 1)
	if colour, last := theme.Fade(g.Palette.Edge(g.Colour(levels)), 0.8), half-1; g.finest == 0 {
		width := sprite.Clamp(g.step/12, 1, 2.5)
		if g.rule == solver.Adjacent { // with a third of the lines gone there is room to show the one path
			width = sprite.Clamp(g.step/7, 1.5, 3.5)
		}
		for _, bridge := range [3]struct {
			a, b     site
			from, to int
		}{
			{site{last, 0}, site{half, 0}, pegs[0], pegs[2]},
			{site{0, last}, site{0, half}, pegs[0], pegs[1]},
			{site{half, last}, site{last, half}, pegs[2], pegs[1]},
		} {
			a, b := site{s.right + bridge.a.right, s.up + bridge.a.up}, site{s.right + bridge.b.right, s.up + bridge.b.up}
			g.drawMove(solver.Move{Disc: levels, From: bridge.from, To: bridge.to}, g.point(a), g.point(b), width, colour)
		}
	}
	g.drawTriangle(s, pegs.third(0), levels-1)
	g.drawTriangle(site{s.right + half, s.up}, pegs.third(2), levels-1)
	g.drawTriangle(site{s.right, s.up + half}, pegs.third(1), levels-1)
}

// consider makes a site the one pointed at, if it is the nearest so far. A pull
// above 1 makes it easier to hit.
func (g *graph) consider(s site, pull float64) {
	if g.Pointer != nil {
		if distance := g.Pointer.Distance(g.point(s)) / pull; distance < g.reach {
			g.nearest, g.reach, g.pointed = s, distance, true
		}
	}
}

// drawCorners names the corners that are whole towers, and draws the moves that leave by the others.
func (g *graph) drawCorners(text float64) {
	o := g.origin
	for _, corner := range [3]site{o, {o.right + g.side, o.up}, {o.right, o.up + g.side}} {
		p, where := corner.position(g.Discs), g.point(corner)
		if peg := p.TowerPeg(); peg != 0 {
			away := text*0.6 + g.radius() + 3
			label := sprite.At(where.X, where.Y+away)
			if corner.up != o.up {
				label.Y = where.Y - away
			}
			g.Text(strconv.Itoa(peg), label, sprite.Centre, sprite.Bold(text), g.Palette.Ink)
			if g.Game.Puzzle.SolvedAt(p) {
				g.Icon(ui.IconFlag, sprite.At(label.X+math.Copysign(text*1.1, g.Area.Centre().X+1-label.X), label.Y), text*1.2, g.Palette.Good)
			}
		}
		for _, move := range p.LegalMoves() {
			if move.Disc > g.levels {
				after, _ := p.Move(move.From, move.To) // it is legal
				g.drawMove(move, where, g.point(siteOf(after)), 1.5, g.Palette.Edge(g.Colour(move.Disc)))
			}
		}
	}
}

func (g *graph) drawOnward(from, to sprite.Point) {
	// A whole number of dots to a move, counted from the far end, stand still as the near end moves.
	spacing := g.weight * 2
	if g.levels <= mapDetail {
		spacing = g.step / math.Max(math.Round(g.step/spacing), 1)
	}
	g.Line(from, to, g.weight*2+3, theme.Fade(g.Palette.Good, 0.22))
	if g.showsDirections() { // dots would hide the arrowhead
		g.Line(from, to, g.weight*0.65, g.Palette.Good)
		g.drawDirection(from, to, g.weight*0.65, g.Palette.Good)
		return
	}
	g.Dots(sprite.Trail{to, from}, g.weight*0.6+0.4, spacing*0.9999, g.Palette.Good) // rounding must not lose the last
}

func (g *graph) drawTaken(from, to sprite.Point) { g.drawStretch(from, to, g.Palette.Accent) }

func (g *graph) drawStretch(from, to sprite.Point, colour theme.Color) {
	g.Line(from, to, g.weight, colour)
	g.Dot(from, g.weight/2, colour)
	g.drawDirection(from, to, g.weight*0.75, colour)
}

// drawTrail draws the path taken, with the moves that wasted time on top.
func (g *graph) drawTrail() {
	var detours []sprite.Point
	for k, stretches := g.Game.Head, 0; !k.IsZero() && stretches < maxTrail; stretches++ {
		if plan, planned := g.Game.PlanOf(k); planned {
			drawn := g.drawPlan(plan.Route, 0, plan.Done, g.drawTaken)
			k, stretches = k.Minus(plan.Done), stretches+max(g.Discs/2, drawn/8)
			continue
		}
		_, before := g.Game.At(k.Minus(1))
		_, after := g.Game.At(k)
		if from, to, shown := g.segment(siteOf(before), siteOf(after)); shown && g.Game.WasteOf(k) > 0 {
			detours = append(detours, from, to)
		} else if shown {
			g.drawTaken(from, to)
		}
		k = k.Minus(1)
	}
	for i := 0; i < len(detours); i += 2 {
		g.drawDetour(detours[i], detours[i+1])
	}
}

// drawDetour draws a hollow line, which differs from the path by more than its colour.
func (g *graph) drawDetour(from, to sprite.Point) {
	g.Line(from, to, g.weight+2.5, g.Palette.Bad)
	g.drawDirection(from, to, g.weight*0.75, g.Palette.Bad)
	g.Line(from, to, g.weight*0.4, g.Palette.Card)
}

// radius returns the size of the mark on the current position.
func (g *graph) radius() float64 { return sprite.Clamp(g.step/3, 4.5, 9) }

// drawHere draws the current position and its neighbours, which can be chosen.
func (g *graph) drawHere(here site) {
	radius := g.radius()
	for _, move := range g.Game.Puzzle.Neighbours(g.Game.Position) {
		if g.levels > mapDetail || !g.Display.May.MoveDiscs || g.Board.Playing {
			break
		}
		next := siteOf(move.After)
		g.Dot(g.point(next), radius*0.8, g.Palette.Ink)
		g.Dot(g.point(next), radius*0.8-1.3, g.Colour(move.Disc))
		g.consider(next, 1.3)
		if g.pointed && g.nearest == next {
			g.Offer("move:"+strconv.Itoa(move.From)+strconv.Itoa(move.To), func() { g.Board.Move(move.From, move.To) })
		}
	}
	where := g.point(here)
	if f := g.Board.Flight; f.Move.From != f.Move.To {
		where = g.point(siteOf(f.Before)).Toward(where, sprite.Ease(f.Progress()))
	}
	g.Dot(where, radius+2.5, g.Palette.Card)
	g.Dot(where, radius+1, g.Palette.Ink)
	g.Dot(where, radius*0.4, g.Palette.Card)
	if g.pointed {
		g.Ring(g.point(g.nearest), radius+4, 2, g.Palette.Accent)
	}
}

func (g *graph) drawKey(y, text float64) {
	x, font := g.Area.X, g.Font(min(text, g.Area.W/23))
	for i, draw := range [...]func(from, to sprite.Point){g.drawTaken, g.drawDetour, g.drawOnward} {
		if i < 2 || g.Display.May.SeeWayOn() {
			draw(sprite.At(x+3, y), sprite.At(x+text*1.4+3, y))
			x += text*1.4 + 9
			x += g.Text(g.Lang.T("map.key-"+[...]string{"taken", "detour", "onward"}[i]), sprite.At(x, y), sprite.Left, font, g.Palette.Muted) + text*0.7
		}
	}
}

// drawPreview draws the position pointed at, or else the current one.
func (g *graph) drawPreview(area sprite.Rect, text float64) {
	if g.Racing {
		return
	}
	p, caption := g.Game.Position, locale.M("map.you")
	g.Fill(area, 8, g.Palette.Note)
	if g.pointed {
		g.Outline(area, 8, 2, g.Palette.Accent)
		if pointed := g.nearest.position(g.Discs); pointed != p {
			p, caption = pointed, g.describe(pointed, g.Game.PlanFrom(pointed))
		}
	}
	g.DrawMiniature(sprite.Box(area.X+5, area.Y+6, area.W-10, area.H-text*1.6-6), p)
	line := g.Lang.Say(caption)
	g.Text(line, sprite.At(area.Centre().X, area.Bottom()-text*0.8), sprite.Centre, g.Font(text).Fit(line, area.W-8), g.Palette.Ink)
}

func (g *graph) describe(p solver.Position, plan game.Plan) locale.Msg {
	const longest = 9_999_999
	for _, next := range g.Game.Puzzle.Neighbours(g.Game.Position) {
		if next.After == p {
			return locale.M("map.count", g.Game.Notation().Chip(next.Move))
		}
	}
	switch {
	case plan.Len() == 0:
		return locale.M("map.goal")
	case !g.Display.May.SeeMinimum || plan.Len() > longest:
		return locale.Msg{}
	}
	return locale.M("map.away", plan.Len())
}

// drawOverview draws the whole map, small, with the place that the large one shows.
func (g *graph) drawOverview(here site, area sprite.Rect) {
	const detail = 3
	whole := graph{Painter: &board.Painter{Surface: &ui.Surface{Canvas: g.Canvas, Palette: g.Palette}}} // without the pointer
	whole.viewport = viewportAround(here, g.Discs, sprite.At(area.X, area.Bottom()), area.W)
	whole.finest = max(g.Discs-detail, 1)
	whole.drawTriangle(site{}, corners{1, 2, 3}, g.Discs)
	middle := whole.point(site{g.origin.right + g.side/3, g.origin.up + g.side/3})
	g.Ring(middle, max(whole.step*float64(g.side)*0.62, 5), 2, g.Palette.Accent)
}
