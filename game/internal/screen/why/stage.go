package why

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen/why/chapter"
	"hanoi/game/internal/screen/why/scene"
)

// How long a picture takes to turn into the next, in seconds.
const (
	stepSeconds  = 1.1
	slideSeconds = 0.25
)

// A stage is the beat on show, in some state, and its picture.
type stage struct {
	env   *feature.Env
	beat  chapter.Beat
	state int
	tween scene.Tween
	// playing means that the state steps on by itself, next in wait seconds.
	playing bool
	wait    float64
}

func (s *stage) open(beat chapter.Beat, done bool) {
	s.beat, s.playing = beat, false
	s.state = beat.Start
	if done {
		s.state = beat.End
	}
	s.show(stepSeconds)
}

func (s *stage) show(seconds float64) {
	if s.env.Device.ReducedMotion {
		seconds = 0
	}
	s.tween.Show(s.beat.Picture(s.state), seconds)
}

func (s *stage) done() bool { return s.beat.Done(s.state) }

func (s *stage) busy() bool { return s.playing || s.tween.Moving() }

func (s *stage) rest() {
	if s.playing {
		s.env.Touch()
	}
	s.playing = false
	s.show(0)
}

// move goes to a state, and sounds it.
func (s *stage) move(state int, seconds float64) {
	if state != s.state && s.beat.Note != nil && s.beat.Note(state) != 0 {
		s.env.Play(tone.Note(s.beat.Note(state)))
	}
	s.state = state
	s.show(seconds)
}

// set takes the state that the reader has chosen.
func (s *stage) set(state int) {
	s.playing = false
	if s.beat.Pace > 0 {
		s.move(state, slideSeconds)
	} else {
		s.move(state, stepSeconds)
	}
}

// act is the beat's button: one step, or else play and pause.
func (s *stage) act() {
	switch {
	case s.beat.Pace == 0:
		s.set(s.beat.Step(s.state))
	case s.done():
		s.set(s.beat.Start)
		s.playing, s.wait = true, s.beat.Pace
	default:
		s.playing, s.wait = !s.playing, 0
	}
}

func (s *stage) advance(seconds float64) {
	if s.tween.Moving() {
		s.tween.Advance(seconds)
		s.env.Picture++
	}
	s.wait -= seconds
	if s.playing && s.wait <= 0 {
		s.move(s.beat.Step(s.state), s.beat.Pace*0.9)
		s.playing, s.wait = !s.done(), max(s.wait, -s.beat.Pace/2)+s.beat.Pace
		s.env.Touch()
	}
}

// still returns the picture at rest, for what does not depend on its size.
func (s *stage) still() scene.Scene {
	return s.beat.Picture(s.state)(scene.Frame{Area: sprite.Box(0, 0, 800, 400), Palette: s.env.Palette(), Lang: s.env.Lang})
}

// words returns what the picture shows.
func (s *stage) words() string { return locale.Strip(s.env.Lang.Join(s.still().Words...)) }

// area returns the picture. A pointer can use it if it is live.
func (s *stage) area(words string, live bool) *ui.Node {
	return ui.Area("why-picture", words, func(on *ui.Surface) {
		if s.env.Present {
			on.LeastText = feature.PresentText
		}
		shown := s.tween.Scene(scene.Frame{Area: on.Area, Palette: on.Palette, Lang: s.env.Lang, LeastText: on.LeastText})
		shown.Draw(on)
		for _, grip := range shown.Grips {
			if live && on.PointsAt(grip.Rect) {
				on.Offer(grip.ID, func() { s.set(grip.Tap) })
				on.Target.Drag = s.dragger(grip)
			}
		}
	})
}

// dragger returns what follows a drag of a grip, or nil. It lapses if a key turns the page meanwhile.
func (s *stage) dragger(grip scene.Grip) func(from, to sprite.Point, dropped bool) {
	if grip.Drop == nil && grip.Slide == nil {
		return nil
	}
	key, state := s.beat.Key, s.state
	return func(from, to sprite.Point, dropped bool) {
		switch {
		case key != s.beat.Key:
		case grip.Slide != nil:
			if column := grip.Slide(to); column != s.state && (from != to || !dropped) {
				s.set(column)
			}
		case state != s.state:
		case dropped:
			s.move(grip.Drop(from, to), 2*slideSeconds)
		default:
			picture, by := s.beat.Picture(state), sprite.At(to.X-from.X, to.Y-from.Y)
			s.tween.Show(func(f scene.Frame) scene.Scene { return picture(f).Dragged(grip.ID, by) }, 0)
		}
	}
}
