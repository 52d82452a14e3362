package lessons

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/question"
	"hanoi/solver"
)

// setUpStep starts the pupil's step afresh, or the page of the introduction that they have reached.
func (s *Screen) setUpStep(playing bool) {
	s.rereading = rereading{behind: s.unread()}
	if step := s.Step(); step != nil && s.behind == 0 && step.Kind == lesson.Tell {
		s.open.Show()
	}
	s.layOutStep(playing)
}

// layOutStep sets the scene of the step on screen. Its demonstration, if its answer is
// on show, either plays or rests at its end.
func (s *Screen) layOutStep(playing bool) {
	step := s.Step()
	s.attempt, s.board = attempt{speed: 1, form: question.Form{Env: s.env, Step: step, Prefix: "lesson", Check: s.check}}, nil
	if step == nil {
		return
	}
	if step.Recipe != nil {
		s.recipe = *step.Recipe
	}
	s.setBoard(step)
	if s.shown() {
		s.recipe = step.RecipeOnShow()
		s.perform(step, step.Demo, playing)
		// Playback must not talk over the question, which has the focus.
		s.speaking = playing && s.behind == s.unread()
	}
}

func (s *Screen) setGame(step *lesson.Step, g *game.Game) {
	s.board = board.New(s.env, g, board.Owner{
		Adjust:   func(d *board.Display) { s.adjust(step, d) },
		SetSpeed: func(speed float64) { s.speed = speed },
		TakeTap:  s.takeTap,
		Used:     func() { s.speaking = false },
	})
}

func (s *Screen) setBoard(step *lesson.Step) {
	s.setGame(step, game.NewGame(step.Puzzle))
	s.board.Game.Open(count.Of(step.At))
	s.marked = step.At
}

// demonstrate shows the answer on the board, carrying on from the pupil's own
// work where that was done there.
func (s *Screen) demonstrate(step *lesson.Step) {
	demo := step.Demo
	switch {
	case !s.earned:
		s.recipe = step.RecipeOnShow()
	case step.Kind == lesson.Solve:
		return
	case step.Kind == lesson.Move:
		demo.From++
	case step.Kind == lesson.Build:
		demo.From = demo.Until - 1
	}
	s.perform(step, demo, true)
}

// perform puts a demonstration on the board. Its moves become the moves made,
// so the transport and the views reach no further and give nothing else away.
func (s *Screen) perform(step *lesson.Step, demo lesson.Demo, playing bool) {
	const pause = 0.7 // seconds
	g, until := game.NewGame(step.Puzzle), count.Of(demo.Until)
	if demo.Moves == nil && demo.Until > 0 {
		last, _ := g.At(until)
		g.Open(until.Minus(1))
		_ = g.Move(last.From, last.To) // the solver's own move
	}
	_ = g.Extend(demo.Moves) // a demonstration's moves are legal
	g.Open(until)
	s.setGame(step, g)
	if !playing {
		return
	}
	s.refused, s.refuseAt, s.speed = demo.Refused, demo.Until, demoSpeed(demo.Until-demo.From)
	if demo.From < demo.Until {
		g.Open(count.Of(demo.From))
		s.board.PlayUntil(until, pause*s.speed)
	}
}

// demoSpeed returns the slowest speed at which some moves do not outlast a pupil's patience.
func demoSpeed(moves uint64) float64 {
	const longest = 7 // seconds
	for _, speed := range [...]float64{1, 2, 4, 8, 16, 64, 256, 1e3, 1e4, 1e5, 1e6} {
		if float64(moves) <= longest*speed+1 {
			return speed
		}
	}
	return settings.MaxSpeed
}

// adjust withholds whatever would give the answer away.
func (s *Screen) adjust(step *lesson.Step, d *board.Display) {
	shown := s.shown()
	*d = board.Display{Views: step.Before, Method: "binary", Speed: s.speed, May: settings.Permissions{
		MoveDiscs: !shown && step.ByHand(),
		Replay:    (shown || step.Kind == lesson.Repair) && !s.board.Game.Made().IsZero(),
		SeeLabels: shown && step.Labels,
		SeeWin:    s.earned && step.Kind == lesson.Solve,
		SeeRoles:  !step.Aimless,
		SeeBases:  shown || step.Kind != lesson.Paint,
	}}
	if shown {
		d.Views = step.After
	}
	if shown && step.Circuit {
		d.Method = "iterative"
	}
	for i, colour := range s.bases {
		d.Painted[i] = paintOf(colour)
	}
}

func paintOf(colour lesson.Colour) board.Paint {
	switch colour {
	case lesson.LikeLargest:
		return board.Paint{On: true, Pair: 0}
	case lesson.UnlikeLargest:
		return board.Paint{On: true, Pair: 1}
	}
	return board.Paint{}
}

// Busy reports whether a demonstration has still to try its illegal move.
func (s *Screen) Busy() bool { return s.refused.Disc != 0 }

// Advance acts that move out, once the legal ones are over.
func (s *Screen) Advance(float64) {
	b := s.board
	if !s.Busy() || b.Playing || b.Flight.Active() {
		return
	}
	if b.Game.Head.Uint64() == s.refuseAt {
		b.ActOutRefusal(s.refused, 3*board.BounceTime)
	}
	s.refused = solver.Move{}
}
