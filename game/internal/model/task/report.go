package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// A Report is the verdict on a run.
type Report struct {
	Attempt
	// Outcomes has one for each height of tower, smallest first: its first trial that fails, or else its first.
	Outcomes []*Outcome
	// Ending is that of the last trial that was begun.
	Ending trace.Ending
}

// An Outcome is the verdict on one trial.
type Outcome struct {
	// Trial is nil if the run ended before this one.
	Trial *trace.Trial
	Discs int
	// Call is what the task called, if anything.
	Call string
	// Puzzle has no discs if there is no tower to show.
	Puzzle game.Puzzle
	// PegNames and DiscNames are the program's own, if it has any.
	PegNames, DiscNames []string
	// Replay holds the legal moves.
	Replay judge.Replay

	Passed bool
	// Minimum is the fewest moves that would do, if the tower was carried.
	Minimum uint64
	// Line is the one to light for a trial that fails, and Message says what is wrong.
	Line    int
	Message locale.Msg
	// Python is Python's own message, for an error.
	Python string
	// Illegal is true if the move after those of Replay, which is Refused, breaks a rule.
	Illegal bool
	Refused solver.Move
	// Misread means that what was printed may be right, and need only be read another way.
	Misread bool

	// moments holds where the first moves were made, if they were printed.
	moments []trace.Moment
}

// Passed reports whether every trial did. A legal solution passes even if it is longer than need be.
func (r *Report) Passed() bool {
	return !slices.ContainsFunc(r.Outcomes, func(o *Outcome) bool { return !o.Passed })
}

// Started reports whether the program got as far as running: it was not refused whole, and Python was there.
func (r *Report) Started() bool {
	first := r.Outcomes[0].Trial
	return first != nil && (len(first.Calls) > 0 || r.Outcomes[len(r.Outcomes)-1].Trial != nil)
}

// Asks reports whether the program is waiting for an answer to input().
func (r *Report) Asks() bool { return r.Task == Free && r.Ending.Kind == trace.Input }

// First returns the outcome to show first: the smallest that fails, or else a tower that is worth watching.
func (r *Report) First() *Outcome {
	const worthWatching = 3
	for _, o := range r.Outcomes {
		if !o.Passed {
			return o
		}
	}
	return r.Outcomes[min(worthWatching, len(r.Outcomes))-1]
}

// Longer returns the first outcome that passed with more moves than it needs, or nil.
func (r *Report) Longer() *Outcome {
	for _, o := range r.Outcomes {
		if o.Passed && uint64(len(o.Replay)) > o.Minimum {
			return o
		}
	}
	return nil
}

// Moment returns the point at which a move was asked for, counting from 1, and whether that is known.
func (o *Outcome) Moment(move int) (trace.Moment, bool) {
	switch {
	case move >= 1 && move <= len(o.Trial.Moves):
		return o.Trial.Moves[move-1].Moment, true
	case move >= 1 && move <= len(o.moments):
		return o.moments[move-1], true
	}
	return trace.Moment{Call: trace.NoCall}, false
}

// End returns the point at which the trial finished, or went wrong.
func (o *Outcome) End() trace.Moment {
	if moment, known := o.Moment(len(o.Replay) + 1); known && o.Illegal {
		return moment
	}
	return o.Trial.Ending.Moment
}

// fail says what is wrong, at a line if one is known.
func (o *Outcome) fail(line int, sentences ...locale.Msg) {
	o.Line, o.Message = line, locale.M("task.sentences", sentences)
	if line > 0 {
		o.Message = locale.M("task.at-line", line, sentences)
	}
}

// refuse says why the move after those of Replay is illegal.
func (o *Outcome) refuse(move solver.Move, sentences ...locale.Msg) {
	number := len(o.Replay) + 1
	moment, _ := o.Moment(number)
	o.Illegal, o.Refused, o.Line = true, move, moment.Line
	o.Message = locale.M("task.at-move", number, sentences)
	if o.Line > 0 {
		o.Message = locale.M("task.at-line-and-move", o.Line, number, sentences)
	}
}
