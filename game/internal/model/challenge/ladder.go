// Package challenge is the ladder of set puzzles, and a pupil's stars and records on it.
package challenge

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A Group is one row of the ladder: the same kind of puzzle at several heights.
type Group struct {
	ID string
	// Lesson explains the pattern in the group's minimums. It is empty where they have none.
	Lesson     string
	Challenges []*Challenge

	pegs int
	rule solver.Rule
}

// A Challenge is one puzzle of the ladder.
type Challenge struct {
	// ID is the group's and the number of discs, as in "towers-4".
	ID      string
	Group   *Group
	Puzzle  game.Puzzle
	Minimum int
}

// Groups is the ladder. Records are stored by id, so no puzzle may ever change.
var Groups = []*Group{
	towers(&Group{ID: "towers", Lesson: "pattern", pegs: 3}, 3, 7),
	// In the fourth the largest disc is already home, and must be left there.
	jumbles(&Group{ID: "tidy", pegs: 3}, "123", "1231", "21312", "313212", "2113231"),
	towers(&Group{ID: "four", Lesson: "beyond", pegs: 4}, 3, 7),
	towers(&Group{ID: "adjacent", Lesson: "variants", pegs: 3, rule: solver.Adjacent}, 1, 4),
	towers(&Group{ID: "cyclic", Lesson: "variants", pegs: 3, rule: solver.Cyclic}, 1, 4),
}

// All holds every challenge, in the ladder's order.
var All = func() (all []*Challenge) {
	for _, g := range Groups {
		all = append(all, g.Challenges...)
	}
	return all
}()

func towers(g *Group, lowest, highest int) *Group {
	for discs := lowest; discs <= highest; discs++ {
		g.Challenges = append(g.Challenges, g.Tower(discs))
	}
	return g
}

func jumbles(g *Group, starts ...string) *Group {
	for _, digits := range starts {
		start, _ := solver.ParsePosition(digits, g.pegs) // they are positions
		g.Challenges = append(g.Challenges, g.from(start))
	}
	return g
}

// Tower returns the group's puzzle for a whole tower, which need not be on the ladder.
func (g *Group) Tower(discs int) *Challenge { return g.from(game.Classic(discs, g.pegs).Start) }

func (g *Group) from(start solver.Position) *Challenge {
	route, _ := g.rule.Solve(start, g.pegs) // the rule suits the group's pegs
	return &Challenge{
		ID: g.ID + "-" + strconv.Itoa(start.Discs()), Group: g, Minimum: int(route.Len()),
		Puzzle: game.Puzzle{Start: start, From: 1, To: g.pegs, Rule: g.rule},
	}
}

// Discs returns the challenge's height.
func (c *Challenge) Discs() int { return c.Puzzle.Discs() }

// Among returns those of some challenges that are in the group.
func (g *Group) Among(some []*Challenge) []*Challenge {
	return slices.DeleteFunc(slices.Clone(some), func(c *Challenge) bool { return c.Group != g })
}

// Named returns the challenge with an id, or nil.
func Named(id string) *Challenge {
	for _, c := range All {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Select returns the challenges that a link's words name, in the ladder's order, and reports
// whether every word was a group or an id. A misspelt one stands for the group that it
// begins like.
func Select(words []string) (chosen []*Challenge, exact bool) {
	var vocabulary []string
	for _, g := range Groups {
		vocabulary = append(vocabulary, g.ID)
	}
	for _, c := range All {
		vocabulary = append(vocabulary, c.ID)
	}
	known, exact := settings.Choose(words, vocabulary)
	for _, c := range All {
		if slices.Contains(known, c.ID) || slices.Contains(known, c.Group.ID) {
			chosen = append(chosen, c)
		}
	}
	return chosen, exact
}

// IDs returns those of some challenges.
func IDs(some []*Challenge) (ids []string) {
	for _, c := range some {
		ids = append(ids, c.ID)
	}
	return ids
}

// Words returns the fewest words that Select the challenges with some ids: a whole group goes by its own.
func Words(ids []string) (words []string) {
	for _, g := range Groups {
		some := settings.Set(ids).InOrder(IDs(g.Challenges))
		if len(some) == len(g.Challenges) {
			some = []string{g.ID}
		}
		words = append(words, some...)
	}
	return words
}

// Title names a challenge as a step of set work.
func (c *Challenge) Title() locale.Msg { return locale.M("step.challenge."+c.Group.ID, c.Discs()) }
