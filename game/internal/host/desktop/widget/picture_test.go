package widget

import (
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

func TestAPictureScrollsAndIsCutWithItsGroup(t *testing.T) {
	var area, clip sprite.Rect
	picture := ui.Picture("picture", "", func(s *ui.Surface) {
		area, clip = s.Area, s.Placements[len(s.Placements)-1].Rect
	})
	list := ui.Column(picture.Sized(100)).Add(buttons("a", "b", "c", "d", "e")...)
	r := newRig(t, ui.Button("above", "x", nil), list.Styled(ui.Scroll).Growing(1))
	r.Move(r.rect("a").Centre())
	r.Wheel(30)
	r.drawn()
	if area != sprite.Box(12, 26, 400, 100) || clip != sprite.Box(12, 56, 400, 70) {
		t.Errorf("it is drawn in %v, and shows in %v", area, clip)
	}
}

func TestAPressAnywhereOnATileIsItsButtons(t *testing.T) {
	picture := ui.Picture("picture", "", func(*ui.Surface) {}).Sized(100)
	r := newRig(t, ui.Column(picture, ui.Button("open", "Open", nil)).Styled(ui.Card, ui.Tile))
	r.clickAt(r.rect("picture").Centre())
	r.expect("open")
}
