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
		_, cause := m.cause(o)
		o.refuse(refused, locale.Refusal(err, m.position), cause)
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

// otherPegCause says why a whole tower may have ended on its spare peg, unless a better cause is known.
func (m *Marking) otherPegCause(o *Outcome, known locale.Msg) locale.Msg {
	switch name := m.called; {
	case name == "":
		return known
	case m.Task == Tower && len(m.outcomes) == 0:
		// With one disc and the usual pegs, only the parameters' order can be wrong.
		return locale.M("task.parameter-order", o.Call)
	case m.Task == Loop && o.Discs > 1:
		return locale.M("task.loop.parity")
	case known.IsZero():
		return locale.M("task.pegs-vary", o.Call)
	}
	return known
}

func (m *Marking) everMoves() bool {
	return slices.ContainsFunc(m.reader.Trials, func(t *trace.Trial) bool { return len(t.Moves) > 0 })
}

// explainIdle is for a program that never calls move().
func (m *Marking) explainIdle(o *Outcome) {
	t, name := o.Trial, m.called
	switch printed := m.firstPrint(); {
	case m.lineDefining("move") > 0:
		o.fail(m.lineDefining("move"), locale.M("task.own-move"))
	case printed != nil:
		o.fail(printed.Line, locale.M("task.prints-not-moves"))
	case t.Value.Type != "" && t.Value.Type != "NoneType":
		o.fail(m.lineDefining(name), locale.M("task.returns-not-moves", name))
	case name != "" && m.lineWith("move", "(") > 0:
		o.fail(m.lineWith("move", "("), locale.M("task.never-reached"))
	case name != "":
		o.fail(m.lineDefining(name), locale.M("task.empty-function", name))
	case m.lineDefining("") > 0 && len(t.Calls) == 0:
		o.fail(m.lineDefining(""), locale.M("task.never-called"))
	default:
		o.fail(0, locale.M("task.no-moves"))
	}
}

// firstPrint returns the first print that might be meant for the task's answer, or nil.
func (m *Marking) firstPrint() *trace.Moment {
	for _, t := range m.reader.Trials {
		for i, printed := range t.Prints {
			if printed.Call != trace.NoCall || m.called == "" {
				return &t.Prints[i]
			}
		}
	}
	return nil
}
