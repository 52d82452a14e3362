package desktop

import "sync"

// A result is the part of some background work that must run in the loop.
type result func(*session)

// An inbox carries results to the loop, and wakes it.
type inbox struct {
	wake    func()
	pending sync.WaitGroup

	mu      sync.Mutex
	results []result
}

// expect starts slow work, whose result will arrive later.
func (in *inbox) expect(work func() result) { in.pending.Go(func() { in.post(work()) }) }

func (in *inbox) post(r result) {
	in.mu.Lock()
	in.results = append(in.results, r)
	in.mu.Unlock()
	in.wake()
}

func (in *inbox) take() (results []result) {
	in.mu.Lock()
	defer in.mu.Unlock()
	results, in.results = in.results, nil
	return results
}
