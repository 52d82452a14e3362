package shell

import (
	"slices"

	"hanoi/game/internal/feature"
)

// longestTick, in seconds, keeps a game from racing on after its tab was hidden.
const longestTick = 0.5

// Busy reports whether time would change anything. A host needs to tick only while it does.
func (a *App) Busy() bool {
	b := a.Board()
	return !a.isWaiting() && (b != nil && b.Busy() || slices.ContainsFunc(a.inSight(), feature.Feature.Busy))
}

// Racing reports whether playback is too fast to show each move.
func (a *App) Racing() bool {
	b := a.Board()
	return b != nil && b.Racing()
}

// Tick passes time until now, in milliseconds since 1970.
func (a *App) Tick(now int64) {
	seconds := 0.0
	if a.Ticking {
		seconds = min(max(float64(now-a.Now)/1000, 0), longestTick)
	}
	a.Now = now
	if b := a.Board(); b != nil {
		b.Advance(seconds)
	}
	for _, f := range a.inSight() {
		f.Advance(seconds)
	}
	if a.Touched() {
		a.completeChange()
	}
	a.Ticking = a.Busy()
}

// nextToCompute returns the next quantum of long work, or nil.
func (a *App) nextToCompute() func() {
	if b := a.Board(); b != nil && b.Computing() {
		return b.Compute
	}
	for _, f := range a.withViews(Vocabulary.Screens...) {
		if f.Computing() {
			return f.Compute
		}
	}
	return nil
}

// Computing reports whether Compute would get something done.
func (a *App) Computing() bool { return a.nextToCompute() != nil }

// Compute does one quantum of long work. A host does as many as fit in a frame.
func (a *App) Compute() {
	if work := a.nextToCompute(); work != nil {
		work()
	}
	if a.Touched() {
		a.completeChange()
	}
}
