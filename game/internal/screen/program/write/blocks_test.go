package write_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/shell/shelltest"
)

const ownBlock = "task-code:blocks-three"

// carryTwice does what the blocks "Dw12w13w23 Sc12m13c23" do, with the peg on which the two discs wait.
func carryTwice(wait int) tracetest.Program {
	return func(r *tracetest.Run, _ ...int) {
		carry := func(line, source, spare, target int) {
			r.Call(line, "move_two", []int{source, spare, target}, func() { r.Move(2, source, spare); r.Move(3, source, target); r.Move(4, spare, target) })
		}
		carry(6, 1, 5-wait, wait)
		r.Move(7, 1, 3)
		if wait == 2 {
			carry(8, 2, 1, 3)
		}
	}
}

func TestBlocksAreRunAndHandedInAsPython(t *testing.T) {
	const blocks = "Dw12w13w23 Sc12m13c23 9,300:m31"
	const python = "def move_two(source, spare, target):\n    move(source, spare)\n    move(source, target)\n    move(spare, target)\n\nmove_two(1, 3, 2)\nmove(1, 3)\nmove_two(2, 1, 3)\n"
	v := shelltest.Open(t, "task=blocks-three", ownBlock+"="+blocks)
	if got := v.Reload().PupilsWork().Tasks[0]; got.Code != python || got.Passed {
		t.Errorf("before a run, the hand-in has %+v", got)
	}
	if got := v.Press("task-run").Request().Code; got != python {
		t.Errorf("it ran %q", got)
	}
	v.Answer(carryTwice(2)).Says("verdict", "Passed")
	v.Press(ownBlock + "=D S")
	if got := v.Reload().PupilsWork().Tasks[0]; got.Code != python || !got.Passed {
		t.Errorf("after a pass and an edit, the hand-in has %+v", got)
	}
}

func TestTheReplayLightsTheBlocksOfEachMoveAndMarksTheFault(t *testing.T) {
	v := shelltest.Open(t, "task=blocks-three", ownBlock+"=Dw12w13w23 Sc13m13 9,300:m31", "task-run").Answer(carryTwice(3))
	v.Says("task-verdict", "Move 4", "Where should the two small discs wait", "faded blocks")
	v.Press("scrub=2")
	if editor := v.Find(ownBlock); !slices.Equal(editor.Lit, []int{13, 5}) || editor.MarkedRow != 16 {
		t.Errorf("%v are lit, and %d is marked", editor.Lit, editor.MarkedRow)
	}
	v.Press(ownBlock + "=Dw12w13w23 Sc13m13").Lacks("task-edited") // a loose block is no part of the program
	v.Press("blocks-view=python").Says("blocks-line:7", "move(1, 3)")
	v.Press("blocks-view=blocks", ownBlock+"=Dw12w13w23 Sc12m13")
	if editor := v.Find(ownBlock); editor.Lit != nil || editor.MarkedRow != 0 {
		t.Errorf("after an edit, %v are lit, and %d is marked", editor.Lit, editor.MarkedRow)
	}
}
