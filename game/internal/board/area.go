package board

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/solver"
)

// AreaID names the board's area in the tree.
const AreaID = "board"

// LeastHeight is the lowest that any layout makes the board.
const LeastHeight = 150

// PegID names a peg's button in the tree.
func PegID(peg int) string { return "peg:" + strconv.Itoa(peg) }

// Area returns the board with its pegs' buttons. When it is alone, with the side
// panel out of sight, a refusal shows on the board itself.
func (b *Board) Area(alone bool, overlays []Overlay) *ui.Node {
	draw := func(s *ui.Surface) { b.Painter(s).drawBoard(overlays) }
	label := b.env.Plain("board.label")
	if rule := b.Game.Puzzle.Rule; rule != solver.Classic {
		label = b.env.Plain("board.label-ruled", RuleSentence(rule))
	}
	area := ui.Area(AreaID, label, draw).Styled(ui.Board).NoLowerThan(LeastHeight)
	for peg := 1; peg <= solver.MaxPegs; peg++ {
		tap := func() { b.Tap(peg) }
		area.OnKey(strconv.Itoa(peg), tap) // the key of a peg that is not there says so
		if peg <= b.Game.Puzzle.Pegs() {
			area.Add(b.peg(peg).Pressing(tap))
		}
	}
	if b.Lifted != 0 {
		area.OnKey("Escape", b.PutBack)
	}
	return area.Add(b.banner(alone))
}

func (b *Board) banner(alone bool) *ui.Node {
	lang := b.env.Lang
	switch {
	case alone && b.Remark.Refusal:
		return ui.Text(lang.Say(b.Remark.Text), ui.Note, ui.Bad, ui.Small).Named("banner")
	case !b.Won() || b.Display().Narrated && !alone:
		return nil
	}
	headline, _ := b.describeWin()
	banner := ui.Text(locale.Bold(lang.Say(headline)), ui.Note, ui.Large).Named("banner")
	if b.Game.ByHand() {
		banner.Styled(ui.Good)
	}
	return banner
}

// Won reports whether a win is on show.
func (b *Board) Won() bool {
	return b.Game.Solved() && b.Lifted == 0 && b.May().SeeWin && !b.needsProof()
}

func (b *Board) peg(peg int) *ui.Node {
	position := b.Game.Position
	role := locale.M("role." + explain.Role(b.Game.Puzzle, peg))
	contents := locale.M("peg.empty")
	if labels := b.Game.Notation().Stack(position, peg); len(labels) > 0 {
		contents = locale.M("peg.discs", len(labels), strings.Join(labels, ", "))
	}
	button := &ui.Node{Kind: ui.KindPeg, ID: PegID(peg), Label: b.env.Plain("peg.label", peg, role, contents), On: b.Lifted == peg}
	if !b.May().SeeRoles {
		button.Label = b.env.Plain("peg.label-plain", peg, contents)
	}
	return button
}
