package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/solver"
)

// A Record is a game and its undo history, ready for JSON. It is the part
// "game" of docs/saves.md.
type Record struct {
	Steps   []recordedStep `json:"steps"`
	Current int            `json:"current"`
}

// A recordedStep is a timeline, as a change to the one before it.
type recordedStep struct {
	New   *recordedPuzzle `json:"new,omitempty"`
	Keep  *count.Count    `json:"keep,omitempty"` // of the moves made before; all if absent
	Add   []string        `json:"add,omitempty"`
	Head  *count.Count    `json:"head,omitempty"` // the last move made if absent
	Hints int             `json:"hints,omitempty"`
	// Hinted means that a hint has shown the move after the playhead.
	Hinted bool `json:"hinted,omitempty"`
}

type recordedPuzzle struct {
	Start string `json:"start"`
	Pegs  int    `json:"pegs"`
	From  int    `json:"from"`
	To    int    `json:"to"`
	Rule  string `json:"rule,omitempty"` // classic if absent
}

func recordPuzzle(z Puzzle) *recordedPuzzle {
	recorded := &recordedPuzzle{Start: z.Start.String(), Pegs: z.Pegs(), From: z.From, To: z.To}
	if z.Rule != solver.Classic {
		recorded.Rule = z.Rule.String()
	}
	return recorded
}

func (z *recordedPuzzle) restore() (Puzzle, bool) {
	start, badStart := solver.ParsePosition(z.Start, z.Pegs)
	rule, badRule := solver.ParseRule(cmp.Or(z.Rule, solver.Classic.String()))
	pegsExist := z.From >= 1 && z.From <= z.Pegs && z.To >= 0 && z.To <= z.Pegs
	return Puzzle{Start: start, From: z.From, To: z.To, Rule: rule}, pegsExist && errors.Join(badStart, badRule, rule.Check(start)) == nil
}

// The first letter of an entry in Add says what the rest is.
const (
	handMoves   = 'h' // one character of stepDigits per move
	solverMoves = 'm' // the same, for the solver's moves
	solverCount = 's' // a number of moves along the only shortest route

	stepDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
)

// Record returns the game with at most the given number of undo and of redo steps.
func (g *Game) Record(steps int) Record {
	// Restore must accept whatever is written, so the history gives way to its bounds.
	longest := len(g.spans)
	for _, t := range slices.Concat(g.past, g.future) {
		longest = max(longest, len(t.spans))
	}
	steps = min(steps, maxUndo, maxSharedSpans/(2*(2*longest+2)))
	timelines := slices.Clone(g.past[max(0, len(g.past)-steps):])
	record := Record{Current: len(timelines)}
	timelines = append(timelines, g.Timeline)
	for i := len(g.future) - 1; i >= max(0, len(g.future)-steps); i-- {
		timelines = append(timelines, g.future[i])
	}
	previous := &Timeline{round: -1}
	for i := range timelines {
		t := &timelines[i]
		if t.Made().Less(t.Head) && !t.hasOneRoute(len(t.spans)) {
			t.cut(t.Head)
		}
		record.Steps, previous = append(record.Steps, t.changeFrom(previous)), t
	}
	return record
}

// hasOneRoute reports whether every release plans the same route after the
// first n spans. Otherwise a record must list the moves, since a better solver
// may choose other ones.
func (t *Timeline) hasOneRoute(n int) bool {
	return t.Puzzle.Patterns().OneRoute || n == 0 && t.Puzzle.Start.TowerPeg() != 0
}

func (t *Timeline) changeFrom(previous *Timeline) recordedStep {
	change := recordedStep{Hints: t.Hints, Hinted: t.hinted == t.Head.Plus(1)}
	var kept count.Count
	if t.round != previous.round {
		change.New = recordPuzzle(t.Puzzle)
	} else {
		kept = t.sharedWith(previous)
		if kept != previous.Made() {
			change.Keep = &kept
		}
	}
	for i := t.spanOf(kept.Plus(1)); i < len(t.spans); i++ {
		s := t.spans[i]
		skip := kept.Sub(s.before).Uint64()
		if s.listed == nil && t.hasOneRoute(i) && (skip == 0 || t.Puzzle.Patterns().OneRoute) {
			change.Add = append(change.Add, string(solverCount)+count.Of(s.length-skip).String())
		} else {
			change.Add = append(change.Add, s.spell(skip))
		}
	}
	if t.Head != t.Made() {
		change.Head = &t.Head
	}
	return change
}

// sharedWith returns how many of their first moves two timelines share.
func (t *Timeline) sharedWith(other *Timeline) (shared count.Count) {
	for i := range min(len(t.spans), len(other.spans)) {
		a, b := t.spans[i], other.spans[i]
		common := a.common(b)
		shared = shared.Plus(common)
		if common != a.length || common != b.length {
			break
		}
	}
	return shared
}

// spell lists the span's moves after the first skip.
func (s *span) spell(skip uint64) string {
	letters := []byte{solverMoves}
	if s.byHand {
		letters[0] = handMoves
	}
	for k := skip; k < s.length; k++ {
		if s.listed != nil {
			letters = append(letters, stepDigits[s.listed[k]])
		} else {
			move, _ := s.at(k + 1)
			letters = append(letters, stepDigits[stepOf(move.From, move.To)])
		}
	}
	return string(letters)
}

// ErrDamaged is the error for a record that describes no possible game.
var ErrDamaged = errors.New("the recorded game is impossible")

// maxSharedSpans bounds the work and memory that a hostile record can ask for: the
// spans that its steps copy from those before them. One game alone copies none.
const maxSharedSpans = 16_000_000

// Restore returns the recorded game.
func (r Record) Restore() (*Game, error) {
	if r.Current < 0 || r.Current >= len(r.Steps) || len(r.Steps) > 2*maxUndo+1 || r.Steps[0].New == nil {
		return nil, ErrDamaged
	}
	g := &Game{}
	var t Timeline
	work := 0
	for i, change := range r.Steps {
		work += len(t.spans)
		if work > maxSharedSpans {
			return nil, ErrDamaged
		}
		possible := t.apply(change)
		if !possible {
			return nil, ErrDamaged
		}
		switch {
		case i < r.Current:
			g.past = append(g.past, t)
		case i == r.Current:
			g.Timeline = t
		default:
			g.future = append(g.future, t)
		}
	}
	slices.Reverse(g.future)
	g.rounds = t.round
	g.settle()
	return g, nil
}

func (t *Timeline) apply(change recordedStep) bool {
	if change.New != nil {
		z, possible := change.New.restore()
		if !possible {
			return false
		}
		*t = Timeline{Puzzle: z, round: t.round + 1}
	}
	t.own()
	if change.Keep != nil {
		if t.Made().Less(*change.Keep) {
			return false
		}
		t.cutInPlace(*change.Keep)
	}
	for _, piece := range change.Add {
		if len(piece) < 2 || !t.add(piece[0], piece[1:]) {
			return false
		}
	}
	t.Head, t.Hints, t.onward = t.Made(), change.Hints, Plan{}
	if change.Head != nil {
		t.Head = *change.Head
	}
	t.hinted = count.Count{}
	if change.Hinted {
		t.hinted = t.Head.Plus(1)
	}
	if t.Made().Less(t.Head) {
		return t.Hints >= 0 && t.planOnward() && !t.Total().Less(t.Head)
	}
	return t.Hints >= 0
}

// planOnward plans the route after the moves made, if there is only one.
func (t *Timeline) planOnward() bool {
	if !t.hasOneRoute(len(t.spans)) {
		return false
	}
	t.onward = t.Puzzle.plan(t.lastMade(), nil)
	return true
}

func (t *Timeline) add(kind byte, moves string) bool {
	if kind == solverCount {
		length, ok := count.Parse(moves)
		if !ok || !t.planOnward() || count.Of(t.onward.Len()).Less(length) {
			return false
		}
		t.cutInPlace(t.Made().Add(length))
		return true
	}
	steps := make([]step, len(moves))
	for i := range steps {
		steps[i] = step(strings.IndexByte(stepDigits, moves[i])) // an unknown letter names no peg
	}
	return (kind == handMoves || kind == solverMoves) && t.extendInPlace(steps, kind == handMoves) == nil
}
