// Package binary is the view of the counter whose digits name the disc to move.
// It counts in binary or, under the adjacent rule, in base 3.
package binary

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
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
	// The counter widens with its digits.
	discs := b.Game.Puzzle.Discs()
	share, height := min(10+discs/2, 20), 176+min((discs-1)/16, 2)*48
	var content *ui.Node
	switch {
	case b.Game.Puzzle.Rule == solver.Cyclic:
		content, share, height = e.TextView("binary", ui.Text(e.T("binary.not-cyclic"), ui.Small, ui.Muted)), 11, 150
	case !b.Game.Puzzle.Patterns().Counter:
		content, share, height = e.TextView("binary", ui.Text(e.T("binary.needs-three-pegs"), ui.Small, ui.Muted)), 13, 130
	case v.stacks(b) && e.ShowsText():
		content, height = e.TextView("binary", v.stackTable(b)), 300
	case v.stacks(b):
		content, height = v.stackArea(b, false), 72+leastPitch*int(stackRows(baseOf(b)))
	case e.ShowsText():
		content, height = e.TextView("binary", ui.Text(v.summary(b), ui.Small), v.toggles(b)), 300
	default:
		content = ui.Area("binary", locale.Strip(v.summary(b)), func(s *ui.Surface) { drawing{b.Painter(s)}.draw() })
	}
	card := e.Card("binary", content)
	card.Children[0].Text = v.say(b, "binary.title")
	if e.ShowsText() {
		content.Labelled(card.Children[0].Text)
	}
	card = v.withStackToggle(card, b)
	if e.Device.Piled() {
		return card.Sized(height)
	}
	return card.Growing(share)
}

func baseOf(b *board.Board) game.Base { return b.Game.Puzzle.Patterns().Base }

// say writes a message as it is said in the counter's base.
func (v *view) say(b *board.Board, key string, args ...any) string {
	return v.Env.T(explain.InBase(baseOf(b), key), args...)
}

func digitsOf(b *board.Board, value uint64) string {
	return baseOf(b).Digits(value, b.Game.Puzzle.Discs())
}

func (v *view) summary(b *board.Board) string {
	value := b.Game.Counter()
	summary := v.say(b, "binary.summary", digitsOf(b, value), locale.Rich(explain.Sum(v.Env.Lang, baseOf(b), value, 8)))
	if note := setback(b.Game); !note.IsZero() {
		summary += " " + v.Env.Lang.Say(note)
	}
	return summary
}

// toggles returns a control for each digit. A bit is on or off, and a digit of base 3 says its value.
func (v *view) toggles(b *board.Board) *ui.Node {
	row, base := ui.Row().Named("bits").Styled(ui.Wrap, ui.Tight), baseOf(b)
	for disc := b.Game.Puzzle.Discs(); disc >= 1; disc-- {
		digit, place := base.Digit(b.Game.Counter(), disc), explain.PowerOf(v.Env.Lang, base, disc-1)
		value, turns := turned(b, disc)
		seek := func() { b.SeekCounter(value) }
		control := ui.Toggle(bitID(disc), v.Env.T("binary.bit", b.Label(disc), place), digit == 1, seek)
		if base == game.Ternary {
			control = ui.Button(bitID(disc), v.Env.T("binary.digit", b.Label(disc), digit, place), seek)
		}
		row.Add(control.Enabled(turns))
	}
	return row
}

func bitID(disc int) string { return "bit:" + strconv.Itoa(disc) }

// turned returns the count that choosing a disc's digit leads to, if any. The
// digit goes up by one where it can, and otherwise back to 0.
func turned(b *board.Board, disc int) (uint64, bool) {
	base, counter := baseOf(b), b.Game.Counter()
	digit, place := base.Digit(counter, disc), base.Place(disc)
	if digit+1 < uint64(base) && counter+place <= b.Game.LastCount() && goesAhead(b) {
		return counter + place, true
	}
	return counter - digit*place, digit > 0
}

// goesAhead reports whether a digit may be turned up, which has the solver play on to that count.
func goesAhead(b *board.Board) bool { return b.May().Seek() && !b.Display().Discovering }
