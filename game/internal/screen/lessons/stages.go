package lessons

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

// stages returns a card for each stage of the solution: where it ends, what moves and what that costs.
func (s *Screen) stages(step *lesson.Step) *ui.Node {
	if step.StagesExplain && !s.shown() {
		return nil
	}
	e, head := s.env, s.board.Game.Head.Uint64()
	height, size := 40, ui.Small
	if e.Device.Fit() == device.Wide {
		height, size = 62, ui.Large
	}
	row := ui.Row().Named("lesson-stages").Labelled(e.Plain("lessons.stages")).Styled(ui.Fill, ui.Tight)
	for i, stage := range step.Stages {
		cost := stage.Asked
		if s.shown() {
			cost = stage.Shown
		}
		current := s.shown() && stage.From < head && head <= stage.Until
		picture := ui.Picture("lesson-stage:"+strconv.Itoa(i), "", func(surface *ui.Surface) {
			if current {
				surface.Fill(surface.Area, 8, theme.Mix(surface.Palette.Card, surface.Palette.Accent, 0.16))
				surface.Outline(surface.Area, 8, 2, surface.Palette.Accent)
			}
			area := surface.Area.Inset(5, 5)
			s.board.Painter(surface).DrawMiniature(sprite.Around(area.Centre(), min(area.W, 4*area.H), area.H), stage.End)
		})
		row.Add(ui.Column(
			picture.Sized(height),
			ui.Text(e.Lang.Say(stage.Title), ui.Small, ui.Centred),
			ui.Spacer(),
			ui.Text(locale.Bold(e.Lang.Say(cost)), size, ui.Centred),
		).Styled(ui.Card, ui.Slim, ui.Tight).Growing(1))
	}
	return row.OrNil()
}

// smallerTower frames and names all the discs but the largest, whenever they stand together.
type smallerTower struct {
	board.NoOverlay
	name locale.Msg
}

func (o smallerTower) DrawOver(p *board.Painter, g board.Geometry) []string {
	if o.name.IsZero() {
		return nil
	}
	discs, position := g.Discs-1, p.Game.Position
	peg := position.Peg(discs)
	under := 0
	if position.Peg(g.Discs) == peg {
		under = 1
	}
	if airborne, _ := g.Airborne(p.Board); position.Height(peg)-under < discs || airborne != 0 && airborne <= discs {
		return nil
	}
	frame := g.Disc(discs, peg, under)
	rise := float64(discs-1) * g.Pitch
	frame = sprite.Box(frame.X, frame.Y-rise, frame.W, frame.H+rise).Inset(-5, -3)
	p.Outline(frame, 10, p.Stroke(2.5), p.Palette.Accent)
	height := sprite.Clamp(g.Pitch*0.7, 18, 30)
	font, text := sprite.Bold(height*0.7), p.Lang.Say(o.name)
	tag := sprite.Around(sprite.At(frame.Centre().X, frame.Y-height/2), font.Width(text)+height, height)
	tag.X = sprite.Clamp(tag.X, g.Area.X+2, g.Area.Right()-tag.W-2)
	p.Fill(tag, height/2, p.Palette.Accent)
	p.Text(text, tag.Centre(), sprite.Centre, font, theme.InkOn(p.Palette.Accent))
	return nil
}
