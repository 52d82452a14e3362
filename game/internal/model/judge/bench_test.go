package judge

import (
	"testing"

	"hanoi/game/internal/model/movelist"
)

// BenchmarkStep measures how long the page waits on one step. It means most with GOOS=js.
func BenchmarkStep(b *testing.B) {
	list := []byte(printed("{f} {t}", "1,2,3", 18, 2)) // short lines are the most work for their size
	task := Start(list, movelist.Options{KeepMoves: true})
	for b.Loop() {
		if task.Step() {
			task = Start(list, movelist.Options{KeepMoves: true})
		}
	}
}
