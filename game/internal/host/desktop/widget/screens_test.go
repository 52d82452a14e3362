package widget

import (
	"fmt"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// situations are links, each with the controls then used.
var situations = [][]string{
	{""},
	{"theme=projector"},
	{"discs=3&move=7"},
	{"discs=64&move=18446744073709551614&speed=1000000000000000000"},
	{"discs=64&move=123456789012345678&theme=projector"},
	{"discs=12&pegs=6&start=random&seed=a"},
	{"views=rhythm,binary,recursion,map,colours,list&method=iterative&move=5"},
	{"views=rhythm,binary,recursion,map,list&move=5", "more", "text-views", "more"},
	{"views=recursion,map,list&discs=64&move=99999999999", "more", "text-views", "more", "tab=list"},
	{"views=none&hide=solve,hint,minimum,setup,views,menu"},
	{"discs=0&pegs=9&speed=x&theme=y"},
	{"", "peg:1", "peg:3", "peg:1", "peg:3", "hint"},
	{"move=5", "more"},
	{"discs=1", "peg:1", "peg:2", "peg:2", "peg:3"},
	{"", "dialog:menu", "dialog:help"},
	{"theme=projector", "dialog:menu"},
	{"", "dialog:menu", "dialog:forget"},
	{"lesson=rules", "dialog:hand-in", "pupil-name=Ana", "pupil-confirm", "pupil-name=Ben", "pupil-confirm"},
	{"screen=lessons&title=" + longTitle, "dialog:hand-in", "pupil-name=" + longTitle, "pupil-confirm"},
	{"", "dialog:menu", "dialog:pupils", "pupil-add", "pupil-name=" + longTitle, "pupil-confirm", "dialog:menu", "dialog:pupils"},
	{"screen=challenges"},
	{"challenge=four&theme=projector", "challenge:four-7", "hint"},
	{"challenge=cyclic", "challenge:cyclic-1", "hint", "peg:1", "peg:2", "peg:2", "peg:3"},
	{"screen=lessons"},
	{"lesson=induction"},
	{"screen=program"},
	{"screen=program", "program-check"},
	{"screen=program&views=rhythm,binary,map", "program-example", "program-correct"},
	{"screen=legend"},
	{"screen=legend", "legend-guess:year"},
	{"screen=legend", "legend-part=monks"},
	{"screen=legend", "legend-part=growth"},
	{"screen=legend", "legend-part=growth", "legend-chart=table"},
	{"screen=legend", "legend-part=wheat"},
}

const longTitle = "Find the pattern in the towers and then explain it in your own words"

func TestALongTitleAndNameLeaveTheHeaderOneControlHigh(t *testing.T) {
	for _, lang := range locale.All {
		for _, width := range []int{834, 1000, 1280} {
			s := shelltest.Open(t, "screen=lessons&lang="+string(lang)+"&title="+longTitle).Resize(width, 600)
			for _, presses := range [][]string{nil, {"dialog:hand-in", "pupil-name=" + longTitle, "pupil-confirm", "modal-hand-in"}} {
				screen := New(recorder{})
				screen.Show(s.Press(presses...).Tree(), s.Palette(), float64(width), 600)
				if header, _ := screen.Bounds("header"); header.H != controlHeight {
					t.Errorf("in %s at %d, after %v, it is %v high", lang, width, presses, header.H)
				}
			}
		}
	}
}

func TestTheGamesOwnTreesFit(t *testing.T) {
	for _, size := range []sprite.Point{{X: 1280, Y: 720}, {X: 834, Y: 504}, {X: LeastWidth, Y: LeastHeight}, {X: 1920, Y: 1080}} {
		for _, lang := range locale.All {
			for _, situation := range situations {
				s := shelltest.Open(t, situation[0]+"&seed=seed&lang="+string(lang))
				s.On(func(d *device.Device) { d.Desktop = true }).Press(situation[1:]...).Resize(int(size.X), int(size.Y))
				screen := New(recorder{})
				screen.Show(s.Tree(), s.Palette(), size.X, size.Y)
				faults := screen.faults()
				if root := screen.layers[0]; root.Is(ui.Fixed) && root.scrolls() && len(s.Problems) == 0 {
					faults = append(faults, fmt.Sprintf("the window scrolls by %v", root.overflow))
				}
				for _, fault := range faults {
					t.Errorf("%v in %s at %v: %s", situation, lang, size, fault)
				}
			}
		}
	}
}

func BenchmarkShowAndDraw(b *testing.B) {
	s := shell.New(shell.Launch{Settings: settings.Default(), Lang: locale.Spanish, Device: device.Device{Desktop: true}})
	tree, screen, canvas := s.Tree(), New(recorder{}), &sprite.Canvas{}
	for b.Loop() {
		canvas.Reset()
		screen.Show(tree, s.Palette(), 1280, 720)
		screen.Draw(canvas, func(*sprite.Canvas) {})
	}
}

func encloses(outer, inner sprite.Rect) bool {
	outer = outer.Inset(-1, -1)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// faults lists the boxes that overlap, leave their parent, or cannot hold their text.
func (s *Screen) faults() (faults []string) {
	for _, layer := range s.layers {
		layer.walk(func(b *box) {
			fault := func(format string, args ...any) {
				faults = append(faults, fmt.Sprintf("%s %v ", b.ID, b.rect)+fmt.Sprintf(format, args...))
			}
			room := s.window
			if b.parent != nil {
				room = b.parent.inner()
				room.Y, room.H = room.Y-b.parent.offset(), room.H+b.parent.overflow
			}
			if !encloses(room, b.rect) {
				fault("leaves %v", room)
			}
			for i, child := range b.children {
				for _, other := range b.children[:i] {
					if both := intersect(child.rect, other.rect); both.W*both.H > 0 && child.floats() == other.floats() {
						fault("has %s over %s", child.ID, other.ID)
					}
				}
			}
			if b.widget == nil {
				return
			}
			var c sprite.Canvas
			b.widget.draw(&c)
			for _, p := range c.Placements {
				scrolled := b.Kind == ui.KindField && !b.Is(ui.Numeric)
				if p.Shape == sprite.ShapeText && !scrolled && !encloses(b.rect, p.Rect) {
					fault("cuts %q", p.Text)
				} else if p.Shape == sprite.ShapeText && p.Font.Size < 10 {
					fault("shrinks %q to %v", p.Text, p.Font.Size)
				}
			}
		})
	}
	return faults
}
