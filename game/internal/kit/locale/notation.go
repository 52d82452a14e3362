package locale

import (
	"errors"
	"strconv"
	"strings"

	"hanoi/solver"
)

const letters = "abcdefghijklmnopqrstuvwxyz"

// DiscLabel names a disc in a tower of the given height: a, b, c… or, where
// the letters would run out, its number.
func DiscLabel(disc, discs int) string {
	if discs > len(letters) || disc < 1 || disc > len(letters) {
		return strconv.Itoa(disc)
	}
	return letters[disc-1 : disc]
}

// DiscOfLabel is the inverse of DiscLabel.
func DiscOfLabel(label string) int {
	if disc, err := strconv.Atoi(label); err == nil {
		return disc
	}
	return strings.Index(letters, label) + 1
}

// MoveChip writes a move for a screen: the disc's chip, and then "1 → 2".
func MoveChip(m solver.Move, discs int) Rich {
	return Rich(Chip(DiscLabel(m.Disc, discs)) + "\u00a0" + strconv.Itoa(m.From) + "\u00a0→\u00a0" + strconv.Itoa(m.To))
}

// MoveLabel writes a move as "a1 → 2", or "27:1 → 2" with numbered discs.
func MoveLabel(m solver.Move, discs int) string {
	label := DiscLabel(m.Disc, discs)
	if discs > len(letters) {
		label += ":"
	}
	return label + strconv.Itoa(m.From) + " → " + strconv.Itoa(m.To)
}

// MoveSentence says a move in words.
func MoveSentence(m solver.Move, discs int) Msg {
	return M("move.sentence", DiscLabel(m.Disc, discs), m.From, m.To)
}

// Stacks writes the pegs' contents as "[c b] [] [a]", bottom disc first.
func Stacks(p solver.Position) string {
	pegs := make([]string, p.Pegs())
	for i := range pegs {
		pegs[i] = "[" + strings.Join(StackLabels(p, i+1), " ") + "]"
	}
	return strings.Join(pegs, " ")
}

// StackLabels names the discs on a peg, bottom disc first.
func StackLabels(p solver.Position, peg int) []string {
	var labels []string
	for _, disc := range p.Stack(peg) {
		labels = append(labels, DiscLabel(disc, p.Discs()))
	}
	return labels
}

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
		return M("refusal.larger", DiscLabel(illegal.Move.Disc, p.Discs()), DiscLabel(illegal.Onto, p.Discs()))
	default:
		return M("refusal.no-such-peg", p.Pegs())
	}
}
