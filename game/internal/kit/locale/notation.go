package locale

import (
	"errors"
	"strconv"
	"strings"

	"hanoi/solver"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// A Notation writes the discs and moves of one tower.
type Notation struct {
	Discs int
	// Names, from the smallest disc, replace the usual ones: a replayed list has its own.
	Names []string
}

// Disc names a disc: a, b, c… or, where the letters would run out, its number.
func (n Notation) Disc(disc int) string {
	switch {
	case disc >= 1 && disc <= len(n.Names):
		return n.Names[disc-1]
	case n.Discs > len(alphabet) || disc < 1 || disc > len(alphabet):
		return strconv.Itoa(disc)
	}
	return alphabet[disc-1 : disc]
}

// DiscChip names a disc in a sentence. A chip takes its colour from its label,
// so a list's own name that would give it another disc's colour is only bold.
func (n Notation) DiscChip(disc int) Rich {
	label := Clean(n.Disc(disc))
	if DiscOfLabel(label) != disc {
		return Rich(Bold(label))
	}
	return Rich(Chip(label))
}

// Move writes a move as "a1 → 2", or "27:1 → 2" with numbered discs.
func (n Notation) Move(m solver.Move) string {
	label := n.Disc(m.Disc)
	if !strings.Contains(alphabet, label) {
		label += ":"
	}
	return label + strconv.Itoa(m.From) + " → " + strconv.Itoa(m.To)
}

// Chip writes a move for a screen: the disc's chip, and then "1 → 2".
func (n Notation) Chip(m solver.Move) Rich {
	label := n.DiscChip(m.Disc)
	if label != Rich(Chip(n.Disc(m.Disc))) {
		label += ":" // or a bold number would run into the peg's
	}
	return label + Rich("\u00a0"+strconv.Itoa(m.From)+"\u00a0→\u00a0"+strconv.Itoa(m.To))
}

// Sentence says a move in words.
func (n Notation) Sentence(m solver.Move) Msg {
	return M("move.sentence", n.DiscChip(m.Disc), m.From, m.To)
}

// Stacks writes the pegs' contents as "[c b] [] [a]", bottom disc first.
func (n Notation) Stacks(p solver.Position) string {
	pegs := make([]string, p.Pegs())
	for i := range pegs {
		pegs[i] = "[" + strings.Join(n.Stack(p, i+1), " ") + "]"
	}
	return strings.Join(pegs, " ")
}

// Stack names the discs on a peg, bottom disc first.
func (n Notation) Stack(p solver.Position, peg int) []string {
	var labels []string
	for _, disc := range p.Stack(peg) {
		labels = append(labels, n.Disc(disc))
	}
	return labels
}

// DiscLabel is Notation.Disc with the usual names.
func DiscLabel(disc, discs int) string { return Notation{Discs: discs}.Disc(disc) }

// DiscOfLabel is the inverse of DiscLabel.
func DiscOfLabel(label string) int {
	if disc, err := strconv.Atoi(label); err == nil {
		return disc
	}
	return strings.Index(alphabet, label) + 1
}

// MoveLabel is Notation.Move with the usual names.
func MoveLabel(m solver.Move, discs int) string { return Notation{Discs: discs}.Move(m) }

// MoveSentence is Notation.Sentence with the usual names.
func MoveSentence(m solver.Move, discs int) Msg { return Notation{Discs: discs}.Sentence(m) }

// Stacks is Notation.Stacks with the usual names.
func Stacks(p solver.Position) string { return Notation{Discs: p.Discs()}.Stacks(p) }

// Refusal explains the error that p.Move returned.
func Refusal(err error, p solver.Position) Msg {
	var illegal *solver.IllegalMoveError
	if !errors.As(err, &illegal) {
		return Msg{}
	}
	switch illegal.Fault {
	case solver.SamePeg:
		return M("refusal.same-peg", illegal.Move.From)
	case solver.EmptyPeg:
		return M("refusal.empty-peg", illegal.Move.From)
	case solver.LargerOnSmaller:
		names := Notation{Discs: p.Discs()}
		return M("refusal.larger", names.DiscChip(illegal.Move.Disc), names.DiscChip(illegal.Onto))
	case solver.NotAdjacent:
		return Forbidden(solver.Adjacent, illegal.Move.From, illegal.Move.To, strconv.Itoa)
	case solver.WrongWay:
		return Forbidden(solver.Cyclic, illegal.Move.From, illegal.Move.To, strconv.Itoa)
	default:
		return M("refusal.no-such-peg", p.Pegs())
	}
}

// Forbidden names the rule that does not go between two pegs, and the peg that it does go to.
func Forbidden(rule solver.Rule, from, to int, pegName func(peg int) string) Msg {
	const allPegs = 1 + 2 + 3
	return M("refusal."+rule.String(), pegName(from), pegName(to), pegName(allPegs-from-to))
}

// RuleName returns what pupils call a rule.
func RuleName(rule solver.Rule) Msg { return M("rule." + rule.String()) }

// RuleLimits says which towers a rule other than the classic one takes.
func RuleLimits(rule solver.Rule) Msg { return M("rule.limits", RuleName(rule), rule.MaxDiscs()) }
