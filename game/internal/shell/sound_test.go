package shell_test

import (
	"slices"
	"testing"

	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/shell/shelltest"
)

func notes(steps ...int) (tones []tone.Tone) {
	for _, step := range steps {
		tones = append(tones, tone.Note(step))
	}
	return tones
}

func hears(t *testing.T, v *shelltest.Visit, want ...[]tone.Tone) {
	t.Helper()
	if got := v.TakeTones(); !slices.Equal(got, slices.Concat(want...)) {
		t.Errorf("%s plays %v, want %v", v.Query, got, want)
	}
}

func TestSoundIsOffUntilAskedForAndThenRemembered(t *testing.T) {
	s := newSite()
	v := s.open(t, "").Moves("12")
	hears(t, v)
	hears(t, v.Press("sound"), notes(1))
	hears(t, v.Moves("13"), notes(2))
	for query, want := range map[string]bool{"discs=5": true, "sound=0": false} {
		v.Keep(true)
		if on := s.open(t, query).Find("sound").On; on != want {
			t.Errorf("%s opens with sound %v", query, on)
		}
	}
	hears(t, v.Press("sound").Moves("23"))
	v.Keep(true)
	s.open(t, "sound=1")
	if kept := s.Items["torres-de-hanoi:preferences"]; kept != "" {
		t.Errorf("the preferences hold %q", kept)
	}
}

func TestMovesRefusalsAndWinsAreHeardOnce(t *testing.T) {
	v := shelltest.Open(t, "discs=2&sound=1")
	hears(t, v.Moves("12"), notes(1))
	hears(t, v.Moves("12"), tone.Refusal())
	v.Wait(1000)
	hears(t, v.Resize(1000, 700))
	hears(t, v.Moves("33"), tone.Refusal(), tone.Refusal())
	hears(t, v.Moves("13 23"), notes(2, 1), tone.Win())
	v.Wait(3000)
	hears(t, v.Press("new"))
	hears(t, shelltest.Open(t, "discs=2&move=3&sound=1"))
}

func TestPlaybackKeepsTheRhythmAndThinsOutAtSpeed(t *testing.T) {
	for _, query := range []string{"discs=3&speed=4", "discs=5&speed=32", "discs=10&speed=1024"} {
		v := shelltest.Open(t, query+"&sound=1&autoplay=1")
		v.Wait(2500)
		top := v.Game().Puzzle.Discs()
		hears(t, v, notes(top-2, top-1, top-2, top, top-2, top-1, top-2), tone.Win())
	}
	for _, query := range []string{"discs=64&speed=1000000000", "discs=64&pegs=4&speed=1000"} {
		v := shelltest.Open(t, query+"&sound=1&autoplay=1")
		v.Wait(4000)
		tones := v.TakeTones()
		if len(tones) < 8 || len(tones) > 45 || len(slices.Compact(slices.Clone(tones))) < 4 {
			t.Errorf("%s plays, in four seconds: %v", query, tones)
		}
	}
}

func TestEveryScreenWithABoardIsHeard(t *testing.T) {
	lesson := shelltest.Open(t, "lesson=pattern&sound=1")
	hears(t, lesson.Moves("13"), notes(1))
	legend := shelltest.Open(t, "screen=legend&sound=1", "legend-part=monks")
	legend.Wait(4000)
	if tones := legend.TakeTones(); len(tones) < 3 {
		t.Errorf("the monks play %v", tones)
	}
}

func TestLargerDiscsHaveLowerNotes(t *testing.T) {
	for step := 2; step <= tone.Steps; step++ {
		// Neighbours in a pentatonic scale are two or three semitones apart.
		if ratio := tone.Note(step-1).Hertz / tone.Note(step).Hertz; ratio < 1.12 || ratio > 1.19 {
			t.Errorf("note %d is lower than the last by %v", step, ratio)
		}
	}
}
