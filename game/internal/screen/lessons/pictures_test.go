package lessons_test

import (
	"fmt"
	"os"
	"strings"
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

func TestCardsSuggestTheAgesThatTheGuidesDo(t *testing.T) {
	for lang, words := range map[string]string{"en": "Age %d+", "es": "Desde %d años"} {
		guide, err := os.ReadFile("../../../../docs/teachers." + lang + ".md")
		if err != nil {
			t.Fatal(err)
		}
		v := shelltest.Open(t, "screen=lessons&lang="+lang)
		for _, id := range lesson.IDs {
			each := lesson.New(id, "")
			v.Says("status-"+id, fmt.Sprintf(words, each.Age()))
			row := fmt.Sprintf("| %s | %d+ |", v.Lang.Say(each.Says("title")), each.Age())
			if !strings.Contains(string(guide), row) {
				t.Errorf("the %s guide lacks %q", lang, row)
			}
		}
	}
}
