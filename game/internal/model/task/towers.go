package task

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A tower is one that a program is tried on.
type tower struct {
	discs, from, to int
	// scatter, unless it is empty, has the peg of each disc, from the largest.
	scatter string
}

func stacked(discs, from, to int) tower { return tower{discs: discs, from: from, to: to} }

func scattered(pegs string, to int) tower { return tower{len(pegs), int(pegs[0] - '0'), to, pegs} }

func (t tower) spare() int { return 6 - t.from - t.to }

func (t tower) puzzle(id string) game.Puzzle {
	puzzle := game.Puzzle{From: t.from, To: t.to}
	puzzle.Start, _ = solver.Tower(t.discs, solver.MinPegs, t.from) // the tasks' own are valid
	if t.scatter != "" {
		puzzle.Start, _ = solver.ParsePosition(t.scatter, solver.MinPegs)
	}
	if id == Adjacent {
		puzzle.Rule = solver.Adjacent
	}
	return puzzle
}

// towersOf returns a task's towers, smallest first. The tallest are drawn
// for each run, so that a table of answers does not pass.
func towersOf(id string, seed int) (towers []tower) {
	random := chance.New(id, strconv.Itoa(seed))
	switch id {
	case Two, Three, Four, BlocksTwo, BlocksThree:
		return []tower{stacked(fixedDiscs[id], 1, 3)}
	case Free:
		return []tower{{}}
	case BlocksTricks:
		for discs := 2; discs <= 6; discs++ {
			towers = append(towers, stacked(discs, 1, 3))
		}
		return towers
	case Tidy:
		return scatteredTowers(random)
	case Count:
		for _, discs := range []int{1, 2, 3, 10, random.Between(30, 52), solver.MaxDiscs} {
			towers = append(towers, stacked(discs, 1, 3))
		}
		return towers
	case Adjacent: // its recursion goes from one end to the other, and each disc triples its work
		for discs := 1; discs <= 6; discs++ {
			towers = append(towers, stacked(discs, 1, 3), stacked(discs, 3, 1))
		}
		return append(towers, stacked(7, 3, 1), stacked(random.Between(8, 9), 1, 3))
	}
	for i, pegs := range [][2]int{{1, 2}, {1, 2}, {2, 1}, {3, 2}, {2, 3}, {3, 1}} {
		towers = append(towers, stacked(i+1, 1, 3), stacked(i+1, pegs[0], pegs[1]))
	}
	return append(towers, stacked(random.Between(7, 8), 1, 3), stacked(random.Between(9, 11), 1, 3))
}

// fixedDiscs has the tasks that are about one tower, and its height.
var fixedDiscs = map[string]int{Two: 2, Three: 3, Four: 4, BlocksTwo: 2, BlocksThree: 3}

// scatteredTowers starts with every way in which two discs can stand to their target, so that the first
// position to fail is small, and the same at the next run. The taller ones are drawn.
func scatteredTowers(random *chance.Source) []tower {
	towers := []tower{scattered("1", 3), scattered("3", 3), scattered("2", 1)}
	for pegs := range strings.FieldsSeq("11 12 13 31 33 " + sampleScatter + " 321 133 332") {
		towers = append(towers, scattered(pegs, 3))
	}
	for _, discs := range []int{4, 4, 5, 5, 6, 6, random.Between(7, 8)} {
		pegs := make([]byte, discs)
		for i := range pegs {
			pegs[i] = byte('0' + random.Between(1, solver.MinPegs))
		}
		towers = append(towers, scattered(string(pegs), random.Between(1, solver.MinPegs)))
	}
	return towers
}

const sampleScatter = "123"

// probeTowersOf returns the towers that show how a function takes its arguments. One disc shows the source and
// the target, even of a wrong recursion. It goes two ways, since 1 is also a peg. Two discs try the rest of the function.
func probeTowersOf(id string) []tower {
	if id == Adjacent {
		return []tower{stacked(1, 1, 3), stacked(1, 3, 1), stacked(2, 1, 3)}
	}
	return []tower{stacked(1, 1, 3), stacked(1, 3, 2), stacked(2, 1, 3)}
}
