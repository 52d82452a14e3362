package board

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/ui"
)

// PlayButton returns the button that plays or pauses.
func (b *Board) PlayButton() *ui.Node {
	play := b.env.IconButton("play", ui.IconPlay, b.togglePlay).Enabled(!b.Reach().IsZero()).Keyed(" ")
	if b.Playing {
		play.Icon, play.Label = ui.IconPause, b.env.Plain("button.pause")
	}
	return play
}

// StepButtons returns the buttons that go one move along the timeline.
func (b *Board) StepButtons() (back, forward *ui.Node) {
	e, g := b.env, b.Game
	back = e.IconButton("back", ui.IconBack, func() { b.Seek(g.Head.Minus(1)) }).Enabled(!g.Head.IsZero())
	forward = e.IconButton("forward", ui.IconForward, func() { b.Seek(g.Head.Plus(1).Min(b.Reach())) }).Enabled(g.Head != b.Reach())
	return back.Styled(ui.Quiet).Keyed("ArrowLeft"), forward.Styled(ui.Quiet).Keyed("ArrowRight")
}

// WithEndKeys has Home and End go to the timeline's ends while a node is in the tree.
func (b *Board) WithEndKeys(n *ui.Node) *ui.Node {
	return n.OnKey("Home", b.seekFirst).OnKey("End", b.seekLast)
}

func (b *Board) seekFirst() { b.Seek(count.Count{}) }
func (b *Board) seekLast()  { b.Seek(b.Reach()) }
