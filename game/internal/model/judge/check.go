package judge

import (
	"errors"
	"io"

	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// quantum is how many bytes are read at a time: at most a few milliseconds' work in a browser.
const quantum = 4 << 10

// Check judges the list that in yields, reading no more of it than it must.
// If size is not zero it is the list's length, so that one past the limit is
// refused at once. The error is from reading.
func Check(in io.Reader, size int64, options movelist.Options) (Result, error) {
	referee := newReferee(options)
	r := movelist.NewReader(options, referee)
	r.Expect(size)
	buffer := make([]byte, 16*quantum)
	for !r.Done() {
		n, err := in.Read(buffer)
		r.Feed(buffer[:n])
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Result{}, err
		}
	}
	var result Result
	if referee.conclude(r.Finish(), &result) {
		referee.judge(&result, solver.Shortest)
	}
	return result, nil
}

// A Task judges a list a little at a time.
type Task struct {
	reader  *movelist.Reader
	referee *referee
	list    []byte
	read    int
	table   *solver.Table // the search for the minimum, where one is needed
	result  Result
	done    bool
}

// Start returns a task that has done no work yet. The list must not change
// while the task lasts.
func Start(list []byte, options movelist.Options) *Task {
	t := &Task{referee: newReferee(options), list: list}
	t.reader = movelist.NewReader(options, t.referee)
	t.reader.Expect(int64(len(list)))
	return t
}

// Step does a fixed amount of work and reports whether the result is ready.
// The same list always takes the same number of steps.
func (t *Task) Step() bool {
	switch {
	case t.done:
	case t.table != nil:
		if t.done = t.table.Step(); t.done {
			t.referee.judge(&t.result, t.table.Route)
		}
	case t.read < len(t.list) && !t.reader.Done():
		end := min(t.read+quantum, len(t.list))
		t.reader.Feed(t.list[t.read:end])
		t.read = end
	case !t.referee.conclude(t.reader.Finish(), &t.result):
		t.done = true
	default:
		// Try without a search, and see whether anything stays unproved.
		proved, trial := true, t.result
		t.referee.judge(&trial, func(p solver.Position, goal int) (*solver.Route, error) {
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
