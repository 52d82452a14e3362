package panel

import (
	"strconv"
	"strings"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// boardArea returns the board with its pegs' buttons. When the side panel is out
// of sight, a refusal shows on the board itself.
func (p *page) boardArea(alone bool) *ui.Node {
	area := ui.Area("board", p.plain("board.label")).Styled(ui.Board)
	for peg := 1; peg <= p.game.Puzzle.Pegs(); peg++ {
		area.Add(p.peg(peg))
	}
	switch remark := p.board.Remark; {
	case alone && !remark.Text.IsZero():
		area.Add(ui.Text(p.Lang.Say(remark.Text), ui.Note, ui.Bad, ui.Small).Named("banner"))
	case p.won():
		headline, _ := explain.Win(p.game, !p.hides("minimum"))
		banner := ui.Text(locale.Bold(p.Lang.Say(headline)), ui.Note, ui.Large).Named("banner")
		if area.Add(banner); p.game.ByHand() {
			banner.Styled(ui.Good)
		}
	}
	return area
}

func (p *page) won() bool { return p.game.Solved() && p.board.Lifted == 0 && !p.hides(app.HideWin) }

func (p *page) peg(peg int) *ui.Node {
	position := p.game.Position
	role := locale.M("role." + explain.Role(p.game.Puzzle, peg))
	contents := locale.M("peg.empty")
	if labels := locale.StackLabels(position, peg); len(labels) > 0 {
		contents = locale.M("peg.discs", len(labels), strings.Join(labels, ", "))
	}
	button := &ui.Node{
		Kind: ui.KindPeg, ID: "peg:" + strconv.Itoa(peg), Label: p.plain("peg.label", peg, role, contents), On: p.board.Lifted == peg,
	}
	if p.hides(app.HideRoles) {
		button.Label, role = p.plain("peg.label-plain", peg, contents), locale.Msg{}
	}
	if p.Device.NoCanvas {
		button.Text, button.Max = strconv.Itoa(peg)+" "+p.Lang.Say(role), position.Discs()
		for _, disc := range position.Stack(peg) {
			button.Discs = append(button.Discs, p.plainDisc(disc))
		}
	}
	return button
}

func (p *page) plainDisc(disc int) ui.Disc {
	z := p.game.Puzzle
	fill, colour := "disc-"+strconv.Itoa((disc-1)%theme.DiscColours+1), p.Palette().Disc(disc)
	if p.display.Colours() && z.IsClassic() {
		fill, colour = "pair-"+strconv.Itoa(z.ColourOf(disc)+1), p.Palette().Pair[z.ColourOf(disc)]
	}
	return ui.Disc{Label: p.label(disc), Width: 18 + 74*disc/z.Discs(), Fill: fill, Dark: theme.InkOn(colour) == theme.White}
}
