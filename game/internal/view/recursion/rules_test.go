package recursion_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestEachRuleShowsItsOwnAlgorithm(t *testing.T) {
	for query, listing := range map[string]string{
		"rule=adjacent": `twoSteps(n, source, spare, target):
			if n = 1: move twice, return
			twoSteps(n − 1, source, spare, target)
			move source → spare
			twoSteps(n − 1, target, spare, source)
			move spare → target
			twoSteps(n − 1, source, spare, target)
			return`,
		"rule=adjacent&to=2": `oneStep(n, source, spare, target):
			if n = 1: move source → target, return
			twoSteps(n − 1, source, target, spare)
			move source → target
			oneStep(n − 1, spare, source, target)
			return`,
		"rule=cyclic": `move source → spare
			oneStep(n − 1, target, spare, source)
			move spare → target`,
		"rule=cyclic&to=2": `twoSteps(n − 1, source, target, spare)
			move source → target
			twoSteps(n − 1, spare, source, target)`,
		"rule=cyclic&start=121": `gather(n, target), two steps away:
			while disc n is on target: n = n − 1
			gather(n − 1, target)
			move source → spare`,
		"rule=adjacent&start=212": `gather(n, target), one step away:
			while disc n is on target: n = n − 1
			gather(n − 1, spare)
			move source → target
			twoSteps(n − 1, spare, source, target)`,
	} {
		shelltest.Open(t, "views=recursion&"+query).AsText().Says("recursion-card", strings.ReplaceAll(listing, "\t", ""))
	}
}

func TestFiveStepsOverCarryAnyTowerTwoSteps(t *testing.T) {
	for _, rule := range []string{"adjacent", "cyclic"} {
		v := shelltest.Open(t, "views=recursion&discs=40&rule="+rule)
		for _, pegs := range strings.Fields("13 23 21 31 33") {
			v.Press("call-over").Shows(pegs[:1] + strings.Repeat(pegs[1:], 39))
			if pegs == "23" {
				v.Says("doing", "disc 40 may not go straight to peg 3, so it stops on peg 2")
			}
		}
	}
}

func TestTheBaseCaseOfTwoStepsNamesEachMove(t *testing.T) {
	v := shelltest.Open(t, "views=recursion&discs=1&rule=cyclic")
	for _, sentence := range []string{"goes to peg 3 by way of peg 2", "goes on from peg 2 to peg 3", "Return"} {
		v.Press("call-next").Says("doing", sentence)
	}
}

func TestBreakingTheAlgorithmSaysThatItIsTheClassicOne(t *testing.T) {
	v := shelltest.Open(t, "views=recursion&discs=3&rule=cyclic").Moves("12").Press("break")
	v.Says("trial-verdict", "classic algorithm")
	v.Press("trial-run", "scrub=9999").Says("trial-verdict", "It works, in 7 moves")
	v.Press("trial-close").Shows("112")
}
