package judge

import (
	"bytes"
	"errors"
	"io"

	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// quantum is how many bytes are read at a time: at most a few milliseconds' work in a browser.
const quantum = 4 << 10

// A Task judges a list a little at a time. To cancel it, drop it.
type Task struct {
	in         io.Reader
	buffer     []byte
	read, size int64
	err        error // from reading

	reader  *movelist.Reader
	referee *referee
	table   *solver.Table // the search for the minimum, where one is needed
	result  Result
	done    bool
}

func newTask(in io.Reader, size int64, stepSize int, options movelist.Options) *Task {
	t := &Task{in: in, size: size, buffer: make([]byte, stepSize), referee: newReferee(options)}
	t.reader = movelist.NewReader(options, t.referee)
	t.reader.Expect(size)
	return t
}

// Check judges the list that in yields. If size is not zero it is the list's
// length, so that one past the limit is refused at once. The error is from reading.
func Check(in io.Reader, size int64, options movelist.Options) (Result, error) {
	t := newTask(in, size, 16*quantum, options)
	if result := t.Result(); t.err == nil || errors.Is(t.err, io.EOF) {
		return result, nil
	}
	return Result{}, t.err
}

// Start returns a task that has done no work yet. The list must not change while it lasts.
func Start(list []byte, options movelist.Options) *Task {
	return newTask(bytes.NewReader(list), int64(len(list)), quantum, options)
}

// Step does a fixed amount of work and reports whether the result is ready.
// The same list always takes the same number of steps.
func (t *Task) Step() bool {
	switch {
	case t.done:
	case t.table != nil:
		t.done = t.table.Step()
		if t.done {
			t.referee.judge(&t.result, t.table.Route)
		}
	case t.err == nil && !t.reader.Done():
		n, err := t.in.Read(t.buffer)
		t.read, t.err = t.read+int64(n), err
		t.reader.Feed(t.buffer[:n])
	case !t.referee.conclude(t.reader.Finish(), &t.result):
		t.done = true
	default:
		// Try without a search, and see whether anything stays unproved.
		proved, trial := true, t.result
		t.referee.judge(&trial, func(p solver.Position, goal int) (*solver.Route, error) {
			route, err := t.referee.options.Rule.Solve(p, goal)
			proved = proved && err == nil && route.Exact()
			return route, err
		})
		t.done = proved || !solver.Searchable(trial.Discs, trial.Pegs)
		if t.done {
			t.result = trial
		} else {
			t.table, _ = solver.NewTable(trial.Discs, trial.Pegs)
		}
	}
	return t.done
}

// Progress returns the share of the work that is done, from 0 to 1. It never falls.
func (t *Task) Progress() float64 {
	const reading = 0.9
	switch {
	case t.done:
		return 1
	case t.table != nil:
		return reading + (1-reading)*t.table.Progress()
	}
	return reading * float64(t.read) / float64(max(t.size, 1))
}

// Result returns the judgement, first doing any steps that are left.
func (t *Task) Result() Result {
	for !t.Step() {
	}
	return t.result
}
