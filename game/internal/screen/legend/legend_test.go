package legend_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/sprite"
)

var legendNoon = time.Date(2026, 9, 14, 12, 0, 0, 0, time.UTC)

func secondsUntilNoon(year int, month time.Month, day int) uint64 {
	return uint64(legendNoon.Unix() - time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix())
}

func atNoon(v *shelltest.Visit) *shelltest.Visit {
	v.Tick(legendNoon.UnixMilli())
	return v
}

// visitLegend goes past the story, to the monks.
func visitLegend(t *testing.T, query string) *shelltest.Visit {
	return atNoon(shelltest.Open(t, "screen=legend&"+query, "legend-part=monks"))
}

func TestLegendGivesThePublishedFigures(t *testing.T) {
	visitLegend(t, "").Says("legend-facts", "18,446,744,073,709,551,615", "18 quintillion", "584,942,417,355 years", "365 days")
	visitLegend(t, "lang=es").Says("legend-facts", "18.446.744.073.709.551.615", "18 trillones", "584.942.417.355 años", "365 días")
}

func TestLegendFollowsTheClock(t *testing.T) {
	v, since := visitLegend(t, ""), secondsUntilNoon(1883, 1, 1)
	v.IsAt(since)
	v.Says("legend-status", "Right now", "Only 33 discs", "Disc 34 must wait until "+time.Date(1883, 1, 1, 0, 0, 1<<33, 0, time.UTC).Format("2 January 2006"))
	revision, save, said := v.Revision, string(v.Save()), v.Text("announcer")
	v.Wait(999)
	if v.Revision != revision {
		t.Error("the tree changed between two moves")
	}
	v.Wait(2001)
	v.IsAt(since + 3)
	if string(v.Save()) != save || v.Text("announcer") != said {
		t.Error("each move changes the save, or is announced")
	}

	for _, pause := range []string{"play", "legend-clock"} {
		v.Set(pause, "")
		v.Wait(5000)
		v.IsAt(since + 3)
		if v.Busy() {
			t.Error("paused, it still asks for frames")
		}
		v.Set(pause, "")
		v.Wait(1000)
		since += 6
		v.IsAt(since + 3)
	}
	v.Set("dialog:menu", "")
	v.Key("Escape")
	v.Wait(1000)
	v.IsAt(since + 4)
}

func TestLegendAsksWhatADateMeans(t *testing.T) {
	v := visitLegend(t, "")
	v.Set("legend-start", "31/2/2012")
	v.Says("remark", "“31/2/2012” is not a valid date")
	v.Set("legend-start", "3/4/2012")
	v.Says("legend-question", "3 April 2012", "4 March 2012")
	v.Says("announcer", "Which day")
	atNoon(v).IsAt(secondsUntilNoon(1883, 1, 1))
	v.Set("legend-start:2012-03-04", "")
	v.Set("legend-speed", "1000")
	atNoon(v.Reload()).IsAt(1000 * secondsUntilNoon(2012, 3, 4))
	if v.Speed != 1 {
		t.Error("the monks' speed became the play screen's")
	}
	v.Set("legend-start", "2100")
	atNoon(v).Says("legend-status", "begin on 1 January 2100")
}

func TestLegendGoesToAnyMoveOrYear(t *testing.T) {
	v := visitLegend(t, "")
	v.Set("legend-year", "1884")
	v.Wait(3000)
	v.IsAt(365 * 86400)
	v.Set("seek", "86,400")
	atNoon(v.Reload()).Says("legend-status", "2 January 1883", "86,400 moves")
	v.Set("play", "")
	v.Wait(1500)
	v.IsAt(86402)
	v.Set("legend-year", "1000")
	v.Says("remark", "had not begun")
	v.Set("legend-year", "soon")
	v.Says("remark", "whole number")
	v.Set("legend-year", strings.Repeat("9", 50))
	v.IsAt(1<<64 - 1)
	v.Set("legend-clock", "")
	atNoon(v).IsAt(secondsUntilNoon(1883, 1, 1))

	// At this speed no move falls on the stroke of midnight.
	v = visitLegend(t, "speed=0.3337")
	v.Set("legend-year", "1,000,000")
	v.Says("legend-status", "the year 1,000,000")
}

func TestAChangeOfSpeedStaysInTheYearThatWasTyped(t *testing.T) {
	v := visitLegend(t, "").Press("legend-year=1884", "legend-speed=4")
	v.IsAt(4 * 365 * 86400)
	// At the highest speed they finish on the first day, and the year must outlast that too.
	v = v.Press("speed=1000000000000000000").Reload()
	v.Says("legend-year", "1884")
	v.Press("legend-speed=1").IsAt(365 * 86400)
	// On the timeline it is the move that was chosen.
	v.Press("seek=5", "legend-speed=4").IsAt(5)
	v.Says("legend-year", "1883")
}

func TestLegendNeverFlashes(t *testing.T) {
	v := visitLegend(t, "speed=1000")
	if v.Board().Blurred() < 8 {
		t.Errorf("only %d discs are blurred", v.Board().Blurred())
	}
	v.Still()
	changes := 0
	for range 500 {
		before := v.Board().Game.Head
		v.Wait(20)
		if v.Board().Game.Head != before {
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
		v.Set("legend-part", part)
		// Every size can be chosen with a pointer.
		offered := v.Targets(part, sprite.Box(0, 0, 600, 400))
		for size := 1; size <= 64; size++ {
			if offered[fmt.Sprint("legend-size:", size)] == nil {
				t.Errorf("%s does not offer %d", part, size)
			}
		}
		v.Do(offered["legend-size:10"])
		v.Says("legend-sentence", "1,023")
		v.Set("legend-size", "65")
		v.Says("remark", "1 to 64")
		v.Says("legend-sentence", "18,446,744,073,709,551,615")
		v.Set("legend-slide", "19")
		v.Says("legend-sentence", "1,048,575")
		v.AsText()
		v.Lacks(part)
		v.Resize(390, 760)
		v.Says(part+"-text", "18,446,744, 073,709,551,615")
		v.Says(part+"-text", row)
		if v.Busy() {
			t.Errorf("%s asks for frames", part)
		}
	}
}

func TestLegendHonoursHide(t *testing.T) {
	v := atNoon(shelltest.Open(t, "screen=legend&hide=solve,minimum"))
	v.Lacks("legend-year", "legend-facts", "legend-part", "seek")
	v.Set("legend-clock", "")
	if v.Board().Playing {
		t.Error("the clock cannot be stopped")
	}
}

func TestTheWheatIsWeighedToATenth(t *testing.T) {
	v := visitLegend(t, "")
	v.Press("legend-part=wheat", "legend-size=15").Says("legend-weight", "about 1.6 kg")
	v.Press("legend-size=25").Says("legend-weight", "about 1.7 tonnes")
}

func TestTodayIsThePupilsOwnDay(t *testing.T) {
	v := visitLegend(t, "").On(func(d *device.Device) { d.UTCOffset = 13 * 60 })
	v.Press("legend-start=today")
	atNoon(v).IsAt(3600) // noon in Greenwich is one in the morning of the next day
	v.Says("legend-start", "15")
}

func TestTheTableSaysWhereItStopsCounting(t *testing.T) {
	visitLegend(t, "speed=1000000").Press("legend-part=growth").Says("legend-landmarks", "64 or more")
}

func TestALinksNewSpeedBeatsTheSavedOne(t *testing.T) {
	saved := visitLegend(t, "speed=2").Press("legend-speed=8").Save()
	for query, want := range map[string]string{"speed=2": "8", "speed=4": "4", "": "8"} {
		if got := shelltest.Resume(t, "screen=legend&"+query, saved).Find("legend-speed").Value; got != want {
			t.Errorf("%q opens at %s, want %s", query, got, want)
		}
	}
}

func TestARefusedDateGoesWithItsWarning(t *testing.T) {
	v := visitLegend(t, "").Press("legend-start=31/2/2012")
	v.Wait(3000)
	v.Says("legend-start", "31/2/2012")
	v.Press("legend-clock").Says("legend-start", "1883")
	v.Lacks("remark")
}
