package widget

import (
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

// Check is never where Next was, because Next is in one place on every page.
func TestEveryPageOfTheChaptersFitsWithNextInOnePlace(t *testing.T) {
	for _, c := range []struct {
		query         string
		width, height int
	}{{"lang=es", 714, 504}, {"lang=es", 360, 640}, {"lang=en", 1366, 650}, {"lang=es&present=1", 1024, 768}} {
		v := shelltest.Open(t, "screen=why&"+c.query).Still()
		first, _ := layOut(v, c.width, c.height).Bounds("why-next")
		for ; !v.Find("why-next").Disabled; v.Key("PageDown") {
			screen := layOut(v, c.width, c.height)
			next, _ := screen.Bounds("why-next")
			if faults := append(screen.faults(), screen.boardFaults()...); len(faults) > 0 || next.Centre().Distance(first.Centre()) > 4 || next.Bottom() > float64(c.height) {
				t.Fatalf("%v at %s: Next is at %v, not %v; %q", c, v.Text("why-place"), next, first, faults)
			}
		}
	}
}
