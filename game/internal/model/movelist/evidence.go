package movelist

import "hanoi/game/internal/model/movelist/statement"

// A Claim is a number of discs and the line that gives it. It is zero if no line does.
type Claim struct{ Discs, Line int }

// Evidence is what a run shows of its tower's height.
type Evidence struct {
	Shown    Claim // on a board
	Named    int   // the largest disc that a move names
	Unnamed  bool  // some move names no disc
	MostAway int   // the most discs that are ever off the starting peg
	Moves    int64 // legal or not

	before, after stating // the first move
	away          int
}

// A stating is what prompts, titles and totals say.
type stating struct {
	Claim
	answered bool // a later answer replaces it, since this one was refused
	disputed bool // lines mention different heights: "2 discs left"
}

func (e *Evidence) hear(counts statement.Counts, line int, isTrace bool) {
	s := &e.before
	if e.Moves > 0 {
		s = &e.after
	}
	switch {
	case counts.Discs <= 0, isTrace:
	case counts.IsAnswer || s.Discs == 0:
		*s = stating{Claim: Claim{counts.Discs, line}, answered: counts.IsAnswer}
	case !s.answered && counts.Discs != s.Discs:
		s.disputed = true
	}
}

func (e *Evidence) see(m *Move, start int) {
	e.Moves++
	e.Unnamed = e.Unnamed || m.Disc == 0
	if m.Disc != noSuchDisc {
		e.Named = max(e.Named, m.Disc)
	}
	if m.From == start && m.To != start {
		e.away++
	} else if m.To == start && m.From != start {
		e.away = max(e.away-1, 0)
	}
	e.MostAway = max(e.MostAway, e.away)
}

// Stated returns the height that the list gives in words. A number that equals
// the moves is their total: "moved 7 discs", or a 7 after an unanswered prompt.
func (e *Evidence) Stated() Claim {
	const smallestTotal = 7
	switch {
	case e.before.Discs > 0 && !e.before.disputed && (int64(e.before.Discs) != e.Moves || e.Moves < smallestTotal):
		return e.before.Claim
	case !e.after.disputed && int64(e.after.Discs) != e.Moves:
		return e.after.Claim
	}
	return Claim{}
}
