package shelltest

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

// TallAreas are sizes that a tall view gets.
var TallAreas = []sprite.Rect{sprite.Box(0, 0, 341, 450), sprite.Box(7, 3, 286, 232), sprite.Box(0, 0, 226, 260)}

// Picture draws an area, which must be in the tree.
func (v *Visit) Picture(id string, area sprite.Rect) []sprite.Placement {
	v.T.Helper()
	picture, _ := v.PointAt(id, area, sprite.At(math.Inf(-1), 0))
	return picture
}

// PointAt is Picture with a pointer, and also returns what lies under it.
func (v *Visit) PointAt(id string, area sprite.Rect, pointer sprite.Point) ([]sprite.Placement, ui.Target) {
	v.T.Helper()
	node := v.Find(id)
	if node == nil || node.Draw == nil {
		v.T.Fatalf("%s: there is no area %q", v.Query, id)
	}
	var canvas sprite.Canvas
	target := node.Paint(&canvas, area, v.Palette(), ui.Pointer{At: &pointer})
	return canvas.Placements, target
}

// Targets returns what a pointer can choose in an area, by ID.
func (v *Visit) Targets(id string, area sprite.Rect) map[string]func() {
	v.T.Helper()
	const step = 7
	targets := map[string]func(){}
	for x := area.X; x < area.Right(); x += step {
		for y := area.Y; y < area.Bottom(); y += 2 * step {
			if _, target := v.PointAt(id, area, sprite.At(x, y)); target.Choose != nil {
				targets[target.ID] = target.Choose
			}
		}
	}
	return targets
}

// Pick chooses a target, which must be on offer, in an area.
func (v *Visit) Pick(id string, area sprite.Rect, target string) *Visit {
	v.T.Helper()
	choose := v.Targets(id, area)[target]
	if choose == nil {
		v.T.Fatalf("%s: %s does not offer %q", v.Query, id, target)
	}
	v.Do(choose)
	return v
}

// LinesOfText joins the texts that are drawn at one height, each followed by "|".
func LinesOfText(placements []sprite.Placement, within sprite.Rect) (lines []string) {
	var y float64
	for _, p := range placements {
		if p.Shape != sprite.ShapeText || !within.Contains(p.Centre()) {
			continue
		}
		if lines == nil || math.Abs(p.Centre().Y-y) > 1 {
			lines, y = append(lines, ""), p.Centre().Y
		}
		lines[len(lines)-1] += p.Text + "|"
	}
	return lines
}
