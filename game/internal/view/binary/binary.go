// Package binary is the view of the counter whose bits name the disc to move.
package binary

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

type view struct {
	board.BaseView
	// stacked shows the latest counts, one under another.
	stacked bool
}

// New returns the view.
func New(base board.BaseView) board.View { return &view{BaseView: base} }

func (v *view) Controls() *ui.Node {
	e, b := v.Env, v.Board()
	// The counter widens with its bits.
	discs := b.Game.Puzzle.Discs()
	share, height := min(10+discs/2, 20), 176+min((discs-1)/16, 2)*48
	var content *ui.Node
	switch {
	case !b.Game.Puzzle.Patterns().Counter:
		content, share, height = e.TextView("binary", ui.Text(e.T("binary.needs-three-pegs"), ui.Small, ui.Muted)), 13, 130
	case v.stacks(b) && e.ShowsText():
		content, height = e.TextView("binary", v.stackTable(b)), 300
	case v.stacks(b):
		content, height = v.stackArea(b, false), 264
	case e.ShowsText():
		content, height = e.TextView("binary", ui.Text(v.summary(b), ui.Small), v.toggles(b)), 300
	default:
		content = ui.Area("binary", locale.Strip(v.summary(b)), func(s *ui.Surface) { drawing{b.Painter(s)}.draw() })
	}
	card := v.withStackToggle(e.Card("binary", content), b)
	if e.Piled() {
		return card.Sized(height)
	}
	return card.Growing(share)
}

func (v *view) summary(b *board.Board) string {
	value := b.Game.Counter()
	return v.Env.T("binary.summary", explain.Bits(value, b.Game.Puzzle.Discs()), locale.Rich(explain.Sum(v.Env.Lang, value, 8)))
}

func (v *view) toggles(b *board.Board) *ui.Node {
	row, value, seeks := ui.Row().Named("bits").Styled(ui.Wrap, ui.Tight), b.Game.Counter(), goesAhead(b)
	for disc := b.Game.Puzzle.Discs(); disc >= 1; disc-- {
		on := value>>(disc-1)&1 == 1
		text := v.Env.T("binary.bit", b.Label(disc), explain.Power(v.Env.Lang, disc-1))
		row.Add(ui.Toggle(bitID(disc), text, on, flip(b, disc)).Enabled(on || seeks))
	}
	return row
}

func bitID(disc int) string { return "bit:" + strconv.Itoa(disc) }

// flip returns what goes to the count that differs in a disc's bit.
func flip(b *board.Board, disc int) func() {
	return func() { b.SeekCounter(b.Game.Counter() ^ 1<<(disc-1)) }
}

// goesAhead reports whether a bit may be turned on, which has the solver play on to that count.
func goesAhead(b *board.Board) bool { return b.May().Seek() && !b.Display().Discovering }
