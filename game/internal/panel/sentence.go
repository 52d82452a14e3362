package panel

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
)

// story returns what there is to say about the board now, and its tone.
func (p *page) story() (sentences []locale.Msg, tone ui.Style) {
	b, g := p.board, p.game
	say := func(key string, args ...any) []locale.Msg { return []locale.Msg{locale.M(key, args...)} }
	tower := g.Position.TowerPeg()
	switch {
	case b.Remark.Refusal:
		return []locale.Msg{b.Remark.Text}, ui.Bad
	case !b.Remark.Text.IsZero():
		return []locale.Msg{b.Remark.Text}, ""
	case b.Search != nil:
		return say("board.searching"), ""
	case b.Lifted != 0 && p.display.Colours() && g.OnClassicRoute() && !g.Solved() && !p.hides("hint"):
		return []locale.Msg{explain.ColourAdvice(g, b.Lifted)}, ""
	case b.Lifted != 0:
		return say("board.lifted", p.label(g.Position.Top(b.Lifted)), b.Lifted), ""
	case b.Hint.Disc != 0:
		return say("board.hint", locale.MoveSentence(b.Hint, g.Puzzle.Discs())), ""
	case p.Racing() && p.Blurred() > 0:
		return say("board.blurred", p.Blurred()), ""
	case p.Racing():
		return say("board.racing"), ""
	case p.won():
		return p.winStory()
	case g.Head.IsZero():
		return append(p.aim(), locale.M("board.how")), ""
	case tower != 0 && tower != g.Puzzle.Start.TowerPeg() && !slices.Contains(g.Puzzle.Goals(), tower):
		return append(say("board.wrong-peg", tower), p.aim()...), ui.Warn
	case p.display.Colours() && !explain.ColourWarning(g).IsZero():
		return []locale.Msg{explain.ColourWarning(g), explain.Waste(g)}, ui.Warn
	}
	return explain.LastMove(p.Lang, g, p.display.Method), ""
}

func (p *page) aim() []locale.Msg {
	if z := p.game.Puzzle; len(z.Goals()) > 1 {
		return []locale.Msg{locale.M("board.aim-any", z.From)}
	}
	return []locale.Msg{locale.M("board.aim", p.game.Puzzle.To)}
}

func (p *page) winStory() ([]locale.Msg, ui.Style) {
	headline, details := explain.Win(p.game, !p.hides("minimum"))
	sentences := append([]locale.Msg{locale.M("win.headline", headline)}, details...)
	if p.game.ByHand() {
		return sentences, ui.Good
	}
	return sentences, ""
}

// sentence returns the box that explains the last thing that happened. It is
// tall enough for most, so that the controls under it stay still.
func (p *page) sentence() *ui.Node {
	sentences, tone := p.story()
	text, height := ui.Text(p.Lang.Join(sentences...), ui.Note, tone).Named("sentence"), 130
	switch {
	case p.fit == stacked:
		text, height = text.Styled(ui.Small), 78
	case p.fit == compact:
		text, height = text.Styled(ui.Small), 97
	case p.Device.Height >= 900 && p.Device.Width >= 1500: // a projector, read from the back row
		text, height = text.Styled(ui.Large), 182
	}
	return text.Sized(height)
}

// announcer returns the live region. Playback is summarised, since nobody can
// listen to a sentence a second.
func (p *page) announcer() *ui.Node {
	const slowEnough = 0.5
	text, serial := p.announcement, p.board.Remark.Serial
	switch {
	case text != "":
	case p.board.Playing && p.display.Speed > slowEnough:
		text, serial = p.t("announce.playing", p.board.Summary), 0
	case p.board.Playing:
		text, serial = p.Lang.Say(locale.MoveSentence(p.game.Last, p.game.Puzzle.Discs())), 0
	case p.Screen == "play" || p.board.Lifted != 0 || !p.board.Remark.Text.IsZero() || p.board.Hint.Disc != 0:
		text = p.spokenStory()
	case !p.game.Head.IsZero() && !p.Racing():
		text = p.spokenMove()
	}
	if n := len(p.Notices); n > 0 && p.NoticeIsNew() {
		text = p.Lang.Join(p.Notices[n-1].Text...)
	}
	return &ui.Node{Kind: ui.KindText, ID: "announcer", Style: ui.Unseen + " " + ui.Live, Text: text, Value: strconv.Itoa(serial)}
}

func (p *page) spokenMove() string {
	m := p.game.Last
	return p.t("announce.move", p.game.Head, p.label(m.Disc), m.From, m.To)
}

// spokenStory says a move in words first, since "a1 → 2" reads badly aloud.
func (p *page) spokenStory() string {
	sentences, _ := p.story()
	if sentences[0].Key == "explain.move" {
		return p.spokenMove() + " " + p.Lang.Join(sentences[1:]...)
	}
	return p.Lang.Join(sentences...)
}
