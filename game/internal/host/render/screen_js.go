package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/kit/sprite"
)

// A Screen is the page's one canvas. The page's script decides when Ebitengine
// gets a frame, so every frame that does arrive is drawn.
type Screen struct {
	width, height int
	scale         float64
	picture       func(*sprite.Canvas)
	canvas        sprite.Canvas
	painter       Painter
}

// Resize sets the canvas's size in device pixels, and how many make a CSS pixel.
func (s *Screen) Resize(width, height int, scale float64) {
	s.width, s.height, s.scale = width, height, scale
}

// Run draws the picture on every frame, for ever.
func (s *Screen) Run(picture func(*sprite.Canvas)) error {
	s.picture = picture
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true, ScreenTransparent: true})
}

// Update does nothing: input and time come from the page.
func (s *Screen) Update() error { return nil }

// Draw paints the picture.
func (s *Screen) Draw(screen *ebiten.Image) {
	s.canvas.Reset()
	s.picture(&s.canvas)
	s.painter.Paint(screen, &s.canvas, s.scale)
}

// Layout gives one pixel to each device pixel.
func (s *Screen) Layout(int, int) (width, height int) { return max(s.width, 1), max(s.height, 1) }
