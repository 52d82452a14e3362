// Package why is the screen "Why it works": five chapters of beats, each ending in predictions.
package why

import (
	"cmp"
	"slices"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/question"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/why/chapter"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/game/internal/view"
)

// Screen is the chapters' screen.
type Screen struct {
	screen.Defaults
	env *feature.Env

	// listed holds the predictions of the link's chapters, in its order, and all those of every chapter.
	listed, all []*lesson.Lesson
	// open is the chapter on screen, and beats are its own.
	open  *lesson.Lesson
	beats []chapter.Beat
	// page counts from 0 through the beats, the predictions and the summary.
	page int
	// rehearsal stands in for the open chapter's predictions in Present, so that a clicker spends nobody's try.
	rehearsal *lesson.Lesson
	// posed means that one prediction is in front of a class, with no way on.
	posed bool

	stage   stage
	attempt attempt
}

// New returns the screen, open at the first of the link's chapters.
func New(env *feature.Env, _ *view.Set) screen.Screen {
	s := &Screen{env: env, stage: stage{env: env}}
	s.all, s.listed = question.Begin(env, steps.Chapter)
	s.goToPlace(savedPlace{})
	return s
}

// Enter shows the picture at rest, whatever it was doing when the reader left.
func (s *Screen) Enter() { s.stage.rest() }

// Busy reports whether the picture is moving or playing.
func (s *Screen) Busy() bool { return s.stage.busy() }

// Advance moves it. Playback waits under a dialog.
func (s *Screen) Advance(seconds float64) {
	if s.env.Dialog != "" {
		s.stage.rest()
	}
	s.stage.advance(seconds)
}

// Page returns the open chapter.
func (s *Screen) Page() (id, title string) { return s.open.ID, s.env.Lang.Say(s.open.Says("title")) }

// OpenPage opens one of the link's chapters at its start, unless it is open.
func (s *Screen) OpenPage(id string) {
	if l := s.named(id); l != nil && l != s.open {
		s.openChapter(l)
		s.turnTo(0, false)
	}
}

func (s *Screen) named(id string) *lesson.Lesson {
	if i := slices.IndexFunc(s.listed, func(l *lesson.Lesson) bool { return l.ID == id }); i >= 0 {
		return s.listed[i]
	}
	return nil
}

func (s *Screen) openChapter(l *lesson.Lesson) {
	s.open, s.beats, s.rehearsal = l, chapter.Beats(l.ID), lesson.New(l.ID, l.Seed()+" in class")
}

// FirstPair has the discs in the sentences wear the colours that they have in the picture.
func (s *Screen) FirstPair() int {
	if s.stage.still().Paired {
		return figure.PairOf(1) + 1
	}
	return 0
}

// Evidence returns the picture that sums a chapter up.
func (s *Screen) Evidence(id string) *ui.Node {
	recap := stage{env: s.env, beat: chapter.Recap(chapter.Beats(id))}
	recap.state = recap.beat.End
	picture := ui.Picture("why-recap", recap.words(), func(on *ui.Surface) {
		recap.beat.Picture(recap.state)(scene.Frame{Area: on.Area, Palette: on.Palette, Lang: s.env.Lang}).Draw(on)
	})
	return ui.Column(ui.Heading(3, s.env.T("lesson."+id+".title")), picture.Sized(min(max(s.env.Device.Height-300, 200), 320))).Styled(ui.Tight)
}

// AddWork adds the link's chapters.
func (s *Screen) AddWork(work *handin.Work, set bool) { question.AddWork(work, s.listed, set) }

// savedPlace is the saved form, among the parts of docs/saves.md. It is empty at the very start.
type savedPlace struct {
	Open string `json:"open,omitempty"`
	Page int    `json:"page,omitempty"`
}

// Parts returns the marks, and the place.
func (s *Screen) Parts() []save.Part {
	restore := func(place savedPlace) error {
		s.goToPlace(place)
		return nil
	}
	return []save.Part{
		question.MarksPart(s.env, "chapters", s.all, func(*lesson.Lesson) {}), // Changed catches up
		{Name: "chapters-place", Scope: save.Place, Save: save.Encoded(s.place), Replace: save.Decoded(restore)},
	}
}

func (s *Screen) place() savedPlace {
	if s.open == s.listed[0] {
		return savedPlace{Page: s.page}
	}
	return savedPlace{s.open.ID, s.page}
}

func (s *Screen) goToPlace(place savedPlace) {
	s.openChapter(cmp.Or(s.named(place.Open), s.listed[0]))
	if place.Page >= len(s.beats) { // most visits need no questions written
		place.Page = min(place.Page, s.summaryPage())
	}
	s.turnTo(max(place.Page, 0), false)
	s.stage.rest()
}
