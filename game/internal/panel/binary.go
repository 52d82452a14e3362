package panel

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

func (p *page) binaryView() *ui.Node {
	g := p.game
	if g.Puzzle.Pegs() > solver.MinPegs {
		return p.viewCard("binary", p.textView("binary", ui.Text(p.t("binary.needs-three-pegs"), ui.Small, ui.Muted)))
	}
	counter, discs := g.Counter(), g.Puzzle.Discs()
	summary := p.t("binary.summary", explain.Bits(counter, discs), locale.Rich(explain.Sum(p.Lang, counter, 8)))
	if !p.showsText() {
		return p.viewCard("binary", ui.Area("binary", locale.Strip(summary)))
	}
	toggles := ui.Row().Named("bits").Styled(ui.Wrap, ui.Tight)
	for disc := discs; disc >= 1; disc-- {
		on := counter>>(disc-1)&1 == 1
		toggle := ui.Toggle("bit:"+strconv.Itoa(disc), p.t("binary.bit", p.label(disc), explain.Power(p.Lang, disc-1)), on)
		toggles.Add(toggle.Enabled(on || !p.hides("solve") || p.display.Replay))
	}
	return p.viewCard("binary", p.textView("binary", ui.Text(summary, ui.Small), toggles))
}
