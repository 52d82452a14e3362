package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// colours maps the names of the light theme to "#rrggbb".
type colours map[string]string

var colourRule = regexp.MustCompile(`--([\w-]+):\s*(#[0-9a-f]{6})`)

func coloursOf(themes string) colours {
	c := colours{}
	// The light theme comes first, and so is set last.
	for _, rule := range slices.Backward(colourRule.FindAllStringSubmatch(themes, -1)) {
		c[rule[1]] = rule[2]
	}
	return c
}

// The icon is a tower of bars with round ends, centred in a square of iconSide.
// It keeps to the middle, which survives any mask that a launcher applies.
const iconSide = 64

var (
	iconSizes = []int{192, 512}
	iconBars  = []struct {
		colour             string
		top, width, height float64
	}{{"wood", 11, 4, 36}, {"disc-1", 18, 18, 8}, {"disc-2", 27, 30, 8}, {"disc-3", 36, 42, 8}, {"wood-dark", 45, 42, 3}}
)

func iconName(size int) string { return fmt.Sprintf("hanoi-%d.png", size) }

func (c colours) iconSVG() string {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 8 44 44">`
	for _, bar := range iconBars {
		svg += fmt.Sprintf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%s"/>`,
			(iconSide-bar.width)/2, bar.top, bar.width, bar.height, min(bar.width, bar.height)/2, c[bar.colour])
	}
	return svg + "</svg>"
}

func (c colours) paint(name string) image.Image {
	rgb, _ := strconv.ParseUint("0"+c[name][min(1, len(c[name])):], 16, 32) // colourRule allows only digits
	return image.NewUniform(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255})
}

func (c colours) iconPNG(size int) ([]byte, error) {
	square := image.Rect(0, 0, size, size)
	icon, mask := image.NewRGBA(square), image.NewAlpha(square)
	draw.Draw(icon, square, c.paint("page"), image.Point{}, draw.Src)
	scale := float64(size) / iconSide
	for _, bar := range iconBars {
		radius := min(bar.width, bar.height) / 2
		for i := range mask.Pix {
			x, y := (float64(i%size)+0.5)/scale-iconSide/2, (float64(i/size)+0.5)/scale-bar.top-bar.height/2
			outside := math.Hypot(max(math.Abs(x)-bar.width/2+radius, 0), max(math.Abs(y)-bar.height/2+radius, 0)) - radius
			// A few levels of cover are smooth enough, and compress well.
			mask.Pix[i] = 51 * uint8(math.Round(5*min(max(0.5-outside*scale, 0), 1)))
		}
		draw.DrawMask(icon, square, c.paint(bar.colour), image.Point{}, mask, image.Point{}, draw.Over)
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, icon)
	return file.Bytes(), err
}

func (c colours) manifest() string {
	var icons []map[string]string
	for _, size := range iconSizes {
		icons = append(icons, map[string]string{
			"src": iconName(size), "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": "any maskable",
		})
	}
	manifest, _ := json.Marshal(map[string]any{ // plain data
		"name": "Torres de Hanói", "short_name": "Hanói", "start_url": "index.html", "display": "standalone",
		"background_color": c["page"], "theme_color": c["page"], "icons": icons,
	})
	return string(manifest)
}
