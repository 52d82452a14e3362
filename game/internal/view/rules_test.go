package view_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/model/game"
	"hanoi/game/internal/shell/shelltest"
	"hanoi/solver"
)

// A madeMove is a move, with what a breadth-first search says of it.
type madeMove struct {
	solver.Move
	rule   solver.Rule
	before solver.Position
	waste  uint64
}

func number(digits string, base int) int {
	n, _ := strconv.ParseInt(digits, base, 0)
	return int(n)
}

// claims holds all that may be said of a move under the other rules, and when each is true.
var claims = map[*regexp.Regexp]func(m madeMove, said []string) bool{
	regexp.MustCompile(`costs (\d+) extra moves`): func(m madeMove, said []string) bool { return number(said[1], 10) == int(m.waste) },
	regexp.MustCompile(`no closer`):               func(m madeMove, _ []string) bool { return m.waste == 1 },
	regexp.MustCompile(`one move closer`):         func(m madeMove, _ []string) bool { return m.waste == 0 },
	regexp.MustCompile(`is not the goal`):         func(m madeMove, _ []string) bool { return m.waste > 0 || m.before.Discs() > 1 },
	regexp.MustCompile(`drops from (\d+) to (\d+)`): func(m madeMove, said []string) bool {
		return m.waste == 2 && number(said[1], 10) == number(said[2], 10)+1
	},
	regexp.MustCompile(`goes from (\d+) to (\d+): the digit of disc (\w) goes up`): func(m madeMove, said []string) bool {
		digit := len(said[1]) - m.Disc
		rises := said[2][digit] == said[1][digit]+1 && number(said[2], 3) == number(said[1], 3)+1
		return m.waste == 0 && m.rule == solver.Adjacent && rises && said[3][0] == byte('a'+m.Disc-1)
	},
	regexp.MustCompile(`may not go straight to peg (\d), so it stops on peg (\d)`): func(m madeMove, said []string) bool {
		wanted := number(said[1], 10)
		return m.waste == 0 && wanted == 6-m.From-m.To && !shelltest.Allows(m.rule, m.From, wanted) && number(said[2], 10) == m.To
	},
	regexp.MustCompile(`Disc a waits on peg (\d), out of the larger`): func(m madeMove, said []string) bool {
		return m.waste == 0 && m.Disc == 1 && number(said[1], 10) == m.To
	},
	regexp.MustCompile(`Disc a is out of the way, on peg (\d)`): func(m madeMove, said []string) bool {
		return m.waste == 0 && m.Disc == 2 && number(said[1], 10) == 6-m.From-m.To
	},
	regexp.MustCompile(`tower of (\d) is out of the way, on peg (\d)`): func(m madeMove, said []string) bool {
		return m.waste == 0 && number(said[1], 10) == m.Disc-1 && number(said[2], 10) == 6-m.From-m.To
	},
}

func TestEverySentenceAboutAMoveUnderTheOtherRulesIsTrue(t *testing.T) {
	heard := map[*regexp.Regexp]bool{}
	for _, link := range []string{"adjacent", "adjacent&method=recursive", "adjacent&method=colours", "cyclic", "cyclic&method=iterative"} {
		for _, puzzle := range strings.Fields("discs=1 discs=2&to=any discs=3&to=any discs=3 discs=3&to=2 discs=3&from=2&to=1") {
			query := "reveal=1&rule=" + link + "&" + puzzle
			z := shelltest.Open(t, query).Game().Puzzle
			distance := shelltest.Distances(z, z.Goals()...)
			for before := range distance {
				for _, next := range z.Neighbours(before) {
					if distance[next.After] > 0 { // a win has its own words
						checkSentence(t, query, z, madeMove{next.Move, z.Rule, before, distance[next.After] + 1 - distance[before]}, heard)
					}
				}
			}
		}
	}
	for claim := range claims {
		if !heard[claim] {
			t.Errorf("nothing said %v", claim)
		}
	}
}

func checkSentence(t *testing.T, query string, z game.Puzzle, m madeMove, heard map[*regexp.Regexp]bool) {
	v := shelltest.Open(t, fmt.Sprint(query, "&start=", m.before))
	v.Move(m.From, m.To)
	sentence := v.Text("sentence")
	for claim, holds := range claims {
		if said := claim.FindStringSubmatch(sentence); said != nil && holds(m, said) {
			heard[claim] = true
			return
		}
	}
	t.Errorf("%s: %+v, towards %v, is explained as %q", query, m, z.Goals(), sentence)
}

func TestTheCounterIsCalledByItsBase(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent", "more")
	v.Says("view:binary", "Base 3")
	v.Says("side", "only recursion and the counter")
	for query, want := range map[string]string{"classic": "Rhythm Binary Recursion Map", "adjacent": "Rhythm Base 3 Recursion Map", "cyclic": "Rhythm Recursion Map"} {
		var tabs []string
		for _, option := range shelltest.Open(t, "present=1&rule="+query).Find("slide").Options {
			tabs = append(tabs, option.Text)
		}
		if got := strings.Join(tabs, " "); got != want {
			t.Errorf("under the %s rule Present offers %s", query, got)
		}
	}
}

func TestTheTricksSayThatTheyAreForTheClassicRule(t *testing.T) {
	for _, query := range []string{"rule=adjacent&views=colours", "rule=cyclic&views=colours"} {
		v := shelltest.Open(t, query)
		v.Says("trick", "for the classic rule")
		v.Lacks("rejoin")
	}
}

func TestOnlyTheMethodsThatAPuzzleHasAreOffered(t *testing.T) {
	for query, want := range map[string]string{"": "recursive iterative binary colours", "rule=adjacent": "recursive binary", "rule=cyclic": "", "pegs=4": ""} {
		v := shelltest.Open(t, query, "more", "dialog:teachers", "dialog:share", "share-from:screen")
		for _, id := range []string{"method", "share-set:method"} {
			var offered []string
			if choice := v.Find(id); choice != nil {
				for _, option := range choice.Options {
					offered = append(offered, option.Value)
				}
			}
			if got := strings.Join(offered, " "); got != want {
				t.Errorf("with %q, %s offers %q", query, id, got)
			}
		}
	}
	v := shelltest.Open(t, "", "more", "method=iterative", "rule=adjacent")
	v.Says("method", "recursive")
	v.Lacks("trick")
	v.Press("rule=classic").Says("method", "iterative")
}

func TestTheListSaysWhatAMoveWastesEvenWhenThatIsVast(t *testing.T) {
	area := shelltest.TallAreas[2]
	// 32 is one move from the goal, and 12 is six.
	for start, want := range map[string]string{"32": "wastes 6|", "3" + strings.Repeat("2", 39): "wastes many|"} {
		v := shelltest.Open(t, "rule=cyclic&views=list&start="+start).Moves("31")
		if drawn := strings.Join(shelltest.LinesOfText(v.Picture("list", area), area), ""); !strings.Contains(drawn, want) {
			t.Errorf("from %s the list reads %s", start, drawn)
		}
	}
}

func TestAtSpeedEachDiscMovesAThirdAsOftenUnderTheAdjacentRule(t *testing.T) {
	v := shelltest.Open(t, "rule=adjacent&discs=20&speed=1000&autoplay=1")
	v.Wait(100)
	v.Says("sentence", "a third as often")
	// The seventh digit changes every 729 moves, and the sixth more than three times a second.
	if blurred := v.Board().Blurred(); blurred != 6 {
		t.Errorf("%d discs are blurred", blurred)
	}
}
