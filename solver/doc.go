// Package solver is the mathematics of the Tower of Hanoi: positions, legal
// moves and routes, for 1 to 64 discs on 3 to 6 pegs.
//
// Pegs count from 1, and disc 1 is the smallest. A [Position] is a small
// comparable value. A [Route] never stores its moves, since 64 discs take
// 2⁶⁴ − 1 of them: it works out move k, and the position after it, in time
// proportional to the number of discs.
//
// [Solve] answers at once from any position. On more than three pegs its route
// may not be the shortest, and [Route.Exact] says whether it is proved to be.
// [Shortest] searches for a proof where it can, and a [Table] does the same a
// step at a time. [Between] joins any two positions on three pegs.
//
// A [Rule] forbids moves between some pegs, and has the same calls as methods.
//
// For teaching, each [Method] finds the moves by its own rule, [Counter] and
// [Direction] give the patterns in them, and a [Transfer] shows the recursion.
package solver
