// Package judge replays a pupil's list of moves, as package movelist reads it,
// and gives a verdict.
//
// [Check] judges a stream in constant memory. A page that must stay responsive
// works through the same steps a few milliseconds at a time:
//
//	task := judge.Start(list, movelist.Options{Limits: movelist.PageLimits, KeepMoves: true})
//	for !task.Step() {
//		show(task.Progress())
//	}
//	result := task.Result()
//
// A step reads 4 KiB, so take as many in a frame as there is time for. To
// cancel, drop the task. Show a [Result]'s Message, then its Notes, which
// say how the list was read. If Fix is not empty it names the option with
// which the user can correct the reading; start again with it set.
// [Result.Replay] holds the legal moves, to be played from Result.Start.
package judge
