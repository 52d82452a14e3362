//go:build window

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/locale"
)

var solution = []string{"13", "12", "32", "13", "21", "23", "13"}

func TestClicksWin(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	for _, peg := range strings.Join(solution, "") {
		g.click("peg:" + string(peg))
	}
	g.expectWinByHand("7")
}

func TestDragsWin(t *testing.T) {
	g := newDesk(t).open("discs=3&theme=dark")
	g.expect("111")
	for _, move := range solution {
		g.xdo("%s mousedown 1"+pause+"%s"+pause+"mouseup 1"+pause, g.over("peg:"+move[:1]), g.over("peg:"+move[1:]))
	}
	g.expectWinByHand("7")
}

func TestKeysWinHoweverFast(t *testing.T) {
	g := newDesk(t).open("discs=3&theme=projector")
	g.expect("111")
	g.xdo("type --delay 0 %s", strings.Repeat("1221", 25)+strings.Join(solution, ""))
	g.expectWinByHand("57")
}

func TestTheKeyboardReachesTheControls(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.press("1 Escape 1 3 1 2 ctrl+z")
	g.expect("113")
	g.press("Tab Tab Tab Return")
	g.eventually("the title", locale.Spanish.Plain("title"), func() string { return g.xdo("getwindowname %s", g.window) })
	g.press("Tab Tab Return Tab space")
	g.expect("123")
	g.eventually("whether peg 2 has a ring", "true", func() string {
		return fmt.Sprint(g.screenshot().count(g.find("peg:2"), g.state().Palette().Accent) > 1000)
	})
}

func TestDigitsTypedInAFieldMoveNoDisc(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.click("discs")
	g.press("1 3 Return")
	g.eventually("the saved position", strings.Repeat("1", 13), func() string { return g.state().Report().Position })
}

func TestADragThatEndsOutsideLeavesNoDiscStuck(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.xdo("%s mousedown 1"+pause+"%s"+pause+"mousemove 1400 1000"+pause+"mouseup 1"+pause, g.over("peg:1"), g.over("peg:3"))
	g.expect("111")
	g.press("1 2")
	g.expect("112")
}

func TestAKilledGameCarriesOn(t *testing.T) {
	d := newDesk(t)
	g := d.open("discs=3")
	g.expect("111")
	g.press("1 3 1 2")
	g.expect("123")
	g.kill()

	g = d.open("discs=3")
	g.expect("123")
	g.click("undo")
	g.expect("113")
}

func TestSolveRunsWithNoFurtherInput(t *testing.T) {
	g := newDesk(t).open("discs=3&speed=8")
	g.expect("111")
	g.click("solve")
	if g.expect("333"); g.state().Report().ByHand {
		t.Error("the solver's win is credited to the player")
	}
}

func TestResizingAndZoom(t *testing.T) {
	g := newDesk(t).open("discs=3&move=3")
	g.expectPicture("122")
	for _, g.size = range []image.Point{{834, 504}, {420, 900}} {
		g.xdo("windowsize --sync %s %d %d", g.window, g.size.X, g.size.Y)
		g.expectPicture("122")
	}
	g.size, g.scale = image.Pt(1440, 864), 1.44
	g.xdo("windowsize --sync %s %d %d", g.window, g.size.X, g.size.Y)
	g.press("ctrl+equal ctrl+equal")
	g.click("forward")
	g.expect("322")
}

func TestAnUncoveredWindowIsDrawnAgain(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.xdo("mousemove 1499 1099 windowmove --sync %s -900 0 sleep 1.5 windowmove --sync %[1]s 0 0", g.window)
	g.expect("111")
}

func TestAnExportedGameOpensElsewhere(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.press("1 2")
	g.click("dialog:menu")
	g.click("export", "dialog:menu")
	exported := filepath.Join(g.home, "hanoi-game.json")
	g.eventually("whether it was exported", "true", func() string {
		data, _ := os.ReadFile(exported)
		return fmt.Sprint(len(data) > 0)
	})
	g.kill()
	newDesk(t).open("", "--open", exported).expect("112")
}

func TestRefusalsArePlainSentences(t *testing.T) {
	for _, c := range []struct {
		display, args, want string
		status              int
	}{
		{"", "", "needs a window", 1},
		{"", "--lang es", "necesita una ventana", 1},
		{"not a display", "", "needs a window", 1},
		{"", "--discs 3 --move 8", "move", 2},
		{"", "--open missing.json", "no such file", 2},
	} {
		d := &desk{t: t, home: t.TempDir(), display: c.display}
		command := d.command(program, strings.Fields(c.args)...)
		output, _ := command.CombinedOutput()
		if status := command.ProcessState.ExitCode(); status != c.status || !strings.Contains(string(output), c.want) || strings.Count(string(output), "\n") != 1 {
			t.Errorf("%+v: status %d and %q", c, status, output)
		}
		if left, _ := os.ReadDir(d.home); len(left) > 0 {
			t.Errorf("%+v leaves %v", c, left)
		}
	}
}

// BenchmarkIdle reports the share of a core that the window takes after a move.
func BenchmarkIdle(b *testing.B) {
	g := newDesk(b).open("discs=3")
	g.expect("111")
	g.click("peg:1")
	g.click("peg:3")
	g.expect("113")
	time.Sleep(2 * time.Second)
	total := 0.0
	for b.Loop() {
		total += g.usage(10 * time.Second)
	}
	b.ReportMetric(100*total/float64(b.N), "%core")
}
