package judge

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

const digits = "0123456789"

// explainFault gives the verdict on the move that stopped the replay.
func (r *referee) explainFault(result *Result) {
	fault, p := r.fault, result.End
	m := fault.move
	result.Fault = fault.line
	if m.Odd {
		result.Verdict, result.Fix = Unreadable, movelist.FixSkipLines
		result.Message = locale.M("judge.at-line", fault.line.Number, locale.M("judge.odd"))
		return
	}
	if hasWordForNumber(result, fault) {
		result.Verdict, result.Fix = Unreadable, movelist.FixSkipLines
		result.Message = locale.M("judge.at-line", fault.line.Number, []locale.Msg{locale.M("judge.garbled"), r.brokenRule(result, fault)})
		return
	}
	top := p.Top(m.From)
	result.FaultMove = solver.Move{Disc: top, From: m.From, To: m.To}
	misnamed := m.Disc != 0 && m.Disc != top
	var why []locale.Msg
	if misnamed && (r.options.Rule.Legal(p, m.From, m.To) || !m.HasOrigin) {
		result.Verdict = WrongDisc
		why = append(why, wrongDisc(result, fault))
		if result.Moves == 0 && m.From != 0 {
			result.Fix = movelist.FixDiscOrder
		}
	} else {
		result.Verdict = Illegal
		why = append(why, misplacedDisc(result, fault), r.brokenRule(result, fault))
		if result.Moves == 0 && top == 0 && m.From != 0 && m.To != 0 && m.From != m.To {
			result.Fix = movelist.FixFrom
		}
	}
	result.Why = why
	result.Message = locale.M("judge.at-move", fault.line.Number, result.Moves+1, why)
}

// hasWordForNumber reports whether a line has a word where the list's other moves number a peg. "1 left" may be a direction or a count.
func hasWordForNumber(result *Result, fault *mark) bool {
	isWord := func(peg int, spelt string) bool {
		return peg == 0 && spelt != "" && !strings.ContainsAny(spelt, digits)
	}
	return strings.Trim(result.pegName(1), digits) == "" && (isWord(fault.move.From, fault.spelt[1]) || isWord(fault.move.To, fault.spelt[2]))
}

// closingFigures returns the list's last move, if it is bare numbers that come after the tower is home and so may be a timing.
func (r *referee) closingFigures(result *Result, goals []int) *mark {
	last := r.fault
	if !r.Stopped() && r.guides != nil {
		last = r.guides[result.Goal-1].left
	}
	if last == nil || last.before == 0 || last.before+1 != r.listed || strings.Trim(last.line.Text, digits+" ") != "" ||
		!slices.Contains(goals, smallestOf(last.position, result.Discs).TowerPeg()) {
		return nil
	}
	return last
}

func (r *Result) pegName(peg int) string { return r.PegNames[peg-1] }

func (r *Result) discChip(disc int) locale.Rich {
	return locale.Notation{Names: r.DiscNames}.DiscChip(disc)
}

func wrongDisc(result *Result, fault *mark) locale.Msg {
	m, named := fault.move, fault.spelt[0]
	if named == "" && m.Disc <= result.Discs {
		named = result.DiscNames[m.Disc-1]
	}
	top := result.End.Top(m.From)
	if top == 0 {
		return locale.M("judge.no-such-disc", named)
	}
	return locale.M("judge.wrong-disc", named, result.pegName(m.From), result.discChip(top))
}

// misplacedDisc starts from what was printed, where the broken rule is about another disc.
func misplacedDisc(result *Result, fault *mark) locale.Msg {
	m, p := fault.move, result.End
	top, peg := p.Top(m.From), p.Peg(m.Disc)
	switch {
	case peg == 0 || m.Disc == top || m.From == 0 || m.To == 0 || m.From == m.To:
		return locale.Msg{}
	case top == 0:
		return locale.M("judge.disc-is-on", result.discChip(m.Disc), result.pegName(peg))
	case peg == m.From:
		return wrongDisc(result, fault)
	}
	return locale.M("judge.disc-elsewhere", result.discChip(m.Disc), result.pegName(peg), result.pegName(m.From), result.discChip(top))
}

func (r *referee) brokenRule(result *Result, fault *mark) locale.Msg {
	m, p, rule := fault.move, result.End, r.options.Rule
	switch pegs := strings.Join(result.PegNames, ", "); {
	case m.From == 0:
		return locale.M("judge.no-such-peg", fault.spelt[1], pegs)
	case m.To == 0:
		return locale.M("judge.no-such-peg", fault.spelt[2], pegs)
	case m.From == m.To:
		return locale.M("refusal.same-peg", result.pegName(m.From))
	case p.Top(m.From) == 0:
		return locale.M("refusal.empty-peg", result.pegName(m.From))
	case !rule.Allows(m.From, m.To):
		return locale.Forbidden(rule, m.From, m.To, result.pegName)
	}
	return locale.M("refusal.larger", result.discChip(p.Top(m.From)), result.discChip(p.Top(m.To)))
}
