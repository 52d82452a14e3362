package store

import (
	"slices"
	"sync"
)

// A Queue runs jobs in order in the background, so that a slow disc never holds
// up a frame. The zero value is ready.
type Queue struct {
	mu      sync.Mutex
	waiting []job
	running bool
	worker  sync.WaitGroup
}

type job struct {
	name string
	run  func()
}

// Put adds a job, in place of any with the same name that has not started.
func (q *Queue) Put(name string, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(slices.DeleteFunc(q.waiting, func(j job) bool { return j.name == name }), job{name, run})
	if !q.running {
		q.running = true
		q.worker.Go(func() {
			for run := q.next(); run != nil; run = q.next() {
				run()
			}
		})
	}
}

func (q *Queue) next() (run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.running = len(q.waiting) > 0
	if q.running {
		run, q.waiting = q.waiting[0].run, q.waiting[1:]
	}
	return run
}

// Wait returns when every job is done.
func (q *Queue) Wait() { q.worker.Wait() }
