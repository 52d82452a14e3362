package view_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell/shelltest"
)

func TestNoTallViewFlickersAtSpeed(t *testing.T) {
	// Three flashes are six changes. The map only moves its mark, and the marks of a counter's rhythm drift.
	for link, ids := range map[string][]string{
		"discs=64&speed=1000000":             {"recursion", "list"},
		"discs=40&rule=cyclic&speed=1000000": {"recursion", "list", "rhythm"},
		"discs=64&pegs=4&speed=1000":         {"recursion", "list", "rhythm"},
	} {
		for _, id := range ids {
			s := shelltest.Open(t, "autoplay=1&views="+id+"&"+link)
			changes, last := 0, s.Picture(id, shelltest.TallAreas[0])
			for range 180 {
				s.Tick(s.Now + 17)
				if now := s.Picture(id, shelltest.TallAreas[0]); !slices.Equal(now, last) {
					changes, last = changes+1, now
				}
			}
			if changes > 18 || len(last) == 0 || !s.Racing() {
				t.Errorf("%s: the %s changed %d times in three seconds", link, id, changes)
			}
		}
	}
}

func TestReadingScreensKeepTheirPanelInFrontOfTallViews(t *testing.T) {
	for id, v := range map[string]*shelltest.Visit{
		"legend-status": shelltest.Open(t, "screen=legend&views=map"),
		"verdict":       shelltest.Open(t, "screen=program&views=map", "program-tab=paste", "program-example"),
	} {
		if v.Resize(834, 504).Find(id) == nil {
			t.Errorf("%s is hidden", id)
		}
		v.Press("tab=map").Lacks(id)
	}
}

func benchmarkDrawing(b *testing.B, query, id string) {
	v := shelltest.Open(b, query+"&views="+id)
	var canvas sprite.Canvas
	for b.Loop() {
		canvas.Reset()
		v.Find(id).Paint(&canvas, shelltest.TallAreas[0], v.Palette(), ui.Pointer{})
	}
	b.ReportMetric(float64(len(canvas.Placements)), "placements")
}

func BenchmarkTallViews(b *testing.B) {
	for _, speed := range []string{"1", "1000000000000000000"} {
		for _, id := range []string{"recursion", "map", "list"} {
			b.Run(id+"/"+speed, func(b *testing.B) {
				benchmarkDrawing(b, "discs=64&move=9000000000000000077&autoplay=1&speed="+speed, id)
			})
		}
	}
}

func BenchmarkTallViewsUnderTheOtherRules(b *testing.B) {
	for _, rule := range []string{"adjacent", "cyclic"} {
		for _, id := range []string{"recursion", "map", "list"} {
			b.Run(id+"/"+rule, func(b *testing.B) { benchmarkDrawing(b, "discs=40&move=90000000000000077&rule="+rule, id) })
		}
	}
}

func BenchmarkSubGoalsOfAScrambledTower(b *testing.B) {
	benchmarkDrawing(b, "discs=64&pegs=4&start=random&move=500", "recursion")
}
