package lessons_test

import (
	"strconv"
	"testing"

	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
)

func (d *desk) marks() string { return d.lessons().Open().Marks }

func TestNoOneControlOrKeySpendsATryHoweverOftenItIsPressed(t *testing.T) {
	for _, id := range lesson.IDs {
		d := sit(t, "seed=z&lesson="+id, nil)
		d.work(func(q *lesson.Step) {
			before, saved := d.marks(), d.Save()
			d.Find("main").Walk(func(n *ui.Node) {
				if !n.IsControl() || n.ID == "lesson-back" {
					return
				}
				stray := sit(t, d.Query, saved)
				for range 5 {
					stray.Use(n.ID, "")
					stray.PressEnter(n.ID)
				}
				if stray.marks() != before {
					t.Errorf("%s: %s makes the marks %s", q.Key, n.ID, stray.marks())
				}
			})
			d.rightly(q)
			if focus := d.Effect("focus").Name; d.Find(focus).IsControl() {
				t.Errorf("%s: a second Enter would press %s", q.Key, focus)
			}
		})
	}
}

func TestAChoiceCanBeChangedUntilItIsChecked(t *testing.T) {
	for _, id := range lesson.IDs {
		d := sit(t, "lesson="+id, nil)
		d.work(func(q *lesson.Step) {
			if wrong := pupil.Wrong(q); wrong != nil && (q.Kind == lesson.Choice || q.Kind == lesson.Peg || q.Kind == lesson.Move) {
				d.use(wrong[:len(wrong)-1]...)
				if q.Kind == lesson.Move {
					d.Press("lesson-undo")
				}
			}
			d.rightly(q)
		})
		if right, _, total := d.lessons().Open().Score(); right != total {
			t.Errorf("%s: %d of %d", id, right, total)
		}
	}
}

func TestAMoveIsOneMove(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	z := d.reach("lesson.tricks.three").Puzzle
	from, spare, to := strconv.Itoa(z.From), strconv.Itoa(6-z.From-z.To), strconv.Itoa(z.To)
	d.Moves(from+spare+from+to).Says("lesson-feedback", "just one move")
	d.IsAt(1)
	d.Moves(spare + from).IsAt(0)
	d.Moves(from+spare+spare+to).Says("lesson-feedback", "from peg "+from+" to peg "+to)
	d.Press("lesson-check").Says("lesson-verdict", "first try")
}

func TestARefusedMoveCostsNothingAndALongerWayDoes(t *testing.T) {
	const key = "lesson.variants.two"
	d := sit(t, "lesson=variants", nil)
	q := d.reach(key)
	from, to := strconv.Itoa(q.Puzzle.From), strconv.Itoa(q.Puzzle.To)
	d.Moves(from+to).Says("lesson-feedback", "next door")
	d.Moves(from+"2 2"+from).Press("lesson-undo", "lesson-undo")
	d.rightly(q)
	d.Says("lesson-verdict", "first try")

	d = sit(t, "lesson=variants", nil)
	d.reach(key)
	d.Moves(from+"2 2"+from+from+"2 2"+from+from+"2 2"+from).Finish().Says("lesson-feedback", "14 moves")
	d.Press("lesson-check").Says("lesson-feedback", "Not yet", "Move 2 left the shortest way")
	d.IsAt(1)
	d.Moves("2" + from).IsAt(1)
	d.Finish().Press("lesson-check").Says("lesson-verdict", "That’s it")
	if d.marks() != "-w" {
		t.Errorf("the marks are %s", d.marks())
	}

	d = sit(t, "lesson=rules", nil)
	d.reach("lesson.rules.two")
	d.Moves("13 13 32 21").Finish().Says("lesson-verdict", "first try")
}

func TestShowMeSaysWhatItCostsFirst(t *testing.T) {
	d := sit(t, "lesson=variants", nil)
	d.reach("lesson.variants.two")
	d.Press("lesson-show").Says("lesson-warning", "will not count")
	if d.Press("lesson-keep-trying"); d.marks() != "-" {
		t.Errorf("the marks are %s", d.marks())
	}
	if d.Press("lesson-show", "lesson-show-anyway"); d.marks() != "-w" {
		t.Errorf("the marks are %s", d.marks())
	}
}

func TestRereadingShowsEveryEarlierStepAndChangesNothing(t *testing.T) {
	for _, id := range lesson.IDs {
		d := sit(t, "lesson="+id, nil)
		d.Resize(390, 760).Lacks("lesson-back")
		steps := d.lessons().Open().Steps()
		last := steps[len(steps)-1]
		d.reach(last.Key)
		uses := pupil.Right(last)
		begun := len(uses) - 1
		if last.Kind == lesson.Solve { // a lifted disc goes back
			begun = 4
		}
		d.use(uses[:begun]...)
		saved := string(d.Save())
		for at := len(steps) - 2; at >= 0; at-- {
			d.Press("lesson-back").Says("lesson-place", "Step "+strconv.Itoa(at+1)+" of")
			d.Lacks("lesson-check", "lesson-show", "lesson-verdict")
			d.Key("1")
			d.Key("3")
			if d.Text("lesson-question") == "" || steps[at].Kind != lesson.Tell && d.Text("lesson-why") == "" || string(d.Save()) != saved {
				t.Fatalf("%s is reread as\n%s\nand saved as %s", steps[at].Key, d.Text("main"), d.Save())
			}
		}
		for range len(steps) - 1 {
			d.Press("lesson-next")
		}
		d.use(uses[begun:]...)
		d.Says("lesson-verdict", "first try")
		d.Press("lesson-next", "lesson-back", "lesson-next").Says("lesson-summary", "Lesson complete")
	}
}

func TestAPhonesKeyboardCanTypeAPower(t *testing.T) {
	d := sit(t, "lesson=pattern", nil)
	if d.Resize(390, 760).Find("answer").Is(ui.Numeric) {
		t.Error("the field asks for the number pad, which has no ^")
	}
	d.Press("answer=2²-1", "lesson-check").Says("lesson-verdict", "first try")
}
