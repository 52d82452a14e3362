// Package movelist reads what a pupil's program printed and judges it as a
// solution. docs/move-lists.md describes the forms it reads.
//
// [Check] judges a stream in constant memory. A page that must stay responsive
// works through the same steps a few milliseconds at a time:
//
//	task := movelist.Start(list, movelist.Options{Limits: movelist.PageLimits, KeepMoves: true})
//	for !task.Step() {
//		show(task.Progress())
//	}
//	result := task.Result()
//
// A step reads 4 KiB, so take as many in a frame as there is time for. To
// cancel, drop the task. Show a [Result]'s Message, then its Notes, which
// say how the list was read. If Fix is not empty it names the field of
// [Options] with which the user can correct the reading; start again with it
// set. [Result.Replay] holds the legal moves, to be played from Result.Start.
//
// # How a list is read
//
// Bytes become lines (splitter), lines become tokens (lexer), and tokens become
// statements (parser), each of which may be a move in one of several forms.
// The first few thousand statements decide the list's layout: which form its
// moves have, which value is the disc and what the pegs are called. The layout
// never depends on whether the moves are legal. The referee then replays the
// moves as they arrive.
package movelist
