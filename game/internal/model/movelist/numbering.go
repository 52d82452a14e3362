package movelist

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A Numbering says which disc a label means: first + label × step.
type Numbering struct {
	first, step int
	numbered    bool // the list gives its discs numbers, not letters or nothing
	ignored     bool
}

// chooseNumbering takes the label of each move, or whatever else if it has none.
func chooseNumbering(options Options, labels []token.Meaning) Numbering {
	labels = slices.DeleteFunc(labels, func(m token.Meaning) bool { return !isDiscLabel(m) })
	n := Numbering{step: 1, ignored: options.DiscOrder == IgnoreDiscs, numbered: len(labels) > 0 && labels[0].Class == token.Number}
	// From a whole tower, the first and third moves are the smallest disc's.
	zero := slices.Index(labels, token.NumberOf(0))
	countsDown := options.Start == "" && len(labels) >= often && labels[0] == labels[2] && labels[1].N == labels[0].N-1
	switch order := options.DiscOrder; {
	case order == FromZero, order == "" && (zero == 0 || zero > 0 && options.Start != ""):
		n.first = 1
	case order == LargestFirst, order == "" && countsDown:
		for _, label := range labels {
			n.first, n.step = max(n.first, int(label.N)+1), -1
		}
	}
	return n
}

func isDiscLabel(m token.Meaning) bool { return m.Class == token.Number || m.Class == token.Letter }

// noSuchDisc is a disc outside any tower.
const noSuchDisc = solver.MaxDiscs + 1

// discNamed returns the disc that a label means, or 0 if it can be done without.
func (n Numbering) discNamed(label token.Meaning, hasOrigin bool) int {
	if hasOrigin && (n.ignored || !isDiscLabel(label)) {
		return 0
	}
	if disc := n.first + int(label.N)*n.step; isDiscLabel(label) && disc >= 1 && disc <= solver.MaxDiscs {
		return disc
	}
	return noSuchDisc
}

// DiscName names a disc of a tower as the list would.
func (n Numbering) DiscName(disc, discs int) string {
	label := (disc - n.first) * n.step
	if n.numbered {
		return strconv.Itoa(label)
	}
	return locale.DiscLabel(label, discs)
}

// IsUnusual reports whether the smallest disc is neither 1 nor a.
func (n Numbering) IsUnusual() bool { return n.first != 0 }
