package program

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
)

// An overlay shows the faulty move of a replayed list, and the list's own names for the pegs.
type overlay struct {
	board.NoOverlay
	screen *Screen
}

func (o overlay) DrawOver(p *board.Painter, g board.Geometry) (pegNames []string) {
	if !o.screen.replays() {
		return nil
	}
	if o.screen.atFault() {
		drawFault(p, g, o.screen.Result)
	}
	if names := o.screen.Result.PegNames; names[len(names)-1] != strconv.Itoa(len(names)) {
		for _, name := range names {
			pegNames = append(pegNames, p.Lang.T("program.peg-name", name))
		}
	}
	return pegNames
}

// drawFault draws the move that the list asks for, with a cross where it goes wrong.
func drawFault(p *board.Painter, g board.Geometry, r *judge.Result) {
	m, position, bad := r.FaultMove, p.Game.Position, p.Palette.Bad
	if m.From == 0 || p.Board.Flight.Active() && p.Board.Flight.Bounce == 0 {
		return
	}
	cross := g.Clear(m.From)
	if m.To != 0 && m.To != m.From {
		p.Dots(g.Arc(m.From, m.To), 2.4, 10, bad)
		p.Icon(ui.IconDown, g.Clear(m.To), 30, bad)
		if m.Disc != 0 && r.Verdict == judge.Illegal {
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
