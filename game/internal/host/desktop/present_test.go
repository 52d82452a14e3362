package desktop

import (
	"slices"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/tone"
)

func TestTheEnlargedWindowTakesClicksAndAClickerAndIsHeard(t *testing.T) {
	v := open(t, t.TempDir(), launch("present=1&sound=1"))
	var heard []tone.Tone
	v.play = func(tones []tone.Tone) { heard = append(heard, tones...) }
	v.keys("PageDown PageDown PageUp")
	for _, peg := range []string{"peg:2", "peg:3"} {
		at := v.centre(peg)
		at = sprite.At(at.X*v.Scale(), at.Y*v.Scale())
		v.handle(event{kind: pressed, at: at})
		v.handle(event{kind: released, at: at})
	}
	if position := v.Report().Position; position != "1113" || v.Scale() < 1.3 {
		t.Errorf("at a scale of %v the position is %s", v.Scale(), position)
	}
	if want := []tone.Tone{tone.Note(1), tone.Note(2), tone.Note(2), tone.Note(1)}; !slices.Equal(heard, want) {
		t.Errorf("it plays %v, want %v", heard, want)
	}
}
