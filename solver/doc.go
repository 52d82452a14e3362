// Package solver is the mathematics of the Tower of Hanoi: positions, legal
// moves and routes, for 1 to 64 discs on 3 to 6 pegs.
//
// Pegs count from 1, and disc 1 is the smallest. A [Position] is a small
// comparable value. A [Route] never stores its moves, since 64 discs take
// 2⁶⁴ − 1 of them: it works out move k, and the position after it, in time
// proportional to the number of discs.
package solver
