package app

import (
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

func (l *Lessons) enter(s *State) { l.board(s) }

func (l *Lessons) board(*State) *Board {
	if l.stage == nil {
		l.pose(false)
	}
	return l.stage
}

// pose sets the current step up afresh. A demonstration plays only if the pupil
// has just asked for the step; a resumed lesson opens at rest.
func (l *Lessons) pose(playing bool) {
	l.Attempt = Attempt{serial: l.serial, speed: 1}
	step := l.Step()
	if step == nil {
		// The list and the summary show no board, but keys must not reach the play screen's.
		l.stage = NewBoard(game.NewGame(game.Classic(1, solver.MinPegs)))
		return
	}
	if step.Recipe != nil {
		l.Recipe = lesson.RecipeNumber(*step.Recipe)
	}
	if step.Kind == lesson.Tell {
		l.Open.Show()
	}
	if l.setBoard(step); l.Open.Shown {
		l.Recipe = lesson.RecipeNumber(step.Worked())
		l.perform(step, step.Demo, playing)
		// Playback must not talk over the question, which has the focus.
		l.Speaking = playing
	}
}

func (l *Lessons) setBoard(step *lesson.Step) {
	l.stage, l.marked = NewBoard(game.NewGame(step.Puzzle)), step.At
	l.stage.Game.Open(count.Of(step.At))
}

// demonstrate shows the answer on the board, carrying on from the pupil's own
// work where that was done there.
func (l *Lessons) demonstrate(step *lesson.Step) {
	demo, flight := step.Demo, l.stage.Flight
	switch {
	case !l.Earned:
		l.Recipe = lesson.RecipeNumber(step.Worked())
	case step.Kind == lesson.Solve:
		return
	case step.Kind == lesson.Move:
		demo.From++
	case step.Kind == lesson.Build:
		demo.From = demo.Until - 1
	}
	if l.perform(step, demo, true); l.Earned && step.Kind == lesson.Move {
		l.stage.Flight = flight
	}
}

// perform puts a demonstration on the board. Its moves become the moves made,
// so the transport and the views reach no further and give nothing else away.
func (l *Lessons) perform(step *lesson.Step, demo lesson.Demo, playing bool) {
	const pause, longest = 0.7, 7 // seconds
	g, until := game.NewGame(step.Puzzle), count.Of(demo.Until)
	if demo.Moves == nil && demo.Until > 0 {
		last, _ := g.At(until)
		g.Open(until.Minus(1))
		_ = g.Move(last.From, last.To) // the solver's own move
	}
	_ = g.Extend(demo.Moves) // a demonstration's moves are legal
	l.stage = NewBoard(g)
	if g.Open(until); !playing {
		return
	}
	l.demo = demo
	for _, speed := range [...]float64{1, 2, 4, 8, 16, 64, 256, 1e3, 1e4, 1e5, 1e6, settings.MaxSpeed} {
		if l.speed = speed; float64(demo.Until-demo.From) <= longest*speed+1 {
			break
		}
	}
	if demo.From < demo.Until {
		g.Open(count.Of(demo.From))
		l.stage.play(&until)
		l.stage.owed -= pause * l.speed
	}
}

func (l *Lessons) adjust(_ *State, d *Display) {
	hide := settings.Set{"solve", "hint", "minimum", "setup", "views", HideUndo}
	*d = Display{Method: "binary", Speed: max(l.speed, settings.MinSpeed), Locked: true, Hide: append(hide, d.Hide...)}
	step := l.Step()
	if step == nil {
		return
	}
	shown := l.Open.Shown
	if d.Views, d.Locked = step.Before, shown || !step.ByHand(); shown {
		d.Views = step.After
	}
	d.Replay = (shown || step.Kind == lesson.Repair) && !l.stage.Game.Made().IsZero()
	if shown && step.Circuit {
		d.Method = "iterative"
	}
	if !shown || !step.Labels {
		d.Hide = append(d.Hide, HideLabels)
	}
	if !l.Earned || step.Kind != lesson.Solve {
		d.Hide = append(d.Hide, HideWin)
	}
	if step.Aimless {
		d.Hide = append(d.Hide, HideRoles)
	}
	if !shown && step.Kind == lesson.Paint {
		d.Hide, d.Paint = append(d.Hide, HideBases), l.Paint
	}
}

func (l *Lessons) busy(*State) bool { return l.demo.Refused.Disc != 0 }

// tick bounces a demonstration's illegal move, once its legal ones are over.
func (l *Lessons) tick(s *State, _ float64) {
	b, m := l.board(s), l.demo.Refused
	if m.Disc == 0 || b.Playing || b.Flight.Move.Disc != 0 {
		return
	}
	if l.demo.Refused.Disc = 0; b.Game.Head.Uint64() == l.demo.Until {
		s.fly(b, Flight{Move: solver.Move{Disc: m.Disc, From: m.From, To: m.From}, Origin: FromLift, Bounce: m.To, Before: b.Game.Position}, 3*bounceTime)
	}
}

func (l *Lessons) changed(s *State) {
	if step := l.Step(); step != nil && !l.Open.Shown && step.Kind != lesson.Repair {
		l.follow(s, step)
	}
	if l.Speaking {
		// Playback raises the serial with each move, which would repeat the announcement.
		l.board(s).Remark.Serial = -l.serial
	}
}

// follow looks at what the pupil has done to the board while a question is open.
func (l *Lessons) follow(s *State, step *lesson.Step) {
	b := l.stage
	g := b.Game
	judged := step.Kind == lesson.Move || step.Kind == lesson.Solve
	switch head := g.Head.Uint64(); {
	case judged && b.Remark.Text.Key == "refusal.larger":
		l.miss(s, b.Remark.Text)
		b.remark(locale.Msg{})
	case head == l.marked:
	case head != l.marked+1 || !step.ByHand() || g.Made() != g.Head:
		// A view has moved the playhead, but the question is about the board as it stood.
		b.rest()
		g.Open(count.Of(l.marked))
	case !judged:
		l.marked = head
	default:
		feedback, finished := step.Follow(g)
		if !feedback.IsZero() {
			s.change(b, g.Undo)
			l.miss(s, locale.M("lessons.taken-back", feedback))
		} else if l.marked, l.Feedback, l.Missed = head, feedback, false; finished {
			l.reveal(s, true)
		}
	}
}
