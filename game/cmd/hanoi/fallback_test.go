//go:build window

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildWithGLFWOutOfReach makes the tests' program one whose reflection looks
// for a name that is not there, as it would after a change in Ebitengine.
func buildWithGLFWOutOfReach(d *desk, name string) {
	original, err := filepath.Abs("../../internal/host/desktop/glfw.go")
	d.must(err)
	source, err := os.ReadFile(original)
	d.must(err)
	if !bytes.Contains(source, []byte(name)) {
		d.t.Fatalf("glfw.go no longer looks for %s", name)
	}
	changed, overlay := filepath.Join(d.home, "glfw.go"), filepath.Join(d.home, "overlay.json")
	d.must(os.WriteFile(changed, bytes.ReplaceAll(source, []byte(name), []byte(`"Moved"`)), 0o666))
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	d.must(err)
	d.must(os.WriteFile(overlay, replacements, 0o666))

	usual := program
	d.t.Cleanup(func() { program = usual })
	program = filepath.Join(d.home, "hanoi")
	build := exec.Command("go", "build", "-overlay", overlay, "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	if err != nil {
		d.t.Fatalf("%v\n%s", err, output)
	}
}

// Polling cannot order what happens within a frame, so each step waits for the last to show.
func TestWithoutGLFWTheGameIsPlayedOnPublicInput(t *testing.T) {
	for what, name := range map[string]string{"the window": `"backend"`, "its last callback": `"SetRefreshCallback"`} {
		t.Run(what, func(t *testing.T) {
			d := newDesk(t)
			buildWithGLFWOutOfReach(d, name)
			g := d.open("discs=3&reveal=1")
			g.expect("111")

			g.xdo("%s mousedown 1", g.over("peg:1"))
			g.expectPicture("11?")
			g.xdo("%s mouseup 1", g.over("peg:3"))
			g.expect("113")

			g.click("peg:1")
			g.expectPicture("1?3")
			g.click("peg:2")
			g.expect("123")

			g.press("3 2")
			g.expect("122")
			g.xdo("keydown ctrl key z")
			g.expect("123")
			g.xdo("keyup ctrl keydown Right")
			g.expect("333") // only by repeating
			g.xdo("keyup Right")

			g.xdo("mousemove 1499 1099 windowmove --sync %s -900 0 sleep 1.5 windowmove --sync %[1]s 0 0", g.window)
			g.expect("333")

			g.resize(420, 400)
			g.expect("333")
			board := g.find("board")
			g.xdo("%s click --repeat 9 --delay 0 5", g.over("board"))
			g.eventually("how much of the tower shows", "0", func() string {
				return fmt.Sprint(g.screenshot().count(board, g.state().Palette().WoodDark))
			})

			g.kill()
			if said := fmt.Sprint(g.process.Stderr); !strings.Contains(said, "cannot reach") {
				t.Errorf("the program said %q", said)
			}
		})
	}
}
