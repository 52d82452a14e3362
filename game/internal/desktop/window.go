// Package desktop is the game in a window: Ebitengine's loop and input, joined
// to the driver, the widgets and the user's saves. docs/desktop.md describes it.
package desktop

import (
	"errors"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/cli"
	"hanoi/game/internal/desktop/store"
	"hanoi/game/internal/desktop/system"
	"hanoi/game/internal/desktop/widget"
	"hanoi/game/internal/locale"
	"hanoi/game/internal/render"
	"hanoi/game/internal/sprite"
)

const (
	firstWidth, firstHeight = 1280, 720 // in CSS pixels

	zoomStep = 1.2
	// linger is how long the loop keeps running after the last sign of life.
	linger = 300 * time.Millisecond
)

// Run opens the window and returns when it closes.
func Run(launch cli.Launch) error {
	s, err := newSession(launch, store.ForUser(), ebiten.ScheduleFrame)
	if err != nil {
		return err
	}
	defer s.close()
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
	canvas  sprite.Canvas
	painter render.Painter

	pixels sprite.Point // the window's size in device pixels
	scale  float64      // device pixels per CSS pixel
	zoom   int          // in steps of zoomStep
	title  locale.Lang

	focused, asleep, repaint bool
	drawn, active            time.Time
	alarm                    *time.Timer
}

func (w *window) run() error {
	// Ebitengine would fall back on the console's framebuffer, which has no mouse or keys.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New(w.State().Lang.Plain("window.display-unset"))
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
	ebiten.SetWindowIcon(icons())
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.retitle()
	readTastes()(w.session)
	w.focused, w.alarm = true, time.AfterFunc(linger, ebiten.ScheduleFrame)
	defer w.alarm.Stop()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Hanoi", X11InstanceName: "hanoi"})
}

// readTastes asks the system about dark mode and motion, which may start other
// programs. It returns what passes the answers on.
func readTastes() result {
	dark, still := ebiten.SystemColorMode() == ebiten.ColorModeDark, system.ReducedMotion()
	return func(s *session) {
		s.report("dark", dark)
		s.report("reduced-motion", still)
	}
}

func (w *window) retitle() {
	if lang := w.State().Lang; lang != w.title {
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
	w.pixels, w.scale = pixels, density*zoom
	return pixels.X, pixels.Y
}

func (w *window) Update() error {
	now := time.Now()
	w.resize(w.pixels.X/w.scale, w.pixels.Y/w.scale)
	w.step(now)

	for _, e := range w.input.events(poll(w.scale), now) {
		w.active = now
		if !w.shortcut(e.key) {
			w.handle(e)
		}
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		w.drop(dropped)
	}
	w.followFocus()
	if w.fullscreenAsked {
		w.fullscreenAsked = false
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	w.retitle()
	ebiten.SetCursorShape(map[widget.Cursor]ebiten.CursorShapeType{
		widget.Hand: ebiten.CursorShapePointer, widget.Caret: ebiten.CursorShapeText,
	}[w.screen.Cursor()])
	w.pace(now)
	return nil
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
	return true
}

func (w *window) followFocus() {
	if ebiten.IsFocused() == w.focused {
		return
	}
	if w.focused = !w.focused; w.focused {
		w.inbox.expect(readTastes) // they are changed in another window
	} else {
		w.handle(event{kind: cancelled})
	}
}

// pace lets the loop sleep until the system has an event, once nothing moves.
func (w *window) pace(now time.Time) {
	// Ebitengine does not say when the window is uncovered, but that wakes it too.
	w.repaint = w.repaint || w.asleep || w.needsDrawing()
	if w.repaint || w.busy || w.input.repeating() {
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

//nolint:staticcheck // The mode is deprecated, but no other waits for events instead of polling.
func setSleeping(asleep bool) {
	mode := ebiten.FPSModeVsyncOn
	if asleep {
		mode = ebiten.FPSModeVsyncOffMinimum
	}
	ebiten.SetFPSMode(mode)
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.repaint {
		w.repaint, w.drawn = false, time.Now()
		w.draw(&w.canvas)
		w.painter.Paint(screen, &w.canvas, w.scale)
	}
}
