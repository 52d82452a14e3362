package legend

import (
	"errors"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

// Parts returns the choices.
func (s *Screen) Parts() []save.Part {
	return []save.Part{{Name: "legend", Scope: save.Link, Save: save.Encoded(s.kept), Replace: save.Decoded(s.replace)}}
}

// AddWork says whether the screen has been visited.
func (s *Screen) AddWork(work *handin.Work, set bool) { work.SawLegend = set && s.begun }

// kept returns the choices, once the screen has been visited.
func (s *Screen) kept() *choices {
	if !s.begun {
		return nil
	}
	kept := s.choices
	if kept.Live {
		kept.Move = count.Count{} // the clock gives it, and the save stays the same from second to second
	}
	return &kept
}

func (s *Screen) replace(kept choices) error {
	if !kept.possible() {
		return errors.New("the legend's choices are impossible")
	}
	// A link that now says something else beats what was chosen under the old one.
	if s.LinkSpeed != 0 && s.LinkSpeed != kept.LinkSpeed {
		kept.Speed, kept.LinkSpeed, kept.Year = s.LinkSpeed, s.LinkSpeed, 0
	}
	if kept.Part == "story" {
		kept.Part = s.Part
	}
	s.choices, s.begun = kept, true
	if s.tower != nil {
		s.buildTower()
	}
	return nil
}

func (c choices) possible() bool {
	return c.Start.Valid() && c.Speed >= settings.MinSpeed && c.Speed <= settings.MaxSpeed &&
		c.Size >= 1 && c.Size <= Discs && parts.Has(c.Part) && charts.Has(c.Chart)
}
