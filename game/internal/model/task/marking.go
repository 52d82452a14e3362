package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// quantum is how many moves are judged at a time.
const quantum = 4096

// A Marking judges a run a little at a time.
type Marking struct {
	Attempt
	schedule
	reader *trace.Reader
	read   bool
	// own is the program's own trial, and probes and trials are those of the schedule that were begun.
	own            *trace.Trial
	probes, trials []*trace.Trial
	// unread holds the trials whose printing has still to be read as moves, and readings what was made of the others.
	unread   []*printout
	readings map[*trace.Trial]*judge.Result

	// outcomes has one for each tower that has been judged, and current is the one in hand.
	outcomes []*Outcome
	current  *Outcome
	position solver.Position
	// solvedAfter counts the moves after which its tower was first on the goal, or is 0.
	solvedAfter int
	// list and listed are for Free: the moves written out, how many they are, and their judge.
	list   []byte
	listed int
	judge  *judge.Task
}

// Mark starts judging the trace of an attempt.
func Mark(a Attempt, text string) *Marking {
	return &Marking{Attempt: a, schedule: a.schedule(), reader: trace.NewReader(text)}
}

// Step does a fixed amount of work, and reports whether the report is ready.
func (m *Marking) Step() bool {
	switch {
	case !m.read:
		m.read = m.reader.Step()
		if m.read {
			m.sortTrials()
			m.findPrintouts()
		}
	case len(m.unread) > 0:
		m.readPrintout()
	case len(m.outcomes) == len(m.towers):
	case m.current == nil:
		m.begin(len(m.outcomes))
	case m.judgeSome(m.current):
		m.outcomes, m.current = append(m.outcomes, m.current), nil
	}
	return len(m.outcomes) == len(m.towers)
}

func (m *Marking) sortTrials() {
	begun := m.reader.Trials
	if len(begun) == 0 {
		return
	}
	m.own, m.trials = begun[0], begun
	if m.calls() {
		first := min(1+len(m.probed)*len(m.probeTowers), len(begun))
		m.probes, m.trials = begun[1:first], begun[first:]
	}
}

// Report returns the verdict, first doing any steps that are left.
func (m *Marking) Report() *Report {
	for !m.Step() {
	}
	const mostOutcomes = 7 // a phone has room for their buttons
	report := &Report{Attempt: m.Attempt, Own: m.own}
	outcomes := m.outcomes
	if m.tallestIsOnlySlow() {
		outcomes = outcomes[:len(outcomes)-1]
	}
	for _, o := range outcomes {
		switch last := len(report.Outcomes) - 1; {
		case last < 0 || report.Outcomes[last].Discs != o.Discs && len(report.Outcomes) < mostOutcomes:
			report.Outcomes = append(report.Outcomes, o)
		case report.Outcomes[last].Passed && (!o.Passed || report.Outcomes[last].Discs < o.Discs):
			report.Outcomes[last] = o
		}
		if o.Trial != nil {
			report.Ending = o.Trial.Ending
		}
	}
	if !report.Passed() && !report.Asks() && report.Ending.Name != "stopped" {
		report.Again = m.betterAttempt()
	}
	if m.Task == Tower && report.Passed() {
		report.Questions = m.questions()
	}
	return report
}

// tallestIsOnlySlow reports whether a function has carried every tower but the tallest, and met a limit there with
// no fault. A long solution, or a slow computer, must not fail for the height that happened to be drawn.
func (m *Marking) tallestIsOnlySlow() bool {
	last := len(m.outcomes) - 1
	o := m.outcomes[last]
	if m.Task == Count || last == 0 || o.Trial == nil || slices.ContainsFunc(m.outcomes[:last], failed) {
		return false
	}
	end := o.Trial.Ending
	return end.Kind == trace.Limit && end.Name != "stopped" && !o.Illegal && (m.Task != Loop || o.Trial.Recursion() == trace.NoCall)
}

func failed(o *Outcome) bool { return !o.Passed }

func (m *Marking) begin(index int) {
	t := m.towers[index]
	o := &Outcome{Discs: t.discs}
	if t.discs > 0 {
		o.Puzzle = t.puzzle(m.Task)
	}
	switch begun := m.reader.Trials; {
	case index < len(m.trials):
		o.Trial = m.trials[index]
	case index == 0 && len(begun) > 0 && begun[len(begun)-1].Ending.Kind != "":
		// The run ended before any tower, so the first has to say why.
		o.Trial, o.early = begun[len(begun)-1], true
	}
	if m.calls() && !o.early {
		o.Call = m.called.call(t)
	}
	m.current, m.position, m.solvedAfter = o, o.Puzzle.Start, 0
}

// judgeSome reports whether the outcome is complete.
func (m *Marking) judgeSome(o *Outcome) bool {
	switch {
	case o.Trial == nil:
		o.fail(0, locale.M("task.not-tried"))
	case o.early && UsesBlocks(m.Task):
		o.Message = endingOfBlocks(o.Trial)
	case o.early:
		m.explainEnding(o)
	case m.Task == Free:
		return m.judgeFree(o)
	case m.Task == Count:
		m.judgeCount(o)
	case !m.replaySome(o):
		return false
	case UsesBlocks(m.Task):
		m.judgeBlocks(o)
	default:
		m.judgeTower(o)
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

// judgeTower gives the verdict on a trial whose legal moves have been played.
func (m *Marking) judgeTower(o *Outcome) {
	t, printed := o.Trial, m.readings[o.Trial]
	switch repeated := m.forbiddenRecursion(t); {
	case repeated != nil:
		o.fail(repeated.Line, locale.M("task.loop.recursive", repeated.Name))
	case m.runsAway(t):
		m.explainEnding(o)
	case printed != nil && printed.Verdict == judge.WrongDisc:
		o.Replay = o.Replay[:printed.Moves]
		o.refuse(printed.FaultMove, printed.Why...)
	case len(o.Replay) < len(t.Moves):
		m.explainIllegal(o)
	case t.Ending.Kind != "":
		m.explainEnding(o)
	case printed != nil && printed.Verdict == judge.Unreadable && (printed.Fix != "" || printed.Fault.Number > 0):
		o.fail(t.Prints[0].Line, locale.M("task.prints-unreadable"))
	case !o.Puzzle.SolvedAt(m.position):
		m.explainUnsolved(o)
	case m.buildsOnGiven() && m.usesOfGiven(t) < 2:
		o.fail(0, locale.M("task."+m.Task+".unused"))
	default:
		o.Passed = true
		o.Minimum = minimumOf(o)
	}
}

// forbiddenRecursion returns, for Loop, a call of a function from within itself: in a trial, or before it.
func (m *Marking) forbiddenRecursion(t *trace.Trial) *trace.Call {
	if m.Task != Loop {
		return nil
	}
	for _, t := range []*trace.Trial{t, m.own} {
		if call := t.Recursion(); call != trace.NoCall {
			return &t.Calls[call]
		}
	}
	return nil
}
