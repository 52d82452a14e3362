package scene

import (
	"math"
	"strconv"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

func (v *view) drawBoard() {
	g := Measure(v.area, v.game.Position)
	v.drawStand(g)
	v.drawTricks(g)
	airborne, where := g.airborne(v.board)
	v.drawGuides(g, airborne)
	v.drawStacks(g, v.game.Position, airborne, v.state.Blurred())
	v.drawPegLabels(g, v.markList(g, v.outlineFrame(g)))
	if airborne != 0 {
		held := sprite.Around(where, max(g.width(airborne), 22), g.heldThickness())
		v.Fill(box(held.X+2, held.Y+4, held.W-4, held.H), held.H/2, theme.Fade(theme.Black, 0.16))
		v.drawDisc(airborne, held)
		edge := v.palette.Ink
		if v.board.Flight.Bounce != 0 {
			edge = v.palette.Bad
		}
		v.Outline(held.Inset(-1, -1), held.H/2+1, 2.5, edge)
	}
	if v.board.Party > 0 && !v.display.Hide.Has(app.HideWin) {
		v.drawConfetti()
	}
}

// drawStand draws the base and the pegs.
func (v *view) drawStand(g Geometry) {
	margin := min((g.column-g.wide)/3, 18)
	base := box(g.area.X+margin, g.floor, g.area.W-2*margin, g.baseHeight)
	width := math.Round(clamp(g.narrow/7, 3, g.baseHeight*0.75))
	for peg := 1; peg <= g.pegs; peg++ {
		v.Fill(box(g.pegX(peg)-width/2, g.pegTop, width, g.floor-g.pegTop+width/2), width/2, v.palette.Wood)
	}
	v.Fill(base, g.baseHeight/2.5, v.palette.WoodDark)
	v.Fill(box(base.X, base.Y, base.W, base.H*0.36), g.baseHeight/5, v.palette.Wood)
}

// drawStacks draws the discs at rest. The smallest, if blurred, are a steady
// haze over every peg.
func (v *view) drawStacks(g Geometry, p solver.Position, airborne, blurred int) {
	for peg := 1; peg <= g.pegs; peg++ {
		under, top := 0, 0
		for _, disc := range p.Stack(peg) {
			if (disc > airborne || disc < airborne-v.board.Flight.Riders) && disc > blurred {
				v.drawDisc(disc, g.Disc(disc, peg, under))
				under, top = under+1, disc
			}
		}
		for disc := blurred; disc >= 1; disc-- {
			haze := g.Disc(disc, peg, under+blurred-disc)
			v.Fill(haze, roundness(haze), theme.Fade(v.colour(disc), 0.3))
		}
		// Thin discs have no room for labels, so the one that can move gets a tag.
		if top != 0 && blurred == 0 && g.thickness < minLabelled {
			v.tag(top, at(g.pegX(peg), g.slot(peg, under).Y-9), 16)
		}
	}
}

// minLabelled is the height of the thinnest disc that carries its label.
const minLabelled = 11

// roundness returns the radius of a disc's ends. On a thin one it would not show, and a square end is cheaper.
func roundness(disc rect) float64 {
	if disc.H < 5 {
		return 0
	}
	return disc.H / 2
}

func (v *view) drawDisc(disc int, r rect) {
	colour := v.colour(disc)
	v.Fill(box(r.X, r.Y, r.W, math.Ceil(r.H)), roundness(r), colour)
	if r.H < minLabelled {
		return
	}
	if v.paintsPairs() {
		v.drawPattern(r, v.game.Puzzle.ColourOf(disc), r.H*0.55)
	} else {
		v.Fill(box(r.X+r.H*0.4, r.Y+r.H*0.11, r.W-r.H*0.8, r.H*0.24), r.H*0.12, theme.Fade(theme.White, 0.26))
	}
	if v.palette.Heavy {
		v.Outline(r, r.H/2, 2, v.palette.Ink)
	}
	v.Text(v.label(disc), r.Centre(), sprite.Centre, bold(clamp(r.H*0.64, 10, 40)), theme.InkOn(colour))
}

// drawGuides shows where the disc in the air is going or may go, and the hint.
func (v *view) drawGuides(g Geometry, airborne int) {
	b, p := v.board, v.game.Position
	if m := b.Flight.Move; m.From != m.To && b.Flight.Origin == app.FromStack {
		v.dots(g.arc(m.From, m.To), 1.4, 9, v.palette.Edge(v.colour(m.Disc)))
		v.drawGhost(g, m.Disc, m.To, p.Height(m.To)-1-b.Flight.Riders, false)
	}
	for to := 1; to <= g.pegs && b.Lifted != 0; to++ {
		if p.Legal(b.Lifted, to) {
			v.drawGhost(g, airborne, to, p.Height(to), b.Drag.Over == to)
		}
	}
	if m := b.Hint; m.Disc != 0 {
		v.dots(g.arc(m.From, m.To), 2.4, 10, v.palette.Accent)
		v.Icon(ui.IconDown, g.clear(m.To), 30, v.palette.Accent)
		if b.Lifted != m.From {
			v.drawGhost(g, m.Disc, m.To, p.Height(m.To), true)
			v.Outline(g.Disc(m.Disc, m.From, p.Height(m.From)-1).Inset(-4, -4), g.thickness/2+4, 3, v.palette.Accent)
		}
	}
}

// drawGhost outlines the place where a disc would land.
func (v *view) drawGhost(g Geometry, disc, peg, under int, strong bool) {
	r, colour, opacity := g.Disc(disc, peg, under), v.colour(disc), 0.14
	if strong {
		opacity = 0.4
	}
	v.Fill(r, r.H/2, theme.Fade(colour, opacity))
	v.Outline(r, r.H/2, v.stroke(1.5), theme.Fade(v.palette.Edge(colour), 0.45+opacity))
}

func (v *view) dots(t trail, radius, spacing float64, colour theme.Color) {
	for distance, length := 0.0, t.length(); distance <= length; distance += spacing {
		v.Dot(t.after(distance), radius, colour)
	}
}

// drawPegLabels writes each peg's number and role, and flags the goal. Names,
// if given, replace the puzzle's roles: a recursive call's, or a list's own.
func (v *view) drawPegLabels(g Geometry, names []string) {
	strip := g.area.Bottom() - g.floor - g.baseHeight
	for peg := 1; peg <= g.pegs; peg++ {
		role, number := explain.Role(v.game.Puzzle, peg), locale.Bold(strconv.Itoa(peg))
		line, colour := number+" "+v.lang.T("role."+role), v.palette.Muted
		aimless := v.display.Hide.Has(app.HideRoles)
		if names != nil {
			line, colour = number+" "+names[peg-1], v.palette.AccentInk
		} else if aimless || role == "spare" && g.column < 76 {
			line = number
		}
		font := v.font(clamp(min(strip*0.5, g.column/7.5), 13, 24)).Fit(line, g.column-6)
		if font.Size < 11 {
			font, line = v.font(13), number
		}
		centre := at(g.pegX(peg), g.area.Bottom()-strip/2)
		width := v.Text(line, centre, sprite.Centre, font, colour)
		if role != "goal" || aimless {
			continue
		}
		// The flag follows the word "goal", or flies from the peg where that is absent or too tight.
		flag := at(centre.X+width/2+font.Size*0.8, centre.Y)
		if names != nil || flag.X+font.Size/2 > centre.X+g.column/2 {
			flag = at(centre.X+font.Size/4+2, g.pegTop-font.Size*0.3)
		}
		v.Icon(ui.IconFlag, flag, font.Size*1.1, v.palette.Good)
	}
}

// drawMiniature draws a position, small and without labels, as a preview.
func (v *view) drawMiniature(area rect, p solver.Position) {
	column := area.W / float64(p.Pegs())
	pitch, floor := min((area.H-6)/float64(p.Discs()), 9), area.Bottom()-3
	for peg := 1; peg <= p.Pegs(); peg++ {
		x := area.X + (float64(peg)-0.5)*column
		v.Fill(box(x-1, area.Y, 2, area.H), 1, v.palette.Wood)
		for under, disc := range p.Stack(peg) {
			width := (column - 3) * (0.25 + 0.75*float64(disc)/float64(p.Discs()))
			v.Fill(box(x-width/2, floor-float64(under+1)*pitch, width, pitch), math.Floor(pitch/2), v.colour(disc))
		}
	}
	v.Fill(box(area.X, floor, area.W, 3), 1.5, v.palette.WoodDark)
}
