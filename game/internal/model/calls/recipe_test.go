package calls

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hanoi/solver"
)

// written returns the moves that a recipe prints, legal or not, and false if it never stops.
func written(r Recipe, n int, pegs [3]int) ([][2]int, bool) {
	move := [][2]int{{pegs[0], pegs[2]}}
	switch {
	case n < -20:
		return nil, false
	case n == 1 && r.Base == MoveAtOne, n == 0 && r.Base == MoveAtZero, n == 2 && r.Base == MoveAtTwo:
		return move, true
	case n == 0 && r.Base == ReturnAtZero, n == 1 && r.Base == ReturnAtOne:
		return nil, true
	}
	first, stops := written(r, n-1, [3]int{pegs[r.First[0]], pegs[r.First[1]], pegs[r.First[2]]})
	if !stops {
		return nil, false
	}
	second, _ := written(r, n-1, [3]int{pegs[r.Second[0]], pegs[r.Second[1]], pegs[r.Second[2]]})
	return slices.Concat(first, move, second), true
}

// referee plays written moves on plain stacks.
func referee(moves [][2]int, discs, from, to int) (made []solver.Move, ending Ending) {
	var stacks [4][]int
	for disc := discs; disc >= 1; disc-- {
		stacks[from] = append(stacks[from], disc)
	}
	for _, m := range moves {
		source, target := stacks[m[0]], stacks[m[1]]
		if len(source) == 0 || len(target) > 0 && target[len(target)-1] < source[len(source)-1] {
			return made, Illegal
		}
		disc := source[len(source)-1]
		stacks[m[0]], stacks[m[1]] = source[:len(source)-1], append(target, disc)
		made = append(made, solver.Move{Disc: disc, From: m[0], To: m[1]})
	}
	switch discs {
	case len(stacks[to]):
		return made, Solved
	case len(stacks[6-from-to]):
		return made, WrongPeg
	}
	return made, Unfinished
}

func TestEveryRecipeEndsAsItsPrintedMovesDo(t *testing.T) {
	seen := map[string]int{}
	for i := range len(Orders) * len(Orders) * int(Bases) {
		r := Recipe{Orders[i%6], Orders[i/6%6], Base(i / 36)}
		for discs := 1; discs <= 6; discs++ {
			for _, ends := range [][2]int{{1, 3}, {3, 2}, {2, 1}} {
				from, to := ends[0], ends[1]
				moves, stops := written(r, discs, [3]int{from, 6 - from - to, to})
				made, ending := referee(moves, discs, from, to)
				if !stops {
					ending = Runaway
				}
				got := Run(r, discs, from, to)
				var fault *solver.IllegalMoveError
				if got.Ending != ending || !slices.Equal(got.Moves, made) || errors.As(got.Fault, &fault) != (ending == Illegal) {
					t.Fatalf("%v with %d discs from %d to %d: %+v, want ending %d after %v", r, discs, from, to, got, ending, made)
				}
				if ending == Illegal {
					if pegs := got.Stack[len(got.Stack)-1].Pegs; [2]int{pegs[Source], pegs[Target]} != moves[len(made)] {
						t.Fatalf("%v: the innermost call has pegs %v, but the illegal move is %v", r, pegs, moves[len(made)])
					}
				}
				if ending == Solved && discs >= 3 {
					seen[fmt.Sprint(r)]++
				}
			}
		}
	}
	atZero := Correct
	atZero.Base = ReturnAtZero
	if len(seen) != 2 || seen[fmt.Sprint(Correct)] != 12 || seen[fmt.Sprint(atZero)] != 12 {
		t.Errorf("the recipes that solve three discs or more: %v, want the two textbook ones", seen)
	}
}
