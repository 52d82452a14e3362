package widget

import (
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/shell/shelltest"
)

var questionSizes = [][2]int{{1366, 650}, {1000, 504}, {844, 400}, {714, 504}, {LeastWidth, 600}}

// apart presses a button, and checks that no scrolling could bring another under the same finger.
func apart(t *testing.T, v *shelltest.Visit, pressed, next string) {
	t.Helper()
	bounds := func(id string) (sprite.Rect, bool) {
		screen := New(recorder{})
		screen.Show(v.Tree(), v.Palette(), float64(v.Device.Width), float64(v.Device.Height))
		return screen.Bounds(id)
	}
	first, _ := bounds(pressed)
	v.Press(pressed)
	if second, there := bounds(next); there && !unready(v) && second.X < first.Right() && first.X < second.Right() {
		t.Errorf("%s at %d: %s is at %v, and then %s at %v", v.Query, v.Device.Width, pressed, first, next, second)
	}
}

// unready is true of a proof's lines, which take the whole window and cannot be checked until they are moved.
func unready(v *shelltest.Visit) bool {
	return v.Find("lesson-up:0") != nil && v.Find("lesson-check").Disabled
}

func TestCheckAndNextAreNeverInOnePlace(t *testing.T) {
	for _, size := range questionSizes {
		for _, id := range lesson.IDs {
			v := shelltest.Open(t, "lang=es&lesson="+id).Resize(size[0], size[1])
			for s := v.Feature("lessons").(*lessons.Screen); s.Step() != nil; apart(t, v, "lesson-next", "lesson-check") {
				if v.Find("lesson-show") != nil {
					apart(t, v, "lesson-show", "lesson-show-anyway")
					v.Press("lesson-keep-trying")
				}
				for _, use := range pupil.Right(s.Step()) {
					if use.ID == "lesson-check" {
						apart(t, v, use.ID, "lesson-next")
					} else {
						v.Set(use.ID, use.Value)
					}
				}
			}
		}
	}
}

func TestHintIsNeverWhereTheNextChallengeWasOffered(t *testing.T) {
	for _, size := range questionSizes {
		for _, lang := range locale.All {
			v := shelltest.Open(t, "challenge=four&lang="+string(lang), "challenge:four-3").Resize(size[0], size[1])
			apart(t, v.Finish(), "challenge-next", "hint")
			v.Press("hint").Says("challenge-hinted", " ")
		}
	}
}

func TestALessonsNotesTakeOnlySpareRoom(t *testing.T) {
	for size, least := range map[[2]int]int{{1366, 650}: 60, {714, 504}: 20} {
		steps, noted := 0, 0
		for _, id := range lesson.IDs {
			v := shelltest.Open(t, "lang=es&seed=z&lesson="+id).Resize(size[0], size[1])
			look := func(step *lesson.Step) {
				screen := New(recorder{})
				screen.Show(v.Tree(), v.Palette(), float64(size[0]), float64(size[1]))
				steps++
				for _, id := range []string{"lesson-check", "lesson-next", "lesson-chapter"} {
					if b := screen.byID[id]; b != nil && size[0] == 1366 && !encloses(b.clip, b.rect) {
						t.Errorf("at %v, %s of %s needs scrolling", size, id, step.Key)
					}
				}
				if notes := screen.byID["lesson-notes"]; notes != nil {
					if noted++; !encloses(notes.clip, notes.rect) {
						t.Errorf("at %v, the notes of %s are cut off", size, step.Key)
					}
				}
			}
			for s := v.Feature("lessons").(*lessons.Screen); s.Step() != nil; v.Press("lesson-next") {
				look(s.Step())
				for _, use := range pupil.Right(s.Step()) {
					v.Set(use.ID, use.Value)
				}
				look(s.Step())
			}
		}
		if t.Logf("at %v, %d of %d screens have notes", size, noted, steps); 100*noted < least*steps {
			t.Errorf("at %v, fewer than %d%% of the screens have notes", size, least)
		}
	}
}
