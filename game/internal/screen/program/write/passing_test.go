package write_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/shell/shelltest"
)

func handsInPasses(v *shelltest.Visit, want ...string) {
	v.T.Helper()
	var passed []string
	for _, each := range v.PupilsWork().Tasks {
		if each.Passed {
			passed = append(passed, each.ID)
		}
	}
	if !slices.Equal(passed, want) {
		v.T.Errorf("the tasks passed are %v, want %v", passed, want)
	}
}

func TestThreeIsPassedOnlyWhenTheHelperCarriesBothSmallTowers(t *testing.T) {
	for _, helped := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
		v := shelltest.Open(t, "task=three", "task-run").Answer(func(r *tracetest.Run, _ ...int) {
			carryTwo := func(withHelper bool, source, spare, target int) {
				moves := func() { r.Move(1, source, spare); r.Move(1, source, target); r.Move(1, spare, target) }
				if withHelper {
					r.Call(1, "move_two", []int{source, spare, target}, moves)
				} else {
					moves()
				}
			}
			carryTwo(helped[0], 1, 3, 2)
			r.Move(2, 1, 3)
			carryTwo(helped[1], 2, 1, 3)
		})
		if helped[0] && helped[1] {
			handsInPasses(v, "three")
		} else {
			handsInPasses(v)
		}
	}
}

func TestAPassThatArrivesAfterAChangeOfTaskIsTheFirstTasks(t *testing.T) {
	v := shelltest.Open(t, "task=tower,count", "task-code:tower="+tracetest.HanoiCode, "task-run")
	run, trace := v.Effect("run").Name, tracetest.Trace(v.Request(), tracetest.Right.Run)
	v.Press("task-choice=count").Ran(run, trace)
	v.Settle()
	handsInPasses(v, "tower")
}
