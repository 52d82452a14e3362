package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
)

func plain(value any) string { return locale.Strip(fmt.Sprint(value)) }

// checkRow compares a row of a table with what follows from the first, in which a disc stands for its size.
func checkRow(t *testing.T, q question, index int, want func(given int) any) {
	for i, given := range q.table[0].cells {
		n, err := strconv.Atoi(plain(given))
		if err != nil {
			n = int(plain(given)[0]-'a') + 1
		}
		if got := plain(q.table[index].cells[i]); got != plain(want(n)) {
			t.Errorf("%s has %s under %v, want %v", q.topic, got, given, want(n))
		}
	}
}

func (s step) disc() string { return s.label[:1] }
func (s step) to() string   { return s.label[len(s.label)-1:] }
func (s step) hop() string  { return s.label[3:4] + s.to() }

func turnsOf(way []step, disc string) (turns []int) {
	for i, s := range way {
		if s.disc() == disc {
			turns = append(turns, i+1)
		}
	}
	return turns
}

// circleOf returns the way round that a disc's first move goes.
func circleOf(way []step, disc string) string {
	if strings.Contains(oneWay, way[turnsOf(way, disc)[0]-1].hop()) {
		return "1→2→3→1"
	}
	return "1→3→2→1"
}

// shortestUsing searches forwards, with only some of the moves between pegs.
func shortestUsing(hops, board string, goal int) []step {
	found := map[string][]step{board: {}}
	for queue := []string{board}; len(queue) > 0; queue = queue[1:] {
		for _, s := range stepsFrom(queue[0], 3) {
			if found[s.board] == nil && strings.Contains(hops, s.hop()) {
				found[s.board], queue = append(slices.Clone(found[queue[0]]), s), append(queue, s.board)
			}
		}
	}
	return found[whole(len(board), goal)]
}

const nextDoor, oneWay = "12 21 23 32", "12 23 31"

func expectedOfLesson(t *testing.T, q question, given func(int) int) []any {
	board, tall := q.board.String(), shortest(whole(8, 1), 3, 3)
	set := func() []step { return shortest(whole(given(0), given(1)), 3, given(2)) }
	switch q.topic {
	case "illegal":
		onto, covered, _ := strings.Cut(plain(q.args[0]), ", ")
		top := func(peg string) string { return string(rune('a' + len(board) - 1 - strings.LastIndex(board, peg))) }
		first, second := step{label: onto}, step{label: covered}
		if top(first.hop()[:1]) != first.disc() || top(first.to()) > first.disc() || top(second.to()) < second.disc() ||
			board[len(board)-1-int(covered[0]-'a')] != second.hop()[0] || top(second.hop()[:1]) == second.disc() {
			t.Errorf("%s in %s do not break one rule each", q.args[0], board)
		}
		return []any{plain(q.args[0]), top(first.to()), top(second.hop()[:1])}
	case "replay":
		if board = replayed(board, 3, plain(q.args[0])); board != q.drawn.String() {
			t.Errorf("the drawing is %s, not %s", board, q.drawn)
		}
		return []any{plain(q.args[0]), labels(stepsFrom(board, 3))}
	case "neighbours":
		return []any{given(0), recurrence(given(0)), recurrence(given(0) + 1), recurrence(given(0) - 1)}
	case "no-shorter":
		return []any{given(0), recurrence(given(0)) - 2, given(0) - 1, recurrence(given(0) - 1), recurrence(given(0))}
	case "carry-on":
		return []any{"a" + plain(q.args[0])[1:], labels(shortest(board, 3, q.goal)[:4])}
	case "circuit":
		way := set()
		checkRow(t, q, 1, func(turn int) any { return way[turnsOf(way, "a")[turn-1]-1].to() })
		return []any{given(0), given(1), given(2), circleOf(way, "a")}
	case "colours":
		return []any{given(0), given(1), given(2), 6 - given(1) - given(2), set()[0].to(), locale.M("worksheet.colour-" + strconv.Itoa(given(0)%2))}
	case "term":
		turns := turnsOf(shortest(whole(9, 1), 3, 3), plain(q.args[0]))
		if turns[given(1)-1] != given(3)*given(1)-given(2) {
			t.Errorf("the nth term of %v is not %dn − %d", turns, given(3), given(2))
		}
		return []any{plain(q.args[0]), given(1), turns[0], turns[2] - turns[1], turns[given(1)-1]}
	case "beats":
		checkRow(t, q, 1, func(k int) any { return tall[k-1].disc() })
		return nil
	case "shares":
		way := shortest(whole(given(0), 1), 3, 3)
		checkRow(t, q, 1, func(disc int) any { return len(turnsOf(way, string(rune('a'+disc-1)))) })
		return []any{given(0), len(way)}
	case "count":
		checkRow(t, q, 1, func(k int) any { return fmt.Sprintf("%b", k) })
		checkRow(t, q, 2, func(k int) any { return tall[k-1].disc() })
		return nil
	case "read":
		k, _ := strconv.ParseInt(plain(q.args[0]), 2, 64)
		return []any{q.args[0], k, tall[k-1].disc(), len(turnsOf(tall[:k-1], tall[k-1].disc()))}
	case "lands":
		way, k := set(), given(3)
		disc := way[k-1].disc()
		return []any{given(0), given(1), given(2), k, fmt.Sprintf("%b", k), circleOf(way, disc), len(turnsOf(way[:k], disc)), way[k-1].label}
	case "calls":
		return []any{given(0), given(1), 6 - given(1) - given(3), given(3), given(0) - 1}
	case "tree":
		for _, call := range callsOf(3, given(0), given(1), given(2)) {
			answerHas(t, q, call)
		}
		return []any{given(0), 6 - given(0) - given(2), given(2), given(3), len(callsOf(given(3), 1, 2, 3))}
	case "extra":
		return []any{given(0), given(1), given(0) * int(math.Round(float64(recurrence(12+given(1)))/float64(recurrence(12))))}
	case "wheat":
		last, total := 1, 1
		for range given(0) - 1 {
			last, total = 2*last, total+2*last
		}
		return []any{given(0), given(0) - 1, last, total}
	case "robot":
		discs := int(math.Log2(float64(3600*given(0) + 1)))
		return []any{given(0), 3600 * given(0), discs, recurrence(discs), recurrence(discs + 1)}
	case "positions":
		checkRow(t, q, 1, func(discs int) any { return len(distances(whole(discs, 3), 3)) })
		return nil
	case "park":
		return []any{given(0), given(0) - 3, recurrence(given(0) - 3), 2*len(shortest("111", 4, 4)) + recurrence(given(0)-3)}
	case "map":
		way := shortest("11", 3, 3)
		answerHas(t, q, fmt.Sprintf("11, %s, %s, %s", way[0].board, way[1].board, way[2].board))
		for position := range distances("33", 3) {
			for _, s := range stepsFrom(position, 3) {
				if s.disc() == "b" && position < s.board {
					answerHas(t, q, position+"–"+s.board)
				}
			}
		}
		return nil
	case "next-door", "one-way":
		way := shortestUsing(map[string]string{"next-door": nextDoor, "one-way": oneWay}[q.topic], board, q.goal)
		return []any{q.goal, len(way), labels(way)}
	case "next-door-table":
		checkRow(t, q, 1, func(discs int) any { return int(math.Pow(3, float64(discs))) - 1 })
		return nil
	case "ternary":
		k, _ := strconv.ParseInt(plain(q.args[1]), 3, 64)
		return []any{k, q.args[1], shortestUsing(nextDoor, "1111", 3)[k-1].disc()}
	case "false-base":
		return []any{given(0), given(0)*2 - 3}
	case "no-base", "prove", "false-step", "prove-twins": // arguments, which no search can judge
		return nil
	}
	t.Fatalf("no check for %s", q.topic)
	return nil
}

func callsOf(n, source, spare, target int) []string {
	if n == 0 {
		return nil
	}
	call := fmt.Sprintf("hanoi(%d, %d, %d, %d)", n, source, spare, target)
	return slices.Concat([]string{call}, callsOf(n-1, source, target, spare), callsOf(n-1, spare, source, target))
}

func answerHas(t *testing.T, q question, phrase string) {
	for _, lang := range locale.All {
		if answer := q.block(lang, true).Answer; !strings.Contains(answer, phrase) {
			t.Errorf("%q lacks %q", answer, phrase)
		}
	}
}

func TestEveryAnswerIsWhatBruteForceGives(t *testing.T) {
	for seed := range 60 {
		for _, id := range lesson.IDs {
			for _, q := range exercises(id, strconv.Itoa(seed)) {
				if got, want := locale.Strip(fmt.Sprintln(q.args...)), fmt.Sprintln(expected(t, q)...); got != want {
					t.Fatalf("seed %d, %s: got %swant %s", seed, q.topic, got, want)
				}
			}
		}
	}
}
