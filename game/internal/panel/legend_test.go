package panel_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/scene"
)

var legendNoon = time.Date(2026, 9, 14, 12, 0, 0, 0, time.UTC)

func secondsUntilNoon(year int, month time.Month, day int) uint64 {
	return uint64(legendNoon.Unix() - time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix())
}

func (v *visit) atNoon() *visit {
	v.Apply(app.Action{Name: "tick", Value: fmt.Sprint(legendNoon.UnixMilli())})
	return v
}

func visitLegend(t *testing.T, query string) *visit {
	return visitScreen(t, "screen=legend&"+query, nil).atNoon()
}

func TestLegendGivesThePublishedFigures(t *testing.T) {
	visitLegend(t, "").says("legend-facts", "18,446,744,073,709,551,615", "18 quintillion", "584,942,417,355 years", "365 days")
	visitLegend(t, "lang=es").says("legend-facts", "18.446.744.073.709.551.615", "18 trillones", "584.942.417.355 años", "365 días")
}

func TestLegendFollowsTheClock(t *testing.T) {
	v, since := visitLegend(t, ""), secondsUntilNoon(1883, 1, 1)
	v.isAt(since)
	v.says("legend-status", "Right now", "Only 33 discs", "Disc 34 must wait until "+time.Date(1883, 1, 1, 0, 0, 1<<33, 0, time.UTC).Format("2 January 2006"))
	revision, save, said := v.Revision, string(v.Save()), v.text("announcer")
	if v.wait(999); v.Revision != revision {
		t.Error("the tree changed between two moves")
	}
	v.wait(2001)
	if v.isAt(since + 3); string(v.Save()) != save || v.text("announcer") != said {
		t.Error("each move changes the save, or is announced")
	}

	for _, pause := range []string{"play", "legend-clock"} {
		v.use(pause, "")
		v.wait(5000)
		if v.isAt(since + 3); v.Busy() {
			t.Error("paused, it still asks for frames")
		}
		v.use(pause, "")
		v.wait(1000)
		since += 6
		v.isAt(since + 3)
	}
	v.use("dialog:help", "")
	v.Apply(app.Action{Name: "close"})
	v.wait(1000)
	v.isAt(since + 4)
}

func TestLegendAsksWhatADateMeans(t *testing.T) {
	v := visitLegend(t, "")
	v.use("legend-start", "31/2/2012")
	v.says("remark", "“31/2/2012” is not a valid date")
	v.use("legend-start", "3/4/2012")
	v.says("legend-question", "3 April 2012", "4 March 2012")
	v.says("announcer", "Which day")
	v.atNoon().isAt(secondsUntilNoon(1883, 1, 1))
	v.use("legend-start:2012-03-04", "")
	v.use("legend-speed", "1000")
	v.reload().atNoon().isAt(1000 * secondsUntilNoon(2012, 3, 4))
	if v.Speed != 1 {
		t.Error("the monks' speed became the play screen's")
	}
	v.use("legend-start", "2100")
	v.atNoon().says("legend-status", "begin on 1 January 2100")
}

func TestLegendGoesToAnyMoveOrYear(t *testing.T) {
	v := visitLegend(t, "")
	v.use("legend-year", "1884")
	v.wait(3000)
	v.isAt(365 * 86400)
	v.use("seek", "86,400")
	v.reload().atNoon().says("legend-status", "2 January 1883", "86,400 moves")
	v.use("play", "")
	v.wait(1500)
	v.isAt(86402)
	v.use("legend-year", "1000")
	v.says("remark", "had not begun")
	v.use("legend-year", "soon")
	v.says("remark", "whole number")
	v.use("legend-year", strings.Repeat("9", 50))
	v.isAt(1<<64 - 1)
	v.use("legend-clock", "")
	v.atNoon().isAt(secondsUntilNoon(1883, 1, 1))

	// At this speed no move falls on the stroke of midnight.
	v = visitLegend(t, "speed=0.3337")
	v.use("legend-year", "1,000,000")
	v.says("legend-status", "the year 1,000,000")
}

func TestLegendNeverFlashes(t *testing.T) {
	v := visitLegend(t, "speed=1000")
	if v.Blurred() < 8 {
		t.Errorf("only %d discs are blurred", v.Blurred())
	}
	v.Apply(app.Action{Name: "reduced-motion", Value: "1"})
	changes := 0
	for range 500 {
		before := v.Board().Game.Head
		if v.wait(20); v.Board().Game.Head != before {
			changes++
		}
	}
	if changes < 20 || changes > 30 {
		t.Errorf("the tower changed %d times in ten seconds", changes)
	}
}

func TestLegendFiguresAndTheirTables(t *testing.T) {
	for part, row := range map[string]string{"growth": "20 | 1,048,575 | 12 days and 3 hours", "wheat": "20 | 524,288 | 1,048,575"} {
		v := visitLegend(t, "")
		v.use("legend-part", part)
		// Every size can be chosen with a pointer.
		offered := map[app.Action]bool{}
		for x := 0.0; x < 600; x += 7 {
			for y := 20.0; y < 400; y += 45 {
				offered[scene.Draw(&sprite.Canvas{}, v.State, scene.Area{ID: part, Rect: sprite.Rect{W: 600, H: 400}}, &sprite.Point{X: x, Y: y})] = true
			}
		}
		for size := 1; size <= 64; size++ {
			if !offered[app.Action{Name: "legend-size", Value: fmt.Sprint(size)}] {
				t.Errorf("%s does not offer %d", part, size)
			}
		}
		v.use("legend-size", "65")
		v.says("remark", "1 to 64")
		v.says("legend-sentence", "18,446,744,073,709,551,615")
		v.use("legend-slide", "19")
		v.says("legend-sentence", "1,048,575")
		v.Apply(app.Action{Name: "no-canvas", Value: "1"})
		v.lacks(part)
		v.Apply(app.Action{Name: "size", Value: "390 760"})
		v.says(part+"-text", "18,446,744, 073,709,551,615")
		if v.says(part+"-text", row); v.Busy() {
			t.Errorf("%s asks for frames", part)
		}
	}
}

func TestReadingScreensKeepTheirPanelInFrontOfTallViews(t *testing.T) {
	for id, v := range map[string]*visit{"legend-status": visitLegend(t, "views=map"), "verdict": pasteList(t, "views=map", listWithFault)} {
		if v.Apply(app.Action{Name: "size", Value: "834 504"}); v.find(id) == nil {
			t.Errorf("%s is hidden", id)
		}
		v.use("tab", "map")
		v.lacks(id)
	}
}

func TestLegendHonoursHide(t *testing.T) {
	v := visitLegend(t, "hide=solve,minimum")
	v.lacks("legend-year", "legend-facts", "legend-part", "seek")
	if v.use("legend-clock", ""); v.Board().Playing {
		t.Error("the clock cannot be stopped")
	}
}
