package challenges

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
)

func questionPage(g *challenge.Group) string { return "predict-" + g.ID }

// Page returns the open challenge or question, or nothing for the ladder.
func (s *Screen) Page() (id, title string) {
	switch {
	case s.question != nil:
		return questionPage(s.question.about.Group), s.env.T("challenges.predict")
	case s.board != nil:
		return s.current.ID, s.env.Lang.Say(name(s.current))
	}
	return "", ""
}

// OpenPage opens one of the link's challenges, a question that is due, or the ladder.
func (s *Screen) OpenPage(id string) {
	if shown, _ := s.Page(); id == shown {
		return
	}
	for _, c := range s.listed {
		switch {
		case id == c.ID:
			s.open(c)
			return
		case id == questionPage(c.Group) && s.toPredict(c.Group) != nil:
			s.ask(c.Group)
			return
		}
	}
	if s.hasLadder() {
		s.showLadder()
	}
}

// leave closes the page on show. A tower that is half done is kept.
func (s *Screen) leave() {
	s.dropSolved(s.current)
	s.board, s.question, s.starsLeft = nil, nil, 0
	s.env.ScrollToTop()
}

func (s *Screen) open(c *challenge.Challenge) {
	s.leave()
	s.dropSolved(c)
	s.setUp(c)
	s.env.Focus(board.AreaID)
}

func (s *Screen) showLadder() {
	s.leave()
	s.folded = false
	if s.current.Group != s.group {
		s.current = s.group.Among(s.listed)[0]
	}
	s.env.Focus(tileID(s.current))
}

// backButton returns the way to the ladder, if there is one.
func (s *Screen) backButton() *ui.Node {
	return ui.If(s.hasLadder(), ui.IconButton("challenge-list", ui.IconLeft, s.env.Plain("challenges.all"), s.showLadder).Styled(ui.Quiet))
}
