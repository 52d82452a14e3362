package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
)

// The brute force below knows only the rules. A board is one peg digit per disc, largest first.

type step struct{ label, board string }

func stepsFrom(board string, pegs int) (legal []step) {
	for from := 1; from <= pegs; from++ {
		for to := 1; to <= pegs; to++ {
			top := strings.LastIndex(board, strconv.Itoa(from))
			if top > strings.LastIndex(board, strconv.Itoa(to)) {
				label := fmt.Sprintf("%c\u00a0%d\u00a0→\u00a0%d", 'a'+len(board)-1-top, from, to)
				legal = append(legal, step{label, board[:top] + strconv.Itoa(to) + board[top+1:]})
			}
		}
	}
	return legal
}

var searched = map[string]map[string]int{}

func distances(goal string, pegs int) map[string]int {
	name := goal + "/" + strconv.Itoa(pegs)
	if searched[name] == nil {
		away := map[string]int{goal: 0}
		for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
			for _, s := range stepsFrom(queue[0], pegs) {
				if _, seen := away[s.board]; !seen {
					away[s.board], queue = away[queue[0]]+1, append(queue, s.board)
				}
			}
		}
		searched[name] = away
	}
	return searched[name]
}

func whole(discs, peg int) string { return strings.Repeat(strconv.Itoa(peg), discs) }

func shortest(board string, pegs, goal int) (way []step) {
	away := distances(whole(len(board), goal), pegs)
	for away[board] > 0 {
		legal := stepsFrom(board, pegs)
		next := legal[slices.IndexFunc(legal, func(s step) bool { return away[s.board] < away[board] })]
		way, board = append(way, next), next.board
	}
	return way
}

func labels(way []step) string {
	var all []string
	for _, s := range way {
		all = append(all, s.label)
	}
	return strings.Join(all, ", ")
}

// replayed returns the board after some moves, which must be legal.
func replayed(board string, pegs int, moves string) string {
	for label := range strings.SplitSeq(moves, ", ") {
		legal := stepsFrom(board, pegs)
		board = legal[slices.IndexFunc(legal, func(s step) bool { return s.label == label })].board
	}
	return board
}

// recurrence is the minimum: by search, and beyond that from the tower before.
func recurrence(discs int) int {
	if discs <= 8 {
		return distances(whole(discs, 3), 3)[whole(discs, 1)]
	}
	return 2*recurrence(discs-1) + 1
}

// expected returns the arguments that a question should have, from its givens alone.
func expected(t *testing.T, q question) []any {
	given := func(i int) int {
		n, _ := strconv.Atoi(fmt.Sprint(q.args[i]))
		return n
	}
	board := q.board.String()
	largestMove := func(way []step) int {
		return slices.IndexFunc(way, func(s step) bool { return s.board[0] != way[0].board[0] })
	}
	switch q.topic {
	case "legal":
		return []any{labels(stepsFrom(board, 3))}
	case "shortest":
		way := shortest(board, 3, q.goal)
		return []any{q.goal, len(way), labels(way)}
	case "minimums":
		checkRow(t, q, 1, func(discs int) any { return recurrence(discs) })
		return nil
	case "halfway":
		way := shortest(board, 3, q.goal)
		before := largestMove(way)
		if q.drawn.String() != way[before-1].board {
			t.Errorf("the drawing is %s, not %s", way[before-1].board, q.drawn)
		}
		return []any{q.goal, before}
	case "first":
		first := func(discs int) string { return shortest(whole(discs, given(1)), 3, given(2))[0].label }
		return []any{given(0), given(1), given(2), given(0) + 1, first(given(0)), first(given(0) + 1)}
	case "rhythm":
		var turns []int
		for i, s := range shortest(whole(given(0), 1), 3, 3) {
			if s.label[:1] == plain(q.args[1]) {
				turns = append(turns, i+1)
			}
		}
		return []any{given(0), plain(q.args[1]), turns[0], turns[1], turns[2], len(turns)}
	case "binary":
		bits := fmt.Sprintf("%b", given(1))
		disc := shortest(whole(given(0), 1), 3, 3)[given(1)-1].label[:1]
		return []any{given(0), given(1), bits, len(bits) - len(strings.TrimRight(bits, "0")), disc}
	case "recursion":
		way := shortest(whole(given(0), given(1)), 3, given(2))
		middle := way[largestMove(way)]
		return []any{given(0), given(1), given(2), given(0) - 1, middle.board[1:2], middle.label[:1]}
	case "growth":
		moves := recurrence(given(0))
		return []any{given(0), moves, int(math.Round(float64(moves) / 86400))}
	case "four-pegs":
		// Several routes are shortest, so the key's is replayed.
		way := locale.Strip(fmt.Sprint(q.args[2]))
		fewest, listed := len(shortest(board, 4, 4)), strings.Split(way, ", ")
		saved := len(shortest(board, 3, 3)) - fewest
		board = replayed(board, 4, way)
		if len(listed) != fewest || board != whole(len(board), 4) {
			t.Errorf("%v ends at %s", listed, board)
		}
		return []any{fewest, saved, way}
	}
	return expectedOfLesson(t, q, given)
}
