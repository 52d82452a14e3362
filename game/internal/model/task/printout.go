package task

import (
	"slices"
	"strconv"

	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// A printout is what a function printed for one tower, in place of calling move().
type printout struct {
	trial   *trace.Trial
	options movelist.Options
	judge   *judge.Task
}

// findPrintouts has a function's printing read as its moves, as most books write it, if it has no others.
func (m *Marking) findPrintouts() {
	if !m.calls() || m.Task == Count || m.Task == Tidy || m.lineCalling(moveNames) > 0 || m.everMoves() || m.printsTheSame() {
		return
	}
	m.readings = map[*trace.Trial]*judge.Result{}
	towers := slices.Concat(slices.Repeat(m.probeTowers, len(m.probed)), m.towers)
	for i, trial := range slices.Concat(m.probes, m.trials) {
		if t := towers[i]; trial.Printed != "" {
			options := movelist.Options{Discs: t.discs, Pegs: solver.MinPegs, From: t.from, To: t.to, Rule: t.puzzle(m.Task).Rule}
			m.unread = append(m.unread, &printout{trial: trial, options: options})
		}
	}
}

// printsTheSame reports whether the two towers of three discs, which have other pegs, got the same printing.
func (m *Marking) printsTheSame() bool {
	first := slices.IndexFunc(m.towers, func(t tower) bool { return t.discs == 3 })
	return len(m.trials) > first+1 && m.trials[first].Printed != "" && m.trials[first].Printed == m.trials[first+1].Printed
}

// readPrintout reads some of the next one.
func (m *Marking) readPrintout() {
	p := m.unread[0]
	if p.judge == nil {
		p.judge = startJudge([]byte(p.trial.Printed), p.options)
	}
	if !p.judge.Step() {
		return
	}
	result := p.judge.Result()
	moments := printedAt(p.trial, &result)
	var moves []trace.Move
	add := func(from, to int) {
		move := trace.Move{Moment: trace.Moment{Call: trace.NoCall, Begun: len(p.trial.Calls), Printed: len(p.trial.Printed)}}
		if len(moves) < len(moments) {
			move.Moment = moments[len(moves)]
		}
		move.From, move.To = strconv.Itoa(from), strconv.Itoa(to)
		moves = append(moves, move)
	}
	for i := range result.Replay {
		add(result.Replay.At(i))
	}
	if result.Verdict == judge.Illegal || result.Verdict == judge.WrongDisc {
		add(result.FaultMove.From, result.FaultMove.To)
	}
	p.trial.TakeMoves(moves)
	m.readings[p.trial], m.unread = &result, m.unread[1:]
}

func startJudge(list []byte, options movelist.Options) *judge.Task {
	options.Limits, options.KeepMoves = movelist.PageLimits, true
	return judge.Start(list, options)
}

// printedAt returns where a trial printed the first moves of its list, and the faulty one if that is among them.
func printedAt(t *trace.Trial, r *judge.Result) (moments []trace.Moment) {
	sources := r.Sources
	if r.Fault.Number > 0 && len(sources) == len(r.Replay) {
		sources = append(sources, r.Fault)
	}
	if len(sources) == 0 {
		return nil
	}
	lines := t.PrintedLines(sources[len(sources)-1].Number)
	for _, source := range sources {
		// The judge also ends a line at a carriage return.
		moments = append(moments, lines[min(max(source.Number, 1), len(lines))-1])
	}
	return moments
}
