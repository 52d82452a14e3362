package shelltest

import (
	"slices"

	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// Allows says which way a rule lets discs go, without asking the solver.
func Allows(rule solver.Rule, from, to int) bool {
	allowed := map[solver.Rule][]int{solver.Adjacent: {12, 21, 23, 32}, solver.Cyclic: {12, 23, 31}}
	return rule == solver.Classic || slices.Contains(allowed[rule], 10*from+to)
}

// Distances searches a small puzzle breadth first, backwards from some goals.
func Distances(z game.Puzzle, goals ...int) map[solver.Position]uint64 {
	found := map[solver.Position]uint64{}
	var queue []solver.Position
	for _, goal := range goals {
		tower, _ := solver.Tower(z.Discs(), z.Pegs(), goal)
		found[tower] = 0
		queue = append(queue, tower)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, back := range queue[0].LegalMoves() {
			earlier, _ := queue[0].Move(back.From, back.To)
			if _, seen := found[earlier]; !seen && Allows(z.Rule, back.To, back.From) {
				found[earlier] = found[queue[0]] + 1
				queue = append(queue, earlier)
			}
		}
	}
	return found
}
