package legend

import (
	"cmp"
	"math/bits"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/view"
)

// Controls returns the part that is in front.
func (s *Screen) Controls() *ui.Node {
	tabs := ui.Tabs("legend-part", s.env.Plain("legend.parts"), s.Part, s.env.Options("legend.part", parts), s.showPart).Styled(ui.Small)
	switch s.Part {
	case "story":
		return s.storyPart(tabs)
	case "growth":
		return s.growthPart(tabs)
	case "wheat":
		return s.wheatPart(tabs)
	}
	return s.monksPart(tabs)
}

func (s *Screen) monksPart(tabs *ui.Node) *ui.Node {
	e, b := s.env, s.tower
	status, spoken := s.status()
	// Whoever has answered the story's question has just read it.
	story := ui.If(s.guess == "", ui.Text(e.T("legend.story"), ui.Small).Named("legend-story"))
	sentence := ui.If(!b.Game.Head.IsZero() && b.Remark.Text.IsZero(), b.Sentence())
	return s.views.Arrange(view.Panel{
		Label: e.Plain("screen.legend"), Reading: s.views.LeavesRoomToRead(),
		Lead: []*ui.Node{ui.If(e.May.SeeMinimum, tabs), story, status},
		Controls: []*ui.Node{
			ui.Equal(s.startField(), s.speedChoice()).Named("legend-choices"), b.RemarkNote(), s.dateQuestion(),
			ui.Equal(ui.If(e.May.Solve, s.yearField()), s.clockButton()).Named("legend-travel"),
			ui.If(e.May.SeeMinimum, s.facts()), ui.Text(e.T("legend.lucas"), ui.Small).Named("legend-lucas"),
		},
		Rest: append([]*ui.Node{sentence}, s.views.Toggles()...),
	}).Announcing(b.Announce(spoken))
}

// status says where the monks are, and when; and what of that to read aloud.
func (s *Screen) status() (node *ui.Node, spoken string) {
	lang, b := s.env.Lang, s.tower
	head := b.Game.Head.Uint64()
	date := s.DateOf(head).Words()
	when, moved := locale.M("legend.on", date), locale.M("legend.moved", bits.Len64(head))
	switch {
	case b.Game.Solved():
		when, moved = locale.M("legend.ends", date), locale.M("legend.all-moved")
	case head == 0:
		when, moved = locale.M("legend.begins", date), locale.Msg{}
	case s.Live && !s.paused:
		when = locale.M("legend.now")
	}
	if next := bits.Len64(head); head > 0 && next < Discs {
		moved = locale.M("legend.next-disc", moved, next+1, s.DateOf(1<<next).Words())
	}
	count := locale.M("legend.count", b.Game.Head)
	switch {
	case !b.Remark.Text.IsZero():
		spoken = lang.Say(b.Remark.Text)
	case !b.Playing:
		spoken = lang.Join(when, count) + ". " + lang.Say(moved)
	case s.ticking(): // nobody can listen to a number that changes every second
		spoken = lang.T("legend.working", s.Start.Words())
	}
	return ui.Column(
		ui.Text(lang.Say(when), ui.Small).Named("legend-when"), ui.Text(lang.Say(count)).Named("legend-count"),
		ui.Text(lang.Say(moved), ui.Small).Named("legend-moved"),
	).Named("legend-status").Styled(ui.Note, ui.Tight), spoken
}

// clockButton stops the clock or returns to it. It has one ID, so that it keeps the focus.
func (s *Screen) clockButton() *ui.Node {
	if s.Live && !s.paused {
		return ui.Button("legend-clock", s.env.T("legend.stop-clock"), s.toggleClock).Enabled(!s.tower.Game.Solved())
	}
	return ui.Button("legend-clock", s.env.T("legend.back-to-now"), s.toggleClock).Styled(ui.Primary)
}

func (s *Screen) startField() *ui.Node {
	value := s.typed
	if value == "" {
		value = s.Start.Typed(s.env.Lang)
	}
	return ui.Field("legend-start", s.env.T("legend.start"), value, s.typeStart)
}

func (s *Screen) speedChoice() *ui.Node {
	return s.tower.SpeedChoice("legend-speed", s.env.T("legend.speed"), board.Speeds)
}

func (s *Screen) yearField() *ui.Node {
	year := cmp.Or(s.Year, s.DateOf(s.tower.Game.Head.Uint64()).Year)
	value := strconv.FormatInt(year, 10)
	if len(value) > 4 {
		value = s.env.Lang.Number(year)
	}
	return ui.Field("legend-year", s.env.T("legend.go-to-year"), value, s.typeYear).Styled(ui.Numeric)
}

// dateQuestion offers the days that a typed date may mean, or else suggests one to type.
func (s *Screen) dateQuestion() *ui.Node {
	if s.typed == "" {
		return ui.Text(s.env.T("legend.date-help"), ui.Small, ui.Muted).Named("legend-date-help")
	}
	question := ui.Column().Named("legend-question").Styled(ui.Tight)
	for _, d := range s.meanings {
		question.Add(ui.Button("legend-start:"+d.String(), s.env.Lang.Say(d.Words()), func() { s.setStart(d) }))
	}
	return question.OrNil()
}

func (s *Screen) facts() *ui.Node {
	const quintillion = 1e18
	e, total := s.env, Moves(Discs)
	return ui.List(
		e.T("legend.total", total, total/quintillion),
		e.T("legend.takes", Duration(total, s.Speed)),
		e.T("legend.finish", s.DateOf(total).Words()),
	).Named("legend-facts").Styled(ui.Small)
}
