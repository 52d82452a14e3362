package game

import (
	"slices"
	"sort"

	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// A Timeline is the moves made, then the solver's route from the last of them,
// with a playhead. It is a value: a copy is a snapshot.
type Timeline struct {
	Puzzle Puzzle
	// Head is the playhead, which is also the move count.
	Head count.Count
	// Hints is the number of hints asked for in this game.
	Hints int

	// hinted is the move that the last hint showed, from 1, until a move is made by hand.
	hinted count.Count
	// round tells the games of one undo history apart.
	round int
	// spared marks the timeline that Spare put in the history.
	spared bool
	spans  []*span
	// The plans from the start and from the last move made. They are worked out
	// only when the timeline becomes the current one.
	opening, onward Plan
}

// Made returns the number of moves before the solver's route begins.
func (t *Timeline) Made() count.Count {
	if len(t.spans) == 0 {
		return count.Count{}
	}
	return t.spans[len(t.spans)-1].last()
}

// Total returns the number of moves on the timeline.
func (t *Timeline) Total() count.Count { return t.Made().Plus(t.onward.Len()) }

// Opening returns the best known route from the start.
func (t *Timeline) Opening() Plan { return t.opening }

func (t *Timeline) lastMade() solver.Position {
	if len(t.spans) == 0 {
		return t.Puzzle.Start
	}
	return t.spans[len(t.spans)-1].end
}

// spanOf returns the index of the span that holds move k, or len(t.spans).
func (t *Timeline) spanOf(k count.Count) int {
	return sort.Search(len(t.spans), func(i int) bool { return !t.spans[i].last().Less(k) })
}

// At returns move k, counting from 1, and the position after it. The move is
// zero for k = 0 and past the end.
func (t *Timeline) At(k count.Count) (solver.Move, solver.Position) {
	if k.IsZero() {
		return solver.Move{}, t.Puzzle.Start
	}
	if i := t.spanOf(k); i < len(t.spans) {
		return t.spans[i].at(k.Sub(t.spans[i].before).Uint64())
	}
	if t.Total().Less(k) {
		return solver.Move{}, t.onward.Route.End()
	}
	return t.onward.Route.At(k.Sub(t.Made()).Uint64())
}

// MadeByHand reports whether move k was the player's.
func (t *Timeline) MadeByHand(k count.Count) bool {
	i := t.spanOf(k)
	return !k.IsZero() && i < len(t.spans) && t.spans[i].byHand
}

// HandMoves returns how many of the moves up to the playhead were the player's.
func (t *Timeline) HandMoves() (moves count.Count) {
	for _, s := range t.spans {
		if s.byHand {
			moves = moves.Add(s.last().Min(t.Head).Sub(s.before))
		}
	}
	return moves
}

// ByHand reports whether every move up to the playhead was the player's.
func (t *Timeline) ByHand() bool { return t.HandMoves() == t.Head }

// PlanOf returns the solver's plan of which move k is a part, with that move
// counted as done. It reports false for a move by hand and past the ends.
func (t *Timeline) PlanOf(k count.Count) (Plan, bool) {
	plan, before := t.onward, t.Made()
	if i := t.spanOf(k); i < len(t.spans) {
		plan, before = t.spans[i].plan, t.spans[i].before
	}
	plan.Done = k.Sub(before).Uint64()
	return plan, plan.Route != nil && !k.IsZero() && !t.Total().Less(k)
}

// own gives the timeline a list of spans that it shares with no other, as cutInPlace and extendInPlace need.
func (t *Timeline) own() { t.spans = slices.Clone(t.spans) }

// cut drops everything after move k. What is kept of the solver's route
// becomes moves made.
func (t *Timeline) cut(k count.Count) {
	if k != t.Made() {
		t.own()
		t.cutInPlace(k)
	}
}

func (t *Timeline) cutInPlace(k count.Count) {
	made := t.Made()
	switch i := t.spanOf(k); {
	case k == made:
		return
	case k.IsZero():
		t.spans = nil
	case i < len(t.spans):
		t.spans = append(t.spans[:i], t.spans[i].head(k.Sub(t.spans[i].before).Uint64()))
	default:
		route := t.onward.Route
		whole := span{before: made, start: route.Start(), end: route.End(), length: route.Len(), plan: t.onward}
		t.spans = append(t.spans, whole.head(k.Sub(made).Uint64()))
	}
	t.onward = Plan{}
}

// extend adds moves after those made. It stops at an illegal one.
func (t *Timeline) extend(steps []step, byHand bool) error {
	t.own()
	return t.extendInPlace(steps, byHand)
}

func (t *Timeline) extendInPlace(steps []step, byHand bool) error {
	t.onward = Plan{}
	for len(steps) > 0 {
		next := span{before: t.Made(), start: t.lastMade(), end: t.lastMade(), byHand: byHand}
		if n := len(t.spans) - 1; n >= 0 && t.spans[n].listed != nil && t.spans[n].byHand == byHand && t.spans[n].length < maxListed {
			next, t.spans = *t.spans[n], t.spans[:n]
		}
		taken := steps[:min(len(steps), maxListed-len(next.listed))]
		for _, s := range taken {
			from, to := s.pegs()
			after, err := t.Puzzle.Move(next.end, from, to)
			if err != nil {
				return err
			}
			next.end = after
		}
		next.listed = append(slices.Clip(next.listed), taken...)
		next.length = uint64(len(next.listed))
		t.spans, steps = append(t.spans, &next), steps[len(taken):]
	}
	return nil
}

// Round tells the games of one undo history apart.
func (t *Timeline) Round() int { return t.round }
