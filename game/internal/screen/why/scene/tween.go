package scene

import (
	"math"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
)

// A Picture gives its scene for any frame, and always the same one.
type Picture func(Frame) Scene

// remembered lays a picture out once for each frame in a row, and not for every drawing of it.
func remembered(picture Picture) Picture {
	var frame Frame
	var laidOut Scene
	return func(f Frame) Scene {
		if f != frame {
			frame, laidOut = f, picture(f)
		}
		return laidOut
	}
}

// A Tween is a picture on its way to being another.
type Tween struct {
	from, to      Picture
	passed, lasts float64
}

// Show starts to turn whatever is in sight into a picture. With no seconds it is there at once.
func (t *Tween) Show(picture Picture, seconds float64) {
	now := *t
	*t = Tween{to: remembered(picture)}
	if seconds > 0 && now.to != nil {
		t.from, t.lasts = remembered(now.Scene), seconds
	}
}

// Moving reports whether time would change the scene.
func (t Tween) Moving() bool { return t.from != nil }

// Advance passes time.
func (t *Tween) Advance(seconds float64) {
	t.passed += seconds
	if t.passed >= t.lasts {
		t.from = nil
	}
}

// Scene returns what is in sight. Its grips and words are already those of the picture to come.
func (t Tween) Scene(f Frame) Scene {
	scene := t.to(f)
	if t.Moving() {
		scene.Pieces = between(t.from(f).Pieces, scene.Pieces, t.passed/t.lasts)
	}
	return scene
}

func byKey(pieces []Piece) map[string]*Piece {
	keyed := make(map[string]*Piece, len(pieces))
	for i := range pieces {
		keyed[pieces[i].Key] = &pieces[i]
	}
	return keyed
}

// between returns the pieces a share of the way from one scene to the next.
func between(before, after []Piece, share float64) []Piece {
	was, will := byKey(before), byKey(after)
	// A piece that leaves keeps its depth: it is listed under the last one behind it that stays.
	leaving, behind := map[string][]Piece{}, ""
	for _, p := range before {
		switch {
		case will[p.Key] != nil:
			behind = p.Key
		case p.Roll != 0: // it keeps pace with the one that rolls in
			leaving[behind] = append(leaving[behind], p.toward(p.absent(nil, -p.Roll), share))
		case share < 0.5:
			leaving[behind] = append(leaving[behind], p.toward(p.absent(will[p.Parent], 0), 2*share))
		}
	}
	pieces := append(make([]Piece, 0, len(before)+len(after)), leaving[""]...)
	for _, p := range after {
		start := was[p.Key]
		if start == nil {
			unborn := p.absent(was[p.Parent], p.Roll)
			start = &unborn
		}
		pieces = append(append(pieces, start.toward(p, share)), leaving[p.Key]...)
	}
	return pieces
}

// absent returns the piece as it is while it is in no scene: unseen, and in its parent if it has one.
func (p Piece) absent(parent *Piece, roll float64) Piece {
	p.Fill.A, p.Edge.A, p.Ink.A = 0, 0, 0
	p.Y += roll
	if parent != nil {
		p.Rect = sprite.Around(parent.Centre(), min(p.W, parent.W), min(p.H, parent.H))
	}
	return p
}

func (p Piece) toward(q Piece, share float64) Piece {
	t := sprite.Ease(sprite.Clamp((share-q.Wait)/(1-q.Wait), 0, 1))
	mix := func(a, b float64) float64 { return a + (b-a)*t }
	now := q
	if t < 0.5 { // each size of type costs room in the atlas, so it does not grow by degrees
		now.Text, now.Font = p.Text, p.Font
	}
	now.Rect = sprite.Around(p.way(q, t), mix(p.W, q.W), mix(p.H, q.H))
	now.Radius, now.Bow, now.Turn = mix(p.Radius, q.Radius), mix(p.Bow, q.Bow), mix(p.Turn, q.Turn)
	now.Fill, now.Edge, now.Ink = blend(p.Fill, q.Fill, t), blend(p.Edge, q.Edge, t), blend(p.Ink, q.Ink, t)
	return now
}

// way returns where a piece's middle is on its way to q's.
func (p Piece) way(q Piece, t float64) sprite.Point {
	from, to := p.Centre(), q.Centre()
	switch o := q.Pivot; {
	case o != sprite.Point{} && o == p.Pivot:
		start := math.Atan2(from.Y-o.Y, from.X-o.X)
		angle := start + t*math.Remainder(math.Atan2(to.Y-o.Y, to.X-o.X)-start, 2*math.Pi)
		reach := o.Distance(from) + t*(o.Distance(to)-o.Distance(from))
		return sprite.At(o.X+reach*math.Cos(angle), o.Y+reach*math.Sin(angle))
	case p.Ceiling != 0 && q.Ceiling != 0 && math.Abs(to.X-from.X) > q.W/2:
		at := from.Toward(to, sprite.Ease(t))
		at.Y += (q.Ceiling - at.Y) * math.Sqrt(max(math.Sin(math.Pi*t), 0))
		return at
	}
	return from.Toward(to, t)
}

// blend fades a colour in or out without passing through the black of one that is not set.
func blend(a, b theme.Color, t float64) theme.Color {
	switch {
	case a.A == 0:
		return theme.Fade(b, t)
	case b.A == 0:
		return theme.Fade(a, 1-t)
	}
	return theme.Mix(a, b, t)
}
