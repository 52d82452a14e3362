package page

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// A picture is the placements as web/src/painter/paint.js reads them. Whole numbers in
// one list are much quicker to write and to parse than an object for each.
type picture struct {
	// Numbers has eleven for each placement. Lengths are in 4096ths of a pixel.
	Numbers []int64 `json:"numbers"`
	// Texts has one for each text or icon, in order.
	Texts []string `json:"texts"`
}

func pictureOf(canvas *sprite.Canvas) picture {
	length := func(pixels float64) int64 { return int64(math.Round(pixels * 4096)) }
	rgba := func(c theme.Color) int64 { return int64(c.R)<<24 | int64(c.G)<<16 | int64(c.B)<<8 | int64(c.A) }
	all := picture{Numbers: make([]int64, 0, 11*len(canvas.Placements))}
	for _, p := range canvas.Placements {
		var bold int64
		if p.Font.Bold {
			bold = 1
		}
		all.Numbers = append(all.Numbers, int64(p.Shape), length(p.X), length(p.Y), length(p.W), length(p.H),
			length(p.Radius), length(p.Width), rgba(p.Color), rgba(p.Below), length(p.Font.Size), bold)
		if p.Shape == sprite.ShapeText || p.Shape == sprite.ShapeIcon {
			all.Texts = append(all.Texts, p.Text)
		}
	}
	return all
}
