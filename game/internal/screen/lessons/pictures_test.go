package lessons_test

import (
	"fmt"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/shell/shelltest"
)

func TestEachCardHasAPictureOfItsOwn(t *testing.T) {
	v, area := shelltest.Open(t, "screen=lessons"), sprite.Box(30, 50, 170, 72)
	drawn := map[string]bool{}
	for _, id := range lesson.IDs {
		var canvas sprite.Canvas
		v.Find("picture-"+id).PaintPicture(&canvas, area, v.Palette())
		if len(canvas.Placements) < 5 {
			t.Fatalf("%s has only %d shapes", id, len(canvas.Placements))
		}
		for _, p := range canvas.Placements {
			if !area.Contains(sprite.At(p.X, p.Y)) || p.Right() > area.Right() || p.Bottom() > area.Bottom() {
				t.Errorf("%s: %v lies outside %v", id, p.Rect, area)
			}
		}
		drawn[fmt.Sprint(canvas.Placements[1:])] = true
	}
	if len(drawn) != len(lesson.IDs) {
		t.Errorf("%d lessons have %d pictures", len(lesson.IDs), len(drawn))
	}
}

func TestCardsSuggestAnAge(t *testing.T) {
	v := shelltest.Open(t, "screen=lessons")
	v.Says("status-rules", "Age 11+")
	v.Says("status-induction", "Age 16+")
}
