// Package movelist reads what a pupil's program printed as a series of moves.
// docs/move-lists.md describes the forms it reads; package judge gives the verdict.
//
// Bytes become lines (splitter), lines become tokens (lexer), and tokens become
// statements (parser), each of which may be a move in one of several forms.
// The first few thousand statements decide the list's layout: which form its
// moves have, which value is the disc and what the pegs are called. The layout
// never depends on whether the moves are legal.
package movelist
