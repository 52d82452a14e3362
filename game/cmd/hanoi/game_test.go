//go:build window

package main

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

// A game is the running program, with its window at the screen's corner.
type game struct {
	*desk
	process *exec.Cmd
	window  string
	link    settings.Settings
	size    image.Point
	scale   float64
}

// open starts the program with settings written as in a link, after any other arguments.
func (d *desk) open(query string, args ...string) *game {
	d.t.Helper()
	g := &game{desk: d, size: image.Pt(1280, 720), scale: 1}
	g.link, _ = shell.Vocabulary.Parse(settings.FromQueries(query))
	for _, setting := range strings.FieldsFunc(query, func(r rune) bool { return r == '&' }) {
		args = append(args, "--"+setting)
	}
	var complaints bytes.Buffer
	g.process = d.command(program, args...)
	g.process.Stderr = &complaints
	d.must(g.process.Start())
	d.t.Cleanup(func() {
		g.kill()
		if complaints.Len() > 0 && d.t.Failed() {
			d.t.Logf("the program said: %s", &complaints)
		}
	})
	d.eventually("whether there is a window", "true", func() string {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--class", "hanoi").Output()
		g.window = strings.TrimSpace(string(found))
		return fmt.Sprint(g.window != "")
	})
	d.xdo("windowmove --sync %s 0 0 windowfocus --sync %[1]s", g.window)
	return g
}

// kill gives the program no chance to tidy up.
func (g *game) kill() {
	if g.process.ProcessState == nil {
		g.must(g.process.Process.Kill())
		_ = g.process.Wait() // it reports the kill
	}
}

// resize must follow the first picture, since Ebitengine sets the size again just before it.
func (g *game) resize(width, height int) {
	g.size = image.Pt(width, height)
	g.xdo("windowsize --sync %s %d %d", g.window, width, height)
}

// state returns the game as its files have it.
func (g *game) state() *shell.App {
	folder := store.Store(filepath.Join(g.home, ".config", "hanoi"))
	return shell.New(shell.Launch{
		Settings: g.link, Lang: locale.English, Device: device.Device{Desktop: true}, Store: folder, Reloaded: true,
	})
}

type deaf struct{ widget.Host }

func (deaf) ChooseFile() {}

// find returns where a node is, by laying out the saved game after using some controls.
func (g *game) find(id string, after ...string) image.Rectangle {
	g.t.Helper()
	s, screen := g.state(), widget.New(deaf{})
	size := sprite.Point{X: float64(g.size.X) / g.scale, Y: float64(g.size.Y) / g.scale}
	s.Do(func() { s.Device.Width, s.Device.Height = int(math.Round(size.X)), int(math.Round(size.Y)) })
	for _, control := range after {
		s.Use(control, "")
	}
	screen.Show(s.Tree(), s.Palette(), size.X, size.Y)
	r, ok := screen.Bounds(id)
	if !ok {
		g.t.Fatalf("%s is not on the screen", id)
	}
	return image.Rect(int(r.X*g.scale), int(r.Y*g.scale), int(r.Right()*g.scale), int(r.Bottom()*g.scale))
}

// over returns xdotool's words for moving to a node.
func (g *game) over(id string, after ...string) string {
	g.t.Helper()
	r := g.find(id, after...)
	return fmt.Sprintf("mousemove %d %d", (r.Min.X+r.Max.X)/2, (r.Min.Y+r.Max.Y)/2)
}

func (g *game) click(id string, after ...string) {
	g.t.Helper()
	g.xdo("%s mousedown 1 mouseup 1", g.over(id, after...))
}

// press presses named keys. GLFW takes two presses of a key in one millisecond for
// an echo, so they are sent a little apart.
func (g *game) press(keys string) {
	g.t.Helper()
	g.xdo("key --delay 4 %s", keys)
}

// expect waits until both the save and the screen show a position.
func (g *game) expect(position string) {
	g.t.Helper()
	g.eventually("the saved position", position, func() string { return g.state().Report().Position })
	g.expectPicture(position)
}

// expectPicture reads a position from the screen: each disc is on the peg
// where there is most of its colour, low down on the board.
func (g *game) expectPicture(position string) {
	g.t.Helper()
	const leastDisc = 300 // pixels
	palette := g.state().Palette()
	g.eventually("the position on the screen", position, func() (seen string) {
		shot := g.screenshot()
		for disc := len(position); disc >= 1; disc-- {
			best, most := "?", leastDisc
			for _, peg := range []string{"1", "2", "3"} {
				column := g.find("peg:" + peg)
				column.Min.Y += column.Dy() * 2 / 5
				if n := shot.count(column, palette.Disc(disc)); n > most {
					best, most = peg, n
				}
			}
			seen += best
		}
		return seen
	})
}

// usage returns the share of one core that the program takes for a while.
func (g *game) usage(period time.Duration) float64 {
	busy := func() (total time.Duration) {
		threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", g.process.Process.Pid))
		g.must(err)
		for _, thread := range threads {
			stat, err := os.ReadFile(thread)
			g.must(err)
			nanoseconds, err := strconv.ParseInt(strings.Fields(string(stat))[0], 10, 64)
			g.must(err)
			total += time.Duration(nanoseconds)
		}
		return total
	}
	before := busy()
	time.Sleep(period)
	return float64(busy()-before) / float64(period)
}
