// Package judge replays a pupil's list of moves, as package movelist reads it,
// and gives a verdict.
//
// [Check] judges a stream in constant memory. A page that must stay responsive
// calls [Start], and takes as many steps in a frame as there is time for.
//
// Show a [Result]'s Message, then its Notes, which say how the list was read.
// If Fix is not empty it names the option with which the user can correct the
// reading; start again with it set.
package judge
