package play

// Enter shows the rules to someone who has played nothing under any link, the first time that they come.
func (s *Screen) Enter() {
	if !s.entered && s.suitsDemo() && !s.env.Saves.HasWork(s.env.Roster.Current().Folder()) {
		s.board.StartDemo()
	}
	s.entered = true
}

// suitsDemo reports whether the board holds a game that is still to be begun and discovered.
func (s *Screen) suitsDemo() bool {
	b := s.board
	return b.Display().Discovering && !b.Playing && b.Game.Head.IsZero() && b.Game.Hints == 0 && !s.isPlayed() && s.best.Moves == 0
}
