package lesson

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// A Sequence is a step's lines in some order: the digit 1 for the first of its Lines, and so on.
type Sequence string

// Line returns the index in Lines of the line at a place. Both count from 0.
func (q Sequence) Line(place int) int { return int(q[place] - '1') }

// Place returns where a line is.
func (q Sequence) Place(line int) int { return strings.IndexByte(string(q), byte('1'+line)) }

// Swap returns the sequence with the lines at two places exchanged.
func (q Sequence) Swap(a, b int) Sequence {
	swapped := []byte(q)
	swapped[a], swapped[b] = q[b], q[a]
	return Sequence(swapped)
}

// Rearranges reports whether the sequence has just the lines of another.
func (q Sequence) Rearranges(other Sequence) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(q))), slices.Sorted(slices.Values([]byte(other))))
}

// A need says that one line uses another, and names the message for when it comes first.
type need struct {
	line, earlier int
	name          string
}

// arrange makes the step's messages of these names the lines to put in order.
// They are given in one right order, and uses lists the lines that each depends on.
// The message "LINE.USED" answers a line that comes before one that it uses.
func (s *script) arrange(names []string, uses map[string][]string) {
	for i, name := range names {
		s.Lines = append(s.Lines, s.Says(name))
		s.Answer.Order += Sequence(rune('1' + i))
		for _, earlier := range uses[name] {
			s.needs = append(s.needs, need{i, slices.Index(names, earlier), name + "." + earlier})
		}
	}
	// One slip of the hand must not be enough to mend it.
	const fewestFaults = 2
	for s.Jumbled == "" || len(s.unmet(s.Jumbled)) < fewestFaults {
		s.Jumbled = ""
		for _, line := range s.permutation(len(names)) {
			s.Jumbled += Sequence(rune('1' + line))
		}
	}
}

// unmet returns the needs that an order breaks, from the top down.
func (q *Step) unmet(order Sequence) (broken []need) {
	for place := range len(order) {
		for _, n := range q.needs {
			if n.line == order.Line(place) && order.Place(n.earlier) > place {
				broken = append(broken, n)
			}
		}
	}
	return broken
}

// markOrder accepts every order in which each line comes after those that it uses.
func (q *Step) markOrder(order Sequence) locale.Msg {
	broken := q.unmet(order)
	if len(broken) == 0 {
		return locale.Msg{}
	}
	return locale.M("lessons.too-early", order.Place(broken[0].line)+1, q.Says(broken[0].name))
}
