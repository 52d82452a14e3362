package legend

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
)

// guesses are the answers on offer to the story's question. The last is right.
var guesses = []string{"year", "century", "million", "longer"}

// storyPart tells the story beside the temple, and asks how long the monks will take.
func (s *Screen) storyPart(tabs *ui.Node) *ui.Node {
	e := s.env
	size := ui.Small
	if e.Device.Fit() == device.Wide {
		size = ""
	}
	temple := ui.Picture("temple", e.Plain("legend.temple"), drawTemple)
	side := ui.Column().Named("side").Labelled(e.Plain("screen.legend")).Styled(ui.Card)
	story := ui.Text(e.T("legend.story"), size).Named("legend-story")
	if e.Device.Fit() == device.Stacked {
		side.Add(tabs, temple.Sized(min(e.Device.InnerWidth()*7/10, 420)), story)
		return ui.Column(side.Add(s.question(size)...))
	}
	if e.Device.Fit() == device.Wide {
		story.Styled(ui.Large)
	}
	side.Add(tabs, story).Add(s.question(size)...)
	return ui.Row(temple, side.Styled(ui.Scroll).Sized(e.Device.ReadingWidth())).Styled(ui.Fill)
}

// question returns the question and its options or, after a guess, the answer.
func (s *Screen) question(size ui.Style) []*ui.Node {
	e := s.env
	if s.guess == "" {
		options := ui.Column().Named("legend-guesses").Labelled(e.Plain("legend.ask")).Styled(ui.Tight)
		for _, guess := range guesses {
			options.Add(ui.Button("legend-guess:"+guess, e.T("legend.guess."+guess), func() { s.takeGuess(guess) }).Styled(size))
		}
		return []*ui.Node{ui.Text(locale.Bold(e.T("legend.ask")), ui.Note, size), options}
	}
	verdict, tone := locale.M("legend.guessed-low"), ui.Warn
	if s.guess == guesses[len(guesses)-1] {
		verdict, tone = locale.M("legend.guessed-right"), ui.Good
	}
	answer := e.Lang.Join(verdict, locale.M("legend.answer", Moves(Discs)/year))
	return []*ui.Node{
		ui.Text(answer, ui.Note, tone, size).Named("legend-answer"),
		ui.Button("legend-onward", e.T("legend.onward"), s.visitMonks).Styled(ui.Primary),
		ui.Text(e.T("legend.lucas"), ui.Small, ui.Muted).Named("legend-lucas"),
	}
}

func (s *Screen) takeGuess(guess string) {
	s.guess = guess
	s.env.Focus("legend-answer")
}

func (s *Screen) visitMonks() {
	s.showPart("monks")
	s.env.Focus("legend-clock")
}
