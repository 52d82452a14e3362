package statemap

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/sprite"
	"hanoi/solver"
)

// Detail is the most levels that are drawn.
const Detail = mapDetail

// Levels returns how many discs the map lets move.
func Levels(v feature.Feature, b *board.Board) int { return v.(*view).levels(b) }

// Fit returns the step and the places of the map around a position, and the positions on it.
func Fit(here solver.Position, levels int, left sprite.Point, width float64) (step float64, place func(solver.Position) sprite.Point, all []solver.Position) {
	w := viewportAround(siteOf(here), levels, left, width)
	for i := range uint64(1) << (2 * levels) {
		if s := (site{w.origin.right + i&w.side, w.origin.up + i>>levels}); s.right&s.up == 0 {
			all = append(all, s.position(here.Discs()))
		}
	}
	return w.step, func(p solver.Position) sprite.Point { return w.point(siteOf(p)) }, all
}
