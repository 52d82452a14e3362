package movelist

import (
	"slices"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

func isNumberPair(s *statement.Statement) bool {
	return len(s.Tokens) == 2 && s.Tokens[0].Class == token.Number && s.Tokens[1].Class == token.Number
}

// learnNumbers is learn for any list, even one of bare numbers. There a count
// looks just like a move, and only its size tells.
func (r *Reader) learnNumbers() (*layout, Problem) {
	l, problem := r.learn()
	if (l == nil || l.main != nil && !l.main.recurs()) && r.splitDigitPairs() {
		return r.learn()
	}
	if l == nil || l.main == nil || len(l.main.lines) == 1 || !isNumberPair(l.main.lines[0]) || l.main.lines[0].InSeries {
		return l, problem
	}
	// The first pair may be "4 15" or "4 3": the discs, then the moves or the pegs.
	first, rest, highest := l.main.lines[0], l.main.lines[1:], solver.MinPegs-1
	for _, s := range rest {
		highest = max(highest, int(s.Tokens[0].N), int(s.Tokens[1].N))
	}
	discs, second := int(first.Tokens[0].N), int(first.Tokens[1].N)
	least := 1<<min(max(discs, 0), 30) - 1
	fits := second == len(rest) || second == least && second > solver.MaxPegs || second == max(highest, solver.MinPegs) && r.options.Start == ""
	leavesStart := discs == r.options.startPeg() && discs != second || r.options.Start != ""
	switch bothPegs := max(discs, second) <= max(highest, r.options.Pegs, r.options.From); {
	case fits && !bothPegs && discs > 1 && discs <= solver.MaxDiscs:
		first.Tokens = nil
		r.reading.hear(statement.Counts{Discs: discs, IsAnswer: true}, first.Line, false)
		return r.learn()
	case fits && bothPegs && len(rest) == least && !leavesStart && r.options.Columns == nil:
		return l, problemAt(first, "judge.ambiguous.counts", FixSkipLines)
	}
	return l, problem
}

// splitDigitPairs makes 13 mean 1 → 3 if the list is made of such numbers, and
// reports whether it is. A first 15 above fifteen of them is their count.
func (r *Reader) splitDigitPairs() bool {
	pairs := slices.DeleteFunc(slices.Clone(r.statements), func(s *statement.Statement) bool { return !s.IsDigitPair() })
	if n := len(pairs); n > 0 && int(pairs[0].Tokens[0].N) == n-1 && n&(n-1) == 0 {
		pairs = pairs[1:]
	}
	if len(pairs) < often || count(pairs, func(s *statement.Statement) bool { return max(s.Tokens[0].N/10, s.Tokens[0].N%10) > solver.MaxPegs }) > 0 {
		return false
	}
	for _, s := range pairs {
		s.SplitDigitPair()
	}
	r.parser.DigitPairs = true
	return true
}
