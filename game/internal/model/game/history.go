package game

import "slices"

// Untouched reports whether the game has neither moves nor history.
func (g *Game) Untouched() bool {
	return len(g.past)+len(g.future)+len(g.spans) == 0 && g.Head.IsZero()
}

// foreign returns another game's timelines, as rounds that this game has not had.
func (g *Game) foreign(other *Game, timelines ...Timeline) []Timeline {
	timelines = slices.Clone(timelines)
	for i := range timelines {
		timelines[i].round += g.rounds + 1
	}
	g.rounds += other.rounds + 1
	return timelines
}

// Succeed puts another game, with its undo history, one Undo behind this one.
func (g *Game) Succeed(earlier *Game) {
	g.past = append(g.past, g.foreign(earlier, append(slices.Clip(earlier.past), earlier.Timeline)...)...)
	g.past, g.seeking = g.past[max(0, len(g.past)-maxUndo):], false
}

// Spare puts another game, as it stands, at the very start of the undo history,
// in place of any that was spared before.
func (g *Game) Spare(other *Game) {
	if other.Untouched() {
		return
	}
	spared := g.foreign(other, other.Timeline)
	spared[0].spared = true
	rest := slices.DeleteFunc(slices.Clone(g.past), func(t Timeline) bool { return t.spared })
	g.past = append(spared, rest[max(0, len(rest)+1-maxUndo):]...)
}

// AlwaysByHandAt reports whether the game, and each that Undo or Redo reaches, is one puzzle played by hand.
func (g *Game) AlwaysByHandAt(z Puzzle) bool {
	other := func(t Timeline) bool { return t.Puzzle != z || !t.ByHand() }
	return !slices.ContainsFunc(slices.Concat(g.past, g.future, []Timeline{g.Timeline}), other)
}

// Wins returns each game of the undo history, this one included, as it stood when it was solved by hand.
func (g *Game) Wins() (wins []*Game) {
	for _, t := range slices.Concat(g.past, []Timeline{g.Timeline}, g.future) {
		if !t.Head.IsZero() && t.Head == t.Made() && t.Puzzle.SolvedAt(t.lastMade()) && t.ByHand() {
			then := &Game{Timeline: t, table: g.table, searched: g.searched}
			then.settle()
			wins = append(wins, then)
		}
	}
	return wins
}
