package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
)

// A step is a move as a pupil's program makes it. Pegs count from 0.
type step struct{ disc, from, to int }

// textbook is the recursion that pupils write. It owes nothing to the solver.
func textbook(n, from, to int) []step {
	if n == 0 {
		return nil
	}
	spare := 3 - from - to
	return slices.Concat(textbook(n-1, from, spare), []step{{n, from, to}}, textbook(n-1, spare, to))
}

// A program is the way one pupil prints moves. In its texts, {f}, {t} and {v}
// are the pegs left, reached and spare; {d}, {d0} and {l} the disc from 1, from
// 0 and as a letter; {i} and {i0} the step; {n} the discs; {m} the moves; {A},
// {B} and {C} the pegs' discs with spaces, {a}, {b} and {c} with commas; and
// {rows} a drawing of the board.
type program struct {
	name       string
	pegs       string // with commas; A,B,C if empty
	move       string
	head, tail string
	before     string // each move
	between    string // a line break if empty
	smallest   string // the base case's own print statement
}

// print returns the output and the line on which each move starts.
func (p program) print(discs int, steps []step) (string, []int) {
	names := strings.Split(p.pegs, ",")
	if p.pegs == "" {
		names = []string{"A", "B", "C"}
	}
	var stacks [3][]string
	for d := discs; d >= 1; d-- {
		stacks[0] = append(stacks[0], strconv.Itoa(d))
	}
	value := func(name string, i int, s step) (string, bool) {
		if peg := strings.Index("ABCabc", name); len(name) == 1 && peg >= 0 {
			return strings.Join(stacks[peg%3], []string{" ", ", "}[peg/3]), true
		}
		if at := slices.Index([]string{"f", "t", "v"}, name); at >= 0 {
			return names[[]int{s.from, s.to, (6 - s.from - s.to) % 3}[at]], true
		}
		if at := slices.Index([]string{"d", "d0", "i", "i0", "n", "m"}, name); at >= 0 {
			return strconv.Itoa([]int{s.disc, s.disc - 1, i + 1, i, discs, len(steps)}[at]), true
		}
		if name == "rows" {
			return drawing(stacks, discs), true
		}
		return string(rune('a' + s.disc - 1)), name == "l"
	}
	var out strings.Builder
	line := 1
	write := func(text string, i int, s step) {
		for j, part := range strings.Split(text, "{") {
			if name, rest, _ := strings.Cut(part, "}"); j > 0 {
				if part = "{" + part; name != "" {
					if filled, ok := value(name, i, s); ok {
						part = filled + rest
					}
				}
			}
			out.WriteString(part)
			line += strings.Count(part, "\n")
		}
	}
	whole := step{discs, 0, 2}
	write(p.head, 0, whole)
	var lines []int
	for i, s := range steps {
		if i > 0 {
			write(firstOf(p.between, "\n"), i, s)
		}
		if top := len(stacks[s.from]) - 1; top >= 0 {
			disc := stacks[s.from][top]
			stacks[s.from] = stacks[s.from][:top]
			stacks[s.to] = append(stacks[s.to], disc)
		}
		form := p.move
		if s.disc == 1 {
			form = firstOf(p.smallest, p.move)
		}
		write(p.before, i, s)
		lines = append(lines, line)
		write(form, i, s)
	}
	write(firstOf(p.tail, "\n"), len(steps), whole)
	return out.String(), lines
}

// drawing has a row for each level, with 0 where there is no disc.
func drawing(stacks [3][]string, discs int) string {
	var rows []string
	for level := discs - 1; level >= 0; level-- {
		cells := []string{"0", "0", "0"}
		for peg, stack := range stacks {
			if level < len(stack) {
				cells[peg] = stack[level]
			}
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, "\n")
}

func firstOf(text, otherwise string) string {
	if text == "" {
		return otherwise
	}
	return text
}

func check(t testing.TB, list string, options movelist.Options) Result {
	t.Helper()
	result, err := Check(strings.NewReader(list), 0, options)
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range locale.All {
		if text := lang.Say(result.Message) + lang.Join(result.Notes...); result.Message.IsZero() || locale.Incomplete(text) {
			t.Errorf("incomplete message %q", text)
		}
	}
	return result
}

func english(messages ...locale.Msg) string { return locale.Strip(locale.English.Join(messages...)) }

// summary is what tests compare: "illegal 4 discs 3 moves line 5".
func summary(r Result) string {
	return outcome(r.Verdict, r.Discs, int(r.Moves), r.Fault.Number)
}

func outcome(verdict Verdict, discs, moves, line int) string {
	text := fmt.Sprintf("%s %d discs %d moves", verdict, discs, moves)
	if line > 0 {
		text += fmt.Sprintf(" line %d", line)
	}
	return text
}

func expect(t *testing.T, list string, options movelist.Options, want string) Result {
	t.Helper()
	r := check(t, list, options)
	if got := summary(r); got != want {
		t.Errorf("got %s, want %s\n%s %s\n%.300s", got, want, english(r.Message), english(r.Notes...), list)
	}
	return r
}
