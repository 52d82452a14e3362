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
