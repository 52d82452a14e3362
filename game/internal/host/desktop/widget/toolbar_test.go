package widget

import (
	"testing"

	"hanoi/game/internal/kit/ui"
)

func TestAToolbarIsOneStopAndTheArrowsGoAmongItsButtons(t *testing.T) {
	toolbar := func(stop int, ids ...string) *ui.Node {
		bar := ui.Row(buttons(ids...)...).Styled(ui.Toolbar)
		for i, button := range bar.Children {
			if i != stop {
				button.Styled(ui.Skipped)
			}
		}
		return bar
	}
	r := newRig(t, toolbar(1, "a1", "a2", "a3"), toolbar(0, "b1", "b2"), buttons("after")[0])
	for _, step := range [][2]string{
		{"Tab", "a2"}, {"ArrowLeft", "a1"}, {"Tab", "b1"}, {"ArrowUp End", "a3"}, {"ArrowDown", "b2"}, {"Tab", "after"},
	} {
		r.keys(step[0])
		r.expectFocus(step[1])
	}
}
