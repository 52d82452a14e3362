// Package desktop is the game in a window: Ebitengine's loop and input, joined
// to the driver, the widgets and the user's saves. docs/desktop.md describes it.
package desktop

import (
	"errors"
	"log"
	"math"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/host/cli"
	"hanoi/game/internal/host/desktop/icon"
	"hanoi/game/internal/host/desktop/speaker"
	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/host/desktop/system"
	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/host/render"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
)

const (
	firstWidth, firstHeight = 1280, 720 // in CSS pixels

	zoomStep = 1.2
	// linger is how long the loop keeps running after the last sign of life.
	linger = 300 * time.Millisecond
)

// Run opens the window and returns when it closes.
func Run(launch cli.Launch) error {
	s, err := newSession(launch, store.ForUser(), wake)
	if err != nil {
		return err
	}
	defer s.close()
	s.play = new(speaker.Speaker).Play
	w := &window{session: s}
	if err := w.run(); err != nil && w.drawn.IsZero() {
		return errors.New(launch.Lang.Plain("window.no-display", err.Error()))
	} else if err != nil {
		return err
	}
	return nil
}

// A window is the ebiten.Game.
type window struct {
	*session
	input   input
	poller  *poller // set only if the window's own events cannot be had
	canvas  sprite.Canvas
	painter render.Painter

	pixels  sprite.Point // the window's size in device pixels
	density float64      // device pixels per unit of the window's size
	scale   float64      // device pixels per CSS pixel
	zoom    int          // in steps of zoomStep
	title   locale.Lang

	listening, asleep, repaint bool
	drawn, active              time.Time
	alarm                      *time.Timer
}

func (w *window) run() error {
	// Ebitengine would fall back on the console's framebuffer, which has no mouse or keys.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New(w.Lang.Plain("window.display-unset"))
	}
	width, height := firstWidth, firstHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		const taskBars = 90
		across, down := monitor.Size()
		width, height = max(min(width, across), widget.LeastWidth), max(min(height, down-taskBars), widget.LeastHeight)
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(widget.LeastWidth, widget.LeastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon(icon.Images())
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.retitle()
	readAppearance()(w.session)
	w.alarm = time.AfterFunc(linger, wake)
	defer w.alarm.Stop()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Hanoi", X11InstanceName: "hanoi"})
}

// readAppearance asks the system about dark mode and motion, which may start other
// programs. It returns what passes the answers on.
func readAppearance() result {
	dark, still := ebiten.SystemColorMode() == ebiten.ColorModeDark, system.ReducedMotion()
	return func(s *session) {
		s.Do(func() { s.Device.Dark, s.Device.ReducedMotion = dark, still })
	}
}

func (w *window) retitle() {
	if lang := w.Lang; lang != w.title {
		w.title = lang
		ebiten.SetWindowTitle(lang.Plain("title"))
	}
}

// Layout is never called, because LayoutF exists.
func (w *window) Layout(int, int) (int, int) { return 0, 0 }

// LayoutF asks for one pixel of the picture for each of the screen's.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	pixels := sprite.Point{X: max(math.Round(width*density), 1), Y: max(math.Round(height*density), 1)}
	// Zoom gives way where it would leave less than the least size.
	zoom := min(math.Pow(zoomStep, float64(w.zoom)), max(min(width/widget.LeastWidth, height/widget.LeastHeight), 1))
	w.repaint = w.repaint || pixels != w.pixels || density*zoom != w.scale
	w.pixels, w.density, w.scale = pixels, density, density*zoom
	return pixels.X, pixels.Y
}

func (w *window) Update() error {
	if !w.listening {
		w.listening = true
		err := listen(&w.input)
		if err != nil {
			log.Printf("%v; very quick clicks and keys may be lost", err)
			w.poller = &poller{}
		}
	}
	now := time.Now()
	if w.poller != nil {
		w.poller.poll(&w.input, now)
	}
	w.resize(w.pixels.X/w.scale, w.pixels.Y/w.scale)
	w.step(now)
	for _, e := range w.events() {
		switch {
		case e.kind == uncovered:
			w.repaint = true
		case e.kind == focused:
			w.inbox.expect(readAppearance) // they are changed in another window
			w.handle(e)
		case !w.shortcut(e.key):
			w.handle(e)
		}
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		w.drop(dropped)
	}
	if w.fullscreenAsked {
		w.fullscreenAsked = false
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	w.retitle()
	ebiten.SetCursorShape(cursorShapes[w.screen.Cursor()])
	w.pace(now)
	return nil
}

var cursorShapes = [...]ebiten.CursorShapeType{
	widget.Arrow: ebiten.CursorShapeDefault, widget.Hand: ebiten.CursorShapePointer, widget.Caret: ebiten.CursorShapeText,
}

// events returns the input since the last frame, in CSS pixels and with every key named.
func (w *window) events() []event {
	events, placed := w.input.take(), false
	for i := range events {
		e := &events[i]
		placed = placed || e.kind == moved
		if runtime.GOOS == "darwin" && w.poller == nil {
			// A Mac counts in points, and reports no movement over a window that is not in front.
			e.at = sprite.Point{X: e.at.X * w.density, Y: e.at.Y * w.density}
			if !placed {
				e.at.X, e.at.Y = ebiten.CursorPositionF()
			}
		}
		e.at = sprite.Point{X: e.at.X / w.scale, Y: e.at.Y / w.scale}
		if e.kind == keyed && e.key.Name == "" {
			e.key.Name = strings.ToLower(ebiten.KeyName(e.place))
		}
	}
	return events
}

// shortcut applies a key that belongs to the window itself.
func (w *window) shortcut(k widget.Key) bool {
	switch {
	case k.Name == "F11":
		w.fullscreenAsked = true
	case k.Ctrl && (k.Name == "+" || k.Name == "="):
		w.zoom = min(w.zoom+1, 6)
	case k.Ctrl && k.Name == "-":
		w.zoom = max(w.zoom-1, -2)
	case k.Ctrl && k.Name == "0":
		w.zoom = 0
	default:
		return false
	}
	w.repaint = true // and so stay awake for the new layout
	return true
}

// pace lets the loop sleep until the system has an event, once nothing moves.
func (w *window) pace(now time.Time) {
	w.repaint = w.repaint || w.needsDrawing()
	if w.repaint || w.busy {
		w.active = now
	}
	if asleep := now.Sub(w.active) > linger; asleep != w.asleep {
		w.asleep = asleep
		setSleeping(asleep)
	}
	if wait := w.wait(); w.asleep && wait > 0 {
		w.alarm.Reset(wait)
	}
}

//nolint:staticcheck // It goes with the mode below.
func wake() { ebiten.ScheduleFrame() }

//nolint:staticcheck // The mode is deprecated, but no other waits for events instead of polling.
func setSleeping(asleep bool) {
	mode := ebiten.FPSModeVsyncOn
	if asleep {
		mode = ebiten.FPSModeVsyncOffMinimum
	}
	ebiten.SetFPSMode(mode)
}

func (w *window) Draw(screen *ebiten.Image) {
	// Polling cannot tell when the window is uncovered, but that does wake the loop.
	if w.repaint || w.poller != nil {
		w.repaint, w.drawn = false, time.Now()
		w.draw(&w.canvas)
		w.painter.Paint(screen, &w.canvas, w.scale*w.tree.Document.Scale)
	}
}
