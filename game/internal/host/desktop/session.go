package desktop

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"hanoi/game/internal/host/cli"
	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell"
)

// playbackSaveInterval spares the disc while the game changes by itself.
const playbackSaveInterval = 500 * time.Millisecond

// A session is everything in the window that does not need Ebitengine.
type session struct {
	*driver.Driver
	screen *widget.Screen
	saves  *store.Background
	inbox  inbox
	// play is nil until there is a window.
	play func([]tone.Tone)

	tree       *ui.Node
	size       sprite.Point
	began, now time.Time
	// keptAt and keptRevision are from the last time that the store was brought into step.
	keptAt       time.Time
	keptRevision int

	busy, redraw, resized bool
	fullscreenAsked       bool
	closeChooser          func() // set while a file dialog is open
	copied                string // stands in for a clipboard that the system lacks
}

func newSession(launch cli.Launch, folder store.Store, wake func()) (*session, error) {
	if problems := shell.Check(launch.Settings); len(problems) > 0 {
		return nil, cli.UsageError{Msg: problems[0].Message()}
	}
	s := &session{inbox: inbox{wake: wake}, began: time.Now()}
	s.saves = folder.InBackground(launch.Settings, func() { s.inbox.post((*session).keep) })
	_, offset := s.began.Zone()
	s.Driver = driver.New(shell.Launch{
		Settings: launch.Settings, Lang: launch.Lang, Seed: strconv.FormatUint(rand.Uint64(), 36),
		Device: device.Device{Desktop: true, UTCOffset: offset / 60}, Store: s.saves,
	})
	s.screen = widget.New(s)
	return s, s.openArguments(launch)
}

// close returns when everything is on the disc, and no file dialog is left behind.
func (s *session) close() {
	if s.tree != nil {
		s.keep()
	}
	s.saves.Wait()
	if s.closeChooser != nil {
		s.closeChooser()
	}
}

func (s *session) notify(key string, args ...any) {
	s.Do(func() { s.Mention(key, locale.M(key, args...)) })
}

// resize takes the window's size in CSS pixels.
func (s *session) resize(width, height float64) {
	if size := (sprite.Point{X: width, Y: height}); size != s.size {
		s.size, s.resized = size, true
		s.Do(func() { s.Device.Width, s.Device.Height = int(math.Round(width)), int(math.Round(height)) })
	}
}

// step passes time and takes in the results of background work.
func (s *session) step(now time.Time) {
	s.now = now
	for _, result := range s.inbox.take() {
		result(s)
	}
	s.screen.Advance(now.Sub(s.began))
	s.refresh()
	if s.Revision != s.keptRevision && (!s.busy || now.Sub(s.keptAt) >= playbackSaveInterval) {
		s.keep()
	}
}

// keep writes what has changed here, and catches up with other windows.
func (s *session) keep() {
	s.Keep(true)
	s.keptAt, s.keptRevision = s.now, s.Revision
}

// handle applies one event whole, so that the next meets the controls it left.
func (s *session) handle(e event) {
	revision, scale := s.Revision, s.Scale()
	e.at = sprite.At(e.at.X/scale, e.at.Y/scale)
	switch e.kind {
	case moved:
		s.screen.Move(e.at)
	case pressed:
		s.screen.Press(e.at)
	case released:
		s.screen.Release(e.at)
	case left:
		s.screen.Leave()
	case focused: // the person has come back, perhaps from another window
		s.keep()
	case blurred:
		s.screen.Cancel()
	case wheeled:
		s.screen.Wheel(e.pixels)
	case keyed:
		s.screen.Key(e.key)
	}
	s.refresh()
	if s.Revision != revision {
		s.keep()
	}
}

// refresh brings the widgets up to date with the state.
func (s *session) refresh() {
	frame := s.Frame(s.now)
	s.busy, s.redraw = frame.Busy, s.redraw || frame.Redraw
	if frame.Tree != nil {
		s.tree = frame.Tree
	}
	if frame.Tree != nil || s.resized {
		s.resized = false
		scale := s.tree.Document.Scale
		s.screen.Show(s.tree, s.Palette(), s.size.X/scale, s.size.Y/scale)
	}
	if len(frame.Tones) > 0 && s.play != nil {
		s.play(frame.Tones)
	}
	for _, effect := range frame.Effects {
		s.carryOut(effect)
	}
	if s.screen.Stale() {
		s.Place(s.screen.Areas())
	}
}

// wait returns how long the session may be left alone, or 0 if there is no limit.
func (s *session) wait() time.Duration { return s.screen.Advance(s.now.Sub(s.began)) }

func (s *session) needsDrawing() bool { return s.redraw || s.screen.Stale() }

func (s *session) draw(canvas *sprite.Canvas) {
	canvas.Reset()
	s.screen.Draw(canvas, s.Draw)
	s.redraw = false
}
