package scene

import (
	"math"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

var frame = Frame{Area: sprite.Box(0, 0, 400, 300)}

func still(pieces ...Piece) Picture { return func(Frame) Scene { return Scene{Pieces: pieces} } }

func box(key string, x, y float64) Piece {
	return Piece{Key: key, Rect: sprite.Around(sprite.At(x, y), 10, 10), Fill: theme.White}
}

func find(tween Tween, key string) *Piece {
	shown := tween.Scene(frame)
	return shown.Find(key)
}

func TestAPieceGoesOnFromWhereItWasInterrupted(t *testing.T) {
	var tween Tween
	tween.Show(still(box("a", 0, 0), box("old", 0, 0)), 1)
	if tween.Moving() {
		t.Error("the first picture moves")
	}
	tween.Show(still(box("a", 100, 0)), 1)
	tween.Advance(0.5)
	tween.Show(still(box("a", 50, 80)), 1)
	if at := find(tween, "a").Centre(); at != sprite.At(50, 0) {
		t.Errorf("it jumped to %v", at)
	}
	tween.Advance(1)
	if at := find(tween, "a").Centre(); at != sprite.At(50, 80) || tween.Moving() || find(tween, "old") != nil {
		t.Errorf("it ended at %v, in %v", at, tween.Scene(frame))
	}
}

func TestANewPieceComesOutOfItsParent(t *testing.T) {
	child := box("child", 200, 0)
	child.Parent = "a"
	var tween Tween
	tween.Show(still(box("a", 20, 40)), 0)
	tween.Show(still(child), 1)
	if p := find(tween, "child"); p.Centre() != sprite.At(20, 40) || p.Fill.A != 0 {
		t.Errorf("it begins as %+v", p)
	}
}

func TestAPieceGoesRoundItsPivot(t *testing.T) {
	from, to, pivot := box("a", 50, 100), box("a", 100, 50), sprite.At(100, 100)
	from.Pivot, to.Pivot = pivot, pivot
	var tween Tween
	tween.Show(still(from), 0)
	tween.Show(still(to), 1)
	tween.Advance(0.5)
	if at := find(tween, "a").Centre(); math.Abs(at.Distance(pivot)-50) > 1e-9 || at.X > pivot.X || at.Y > pivot.Y {
		t.Errorf("halfway it is at %v", at)
	}
}

func TestAPieceThatLeavesKeepsItsDepth(t *testing.T) {
	var tween Tween
	tween.Show(still(box("wheel", 0, 0), box("old", 0, 0), box("front", 0, 0)), 0)
	tween.Show(still(box("wheel", 0, 0), box("front", 0, 0)), 1)
	if pieces := tween.Scene(frame).Pieces; len(pieces) != 3 || pieces[1].Key != "old" {
		t.Errorf("from the back they are %+v", pieces)
	}
}
