package lessons_test

import (
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/model/lesson/pupil"
)

func TestAMovedLineKeepsTheFocusAndIsAnnounced(t *testing.T) {
	d := sit(t, "lesson=induction", nil)
	q := d.reach("lesson.induction.order")
	if !d.Find("lesson-check").Disabled {
		t.Error("the order that the lines came in can be checked")
	}

	top := strconv.Itoa(q.Jumbled.Line(0))
	words := strings.TrimPrefix(d.Text("lesson-text:"+top), "1. ")
	if !d.Find("lesson-up:" + top).Disabled {
		t.Error("the top line can go up")
	}
	for place := 2; place <= len(q.Lines); place++ {
		d.Press("lesson-down:"+top).Says("announcer", "Now line "+strconv.Itoa(place)+" of 6: "+words)
		if d.Effect("focus").Name != "lesson-down:"+top || d.Find("lesson-lines").Children[place-1].ID != "lesson-row:"+top {
			t.Errorf("at line %d, the effects are %v and the lines\n%s", place, d.Effects, d.Text("lesson-lines"))
		}
	}
	if button := d.Find("lesson-down:" + top); !button.Disabled || button.Label != "Move down line 6: "+words {
		t.Errorf("the last button is %+v", button)
	}
}

func TestAProofStaysInThePupilsOwnOrderUnlessItWasShown(t *testing.T) {
	d := sit(t, "lesson=induction", nil)
	q := d.reach("lesson.induction.order")
	right := pupil.Right(q)
	d.use(right[:len(right)-1]...)
	d.Press("lesson-down:0", "lesson-check").Says("lesson-verdict", "first try")
	d.Says("lesson-lines", "2. One disc")

	d = sit(t, "lesson=induction", nil)
	d.use(pupil.Wrong(d.reach(q.Key))...)
	d.Press("lesson-show").Says("lesson-lines", "1. One disc", "6. By induction")
}

func TestAnUncheckedOrderOutlastsAReloadAndAnotherLesson(t *testing.T) {
	d := sit(t, "lesson=induction,rules", nil)
	d.Press("lesson:induction")
	q := d.reach("lesson.induction.order")
	jumbled, right := d.Text("lesson-lines"), pupil.Right(q)
	d.use(right[:len(right)-1]...)
	for _, damaged := range []string{"113456", "12345", "12345x", ""} {
		saved := strings.Replace(string(d.Save()), `"`+string(q.Answer.Order)+`"`, `"`+damaged+`"`, 1)
		if lines := sit(t, d.Query, []byte(saved)).Text("lesson-lines"); lines != jumbled {
			t.Errorf("the order %q opens as\n%s", damaged, lines)
		}
	}
	d.Press("lesson-list", "lesson:rules", "lesson-next")
	d.reload()
	d.Press("lesson-list", "lesson:induction", "lesson-check").Says("lesson-verdict", "first try")
	d.Press("lesson-next")
	d.work(d.rightly)
	d.Press("lesson-again")
	if d.reach(q.Key); d.Text("lesson-lines") != jumbled {
		t.Errorf("a repeat begins with\n%s", d.Text("lesson-lines"))
	}
}

func TestAStagesCostIsHiddenUntilItIsAnswered(t *testing.T) {
	d := sit(t, "lesson=induction", nil)
	q := d.reach("lesson.induction.aside")
	if stages := d.Text("lesson-stages"); strings.Count(stages, "?") != 2 || strings.Contains(stages, "2^k") {
		t.Error(stages)
	}
	d.Press("answer=15", "lesson-check").Says("lesson-feedback", "letter k")
	d.rightly(q)
	d.Says("lesson-verdict", "first try")
	d.Says("lesson-stages", "2^k\u00a0−\u00a01")

	d = sit(t, "lesson=variants", nil)
	q = d.reach("lesson.variants.rule")
	d.Lacks("lesson-stages")
	d.rightly(q)
	if stages := d.Text("lesson-stages"); strings.Count(stages, "A(n)") != 3 {
		t.Error(stages)
	}
}
