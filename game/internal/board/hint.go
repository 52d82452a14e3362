package board

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

// A Hint is an idea, a move, or neither.
type Hint struct {
	Idea explain.Idea
	Move solver.Move
}

func (h Hint) isShown() bool { return h.Idea.Disc != 0 || h.Move.Disc != 0 }

// ShowHint gives the idea behind the best known move and, asked again or where there is no other idea, the move.
func (b *Board) ShowHint() {
	b.consult(func() {
		move := b.Game.Hint()
		if idea := explain.IdeaOf(b.Game); idea.Disc != 0 && !b.Hint.isShown() {
			b.Hint = Hint{Idea: idea}
			return
		}
		b.Hint = Hint{Move: move}
		b.Remark.serial++ // a screen reader hears it at every press
	})
}

func (b *Board) hintStory() story {
	names, idea := b.Game.Notation(), b.Hint.Idea
	if m := b.Hint.Move; m.Disc != 0 {
		return story{headline: locale.M("board.hint", names.Chip(m)), spoken: locale.M("board.hint-spoken"), details: []locale.Msg{names.Sentence(m)}}
	}
	disc := names.DiscChip(idea.Disc)
	return story{
		headline: locale.M("idea.headline", disc, idea.To), spoken: locale.M("idea.spoken", disc, idea.To),
		details: append(idea.Reasons(b.Game), locale.M("idea.again")),
	}
}

func (p *Painter) drawHint(g Geometry, airborne int) {
	position := p.Game.Position
	if m := p.Board.Hint.Move; m.Disc != 0 {
		p.drawWay(g, m, airborne, position.Height(m.To))
	}
	idea := p.Board.Hint.Idea
	if idea.Disc == 0 {
		return
	}
	for _, peg := range []int{idea.From, idea.To} {
		p.drawObstacle(g, peg, idea.Disc)
	}
	p.drawWay(g, idea.Move, airborne, LargerOn(position, idea.To, idea.Disc))
	for disc := idea.Disc - 1; disc >= 1 && idea.Aside != 0; disc-- {
		p.drawGhost(g, disc, idea.Aside, LargerOn(position, idea.Aside, idea.Disc)+idea.Disc-1-disc, false)
	}
}

// drawWay rings a disc, and shows its way to a place that has some discs under it.
func (p *Painter) drawWay(g Geometry, m solver.Move, airborne, under int) {
	p.Dots(g.Arc(m.From, m.To), 2.4, 10, p.Palette.Accent)
	p.Icon(ui.IconDown, g.Clear(m.To), 30, p.Palette.Accent)
	if airborne != m.Disc {
		p.drawGhost(g, m.Disc, m.To, under, true)
		p.Outline(g.Disc(m.Disc, m.From, LargerOn(p.Game.Position, m.From, m.Disc)).Inset(-4, -4), g.Thickness/2+4, 3, p.Palette.Accent)
	}
}

// drawObstacle boxes in the discs on a peg that are smaller than one.
func (p *Painter) drawObstacle(g Geometry, peg, disc int) {
	stack, under := p.Game.Position.Stack(peg), LargerOn(p.Game.Position, peg, disc-1)
	if under == len(stack) {
		return
	}
	lowest, top := g.Disc(stack[under], peg, under), g.Slot(peg, len(stack)-1).Y-g.Pitch/2-5
	box, radius := sprite.Box(lowest.X-7, top, lowest.W+14, lowest.Bottom()-top+2), min(g.Pitch/2, 12)
	p.Fill(box, radius, p.Palette.WarnSoft)
	p.Outline(box, radius, p.Stroke(2), p.Palette.Warn)
}

// LargerOn counts the discs on a peg that are larger than one.
func LargerOn(p solver.Position, peg, disc int) (discs int) {
	for larger := disc + 1; larger <= p.Discs(); larger++ {
		if p.Peg(larger) == peg {
			discs++
		}
	}
	return discs
}
