package game

import (
	"slices"

	"hanoi/game/internal/kit/count"
)

// A sighting is a move after which the counter has the value looked for.
type sighting struct {
	move, away count.Count
	flaws      int
}

// FindCounter returns the move, no later than limit, after which the
// counter has a value. A detour can give several. Then it prefers one that lies
// the way the count does, ahead for a larger value and behind for a smaller;
// then one that counted up to the value, as a mark's own move does; then the nearest.
func (g *Game) FindCounter(value uint64, limit count.Count) (count.Count, bool) {
	var best *sighting
	now := g.Counter()
	consider := func(k count.Count, countedUp bool) {
		s := sighting{move: k, away: k.Sub(g.Head).Add(g.Head.Sub(k))}
		if value > now && k.Less(g.Head) || value <= now && g.Head.Less(k) {
			s.flaws += 2
		}
		if !countedUp {
			s.flaws++
		}
		if !limit.Less(k) && (best == nil || s.flaws < best.flaws || s.flaws == best.flaws && s.away.Less(best.away)) {
			best = &s
		}
	}
	if g.Puzzle.Counter(g.Puzzle.Start) == value {
		consider(count.Count{}, true)
	}
	// In base 3 the middle peg has a shorter count than the ends, so it jumps where the nearest goal changes.
	jumps := g.Puzzle.Patterns().Base == Ternary && len(g.Puzzle.Goals()) > 1
	onward := &span{before: g.Made(), start: g.lastMade(), length: g.onward.Len()}
	for _, s := range append(slices.Clip(g.spans), onward) {
		// Otherwise a move changes the counter by at most one, and a planned move adds one.
		counter := g.Puzzle.Counter(s.start)
		if max(counter, value)-min(counter, value) > s.length && (s.listed == nil || !jumps) {
			continue
		}
		if s.listed == nil && value > counter {
			consider(s.before.Plus(value-counter), true)
		}
		position := s.start
		for i, listed := range s.listed {
			before := counter
			position, _ = position.Move(listed.pegs())
			counter = g.Puzzle.Counter(position)
			if counter == value {
				consider(s.before.Plus(uint64(i+1)), before < value)
			}
		}
	}
	if best == nil {
		return count.Count{}, false
	}
	return best.move, true
}
