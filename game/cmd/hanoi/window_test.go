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

	"hanoi/game/internal/kit/locale"
)

// Each way of playing wastes fifty moves and then wins, far faster than a frame.
func TestEveryWayOfPlayingWinsHoweverFast(t *testing.T) {
	moves := strings.Fields(strings.Repeat("12 21 ", 25) + "13 12 32 13 21 23 13")
	const click = " mousedown 1 mouseup 1 "
	for name, way := range map[string]struct {
		theme string
		words func(g *game, from, to string) string
	}{
		"clicks": {"light", func(g *game, from, to string) string { return g.over("peg:"+from) + click + g.over("peg:"+to) + click }},
		"drags": {"dark", func(g *game, from, to string) string {
			return g.over("peg:"+from) + " mousedown 1 " + g.over("peg:"+to) + " mouseup 1 "
		}},
		"keys": {"projector", func(_ *game, from, to string) string {
			return "key --delay 4 " + from + " Escape " + from + " " + to + " "
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g := newDesk(t).open("discs=3&theme=" + way.theme)
			g.expect("111")
			var script string
			for _, move := range moves {
				script += way.words(g, move[:1], move[1:])
			}
			g.xdo("%s", script)
			g.expect("333")
			if r := g.state().Report(); !r.Solved || !r.ByHand || r.Moves.String() != "57" {
				t.Errorf("the game is %+v", r)
			}
		})
	}
}

func TestTheKeyboardReachesTheControls(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.press("1 Escape 1 3 1 2 ctrl+z")
	g.expect("113")
	g.press("Tab Tab Tab Return")
	g.eventually("the title", locale.Spanish.Plain("title"), func() string { return g.xdo("getwindowname %s", g.window) })
	g.press("Tab Tab Tab Tab Tab Tab Return Tab space")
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
	g.xdo("%s mousedown 1 %s mousemove 1400 1000 mouseup 1", g.over("peg:1"), g.over("peg:3"))
	g.press("1 2")
	g.expect("112")
}

func TestLosingTheFocusPutsADraggedDiscBack(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	root := g.xdo("search --maxdepth 0 --name .*")
	g.xdo("%s mousedown 1 %s windowfocus %s mouseup 1 windowfocus %s", g.over("peg:1"), g.over("peg:3"), root, g.window)
	g.press("1 2")
	g.expect("112")
}

func TestTheWheelScrolls(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	g.resize(420, 400)
	g.expect("111")
	board := g.find("board")
	g.xdo("%s click --repeat 9 --delay 0 5", g.over("board"))
	g.eventually("how much of the tower shows", "0", func() string {
		return fmt.Sprint(g.screenshot().count(board, g.state().Palette().WoodDark))
	})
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
	g.expect("333")
	if g.state().Report().ByHand {
		t.Error("the solver's win is credited to the player")
	}
}

func TestResizingAndZoom(t *testing.T) {
	g := newDesk(t).open("discs=3&move=3")
	g.expectPicture("122")
	for _, size := range []image.Point{{834, 504}, {420, 900}} {
		g.resize(size.X, size.Y)
		g.expectPicture("122")
	}
	g.resize(1440, 864)
	g.scale = 1.44
	g.press("ctrl+equal ctrl+equal")
	g.eventually("whether Solve is where zoom puts it", "true", func() string {
		solve := g.find("solve")
		return fmt.Sprint(g.screenshot().count(solve, g.state().Palette().Card) > solve.Dx()*solve.Dy()*3/4)
	})
	g.click("forward")
	g.expect("322")
}

func TestFullScreen(t *testing.T) {
	g := newDesk(t).open("discs=3")
	g.expect("111")
	geometry := func() string {
		_, size, _ := strings.Cut(g.xdo("getwindowgeometry %s", g.window), "Geometry: ")
		return size
	}
	g.press("F11")
	g.eventually("the window's size", "1500x1100", geometry)
	g.size = image.Pt(1500, 1100)
	g.expect("111")
	g.click("dialog:menu")
	g.click("fullscreen", "dialog:menu")
	g.eventually("the window's size", "1280x720", geometry)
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
