package worksheet

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
)

// The brute force below knows only the rules. A board is one peg digit per disc, largest first.

type step struct{ label, board string }

func steps(board string, pegs int) (legal []step) {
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
			for _, s := range steps(queue[0], pegs) {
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
		legal := steps(board, pegs)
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

// recurrence is the minimum for towers too tall to search.
func recurrence(discs int) (moves int) {
	for range discs {
		moves = 2*moves + 1
	}
	return moves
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
		return []any{labels(steps(board, 3))}
	case "shortest":
		way := shortest(board, 3, q.goal)
		return []any{q.goal, len(way), labels(way)}
	case "minimums":
		for i, discs := range q.table[0] {
			want := recurrence(int(discs))
			if discs <= 8 {
				want = len(shortest(whole(int(discs), 1), 3, 3))
			}
			if int(q.table[1][i]) != want {
				t.Errorf("%d discs take %d moves, not %d", discs, want, q.table[1][i])
			}
		}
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
			if s.label[:1] == q.args[1] {
				turns = append(turns, i+1)
			}
		}
		return []any{given(0), q.args[1], turns[0], turns[1], turns[2], len(turns)}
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
		for _, label := range listed {
			legal := steps(board, 4)
			board = legal[slices.IndexFunc(legal, func(s step) bool { return s.label == label })].board
		}
		if len(listed) != fewest || board != whole(len(board), 4) {
			t.Errorf("%v ends at %s", listed, board)
		}
		return []any{fewest, saved, way}
	}
	t.Fatalf("no check for %s", q.topic)
	return nil
}

func TestEveryAnswerIsWhatBruteForceGives(t *testing.T) {
	for seed := range 200 {
		for _, q := range questions(strconv.Itoa(seed)) {
			if got, want := locale.Strip(fmt.Sprintln(q.args...)), fmt.Sprintln(expected(t, q)...); got != want {
				t.Fatalf("seed %d, %s: got %swant %s", seed, q.topic, got, want)
			}
		}
	}
}

func TestOnlyTheKeyHasAnswers(t *testing.T) {
	for _, lang := range locale.All {
		sheet, key := New(lang, "T", "oak", false), New(lang, "T", "oak", true)
		if locale.Incomplete(fmt.Sprint(sheet, key)) || len(sheet.Blocks) != 10 {
			t.Fatalf("%s: %v %v", lang, sheet, key)
		}
		for i, block := range sheet.Blocks {
			if block.Answer != "" || key.Blocks[i].Answer == "" || block.Text != key.Blocks[i].Text {
				t.Errorf("%s, question %d: %v against %v", lang, i+1, block, key.Blocks[i])
			}
		}
		if blanks := strings.Join(sheet.Blocks[2].Table[1][1:], ""); blanks != "" || key.Blocks[2].Table[1][3] != "7" {
			t.Errorf("%s: tables %v and %v", lang, sheet.Blocks[2].Table, key.Blocks[2].Table)
		}
		if drawing := sheet.Blocks[3].Boards[1][0]; drawing != "3  0" || key.Blocks[3].Boards[1][0] == drawing {
			t.Errorf("%s: the board to draw on is %q", lang, drawing)
		}
	}
}

func TestTheSeedFixesTheSheet(t *testing.T) {
	sheet := func(seed string) []Block { return New(locale.English, "", seed, true).Blocks }
	first, again, other := sheet("oak"), sheet("oak"), sheet("elm")
	if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, other) {
		t.Error("one seed must give one sheet, and another seed another")
	}
}
