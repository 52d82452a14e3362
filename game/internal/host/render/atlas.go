package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/game/internal/kit/sprite"
)

const (
	firstAtlasSize = 512
	maxAtlasSize   = 4096
)

// A maskKey names a mask. It is one integer because a frame looks up
// hundreds, and wasm hashes structs slowly.
type maskKey uint64

// Kinds of mask, in a key's lowest bits.
const (
	glyphMask maskKey = iota
	boxMask
	iconMask
)

// A slot is where a mask lies in the atlas, and where it goes relative to its origin.
type slot struct {
	x, y, w, h       float32
	offsetX, offsetY float32
}

// An atlas packs every mask into one texture, in shelves, so that a frame is
// one draw call.
type atlas struct {
	texture *ebiten.Image
	size    int
	slots   map[maskKey]slot
	icons   map[string]maskKey
	// solid is a block of full cover, for plain quads.
	solid                 slot
	x, shelf, shelfHeight int
	full                  bool
}

// reset empties the atlas and gives it a size.
func (a *atlas) reset(size int) {
	if a.texture != nil {
		a.texture.Deallocate()
	}
	texture := ebiten.NewImageWithOptions(image.Rect(0, 0, size, size), &ebiten.NewImageOptions{Unmanaged: true})
	*a = atlas{texture: texture, size: size, slots: map[maskKey]slot{}, icons: map[string]maskKey{}}
	a.solid = a.pack(sprite.BoxMask(3, 3, 0, 0))
}

func (a *atlas) pack(mask *image.Alpha) slot {
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	if a.x+w > a.size {
		a.x, a.shelf, a.shelfHeight = 0, a.shelf+a.shelfHeight+1, 0
	}
	if w > a.size || a.shelf+h > a.size {
		a.full = true
	}
	if a.full || w == 0 {
		return slot{}
	}
	pixels := make([]byte, 4*len(mask.Pix))
	for i := range pixels {
		pixels[i] = mask.Pix[i/4]
	}
	a.texture.SubImage(image.Rect(a.x, a.shelf, a.x+w, a.shelf+h)).(*ebiten.Image).WritePixels(pixels)
	placed := slot{float32(a.x), float32(a.shelf), float32(w), float32(h), float32(mask.Rect.Min.X), float32(mask.Rect.Min.Y)}
	a.x, a.shelfHeight = a.x+w+1, max(a.shelfHeight, h)
	return placed
}

func (a *atlas) find(key maskKey, draw func() *image.Alpha) slot {
	found, ok := a.slots[key]
	if !ok {
		found = a.pack(draw())
		a.slots[key] = found
	}
	return found
}

// glyphPhases is the number of places within a pixel at which a glyph can start.
const glyphPhases = 3

// glyph returns a character at a size in quarters of a device pixel.
func (a *atlas) glyph(r rune, quarters int, font sprite.Font, phase int) slot {
	key := glyphMask | maskKey(phase)<<3 | maskKey(r)<<8 | maskKey(quarters)<<32
	if font.Bold {
		key |= 1 << 2
	}
	if font.Mono {
		key |= 1 << 5
	}
	font.Size = float64(quarters) / 4
	return a.find(key, func() *image.Alpha {
		return sprite.GlyphMask(r, font, float64(phase)/glyphPhases)
	})
}

// box returns a rounded box; radius and width are in quarters of a device pixel.
func (a *atlas) box(w, h, radius, width int) slot {
	key := boxMask | maskKey(w)<<2 | maskKey(h)<<18 | maskKey(radius)<<34 | maskKey(width)<<50
	return a.find(key, func() *image.Alpha { return sprite.BoxMask(w, h, float64(radius)/4, float64(width)/4) })
}

func (a *atlas) icon(path string, size int) slot {
	number, ok := a.icons[path]
	if !ok {
		number = maskKey(len(a.icons))
		a.icons[path] = number
	}
	return a.find(iconMask|number<<2|maskKey(size)<<32, func() *image.Alpha { return sprite.IconMask(path, size) })
}
