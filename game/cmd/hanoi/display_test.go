//go:build window

package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// These tests run the real program on an X server of their own, and use it
// through real input events.

const patience = 30 * time.Second

var program string

func TestMain(m *testing.M) {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			log.Fatalf("the window's tests need %s (Debian's packages xvfb, xdotool and libgl1-mesa-dri)", tool)
		}
	}
	scratch, err := os.MkdirTemp("", "hanoi-window")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	program = filepath.Join(scratch, "hanoi")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, output)
	}
	m.Run()
}

// A desk is a display and a user's home folder.
type desk struct {
	t       testing.TB
	home    string
	display string
}

func newDesk(t testing.TB) *desk {
	d := &desk{t: t, home: t.TempDir()}
	// Xvfb picks a free display, prints its number, and keeps the screen in a file.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1500x1100x24", "-fbdir", d.home, "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		d.must(server.Process.Signal(syscall.SIGTERM))
		d.must(server.Wait())
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// command has no PATH, so that the machine's own dialogs and settings stay out of it.
func (d *desk) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = []string{"DISPLAY=" + d.display, "HOME=" + d.home, "LANG=C.UTF-8"}
	return command
}

// xdo runs xdotool with words that are separated by spaces.
func (d *desk) xdo(format string, args ...any) string {
	d.t.Helper()
	output, err := d.command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %s: %v\n%s", format, err, output)
	}
	return strings.TrimSpace(string(output))
}

// eventually waits until observe gives what is wanted.
func (d *desk) eventually(what, want string, observe func() string) {
	d.t.Helper()
	for began := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		if got := observe(); got == want {
			return
		} else if time.Since(began) > patience {
			d.t.Fatalf("%s is %q, want %q", what, got, want)
		}
	}
}

// A screenshot is the X server's screen, in its XWD format.
type screenshot struct {
	pixels []byte
	stride int
}

func (d *desk) screenshot() screenshot {
	file, err := os.ReadFile(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	var header [25]uint32
	d.must(binary.Read(bytes.NewReader(file), binary.BigEndian, &header))
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	return screenshot{file[header[headerSize]+header[colours]*colourSize:], int(header[bytesPerLine])}
}

// count returns how many pixels of a rectangle have exactly a colour.
func (s screenshot) count(r image.Rectangle, c color.NRGBA) (n int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if p := s.pixels[y*s.stride+4*x:]; p[2] == c.R && p[1] == c.G && p[0] == c.B {
				n++
			}
		}
	}
	return n
}
