// Package icon draws the program's icon. Windows also reads it from the
// program's file, where the linker puts this folder's .syso.
//
//go:generate go run ./packicon icon_windows_amd64.syso
package icon

import (
	"image"
	"image/draw"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// Images returns a tower of three discs, in the sizes that systems ask for.
func Images() (sizes []image.Image) {
	p := theme.Named("light")
	for _, size := range []int{16, 32, 48, 64, 128, 256} {
		icon := image.NewNRGBA(image.Rect(0, 0, size, size))
		// Shapes are centred on a grid of 16, so that the smallest icon is sharp.
		unit := size / 16
		bar := func(top, width, height, radius int, color theme.Color) {
			mask := sprite.BoxMask(width*unit, height*unit, float64(radius*unit)/2, 0)
			corner := image.Pt((16-width)/2*unit, top*unit)
			draw.DrawMask(icon, mask.Rect.Add(corner), image.NewUniform(color), image.Point{}, mask, image.Point{}, draw.Over)
		}
		bar(0, 16, 16, 6, p.Sky)
		bar(1, 2, 13, 2, p.Wood)
		bar(13, 14, 2, 2, p.WoodDark)
		for i, width := range []int{6, 10, 14} {
			bar(4+3*i, width, 3, 3, p.Disc(i+1))
		}
		sizes = append(sizes, icon)
	}
	return sizes
}
