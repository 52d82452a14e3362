package legend_test

import (
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/shell/shelltest"
)

func TestTheLegendOpensOnItsStoryAndOneQuestion(t *testing.T) {
	for guess, verdict := range map[string]string{"year": "much longer", "century": "much longer", "million": "much longer", "longer": "Yes"} {
		v := atNoon(shelltest.Open(t, "screen=legend"))
		v.Says("legend-story", "64 golden discs")
		v.Lacks("board", "binary", "legend-start", "legend-answer", "legend-facts")
		if v.Busy() {
			t.Error("the story asks for frames")
		}
		v.Press("legend-guess:"+guess).Says("legend-answer", verdict, "584,942,417,355 years")
		v.Lacks("legend-guesses")
		atNoon(v.Press("legend-onward")).IsAt(secondsUntilNoon(1883, 1, 1))
		v.Reload().Says("legend-start", "1883")
	}
}

func TestALinkAboutTheTowerOpensOnTheMonks(t *testing.T) {
	leftAtTheStory := shelltest.Open(t, "screen=legend").Save()
	for _, setting := range []string{"discs=64&move=5", "speed=1", "views=binary", "hide=minimum"} {
		for _, saved := range [][]byte{nil, leftAtTheStory} {
			shelltest.Resume(t, "screen=legend&"+setting, saved).Says("legend-start", "1883")
		}
	}
	shelltest.Resume(t, "screen=legend", leftAtTheStory).Says("legend-guesses", "A century")
}

func TestTheTempleFitsAnyShapeOfPicture(t *testing.T) {
	v := shelltest.Open(t, "screen=legend")
	for _, area := range []sprite.Rect{sprite.Box(5, 9, 272, 190), sprite.Box(0, 0, 380, 380), sprite.Box(0, 0, 1400, 600)} {
		var canvas sprite.Canvas
		v.Find("temple").PaintPicture(&canvas, area, v.Palette())
		if len(canvas.Placements) < 64 {
			t.Errorf("%v has only %d shapes", area, len(canvas.Placements))
		}
		// Only the distant roofs may run off, at the sides.
		for _, p := range canvas.Placements {
			if p.Y < area.Y || p.Bottom() > area.Bottom()+0.01 || p.W > area.W {
				t.Errorf("%v lies outside %v", p.Rect, area)
			}
		}
	}
}
