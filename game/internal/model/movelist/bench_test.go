package movelist

import "testing"

// BenchmarkStep measures how long the page waits on one step. It means most with GOOS=js.
func BenchmarkStep(b *testing.B) {
	list := []byte(printed("{f} {t}", "1,2,3", 18, 2)) // short lines are the most work for their size
	task := Start(list, Options{KeepMoves: true})
	for b.Loop() {
		if task.Step() {
			task = Start(list, Options{KeepMoves: true})
		}
	}
}
