package board

import (
	"math"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/solver"
)

// RuleSentence says which way discs may go, or nothing under the classic rule.
func RuleSentence(rule solver.Rule) locale.Msg {
	if rule == solver.Classic {
		return locale.Msg{}
	}
	return locale.M("rule." + rule.String() + ".says")
}

// drawDirections draws an arrow for each move that the rule allows, unless it allows all.
func (p *Painter) drawDirections(g Geometry) {
	rule := p.Game.Puzzle.Rule
	if rule == solver.Classic {
		return
	}
	head := math.Round(sprite.Clamp(g.Column/22, 5, 11))
	for from := 1; from <= g.Pegs; from++ {
		for to := 1; to <= g.Pegs; to++ {
			if !rule.Allows(from, to) {
				continue
			}
			for _, line := range g.direction(from, to, rule.Allows(to, from), head) {
				p.drawArrow(line, head, p.directionColour(from))
			}
		}
	}
}

// directionColour fades the ways that the disc in the hand cannot take.
func (p *Painter) directionColour(from int) theme.Color {
	if lifted := p.Board.Lifted; lifted != 0 && lifted != from {
		return p.Palette.Line
	}
	return p.Palette.Accent
}

// direction returns the arrows from one peg to another. Between neighbours there is one, level
// with the pegs' tops, where discs are narrowest. From the last to the first, two go over them all.
func (g Geometry) direction(from, to int, twoWay bool, head float64) []sprite.Trail {
	start, end, way := g.PegX(from), g.PegX(to), float64(to-from)
	if math.Abs(way) > 1 {
		low := g.PegTop - head/2 - 3
		high := max(low-3*head, g.Area.Y+head) // the middle head's barbs need room
		middle := sprite.At((start+end)/2, high)
		return []sprite.Trail{{sprite.At(start, low), sprite.At(start, high), middle}, {middle, sprite.At(end, high), sprite.At(end, low)}}
	}
	y, reach := g.PegTop+2*head, way*min(g.Column/7, 4*head)
	if twoWay {
		y -= way * head * 1.2
	}
	return []sprite.Trail{{sprite.At((start+end)/2-reach, y), sprite.At((start+end)/2+reach, y)}}
}

// drawArrow draws a line with a head at its end.
func (p *Painter) drawArrow(line sprite.Trail, head float64, colour theme.Color) {
	width := p.Stroke(math.Round(head / 3))
	for i, end := range line[1:] {
		p.Line(line[i], end, width, colour)
		p.Dot(end, width/2, colour)
	}
	p.Arrowhead(line[len(line)-2], line[len(line)-1], head*1.2, width, colour)
}
