package explain

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// An Idea is the reason behind the next moves: a disc must get to a peg, and smaller ones are in its way.
type Idea struct {
	// Move is the one that cannot be made yet.
	solver.Move
	// InWay lists the smaller discs on its two pegs, from the smallest.
	InWay []int
	// Aside is the peg where all the smaller discs must gather. It is 0 where there is a
	// choice, and where one disc is in the way, since that would be the move itself.
	Aside int
	// For is the larger disc that the move makes way for, or 0.
	For int
}

// IdeaOf returns the idea at the playhead. There is none when the largest disc that is not home is free to move.
//
// On three pegs each disc waits for a smaller one, down to the one that can move. The idea is the first
// of them that has one whole tower in its way, or else the last that waits, so it follows the player
// into the smaller problem. On more pegs only the largest disc's move is certain.
func IdeaOf(g *game.Game) (idea Idea) {
	p, target := g.Position, g.Ahead.Goal()
	for disc := p.Discs(); disc >= 1; disc-- {
		m := solver.Move{Disc: disc, From: p.Peg(disc), To: target}
		if m.From == target {
			continue
		}
		if !g.Puzzle.Rule.Allows(m.From, m.To) {
			m.To = thirdPeg(m)
		}
		inWay := discsInWay(p, m)
		if len(inWay) == 0 {
			return idea
		}
		idea = Idea{Move: m, InWay: inWay, For: idea.Disc}
		if p.Pegs() > solver.MinPegs {
			return idea
		}
		target = thirdPeg(m)
		if len(inWay) > 1 {
			idea.Aside = target
		}
		if len(inWay) == disc-1 && len(pegsOf(p, inWay)) == 1 {
			return idea
		}
	}
	return idea
}

func thirdPeg(m solver.Move) int { return 6 - m.From - m.To }

func discsInWay(p solver.Position, m solver.Move) (discs []int) {
	for disc := 1; disc < m.Disc; disc++ {
		if peg := p.Peg(disc); peg == m.From || peg == m.To {
			discs = append(discs, disc)
		}
	}
	return discs
}

func pegsOf(p solver.Position, discs []int) (pegs []int) {
	for _, disc := range discs {
		pegs = append(pegs, p.Peg(disc))
	}
	slices.Sort(pegs)
	return slices.Compact(pegs)
}

// Reasons says what the idea's move is for, and what is in its way.
func (i Idea) Reasons(g *game.Game) []locale.Msg {
	switch {
	case i.For == 0:
		return []locale.Msg{i.obstacle(g)}
	case i.Aside == 0:
		return []locale.Msg{locale.M("idea.for", label(g, i.For)), locale.M("idea.first-one", label(g, i.InWay[0]))}
	}
	return []locale.Msg{locale.M("idea.for", label(g, i.For)), locale.M("idea.first-gather", i.Disc-1, i.Aside)}
}

func (i Idea) obstacle(g *game.Game) locale.Msg {
	pegs := pegsOf(g.Position, i.InWay)
	switch {
	case len(i.InWay) == 1:
		return locale.M("idea.one-disc", label(g, i.InWay[0]))
	case i.Aside != 0:
		return locale.M("idea.tower", label(g, 1), label(g, i.Disc-1), i.Aside)
	case len(pegs) == 1:
		return locale.M("idea.one-peg", pegs[0])
	}
	return locale.M("idea.two-pegs", pegs[0], pegs[1])
}
