package scene

import (
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// outlineFrame outlines the chosen call's sub-tower on the board, and returns
// each peg's role in that call, or nil for the puzzle's own roles.
func (v *view) outlineFrame(g Geometry) []string {
	flight := v.board.Flight
	airborne, where := g.airborne(v.board)
	for i := 1; i <= flight.Riders; i++ {
		v.drawDisc(airborne-i, sprite.Around(at(where.X, where.Y-float64(i)*g.pitch), g.width(airborne-i), g.thickness))
	}
	if trial := v.state.Recursion.Trial; trial != nil && v.state.Screen == "play" {
		if trial.Ended() && airborne == 0 {
			return v.drawBreakdown(g, trial.Outcome)
		}
		return nil
	}
	if !v.display.Views.Has("recursion") || v.state.Racing() || v.board.Lifted != 0 {
		return nil
	}
	m, chosen := v.state.Calls()
	if len(m.Stack) == 0 {
		return nil
	}
	f := &m.Stack[chosen]
	roles := make([]string, g.pegs)
	for peg := 1; peg <= g.pegs; peg++ {
		var bottom, under, held int // of the call's discs on this peg
		for i, disc := range v.game.Position.Stack(peg) {
			if disc > f.Largest {
				under = i + 1
			} else if disc >= f.Smallest && (disc > airborne || disc < airborne-flight.Riders) {
				bottom, held = max(bottom, disc), held+1
			}
		}
		if held > 0 {
			v.outlineDiscs(g, g.slot(peg, under), bottom, held)
		}
		if roles[peg-1] = v.lang.T("recursion.busy"); f.Pegs.Has(peg) {
			roles[peg-1] = v.lang.T("recursion.free")
		}
	}
	if flight.Riders > 0 {
		v.outlineDiscs(g, where, airborne, flight.Riders+1)
	}
	if f.Kind == calls.Plan {
		return nil
	}
	return v.nameRoles(roles, [3]int{f.From, f.Spare(), f.To})
}

func (v *view) nameRoles(roles []string, pegs [3]int) []string {
	for role, peg := range pegs {
		roles[peg-1] = v.lang.Say(explain.Roles[role])
	}
	return roles
}

// outlineDiscs draws a frame around some discs, given the lowest and its middle.
func (v *view) outlineDiscs(g Geometry, lowest point, disc, discs int) {
	r := sprite.Around(lowest, g.width(disc), g.thickness)
	rise := float64(discs-1) * g.pitch
	v.Outline(box(r.X, r.Y-rise, r.W, r.H+rise).Inset(-5, -3), min(g.thickness/2+3, 14), v.stroke(2.5), v.palette.Accent)
}

// drawBreakdown shows why a changed algorithm stopped, and returns the roles in the call at fault.
func (v *view) drawBreakdown(g Geometry, o *calls.Outcome) []string {
	bad := v.palette.Bad
	switch o.Ending {
	case calls.Runaway:
		// The calls pile up to the top of the board, and out of it.
		pitch := clamp(g.area.H/12, 17, 34)
		c, x := o.Stack[0], g.pegX(o.Stack[0].Pegs[calls.Spare])
		for y, recipe := g.floor-pitch/2-2, v.state.Recursion.Trial.Recipe; y > g.area.Y-pitch; y -= pitch {
			card, text := sprite.Around(at(x, y), min(g.column-8, pitch*7), pitch-2), v.lang.T("trial.call", c.N, c.Pegs[0], c.Pegs[1], c.Pegs[2])
			v.Fill(card, 5, v.palette.BadSoft)
			v.Outline(card, 5, 1, bad)
			v.Text(text, card.Centre(), sprite.Centre, v.font(pitch*0.62).Fit(text, card.W-6), bad)
			c = c.Inner(recipe.First)
		}
	case calls.Illegal:
		pegs := o.Stack[len(o.Stack)-1].Pegs
		from, to := pegs[calls.Source], pegs[calls.Target]
		arc := g.arc(from, to)
		v.dots(arc, 2.4, 10, bad)
		culprit := g.Disc(1, from, 0) // where a disc was expected
		if disc := o.End.Top(from); disc != 0 {
			culprit = g.Disc(disc, from, o.End.Height(from)-1)
			ghost := g.Disc(disc, to, o.End.Height(to))
			v.Fill(ghost, ghost.H/2, theme.Fade(v.colour(disc), 0.45))
			v.Outline(ghost, ghost.H/2, 3, bad)
		}
		v.Outline(culprit.Inset(-3, -3), culprit.H/2+3, 3, bad)
		v.Icon(ui.IconDown, g.clear(to), 30, bad)
		v.Dot(arc[len(arc)/2], 13, bad)
		v.Icon(ui.IconClose, arc[len(arc)/2], 20, v.palette.Card)
		return v.nameRoles(make([]string, g.pegs), pegs)
	}
	return nil
}
