package movelist

import (
	"errors"
	"io"

	"hanoi/solver"
)

// quantum is how many bytes are read at a time: at most a few milliseconds' work in a browser.
const quantum = 4 << 10

// Check judges the list that in yields, reading no more of it than it must.
// If size is not zero it is the list's length, so that one past the limit is
// refused at once. The error is from reading.
func Check(in io.Reader, size int64, options Options) (Result, error) {
	r := newReader(options)
	r.expect(size)
	buffer := make([]byte, 16*quantum)
	for !r.done() {
		n, err := in.Read(buffer)
		r.feed(buffer[:n])
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Result{}, err
		}
	}
	var result Result
	if r.conclude(&result) {
		r.judge(&result, solver.Shortest)
	}
	return result, nil
}

// A Task judges a list a little at a time.
type Task struct {
	reader *reader
	list   []byte
	read   int
	table  *solver.Table // the search for the minimum, where one is needed
	result Result
	done   bool
}

// Start returns a task that has done no work yet. The list must not change
// while the task lasts.
func Start(list []byte, options Options) *Task {
	t := &Task{reader: newReader(options), list: list}
	t.reader.expect(int64(len(list)))
	return t
}

// Step does a fixed amount of work and reports whether the result is ready.
// The same list always takes the same number of steps.
func (t *Task) Step() bool {
	switch {
	case t.done:
	case t.table != nil:
		if t.done = t.table.Step(); t.done {
			t.reader.judge(&t.result, t.table.Route)
		}
	case t.read < len(t.list) && !t.reader.done():
		end := min(t.read+quantum, len(t.list))
		t.reader.feed(t.list[t.read:end])
		t.read = end
	case !t.reader.conclude(&t.result):
		t.done = true
	default:
		// Try without a search, and see whether anything stays unproved.
		proved, trial := true, t.result
		t.reader.judge(&trial, func(p solver.Position, goal int) (*solver.Route, error) {
			route, err := solver.Solve(p, goal)
			proved = proved && err == nil && route.Exact()
			return route, err
		})
		if t.done = proved || !solver.Searchable(trial.Discs, trial.Pegs); t.done {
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
	return reading * float64(t.read) / float64(max(len(t.list), 1))
}

// Result returns the judgement, first doing any steps that are left.
func (t *Task) Result() Result {
	for !t.Step() {
	}
	return t.result
}
