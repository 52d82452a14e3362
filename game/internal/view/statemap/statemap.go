// Package statemap is the view of every position and the moves between them.
package statemap

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

const (
	// wholeMapDiscs is the tallest tower whose map opens whole.
	wholeMapDiscs = 5
	closeMapDiscs = 4
	minMapDiscs   = 2
	// gentleZoom is the number of levels beyond which each step doubles them.
	gentleZoom = 8
)

type view struct {
	board.BaseView
	zoom zoom
}

// A zoom is the levels that were chosen, for a tower of some discs.
type zoom struct{ levels, discs int }

// New returns the view.
func New(base board.BaseView) board.View { return &view{BaseView: base} }

// levels returns how many of the smallest discs the map lets move. It shows
// the 3^levels positions that have the larger ones where they are now.
func (v *view) levels(b *board.Board) int {
	discs := b.Game.Puzzle.Discs()
	levels := discs
	if v.zoom.discs == discs {
		levels = v.zoom.levels
	} else if discs > wholeMapDiscs || b.Game.Puzzle.Rule == solver.Cyclic { // arrows need more room
		levels = closeMapDiscs
	}
	if b.Racing() { // a map that is crossed many times a second would flash
		levels = max(levels, b.Blurred()+closeMapDiscs)
	}
	return min(levels, discs)
}

func (v *view) Controls() *ui.Node {
	e, b := v.Env, v.Board()
	z := b.Game.Puzzle
	discs, pegs, levels := z.Discs(), z.Pegs(), v.levels(b)
	if !z.Patterns().Map {
		return e.Card("map", e.TextView("map", ui.Text(e.T("map.needs-three-pegs", pegs, discs, pegs*(pegs-1)/2), ui.Small, ui.Muted)))
	}
	caption, here := v.wholeCaption(b), e.T("map.here", b.Game.Notation().Stacks(b.Game.Position))
	if e.ShowsText() {
		return e.Card("map", e.TextView("map", ui.Text(caption, ui.Small), v.facts(b, here), v.neighbourTable(b)), v.neighbourButtons(b))
	}
	if levels < discs {
		caption = e.T("map.part", v.positions(levels), v.positions(discs))
		if z.Rule == solver.Adjacent && b.May().SeeMinimum {
			caption = e.T("map.part-adjacent", v.positions(levels), v.positions(discs))
		}
	}
	area := ui.Area("map", locale.Strip(here), func(s *ui.Surface) { draw(b.Painter(s), v.levels(b)) })
	area.KeepsTouch = true
	card := e.Card("map", area, ui.Text(caption, ui.Small, ui.Muted).Named("map-caption"), v.neighbourButtons(b))
	zoomOut := func() { v.zoom = zoom{levels + max(1, levels*min(levels/gentleZoom, 1)), discs} }
	zoomIn := func() { v.zoom = zoom{min(levels-1, max(levels/2, gentleZoom)), discs} }
	return feature.Titled(card,
		e.IconButton("zoom-out", ui.IconMinus, zoomOut).Enabled(levels < discs),
		e.IconButton("zoom-in", ui.IconPlus, zoomIn).Enabled(levels > minMapDiscs),
	)
}

// wholeCaption says what the whole map shows under the puzzle's rule.
func (v *view) wholeCaption(b *board.Board) string {
	z, key := b.Game.Puzzle, "map.whole"
	switch {
	case z.Rule == solver.Cyclic:
		key = "map.whole-cyclic"
	case z.Rule == solver.Adjacent && b.May().SeeMinimum: // it all but says the minimum
		key = "map.whole-adjacent"
	}
	return v.Env.T(key, v.positions(z.Discs()))
}

func (v *view) neighbourButtons(b *board.Board) *ui.Node {
	row, z := ui.Row().Named("neighbours").Styled(ui.Tight), b.Game.Puzzle
	for i, next := range z.Neighbours(b.Game.Position) {
		// They are numbered, so that they keep the focus from move to move.
		button := ui.Button("neighbour:"+strconv.Itoa(i), string(b.Game.Notation().Chip(next.Move)), func() { b.Move(next.From, next.To) })
		button.Label = locale.Strip(button.Text + ". " + v.Env.Lang.Say(b.Game.Notation().Sentence(next.Move)))
		row.Add(button.Styled(ui.Small).Growing(1).Enabled(b.May().MoveDiscs))
	}
	return ui.If(!b.Racing(), row)
}

func (v *view) facts(b *board.Board, here string) *ui.Node {
	e, g := v.Env, b.Game
	facts := ui.List(here, e.T("map.taken", g.Head)).Styled(ui.Small)
	if wasted, _ := g.Wasted(); !wasted.IsZero() {
		facts.Items = append(facts.Items, e.T("explain.wasted", wasted))
	}
	if b.May().SeeWayOn() && !g.Solved() {
		facts.Items = append(facts.Items, e.T("map.onward", g.Ahead.Len(), b.Game.Notation().Chip(g.Ahead.Next())))
	}
	return facts
}

func (v *view) neighbourTable(b *board.Board) *ui.Node {
	e, z := v.Env, b.Game.Puzzle
	table := ui.Table(e.Plain("map.neighbours"), [][]string{{e.T("map.move"), e.T("map.leads-to")}})
	for _, next := range z.Neighbours(b.Game.Position) {
		table.Rows = append(table.Rows, []string{string(b.Game.Notation().Chip(next.Move)), b.Game.Notation().Stacks(next.After)})
	}
	return table
}

// positions writes the number of positions of some discs on three pegs.
func (v *view) positions(discs int) locale.Rich {
	return explain.PowerOf(v.Env.Lang, game.Ternary, discs)
}
