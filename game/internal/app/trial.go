package app

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// maxTrialDiscs keeps a run short enough to watch. Every fault shows by three discs.
const maxTrialDiscs = 6

// A Trial is "Break it": a changed algorithm, run on a board of its own that
// stands in for the play screen's while the game waits.
type Trial struct {
	plainScreen
	Recipe calls.Recipe
	// Outcome is nil until the recipe is run.
	Outcome *calls.Outcome

	own     *Board
	waiting place
}

// CanBreak reports whether "Break it" is on offer. The right recipe would give
// away the route and its length.
func (s *State) CanBreak() bool {
	return s.Screen == "play" && s.Recursion.Trial == nil && s.Views.Has("recursion") && s.ShowsWayOn()
}

func newTrial(s *State) *Trial {
	s.Play.rest()
	z := s.Play.Game.Puzzle
	discs := min(z.Discs(), maxTrialDiscs)
	if !z.IsClassic() || len(z.Goals()) > 1 {
		z = game.Classic(discs, solver.MinPegs)
	}
	z.Start, _ = solver.Tower(discs, solver.MinPegs, z.Start.TowerPeg()) // a classic puzzle has one
	t := &Trial{Recipe: calls.Correct, own: NewBoard(game.NewGame(z)), waiting: s.here()}
	s.ask(Effect{Kind: "focus", Name: "trial-run"})
	return t
}

// belongs reports whether the trial's view is still shown, and its game still waiting.
func (t *Trial) belongs(s *State) bool {
	return s.Screen == "play" && s.Views.Has("recursion") && t.waiting == place{s.Play, s.Play.Game.Head, s.Play.Game.Position}
}

func (t *Trial) board(*State) *Board { return t.own }

func (*Trial) adjust(_ *State, d *Display) {
	d.Locked, d.Replay = true, true
	for _, word := range [...]string{"solve", "hint", "setup", HideUndo, HideWin} {
		d.Hide = d.Hide.With(word, true)
	}
}

func (t *Trial) apply(s *State, a Action) bool {
	order := calls.Orders[uint(a.Int())%uint(len(calls.Orders))]
	switch a.Name {
	case "trial-first":
		t.Recipe.First = order
	case "trial-second":
		t.Recipe.Second = order
	case "trial-base":
		t.Recipe.Base = calls.Base(uint(a.Int()) % uint(calls.Bases))
	case "trial-mend":
		t.Recipe = calls.Correct
	case "trial-run":
	case "trial-close":
		s.Recursion.Trial = nil
		s.ask(Effect{Kind: "focus", Name: "break"})
		return true
	case "new", "tab": // these lead back to the game
		if a.Value != "recursion" {
			s.Recursion.Trial = nil
		}
		return false
	default:
		return false
	}
	z := t.own.Game.Puzzle
	t.Outcome, t.own = nil, NewBoard(game.NewGame(z))
	if a.Name == "trial-run" {
		outcome := calls.Run(t.Recipe, z.Discs(), z.Start.TowerPeg(), z.To)
		_ = t.own.Game.Extend(outcome.Moves) // they are legal
		t.Outcome = &outcome
		if made := t.own.Game.Made(); !made.IsZero() {
			t.own.play(&made)
		}
	}
	return true
}

// Ended reports whether the board shows the end of a run.
func (t *Trial) Ended() bool { return t.Outcome != nil && t.own.Game.Head == t.own.Game.Made() }

// changed keeps the sentence beside the board about the trial, where it would
// otherwise invite a move by hand.
func (t *Trial) changed(*State) {
	if b := t.own; b.Remark.Text.IsZero() && (b.Game.Head.IsZero() || t.Ended()) {
		b.Remark.Text = locale.M("trial.aside")
	}
}
