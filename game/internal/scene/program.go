package scene

import (
	"strconv"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
)

// markList shows the faulty move of a replayed list. It returns the pegs'
// roles, which are the list's own names for them unless a view has set others.
func (v *view) markList(g Geometry, roles []string) []string {
	program := &v.state.Program
	if v.state.Screen != "program" || !program.Replays() {
		return roles
	}
	if program.AtFault() {
		v.drawFault(g, program.Result)
	}
	if names := program.Result.PegNames; roles == nil && names[len(names)-1] != strconv.Itoa(len(names)) {
		for _, name := range names {
			roles = append(roles, v.lang.T("program.peg-name", name))
		}
	}
	return roles
}

// drawFault draws the move that the list asks for, with a cross where it goes wrong.
func (v *view) drawFault(g Geometry, r *judge.Result) {
	m, p, bad := r.FaultMove, v.game.Position, v.palette.Bad
	if m.From == 0 || v.board.Flight.Move.Disc != 0 && v.board.Flight.Bounce == 0 {
		return
	}
	cross := g.clear(m.From)
	if m.To != 0 && m.To != m.From {
		v.dots(g.arc(m.From, m.To), 2.4, 10, bad)
		v.Icon(ui.IconDown, g.clear(m.To), 30, bad)
		if m.Disc != 0 && r.Verdict == judge.Illegal {
			landing := g.Disc(m.Disc, m.To, p.Height(m.To))
			v.Fill(landing, landing.H/2, theme.Fade(bad, 0.2))
			v.Outline(landing, landing.H/2, v.stroke(2), bad)
			cross = landing.Centre()
		}
	}
	if m.Disc == 0 {
		cross = g.slot(m.From, 0)
	} else if v.board.Flight.Bounce == 0 {
		v.Outline(g.Disc(m.Disc, m.From, p.Height(m.From)-1).Inset(-4, -4), g.thickness/2+4, 3, bad)
	}
	size := clamp(g.thickness*0.85, 18, 30)
	v.Fill(sprite.Around(cross, size, size), size/2, bad)
	v.Icon(ui.IconClose, cross, size*0.8, v.palette.Card)
}
