package binary

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
)

// setback says that the last move made no progress or lost some, if so. It
// tells only what the digits show, and not how far the goal is.
func setback(g *game.Game) locale.Msg {
	switch g.WasteOf(g.Head) {
	case 0:
		return locale.Msg{}
	case 1:
		return locale.M("binary.no-progress", g.Counter())
	}
	return locale.M("binary.lost-progress", g.Counter())
}

// total writes the counter as a sum of at most some terms, which is called progress once it is not the move count.
func total(l locale.Lang, g *game.Game, most int) string {
	sum := explain.Sum(l, g.Puzzle.Patterns().Base, g.Counter(), most)
	if g.Head == count.Of(g.Counter()) {
		return sum
	}
	return l.T("binary.progress", locale.Rich(sum))
}

// footerOf returns the line under the digits.
func footerOf(area sprite.Rect) sprite.Rect {
	height := sprite.Clamp(area.H/5, 18, 44)
	return sprite.Box(area.X, area.Bottom()-height, area.W, height)
}

// drawSetback writes a setback in the footer, on a band that catches the eye.
func drawSetback(p *board.Painter, setback locale.Msg) {
	footer, text := footerOf(p.Area), p.Lang.Say(setback)
	font := p.Font(sprite.Clamp(footer.H*0.5, 14, 20)).Fit(text, footer.W-12)
	band := sprite.Around(footer.Centre(), min(font.Width(text)+24, footer.W), min(footer.H, font.Size+12))
	p.Fill(band, band.H/2, p.Palette.WarnSoft)
	p.Text(text, band.Centre(), sprite.Centre, font, p.Palette.Ink)
}
