package challenges

import "hanoi/game/internal/model/handin"

// AddWork adds the stars of the link's challenges.
func (s *Screen) AddWork(work *handin.Work, set bool) {
	for _, c := range s.listed {
		if stars := s.records.Of(c).Stars; set || stars > 0 {
			work.Challenges = append(work.Challenges, handin.Challenge{ID: c.ID, Stars: stars})
		}
	}
}
