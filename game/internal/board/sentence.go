package board

import (
	"slices"
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// A story is what there is to say about the board now.
type story struct {
	sentences []locale.Msg
	tone      ui.Style
	// namesMove means that the first sentence is the last move, in notation.
	namesMove bool
}

func plainly(sentences ...locale.Msg) story { return story{sentences: sentences} }

func (b *Board) story() story {
	g, d := b.Game, b.Display()
	tower := g.Position.TowerPeg()
	switch {
	case b.Remark.Refusal:
		return story{sentences: []locale.Msg{b.Remark.Text}, tone: ui.Bad}
	case !b.Remark.Text.IsZero():
		return plainly(b.Remark.Text)
	case b.Search != nil || g.Solved() && b.needsProof():
		return plainly(locale.M("board.searching"))
	case b.Lifted != 0 && d.Colours() && g.OnClassicRoute() && !g.Solved() && d.May.Hint:
		return plainly(explain.ColourAdvice(g, b.Lifted))
	case b.Lifted != 0:
		return plainly(b.LiftedSentence())
	case b.Hint.Disc != 0:
		return plainly(locale.M("board.hint", g.Notation().Sentence(b.Hint)))
	case b.Blurred() > 0:
		return plainly(locale.M("board.blurred", b.Blurred()))
	case b.Racing():
		return plainly(locale.M("board.racing"))
	case b.Won():
		return b.winStory()
	case g.Head.IsZero():
		return plainly(b.aim(), locale.M("board.how"))
	case tower != 0 && tower != g.Puzzle.Start.TowerPeg() && !slices.Contains(g.Puzzle.Goals(), tower):
		return story{sentences: []locale.Msg{locale.M("board.wrong-peg", tower), b.aim()}, tone: ui.Warn}
	case d.Colours() && !explain.ColourWarning(g).IsZero():
		return story{sentences: []locale.Msg{explain.ColourWarning(g), explain.Waste(g)}, tone: ui.Warn}
	}
	return story{sentences: b.LastMove(), namesMove: true}
}

// LastMove explains the move that led to the playhead, in terms of what is on show.
func (b *Board) LastMove() []locale.Msg {
	d := b.Display()
	return explain.LastMove(b.env.Lang, b.Game, d.Method, d.Views.Has("binary"))
}

// LiftedSentence says which disc is in the hand.
func (b *Board) LiftedSentence() locale.Msg {
	return locale.M("board.lifted", b.Label(b.Game.Position.Top(b.Lifted)), b.Lifted)
}

func (b *Board) aim() locale.Msg {
	z := b.Game.Puzzle
	if len(z.Goals()) > 1 {
		return locale.M("board.aim-any", z.From)
	}
	return locale.M("board.aim", z.To)
}

func (b *Board) winStory() story {
	headline, details := explain.Win(b.Game, b.May().SeeMinimum)
	win := story{sentences: append([]locale.Msg{locale.M("win.headline", headline)}, details...)}
	if b.Game.ByHand() {
		win.tone = ui.Good
	}
	return win
}

// Sentence returns the box that explains the last thing that happened. It is
// tall enough for most, so that the controls under it stay still.
func (b *Board) Sentence() *ui.Node {
	story := b.story()
	text, height := ui.Text(b.env.Lang.Join(story.sentences...), ui.Note, story.tone).Named("sentence"), 130
	switch device := b.env.Device; {
	case b.env.Fit() == feature.Stacked:
		text, height = text.Styled(ui.Small), 78
	case b.env.Fit() == feature.Compact:
		text, height = text.Styled(ui.Small), 97
	case device.Height >= 900 && device.Width >= 1500: // a projector, read from the back row
		text, height = text.Styled(ui.Large), 182
	}
	return text.Sized(height)
}

// RemarkNote returns the Remark, for a screen to put next to its own controls.
func (b *Board) RemarkNote() *ui.Node {
	return ui.Text(b.env.Lang.Say(b.Remark.Text), ui.Note, ui.Warn, ui.Small).Named("remark")
}

// Announcement returns what a screen reader hears of the board. Playback is
// summarised, since nobody can listen to a sentence a second.
func (b *Board) Announcement() ui.Announcement {
	const slowEnough = 0.5
	g, d := b.Game, b.Display()
	switch {
	case b.Playing && d.Speed > slowEnough:
		return ui.Announcement{Text: b.env.T("announce.playing", b.Summary)}
	case b.Playing:
		return ui.Announcement{Text: b.env.Lang.Say(g.Notation().Sentence(g.Last))}
	case d.Narrated || b.Lifted != 0 || !b.Remark.Text.IsZero() || b.Hint.Disc != 0:
		return b.Announce(b.spokenStory())
	case !g.Head.IsZero():
		return b.Announce(b.spokenMove())
	}
	return ui.Announcement{}
}

// Announce returns an announcement that is repeated with each new Remark.
func (b *Board) Announce(text string) ui.Announcement {
	return ui.Announcement{Text: text, Occasion: strconv.Itoa(b.Remark.serial)}
}

func (b *Board) spokenMove() string {
	m := b.Game.Last
	return b.env.T("announce.move", b.Game.Head, b.Label(m.Disc), m.From, m.To)
}

// spokenStory says a move in words first, since "a1 → 2" reads badly aloud.
func (b *Board) spokenStory() string {
	story := b.story()
	if story.namesMove {
		return b.spokenMove() + " " + b.env.Lang.Join(story.sentences[1:]...)
	}
	return b.env.Lang.Join(story.sentences...)
}
