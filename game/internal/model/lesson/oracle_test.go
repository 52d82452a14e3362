package lesson

import (
	"slices"
	"strings"

	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// The oracle takes only its puzzles from the solver. A position is a peg digit per disc,
// largest first, and everything is found by trying every move.

type hop struct{ disc, from, to int }

func top(position string, peg int) int {
	if i := strings.LastIndexByte(position, byte('0'+peg)); i >= 0 {
		return len(position) - i
	}
	return 0
}

func hops(position string, pegs int) (legal []hop) {
	for from := 1; from <= pegs; from++ {
		for to := 1; to <= pegs; to++ {
			if disc, under := top(position, from), top(position, to); disc != 0 && (under == 0 || under > disc) {
				legal = append(legal, hop{disc, from, to})
			}
		}
	}
	return legal
}

func after(position string, h hop) string {
	next := []byte(position)
	next[len(next)-h.disc] = byte('0' + h.to)
	return string(next)
}

func whole(discs, peg int) string { return strings.Repeat(string(rune('0'+peg)), discs) }

var searched = map[[3]int]map[string]int{}

// distances holds every position's distance from a whole tower, by breadth-first search.
func distances(discs, pegs, goal int) map[string]int {
	key := [3]int{discs, pegs, goal}
	if searched[key] == nil {
		found := map[string]int{whole(discs, goal): 0}
		for queue := []string{whole(discs, goal)}; len(queue) > 0; queue = queue[1:] {
			for _, h := range hops(queue[0], pegs) {
				next := after(queue[0], h)
				if _, seen := found[next]; !seen {
					found[next], queue = found[queue[0]]+1, append(queue, next)
				}
			}
		}
		searched[key] = found
	}
	return searched[key]
}

const tallestSearched = 8

// shortest returns the best moves on three pegs: by search for small towers, and
// by the schoolbook recursion for those too tall to search.
func shortest(discs, from, to int) (moves []hop) {
	if discs > tallestSearched {
		spare := 6 - from - to
		return slices.Concat(shortest(discs-1, from, spare), []hop{{discs, from, to}}, shortest(discs-1, spare, to))
	}
	away := distances(discs, 3, to)
	for position := whole(discs, from); away[position] > 0; {
		legal := hops(position, 3)
		best := legal[slices.IndexFunc(legal, func(h hop) bool { return away[after(position, h)] < away[position] })]
		moves, position = append(moves, best), after(position, best)
	}
	return moves
}

func fewest(discs, pegs int) float64 {
	if discs > tallestSearched {
		return 2*fewest(discs-1, pegs) + 1
	}
	return float64(distances(discs, pegs, pegs)[whole(discs, 1)])
}

// ways lists the moves between pegs that each rule allows.
var ways = map[string][]string{"adjacent": {"12", "21", "23", "32"}, "cyclic": {"12", "23", "31"}}

var searchedUnder = map[game.Puzzle][]hop{}

// shortestUnder searches forwards, since a move may have no reverse.
func shortestUnder(z game.Puzzle) []hop {
	if searchedUnder[z] == nil {
		found := map[string][]hop{z.Start.String(): {}}
		for queue := []string{z.Start.String()}; len(queue) > 0; queue = queue[1:] {
			for _, h := range hops(queue[0], 3) {
				next := after(queue[0], h)
				if found[next] == nil && slices.Contains(ways[z.Rule.String()], whole(1, h.from)+whole(1, h.to)) {
					found[next], queue = append(slices.Clone(found[queue[0]]), h), append(queue, next)
				}
			}
		}
		searchedUnder[z] = found[whole(z.Discs(), z.To)]
	}
	return searchedUnder[z]
}

func fewestNextDoor(discs int) float64 {
	tower, _ := solver.Tower(discs, 3, 1)
	return float64(len(shortestUnder(game.Puzzle{Start: tower, To: 3, Rule: solver.Adjacent})))
}

// turnsOf lists the numbers of a disc's moves.
func turnsOf(moves []hop, disc int) (turns []int) {
	for i, h := range moves {
		if h.disc == disc {
			turns = append(turns, i+1)
		}
	}
	return turns
}

// An event is a call being made, or a disc being moved, with the calls then open.
type event struct {
	moves bool
	stack [][4]int
}

func trace(n, source, spare, target int, stack [][4]int) []event {
	stack = append(slices.Clone(stack), [4]int{n, source, spare, target})
	if n == 1 {
		return []event{{false, stack}, {true, stack}}
	}
	return slices.Concat([]event{{false, stack}}, trace(n-1, source, target, spare, stack),
		[]event{{true, stack}}, trace(n-1, spare, source, target, stack))
}

// runs follows a recipe, and returns "solves", "illegal", "endless" or "stops".
func runs(base int, first, second [3]int, discs, from, to int) string {
	position, ending := whole(discs, from), ""
	move := func(pegs [3]int) {
		if h := (hop{top(position, pegs[0]), pegs[0], pegs[2]}); ending == "" && slices.Contains(hops(position, 3), h) {
			position = after(position, h)
		} else if ending == "" {
			ending = "illegal"
		}
	}
	var call func(n int, p [3]int)
	call = func(n int, p [3]int) {
		switch {
		case ending != "", base == 1 && n == 0, base == 2 && n == 1:
		case n < -9:
			ending = "endless"
		case base == 0 && n == 1, base == 3 && n == 0, base == 4 && n == 2:
			move(p)
		default:
			call(n-1, [3]int{p[first[0]], p[first[1]], p[first[2]]})
			move(p)
			call(n-1, [3]int{p[second[0]], p[second[1]], p[second[2]]})
		}
	}
	call(discs, [3]int{from, 6 - from - to, to})
	switch {
	case ending != "":
		return ending
	case position == whole(discs, to):
		return "solves"
	}
	return "stops"
}
