package lessons_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
)

func TestAnIntroductionIsNoStepAndLeavesNoMark(t *testing.T) {
	for id, first := range map[string]string{"tricks": "Step 1 of 9", "recursion": "Step 1 of 10"} {
		d := sit(t, "lesson="+id, nil)
		d.Lacks("lesson-back")
		d.Press("lesson-next", "lesson-back")
		for page := 1; page <= 3; page++ {
			place := fmt.Sprintf("Before you start: %d of 3", page)
			d.Says("lesson-place", place)
			if page > 1 {
				d.reload()
				d.Says("lesson-place", place)
			}
			if d.marks() != "" {
				t.Errorf("%s: page %d leaves the marks %s", id, page, d.marks())
			}
			d.Press("lesson-next")
		}
		d.Says("lesson-place", first)
		d.reload()
		d.Says("lesson-place", first)
		d.Press("lesson-back").Says("lesson-place", "3 of 3")
		d.Press("lesson-next").Says("lesson-place", first)
	}
}

func TestAPupilWhoHasBegunIsNotIntroducedAgain(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	d.use(pupil.Wrong(d.reach("lesson.tricks.three"))...)
	if strings.Contains(string(d.Save()), `"read"`) {
		t.Errorf("more than the mark says that the pupil has begun: %s", d.Save())
	}
	d.reload()
	d.Says("lesson-place", "Step 1 of 9")
	d.work(d.rightly)
	d.Press("lesson-again").Says("lesson-place", "Step 1 of 9")
}

func TestTheIntroductionStopsShortOfTheFirstAnswer(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	d.reach("lesson.tricks.backwards")
	d.wait()
	d.IsAt(0)
	d.Lacks("transport")
}

func TestANoteAppearsOnlyOnceItsStepIsOver(t *testing.T) {
	for _, id := range lesson.IDs {
		d, latest := sit(t, "lesson="+id, nil), "In this lesson"
		d.Resize(1366, 900)
		for q := d.lessons().Step(); q != nil; q = d.lessons().Step() {
			if q.Kind != lesson.Order { // its lines fill the window
				d.Says("lesson-notes", latest)
			}
			if !q.Note.IsZero() {
				if latest = locale.Strip(d.Lang.Say(q.Note)); strings.Contains(d.Text("lesson-notes"), latest) {
					t.Errorf("%s is asked beside its own note", q.Key)
				}
			}
			d.rightly(q)
			d.Press("lesson-next")
		}
	}
}

func TestWhyLeadsToAChapterAndBackToTheSameStep(t *testing.T) {
	reached := map[string]bool{}
	for _, id := range lesson.IDs {
		d := sit(t, "lesson="+id, nil)
		for q := d.lessons().Step(); q != nil; q = d.lessons().Step() {
			if q.Kind != lesson.Tell {
				d.Lacks("lesson-chapter")
			}
			d.rightly(q)
			if q.Chapter != "" {
				place, marks := d.Text("lesson-place"), d.marks()
				if d.Press("why:" + q.Chapter); !strings.HasPrefix(d.Text("main"), q.Chapter) {
					t.Errorf("%s leads to %s", q.Key, d.Text("main"))
				}
				d.Press("why-return").Says("lesson-place", place)
				if reached[q.Chapter] = true; d.marks() != marks {
					t.Errorf("%s: the marks %s became %s", q.Key, marks, d.marks())
				}
			}
			d.Press("lesson-next")
		}
	}
	if i := slices.IndexFunc(lesson.Chapters, func(id string) bool { return !reached[id] }); i >= 0 {
		t.Errorf("no lesson leads to %s", lesson.Chapters[i])
	}
	sit(t, "lesson=binary&hide=menu", nil).Lacks("lesson-chapter")
}
