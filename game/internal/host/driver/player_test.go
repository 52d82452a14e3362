package driver

import (
	"time"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell"
)

// A player stands in for a presenter, with a clock of its own.
type player struct {
	*Driver
	now     time.Time
	effects []effect.Effect
}

func newPlayer(l shell.Launch) *player {
	p := &player{Driver: New(l), now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	p.show()
	return p
}

// show takes a frame and lays the areas out one under another.
func (p *player) show() {
	frame := p.Frame(p.now)
	p.effects = append(p.effects, frame.Effects...)
	if frame.Tree != nil {
		var areas []Area
		frame.Tree.Walk(func(n *ui.Node) {
			if n.Kind == ui.KindArea {
				width := float64(min(max(p.Device.Width/2, 200), 600))
				areas = append(areas, Area{ID: n.ID, Rect: sprite.Rect{Y: 300 * float64(len(areas)), W: width, H: 280}})
			}
		})
		p.Place(areas)
	}
}

func (p *player) wait(seconds float64) {
	const frameTime = 20 * time.Millisecond
	for range int(seconds*float64(time.Second/frameTime) + 0.5) {
		p.now = p.now.Add(frameTime)
		p.show()
	}
}

func (p *player) text(id string) string {
	if node := p.shown.root.Find(id); node != nil {
		return locale.Strip(node.Text)
	}
	return ""
}
