package solver

import (
	"errors"
	"fmt"
)

// A Rule says between which pegs a disc may go. Under every rule only a top
// disc moves, and never onto a smaller one. The package's functions, and the
// methods of [Position], use Classic.
type Rule int

// The rules. All but Classic need three pegs and at most [MaxRuleDiscs] discs.
const (
	// Classic allows a move between any two pegs.
	Classic Rule = iota
	// Adjacent allows 1 ↔ 2 and 2 ↔ 3.
	Adjacent
	// Cyclic allows 1 → 2, 2 → 3 and 3 → 1, so no move can be played backwards.
	Cyclic
)

// MaxRuleDiscs is the tallest tower under [Adjacent] and [Cyclic]: 3⁴⁰ − 1 fits
// in 64 bits, and 3⁴¹ − 1 does not.
const MaxRuleDiscs = 40

var ruleNames = [...]string{Classic: "classic", Adjacent: "adjacent", Cyclic: "cyclic"}

// ParseRule returns the rule that [Rule.String] names.
func ParseRule(name string) (Rule, error) {
	for rule, known := range ruleNames {
		if name == known {
			return Rule(rule), nil
		}
	}
	return Classic, fmt.Errorf("solver: there is no rule %q", name)
}

func (r Rule) exists() bool { return r >= 0 && int(r) < len(ruleNames) }

// String returns "classic", "adjacent" or "cyclic".
func (r Rule) String() string {
	if !r.exists() {
		return fmt.Sprintf("Rule(%d)", int(r))
	}
	return ruleNames[r]
}

// MaxDiscs returns the tallest tower that the rule takes.
func (r Rule) MaxDiscs() int {
	if r == Classic {
		return MaxDiscs
	}
	return MaxRuleDiscs
}

// MaxPegs returns the most pegs that the rule takes.
func (r Rule) MaxPegs() int {
	if r == Classic {
		return MaxPegs
	}
	return MinPegs
}

// ErrTooTall is the error for a tower of more than [Rule.MaxDiscs] discs.
var ErrTooTall = errors.New("solver: the tower is too tall")

// Check reports why the rule does not apply to a position, with an error that
// matches [ErrNeedsThreePegs] or [ErrTooTall].
func (r Rule) Check(p Position) error {
	switch {
	case !r.exists():
		return fmt.Errorf("solver: there is no rule %d", int(r))
	case p.Pegs() > r.MaxPegs():
		return fmt.Errorf("%w under the %v rule, and the position has %d", ErrNeedsThreePegs, r, p.Pegs())
	case p.Discs() > r.MaxDiscs():
		return fmt.Errorf("%w: %d discs, and the %v rule takes %d", ErrTooTall, p.Discs(), r, r.MaxDiscs())
	}
	return nil
}

// Allows reports whether a disc may ever go straight from one peg to another.
func (r Rule) Allows(from, to int) bool {
	if last := r.MaxPegs(); from < 1 || to < 1 || from > last || to > last {
		return false
	}
	switch r {
	case Classic:
		return from != to
	case Adjacent:
		return from-to == 1 || to-from == 1
	case Cyclic:
		return to == from%MinPegs+1
	}
	return false
}

// Legal is [Position.Legal] under the rule.
func (r Rule) Legal(p Position, from, to int) bool { return r.Allows(from, to) && p.Legal(from, to) }

// Move is [Position.Move] under the rule. A move that goes a forbidden way and
// also onto a smaller disc has the rule's fault, [NotAdjacent] or [WrongWay].
func (r Rule) Move(p Position, from, to int) (Position, error) {
	if fault := p.fault(from, to); r.Allows(from, to) || fault != 0 && fault != LargerOnSmaller {
		return p.Move(from, to)
	}
	illegal := &IllegalMoveError{Fault: NotAdjacent, Move: Move{Disc: p.Top(from), From: from, To: to}, Onto: p.Top(to)}
	if r == Cyclic {
		illegal.Fault = WrongWay
	}
	return p, illegal
}

// Solve is the function [Solve] under the rule. On three pegs the route is the
// only shortest one. The error may be that of [Rule.Check].
func (r Rule) Solve(p Position, goal int) (*Route, error) {
	if r == Classic {
		return Solve(p, goal)
	}
	if err := errors.Join(p.checkPeg(goal), r.Check(p)); err != nil {
		return nil, err
	}
	return r.gathered(p, p.Discs(), goal), nil
}

// Distance returns the fewest moves from a position to the whole tower on the
// goal peg, without making the route. It reports false on more than three pegs,
// if the goal is not a peg, or if the rule does not apply.
func (r Rule) Distance(p Position, goal int) (uint64, bool) {
	if !r.exists() || p.Pegs() != MinPegs || p.Discs() > r.MaxDiscs() || !p.hasPeg(goal) {
		return 0, false
	}
	var moves uint64
	for disc := p.Discs(); disc >= 1; disc-- {
		from := p.Peg(disc)
		if from == goal {
			continue
		}
		// The disc's own carry, but for its first part: the smaller discs begin wherever they are.
		waiting := goal
		if r.Allows(from, goal) {
			waiting = third(from, goal)
		}
		moves += carryLengths[r][disc][from][goal] - carryLengths[r][disc-1][from][waiting]
		goal = waiting
	}
	return moves, true
}

// Counter is the function [Counter] under the rule. Under [Adjacent] it is read
// in base 3: all positions lie on one path, and the counter is the number of
// moves along it, from the end that leads to the goal. It reaches 3ⁿ − 1, or half
// that if the goal is the middle peg. The best move adds 1 and moves the disc of
// the one digit that rises; the only other move subtracts 1. No counter
// describes [Cyclic], so there it reports false.
func (r Rule) Counter(p Position, goal int) (uint64, bool) {
	if r == Classic {
		return Counter(p, goal)
	}
	distance, ok := r.Distance(p, goal)
	if !ok || r != Adjacent {
		return 0, false
	}
	fromAnEnd := &carryLengths[r][p.Discs()]
	return max(fromAnEnd[1][goal], fromAnEnd[MinPegs][goal]) - distance, true
}
