package board

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// A story is what there is to say about the board now.
type story struct {
	// headline is a few words, to be read at a glance. Where spoken is set, a screen reader hears that instead.
	headline, spoken locale.Msg
	details          []locale.Msg
	tone             ui.Style
	// reminder means that the headline only repeats the aim, and is not worth saying again.
	reminder bool
}

func (b *Board) story() story {
	g, d := b.Game, b.Display()
	aside := func(tone ui.Style, details ...locale.Msg) story {
		return story{headline: b.Aim(), reminder: true, details: details, tone: tone}
	}
	switch {
	case b.Remark.Refusal && b.Remark.Fault != 0:
		return story{headline: locale.M("board.refused"), reminder: true, details: []locale.Msg{b.Remark.Text}, tone: ui.Bad}
	case b.Remark.Refusal:
		return aside(ui.Bad, b.Remark.Text)
	case !b.Remark.Text.IsZero():
		return story{headline: b.lastMoveHeadline(), reminder: true, details: []locale.Msg{b.Remark.Text}}
	case b.Search != nil || g.Solved() && b.needsProof():
		return story{details: []locale.Msg{locale.M("board.searching")}}
	case b.Lifted != 0 && d.Colours() && g.OnClassicRoute() && !g.Solved() && d.May.Hint:
		return aside("", explain.ColourAdvice(g, b.Lifted))
	case b.Lifted != 0:
		return aside("", b.LiftedSentence())
	case b.Hint.isShown():
		return b.hintStory()
	case b.Blurred() > 0 && g.Puzzle.Patterns().Counter:
		return story{details: []locale.Msg{locale.M(explain.InBase(g.Puzzle.Patterns().Base, "board.blurred"), b.Blurred())}}
	case b.Racing():
		return story{details: []locale.Msg{locale.M("board.racing")}}
	case b.Won():
		return b.winStory()
	case g.Head.IsZero():
		return story{headline: b.Aim(), spoken: b.spokenAim(), details: []locale.Msg{b.rules()}}
	case b.builtOnWrongPeg():
		return aside(ui.Warn, locale.M("board.wrong-peg", g.Position.TowerPeg()))
	}
	moved := story{headline: b.lastMoveHeadline(), spoken: b.spokenMove(), details: b.explainLastMove()}
	if warning := explain.ColourWarning(g); d.Colours() && !warning.IsZero() {
		moved.details, moved.tone = []locale.Msg{warning}, ui.Warn
	}
	return moved
}

// builtOnWrongPeg reports whether the whole tower has been carried to a peg that it had no need to visit.
func (b *Board) builtOnWrongPeg() bool {
	z, tower := b.Game.Puzzle, b.Game.Position.TowerPeg()
	onTheWay := z.Rule == solver.Adjacent && tower == 2 || z.Rule == solver.Cyclic && z.Discs() == 1
	return tower != 0 && tower != z.Start.TowerPeg() && !slices.Contains(z.Goals(), tower) && !onTheWay
}

// rules says how discs move. Whoever meets another rule knows the classic one.
func (b *Board) rules() locale.Msg {
	if says := RuleSentence(b.Game.Puzzle.Rule); !says.IsZero() {
		return says
	}
	return locale.M("board.rules")
}

func (b *Board) lastMoveHeadline() locale.Msg {
	if b.Game.Head.IsZero() {
		return locale.Msg{}
	}
	return locale.M("explain.move", b.Game.Notation().Chip(b.Game.Last))
}

// LastMove names the move that led to the playhead, and explains it in terms of what is on show.
func (b *Board) LastMove() []locale.Msg {
	return append([]locale.Msg{locale.M("explain.named", b.lastMoveHeadline())}, b.explainLastMove()...)
}

func (b *Board) explainLastMove() []locale.Msg {
	const lookBack = 256
	g, d := b.Game, b.Display()
	if !d.Discovering {
		return []locale.Msg{explain.LastMove(b.env.Lang, g, d.Method, explain.Sight{Counter: d.Views.Has("binary"), Rhythm: d.Views.Has("rhythm")})}
	}
	// The player is told only what they have done, and left to see the pattern in it.
	for k := g.Head.Minus(1); d.Views.Has("rhythm") && !k.IsZero() && g.Head.Sub(k).Less(count.Of(lookBack)); k = k.Minus(1) {
		if move, _ := g.At(k); move.Disc == g.Last.Disc {
			return []locale.Msg{locale.M("board.moved-before", k, g.Head)}
		}
	}
	return []locale.Msg{locale.M("board.keep-going")}
}

// LiftedSentence says which disc is in the hand.
func (b *Board) LiftedSentence() locale.Msg {
	return locale.M("board.lifted", b.Label(b.Game.Position.Top(b.Lifted)), b.Lifted)
}

// Aim says in a few words what to do.
func (b *Board) Aim() locale.Msg {
	if len(b.Game.Puzzle.Goals()) > 1 {
		return locale.M("board.aim-flags")
	}
	if b.Game.Puzzle.Start.TowerPeg() == 0 {
		return locale.M("board.aim-gather")
	}
	return locale.M("board.aim-flag")
}

func (b *Board) spokenAim() locale.Msg {
	z := b.Game.Puzzle
	if len(z.Goals()) > 1 {
		return locale.M("board.aim-any", z.From)
	}
	return locale.M("board.aim", z.To)
}

func (b *Board) describeWin() (headline locale.Msg, details []locale.Msg) {
	if b.owner.Win != nil {
		return b.owner.Win()
	}
	return explain.Win(b.Game, b.May().SeeMinimum)
}

func (b *Board) winStory() story {
	var win story
	win.headline, win.details = b.describeWin()
	if b.Game.ByHand() {
		win.tone = ui.Good
	}
	return win
}

// InstructionID names the Instruction in the tree.
const InstructionID = "instruction"

// Instruction returns the story as one large line with a sentence under it.
func (b *Board) Instruction(headlineSize, detailSize ui.Style) *ui.Node {
	story, lang := b.story(), b.env.Lang
	var headline *ui.Node
	if !story.headline.IsZero() {
		headline = ui.Text(locale.Bold(lang.Say(story.headline)), headlineSize, ui.Centred).Named("headline")
	}
	details := ui.Text(lang.Join(story.details...), detailSize, ui.Centred, cmp.Or(story.tone, ui.Muted)).Named("sentence")
	if story.tone == ui.Good || b.Remark.Fault != 0 {
		headline.Styled(story.tone)
	}
	return ui.Column(headline, details).Named(InstructionID).Styled(ui.Tight)
}

// Sentence returns the story in a box, for a side panel. It is tall enough for
// most, so that the controls under it stay still.
func (b *Board) Sentence() *ui.Node {
	story := b.story()
	sentences := story.details
	if !story.reminder && !story.headline.IsZero() {
		sentences = append([]locale.Msg{locale.M("explain.named", story.headline)}, sentences...)
	}
	text := ui.Text(b.env.Lang.Join(sentences...), ui.Note, story.tone).Named("sentence")
	if b.env.Device.Fit() != device.Wide {
		text.Styled(ui.Small)
	}
	return text.Sized(90)
}

// RemarkNote returns the Remark, for a screen to put next to its own controls.
func (b *Board) RemarkNote() *ui.Node {
	return ui.Text(b.env.Lang.Say(b.Remark.Text), ui.Note, ui.Warn, ui.Small).Named("remark")
}

// RevealButton returns the switch between discovering the pattern and being shown it, where there is a choice.
func (b *Board) RevealButton(id string) *ui.Node {
	e, text := b.env, "button.reveal"
	if e.Reveal {
		text = "button.unreveal"
	}
	button := ui.Button(id, e.T(text), func() { e.Choose("reveal", settings.DigitOf(!e.Reveal)) }).Styled(ui.Quiet, ui.Small)
	button.Icon = ui.IconEye
	return ui.If(b.May().Reveal, button)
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
	case d.Narrated || b.Lifted != 0 || !b.Remark.Text.IsZero() || b.Hint.isShown():
		return b.Announce(b.spokenStory())
	case !g.Head.IsZero():
		return b.Announce(b.env.Lang.Say(b.spokenMove()))
	}
	return ui.Announcement{}
}

// Announce returns an announcement that is repeated with each new Remark.
func (b *Board) Announce(text string) ui.Announcement {
	return ui.Announcement{Text: text, Occasion: strconv.Itoa(b.Remark.serial)}
}

// spokenMove says the last move in words, since "a 1 → 2" reads badly aloud.
func (b *Board) spokenMove() locale.Msg {
	m := b.Game.Last
	return locale.M("announce.move", b.Game.Head, b.Label(m.Disc), m.From, m.To)
}

func (b *Board) spokenStory() string {
	story := b.story()
	first := story.spoken
	if first.IsZero() && !story.reminder {
		first = story.headline
	}
	return b.env.Lang.Join(append([]locale.Msg{first}, story.details...)...)
}
