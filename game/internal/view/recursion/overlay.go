package recursion

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// DrawOver outlines the chosen call's sub-tower on the board, and returns
// each peg's role in that call, or nil for the puzzle's own roles.
func (v *view) DrawOver(p *board.Painter, g board.Geometry) []string {
	flight := p.Board.Flight
	airborne, where := g.Airborne(p.Board)
	if t := v.trial; t != nil {
		if t.ended() && airborne == 0 {
			return drawBreakdown(p, g, t)
		}
		return nil
	}
	if !p.Display.Views.Has(name) || p.Racing || p.Display.Covered || p.Board.Lifted != 0 {
		return nil
	}
	m, chosen := v.moment(p.Game)
	if len(m.Stack) == 0 {
		return nil
	}
	f := &m.Stack[chosen]
	roles := make([]string, g.Pegs)
	for peg := 1; peg <= g.Pegs; peg++ {
		var bottom, under, held int // of the call's discs on this peg
		for i, disc := range p.Game.Position.Stack(peg) {
			if disc > f.Largest {
				under = i + 1
			} else if disc >= f.Smallest && (disc > airborne || disc < airborne-flight.Riders) {
				bottom, held = max(bottom, disc), held+1
			}
		}
		if held > 0 {
			outlineDiscs(p, g, g.Slot(peg, under), bottom, held)
		}
		roles[peg-1] = p.Lang.T("recursion.busy")
		if f.Pegs.Has(peg) {
			roles[peg-1] = p.Lang.T("recursion.free")
		}
	}
	if flight.Riders > 0 {
		outlineDiscs(p, g, where, airborne, flight.Riders+1)
	}
	if f.Kind == calls.Plan {
		return nil
	}
	return nameRoles(p, roles, [3]int{f.From, f.Spare(), f.To})
}

func nameRoles(p *board.Painter, roles []string, pegs [3]int) []string {
	for role, peg := range pegs {
		roles[peg-1] = p.Lang.Say(explain.Roles[role])
	}
	return roles
}

// outlineDiscs draws a frame around some discs, given the lowest and its middle.
func outlineDiscs(p *board.Painter, g board.Geometry, lowest sprite.Point, disc, discs int) {
	r := sprite.Around(lowest, g.Width(disc), g.Thickness)
	rise := float64(discs-1) * g.Pitch
	p.Outline(sprite.Box(r.X, r.Y-rise, r.W, r.H+rise).Inset(-5, -3), min(g.Thickness/2+3, 14), p.Stroke(2.5), p.Palette.Accent)
}

// drawBreakdown shows why a changed algorithm stopped, and returns the roles in the call at fault.
func drawBreakdown(p *board.Painter, g board.Geometry, t *trial) []string {
	o, bad := t.outcome, p.Palette.Bad
	switch o.Ending {
	case calls.Runaway:
		// The calls pile up to the top of the board, and out of it.
		pitch := sprite.Clamp(g.Area.H/12, 17, 34)
		c, x := o.Stack[0], g.PegX(o.Stack[0].Pegs[calls.Spare])
		for y := g.Floor - pitch/2 - 2; y > g.Area.Y-pitch; y -= pitch {
			card, text := sprite.Around(sprite.At(x, y), min(g.Column-8, pitch*7), pitch-2), callText(p.Lang, c)
			p.Fill(card, 5, p.Palette.BadSoft)
			p.Outline(card, 5, 1, bad)
			p.Text(text, card.Centre(), sprite.Centre, p.Font(pitch*0.62).Fit(text, card.W-6), bad)
			c = c.Inner(t.recipe.First)
		}
	case calls.Illegal:
		pegs := o.Stack[len(o.Stack)-1].Pegs
		from, to := pegs[calls.Source], pegs[calls.Target]
		arc := g.Arc(from, to)
		p.Dots(arc, 2.4, 10, bad)
		culprit := g.Disc(1, from, 0) // where a disc was expected
		if disc := o.End.Top(from); disc != 0 {
			culprit = g.Disc(disc, from, o.End.Height(from)-1)
			ghost := g.Disc(disc, to, o.End.Height(to))
			p.Fill(ghost, ghost.H/2, theme.Fade(p.Colour(disc), 0.45))
			p.Outline(ghost, ghost.H/2, 3, bad)
		}
		p.Outline(culprit.Inset(-3, -3), culprit.H/2+3, 3, bad)
		p.Icon(ui.IconDown, g.Clear(to), 30, bad)
		p.Dot(arc[len(arc)/2], 13, bad)
		p.Icon(ui.IconClose, arc[len(arc)/2], 20, p.Palette.Card)
		return nameRoles(p, make([]string, g.Pegs), pegs)
	}
	return nil
}
