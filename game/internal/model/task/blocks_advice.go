package task

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// judgeBlocks is judgeTower for the Python that blocks become. It names no line, since the editor marks the line's block.
func (m *Marking) judgeBlocks(o *Outcome) {
	o.Line, o.Message = m.misplacedBlock()
	switch {
	case !o.Message.IsZero():
		o.Replay = nil // what Python made of it means nothing
	case m.Task == BlocksTricks:
		o.Line, o.Message = m.trickFault(o)
	default:
		o.Line, o.Message = m.movesFault(o)
	}
	o.Passed = o.Message.IsZero()
	if o.Passed {
		o.Minimum = minimumOf(o)
	}
}

// lineWith returns the first line that starts with one of some texts, indentation included, or 0.
func (m *Marking) lineWith(starts ...string) int {
	return 1 + slices.IndexFunc(strings.Split(m.Code, "\n"), func(line string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) })
	})
}

// misplacedBlock is for what Python would call an error.
func (m *Marking) misplacedBlock() (line int, advice locale.Msg) {
	if before, _, found := strings.Cut(m.Code, gap); found {
		return 1 + strings.Count(before, "\n"), locale.M("blocks.gap")
	}
	if line := m.lineWith("move(s", "move(t", "mover(o", "mover(a", "mover(d"); line > 0 {
		return line, locale.M("blocks.names-outside")
	}
	if line := m.lineWith("    move_two(", "    mover_dos("); line > 0 {
		return line, locale.M("blocks.uses-itself")
	}
	return 0, locale.Msg{}
}

// movesFault is for the two tasks in which each block names its pegs.
func (m *Marking) movesFault(o *Outcome) (line int, advice locale.Msg) {
	t, made := o.Trial, len(o.Replay)
	if made < len(t.Moves) {
		move := t.Moves[made]
		from, to := pegOf(move.From), pegOf(move.To)
		_, err := o.Puzzle.Move(m.position, from, to)
		o.refuse(solver.Move{Disc: m.position.Top(from), From: from, To: to}, locale.Refusal(err, m.position))
		line, advice = move.Line, locale.M("task.at-move", made+1, locale.Refusal(err, m.position))
	}
	carried, faultyLine, fault := m.checkCarries(o, advice)
	solved := !o.Illegal && o.Puzzle.SolvedAt(m.position)
	switch peg := m.position.TowerPeg(); {
	case t.Ending.Kind != "":
		return 0, endingOfBlocks(t)
	case solved && (m.Task == BlocksTwo || carried >= 2):
		return 0, locale.Msg{}
	case !fault.IsZero():
		return faultyLine, fault
	case o.Illegal && o.Refused.Disc == 3 && o.Refused.From == 1 && o.Refused.To == 3:
		return line, locale.M("blocks.in-the-way", advice)
	case o.Illegal:
		return line, advice
	case solved:
		return 0, locale.M("blocks.unused")
	case made == 0 && m.Task == BlocksThree && m.lineWith("    pass") == 0:
		return 0, locale.M("blocks.only-taught")
	case made == 0 && m.Task == BlocksThree:
		return 1, locale.M("blocks.untaught")
	case made == 0:
		return 0, locale.M("blocks.nothing")
	case m.solvedAfter > 0:
		return outermostLine(t, m.solvedAfter), locale.M("blocks.undone", m.solvedAfter)
	case peg == 2:
		return 0, locale.M("blocks.other-peg")
	}
	return 0, locale.M("blocks.unfinished", made)
}

// outermostLine returns the line of the main program that led to a move.
func outermostLine(t *trace.Trial, move int) int { return openLines(t, t.Moves[move].Moment)[0] }

// checkCarries counts the uses of the pupil's own block that carried the two small discs, and explains the first that did not.
func (m *Marking) checkCarries(o *Outcome, refusal locale.Msg) (carried, line int, advice locale.Msg) {
	t := o.Trial
	holds := func(moves, peg int) bool {
		position := o.Puzzle.Start
		for i := range moves {
			position, _ = position.Move(o.Replay.At(i)) // they have been played once
		}
		return position.Peg(1) == peg && position.Peg(2) == peg
	}
	for _, call := range t.Calls {
		if call.MovesBefore > len(o.Replay) {
			break
		}
		source, _ := call.Number(0)
		spare, _ := call.Number(1)
		target, _ := call.Number(2)
		ready, isLegal := source != target && holds(call.MovesBefore, source), call.MovesAfter <= len(o.Replay)
		switch numbered := m.lineWith("    move(1", "    move(2", "    move(3", "    mover(1", "    mover(2", "    mover(3"); {
		case ready && isLegal && holds(call.MovesAfter, target):
			carried++
		case line > 0:
		case call.MovesAfter == call.MovesBefore:
			line, advice = 1, locale.M("blocks.untaught")
		case source == target:
			line, advice = call.Line, locale.M("blocks.same-peg")
		case !ready:
			line, advice = call.Line, locale.M("blocks.not-there", source)
		case numbered > 0:
			line, advice = numbered, locale.M("blocks.numbers-inside", source, target)
		case !isLegal:
			line, advice = t.Moves[len(o.Replay)].Line, locale.M("blocks.this-time", refusal, source, spare, target)
		default:
			line, advice = 1, locale.M("blocks.not-carried", target)
		}
	}
	return carried, line, advice
}

// trickFault is for blocks that can make no illegal move, but may have none to make, or never stop.
func (m *Marking) trickFault(o *Outcome) (line int, advice locale.Msg) {
	t, made, loop := o.Trial, len(o.Replay), m.outline.LineWith("while")
	solved, stuck := o.Puzzle.SolvedAt(m.position), t.Ending.Name == "ValueError"
	mostMoves, _ := roomForTrick(o.Discs)
	usesOther := slices.ContainsFunc(t.Calls, func(c trace.Call) bool { return c.Name == "other_move" })
	other, mover := m.lineCalling(otherMoveNames), m.lineCalling(slices.Concat(otherMoveNames, moveSmallestNames))
	switch empty := m.emptyBlock(); {
	case solved && t.Value.Type != "" && made < mostMoves:
		return 0, locale.Msg{}
	case t.Ending.Kind != "" && !stuck:
		return 0, endingOfBlocks(t)
	case empty > 0:
		return empty, locale.M("blocks.empty")
	case stuck && solved:
		return t.Ending.Line, locale.M("blocks.home", o.Discs, made)
	case stuck && made == 0:
		return t.Ending.Line, locale.M("blocks.smallest-first")
	case stuck && loop > 0 && m.solvedAfter == 0 && made == 1<<o.Discs-1:
		return t.Moves[0].Line, locale.M("blocks.wrong-way."+[]string{"even", "odd"}[o.Discs%2], o.Discs)
	case stuck && m.solvedAfter == 0:
		return t.Ending.Line, locale.M("blocks.no-other", o.Discs, made)
	case m.solvedAfter > 0 && made > m.solvedAfter && (!solved || made == mostMoves):
		return t.Moves[m.solvedAfter].Line, locale.M("blocks.goes-on", o.Discs, m.solvedAfter)
	case made == mostMoves && !usesOther && other > 0:
		return other, locale.M("blocks.never-reached")
	case made == mostMoves && !usesOther:
		return loop, locale.M("blocks.only-smallest")
	case made == mostMoves:
		return loop, locale.M("blocks.round-and-round", o.Discs)
	case t.Value.Type == "":
		return loop, locale.M("blocks.stands-still", o.Discs)
	case loop > 0:
		return loop, locale.M("blocks.stops-early", o.Discs, made)
	case made == 0 && mover > 0:
		return mover, locale.M("blocks.skipped", o.Discs)
	case made == 0:
		return 0, locale.M("blocks.nothing")
	}
	return 0, locale.M("blocks.no-repeat", o.Discs, made)
}

// emptyBlock returns the line of the first loop or choice that holds nothing at all, or 0.
// It has usually been put above the blocks that it was meant to go round.
func (m *Marking) emptyBlock() int {
	lines := strings.Split(m.Code+"\n", "\n")
	for i := 2; i < len(lines)-1; i++ {
		if strings.TrimSpace(lines[i]) == "pass" && strings.TrimSpace(lines[i+1]) != "else:" {
			return i
		}
	}
	return 0
}

// endingOfBlocks is for a run that was stopped or never began. Only Python that no blocks became can end in any other error.
func endingOfBlocks(t *trace.Trial) locale.Msg {
	if t.Ending.Kind != trace.Limit {
		return locale.M("blocks.not-blocks")
	}
	return LimitReached(t.Ending)
}
