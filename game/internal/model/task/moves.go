package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

func minimumOf(o *Outcome) uint64 { return game.NewGame(o.Puzzle).Ahead.Len() }

// explainIllegal gives the rule that the move after those of Replay breaks, and the likely cause.
func (m *Marking) explainIllegal(o *Outcome) {
	move := o.Trial.Moves[len(o.Replay)]
	from, to := pegOf(move.From), pegOf(move.To)
	refused := solver.Move{Disc: m.position.Top(from), From: from, To: to}
	switch {
	case from == 0:
		o.refuse(refused, locale.M("task.no-such-peg", locale.Excerpt(move.From, 20)))
	case to == 0:
		o.refuse(refused, locale.M("task.no-such-peg", locale.Excerpt(move.To, 20)))
	default:
		_, err := o.Puzzle.Move(m.position, from, to)
		why := locale.Refusal(err, m.position)
		o.refuse(refused, why)
		if line, cause := m.cause(o); !cause.IsZero() { // which names its line
			o.Line, o.Message = line, locale.M("task.at-move", len(o.Replay)+1, []locale.Msg{why, cause})
		}
	}
}

// explainUnsolved is for legal moves that do not bring the tower to its goal.
func (m *Marking) explainUnsolved(o *Outcome) {
	peg := m.position.TowerPeg()
	line, cause := m.cause(o)
	switch {
	case len(o.Replay) == 0 && !m.everMoves():
		m.explainIdle(o)
		return
	case len(o.Replay) == 0:
		o.fail(0, locale.M("task.no-move-here", o.Discs), cause)
	case m.solvedAfter > 0 && cause.IsZero():
		o.fail(o.Trial.Moves[m.solvedAfter].Line, locale.M("task.undone", m.solvedAfter, o.Puzzle.To))
		return
	case peg != 0 && peg != o.Puzzle.From:
		o.fail(0, locale.M("task.other-peg", peg, o.Puzzle.To), m.otherPegCause(o, cause))
	default:
		o.fail(0, locale.M("task.unfinished", len(o.Replay), o.Puzzle.To), cause)
	}
	o.Line = line
}

// otherPegCause says why a whole tower may have ended on its spare peg, from the towers that did not.
func (m *Marking) otherPegCause(o *Outcome, known locale.Msg) locale.Msg {
	if !known.IsZero() || len(m.outcomes) == 0 || slices.ContainsFunc(m.outcomes, failed) {
		return known
	}
	if m.outcomes[len(m.outcomes)-1].Discs == o.Discs {
		return locale.M("task.pegs-vary", o.Call)
	}
	if m.Task == Loop && o.Discs == 2 {
		return locale.M("task.loop.parity")
	}
	return known
}

func (m *Marking) everMoves() bool {
	return slices.ContainsFunc(m.trials, func(t *trace.Trial) bool { return len(t.Moves) > 0 })
}

// explainIdle is for a program that never moves a disc.
func (m *Marking) explainIdle(o *Outcome) {
	t, name := o.Trial, m.called.Name
	ownMove := max(m.outline.LineWith("def", moveNames[0]), m.outline.LineWith("def", moveNames[1]))
	line, field := m.unfilledField(t)
	switch printed := m.firstPrint(); {
	case ownMove > 0 && ownMove != m.called.Line:
		o.fail(ownMove, locale.M("task.own-move"))
	case m.calls() && m.lineCalling(moveNames) > 0:
		o.fail(m.lineCalling(moveNames), locale.M("task.never-reached"))
	case line > 0 && m.calls():
		o.fail(line, locale.M("task.free.no-f", field))
	case printed != nil && m.calls():
		o.fail(printed.Line, locale.M("task.prints-unreadable"))
	case printed != nil:
		o.fail(printed.Line, locale.M("task.prints-not-moves"))
	case t.Value.Type != "" && t.Value.Type != "NoneType":
		o.fail(m.called.Line, locale.M("task.returns-not-moves", name))
	case m.calls():
		o.fail(m.called.Line, locale.M("task.empty-function", name))
	case m.outline.LineWith("def") > 0 && len(t.Calls) == 0:
		o.fail(m.outline.LineWith("def"), locale.M("task.never-called"))
	default:
		o.fail(0, locale.M("task.no-moves"))
	}
}

// firstPrint returns the first print that might be meant for the task's answer, or nil.
func (m *Marking) firstPrint() *trace.Moment {
	for _, t := range m.trials {
		if len(t.Prints) > 0 {
			return &t.Prints[0]
		}
	}
	return nil
}
