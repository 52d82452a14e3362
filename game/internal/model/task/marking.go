package task

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// quantum is how many moves are judged at a time.
const quantum = 4096

// Terms are what a link adds to a task.
type Terms struct {
	// Reading is the puzzle that Free is judged against.
	Reading movelist.Options
	// HideMinimum keeps the fewest moves out of every message.
	HideMinimum bool
}

// A Marking judges a run a little at a time.
type Marking struct {
	Attempt
	// called is the Attempt's function, which takes a reading of the whole program to find.
	called string
	terms  Terms
	reader *trace.Reader
	trials []trial
	// outcomes has one for each trial that has been judged, and current is the one in hand.
	outcomes []*Outcome
	current  *Outcome
	position solver.Position
	// solvedAfter counts the moves after which its tower was first on the goal, or is 0.
	solvedAfter int
	// list and listed are for Free: the moves written out, how many they are, and their judge.
	list   []byte
	listed int
	judge  *judge.Task
	read   bool
}

// Mark starts judging the trace of an attempt.
func Mark(a Attempt, terms Terms, text string) *Marking {
	return &Marking{Attempt: a, called: a.function(), terms: terms, reader: trace.NewReader(text), trials: trialsOf(a.Task, a.Seed)}
}

// Step does a fixed amount of work, and reports whether the report is ready.
func (m *Marking) Step() bool {
	switch {
	case !m.read:
		m.read = m.reader.Step()
	case len(m.outcomes) == len(m.trials):
	case m.current == nil:
		m.begin(len(m.outcomes))
	case m.judgeSome(m.current):
		m.outcomes, m.current = append(m.outcomes, m.current), nil
	}
	return len(m.outcomes) == len(m.trials)
}

// Report returns the verdict, first doing any steps that are left.
func (m *Marking) Report() *Report {
	for !m.Step() {
	}
	report := &Report{Attempt: m.Attempt}
	for _, o := range m.outcomes {
		switch last := len(report.Outcomes) - 1; {
		case last < 0 || report.Outcomes[last].Discs != o.Discs:
			report.Outcomes = append(report.Outcomes, o)
		case report.Outcomes[last].Passed && !o.Passed:
			report.Outcomes[last] = o
		}
		if o.Trial != nil {
			report.Ending = o.Trial.Ending
		}
	}
	return report
}

func (m *Marking) begin(index int) {
	t := m.trials[index]
	o := &Outcome{Discs: t.discs, Call: m.call(t)}
	if index < len(m.reader.Trials) {
		o.Trial = m.reader.Trials[index]
	}
	if t.discs > 0 {
		o.Puzzle = t.puzzle(m.Task)
	}
	m.current, m.position, m.solvedAfter = o, o.Puzzle.Start, 0
}

// judgeSome reports whether the outcome is complete.
func (m *Marking) judgeSome(o *Outcome) bool {
	switch {
	case o.Trial == nil:
		o.fail(0, locale.M("task.not-tried"))
	case m.Task == Free:
		return m.judgeFree(o)
	case m.Task == Count:
		m.judgeCount(o)
	case m.replaySome(o):
		m.judgeTower(o)
	default:
		return false
	}
	return true
}

// replaySome plays some of a trial's moves, and reports whether it has reached their end or an illegal one.
func (m *Marking) replaySome(o *Outcome) bool {
	left := o.Trial.Moves[len(o.Replay):]
	for _, move := range left[:min(len(left), quantum)] {
		from, to := pegOf(move.From), pegOf(move.To)
		after, err := o.Puzzle.Move(m.position, from, to)
		if err != nil {
			return true
		}
		m.position, o.Replay = after, o.Replay.With(from, to)
		if m.solvedAfter == 0 && o.Puzzle.SolvedAt(after) {
			m.solvedAfter = len(o.Replay)
		}
	}
	return len(left) <= quantum
}

// pegOf returns the peg that an argument of move() names, or 0.
func pegOf(argument string) int {
	peg, _ := strconv.Atoi(argument)
	if peg < 1 || peg > solver.MinPegs {
		return 0
	}
	return peg
}

// judgeTower gives the verdict on a trial whose legal moves have been played.
func (m *Marking) judgeTower(o *Outcome) {
	t := o.Trial
	switch repeated := firstRecursion(t); {
	case m.Task == Loop && repeated != trace.NoCall:
		o.fail(t.Calls[repeated].Line, locale.M("task.loop.recursive", t.Calls[repeated].Name))
	case len(o.Replay) < len(t.Moves) && !runsAway(t):
		m.explainIllegal(o)
	case t.Ending.Kind != "":
		m.explainEnding(o)
	case !o.Puzzle.SolvedAt(m.position):
		m.explainUnsolved(o)
	case m.Task == Three && usesOfGiven(t) < 2:
		o.fail(0, locale.M("task.three.unused"))
	default:
		o.Passed = true
		o.Minimum = minimumOf(o)
	}
}

// firstRecursion returns the first call of a function from within itself, or trace.NoCall.
func firstRecursion(t *trace.Trial) int {
	for i, call := range t.Calls {
		// Until one is found, no stack is deeper than the program has functions.
		for outer := call.Call; outer != trace.NoCall; outer = t.Calls[outer].Call {
			if t.Calls[outer].Name == call.Name {
				return i
			}
		}
	}
	return trace.NoCall
}

// usesOfGiven counts the calls of Three's given function that carried two discs.
func usesOfGiven(t *trace.Trial) (uses int) {
	for _, call := range t.Calls {
		if call.MovesAfter-call.MovesBefore == 3 && IsGiven(call.Name) {
			uses++
		}
	}
	return uses
}
