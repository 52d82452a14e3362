package challenges_test

import (
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

func TestOneMoveOverTheMinimumCostsAStar(t *testing.T) {
	v := shelltest.Open(t, "challenge=towers-3").Moves("12 23").Finish()
	posted(t, v, "towers-3", 2, 8)
	if stars := v.PupilsWork().Stars(); stars != 2 {
		t.Errorf("%d stars are handed in", stars)
	}
}
