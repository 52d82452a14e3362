package replay

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
)

// DrawOver draws the fault, and returns the program's own names for the pegs.
func (r *Replay) DrawOver(p *board.Painter, g board.Geometry) (pegNames []string) {
	if r.AtFault() {
		drawFault(p, g, r.Fault)
	}
	if names := r.PegNames; len(names) > 0 && names[len(names)-1] != strconv.Itoa(len(names)) {
		for _, name := range names {
			pegNames = append(pegNames, p.Lang.T("program.peg-name", name))
		}
	}
	return pegNames
}

// drawFault draws the move that the program asks for, with a cross where it goes wrong.
func drawFault(p *board.Painter, g board.Geometry, f *Fault) {
	m, position, bad := f.Move, p.Game.Position, p.Palette.Bad
	if m.From == 0 || p.Board.Flight.Active() && p.Board.Flight.Bounce == 0 {
		return
	}
	cross := g.Clear(m.From)
	if m.To != 0 && m.To != m.From {
		p.Dots(g.Arc(m.From, m.To), 2.4, 10, bad)
		p.Icon(ui.IconDown, g.Clear(m.To), 30, bad)
		if m.Disc != 0 && f.Illegal {
			landing := g.Disc(m.Disc, m.To, position.Height(m.To))
			p.Fill(landing, landing.H/2, theme.Fade(bad, 0.2))
			p.Outline(landing, landing.H/2, p.Stroke(2), bad)
			cross = landing.Centre()
		}
	}
	if m.Disc == 0 {
		cross = g.Slot(m.From, 0)
	} else if p.Board.Flight.Bounce == 0 {
		p.Outline(g.Disc(m.Disc, m.From, position.Height(m.From)-1).Inset(-4, -4), g.Thickness/2+4, 3, bad)
	}
	size := sprite.Clamp(g.Thickness*0.85, 18, 30)
	p.Fill(sprite.Around(cross, size, size), size/2, bad)
	p.Icon(ui.IconClose, cross, size*0.8, p.Palette.Card)
}
