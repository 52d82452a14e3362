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
	// The towers that are drawn share the last one.
	Outcomes []*Outcome
	// Ending is that of the last trial that was begun.
	Ending trace.Ending
	// Own is the trial of the program's top level, or nil if the run never began.
	Own *trace.Trial
	// Again is not nil if the run has misunderstood the program. That attempt is to be run, and this verdict dropped.
	Again *Attempt
	// Questions are about a program that has passed Tower.
	Questions []Question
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
	// Reading is the judge's result for a free program, unless the fault is known to lie elsewhere. Its Fix may put the verdict right.
	Reading *judge.Result

	// moments holds where the first moves were made, if they were printed.
	moments []trace.Moment
	// early means that Trial is an earlier one, in which the run ended.
	early bool
}

// Passed reports whether every trial did. A legal solution passes even if it is longer than need be.
func (r *Report) Passed() bool { return !slices.ContainsFunc(r.Outcomes, failed) }

// Started reports whether the run got as far as its first tower.
func (r *Report) Started() bool { return r.Outcomes[0].Trial != nil && !r.Outcomes[0].early }

// PrintedBefore returns what the program's top level printed before the call of an outcome.
func (r *Report) PrintedBefore(o *Outcome) string {
	if o.Trial == r.Own {
		return ""
	}
	return r.Own.Printed
}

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

// Verdict returns the sentences about the run, for a reader who is looking at one of its outcomes.
func (r *Report) Verdict(o *Outcome) []locale.Msg {
	switch {
	case r.Asks():
		return []locale.Msg{locale.M("task.asks", locale.Excerpt(r.Ending.Text, 200))}
	case r.Passed():
		return r.praise()
	case o.Passed:
		return []locale.Msg{locale.M("task.this-one-works", o.Discs, r.First().Discs)}
	case o.Trial != nil && o.Trial.Ending == r.Ending && !o.Illegal:
		return []locale.Msg{o.Message}
	}
	return []locale.Msg{o.Message, LimitReached(r.Ending)}
}

func (r *Report) praise() []locale.Msg {
	tallest := r.Outcomes[len(r.Outcomes)-1]
	sentences := []locale.Msg{locale.M("task.passed"), locale.M("task."+r.Task+".passed", tallest.Discs, len(tallest.Replay))}
	if longer := r.Longer(); longer != nil && !r.HideMinimum {
		sentences = append(sentences, locale.M("task.longer", longer.Discs, len(longer.Replay), longer.Minimum))
	}
	return sentences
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
	case o.early:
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
	switch {
	case o.Line == 0:
		o.Message = locale.M("task.at-move", number, sentences)
	case o.Trial.Recursion() != trace.NoCall: // the line may only have done as it was told
		o.Message = locale.M("task.at-move-from-line", o.Line, number, sentences)
	default:
		o.Message = locale.M("task.at-line-and-move", o.Line, number, sentences)
	}
}
