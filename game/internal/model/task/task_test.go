package task

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
	"hanoi/game/internal/model/trace/tracetest"
)

type (
	Program = tracetest.Program
	Run     = tracetest.Run
)

const hanoi = tracetest.HanoiCode

func recursion(base int, steps string) Program {
	return tracetest.Recursion{Base: base, Steps: steps}.Run
}

func mark(id, code string, program Program) *Report {
	a := Attempt{Task: id, Code: code, Lang: locale.English, Seed: 1}
	return Mark(a, Terms{}, tracetest.Trace(a.Request(), program)).Report()
}

func said(o *Outcome) string { return locale.Strip(locale.English.Say(o.Message)) }

// moves is a program that makes moves such as "12 13", one to a line.
func moves(pairs string) Program {
	return func(r *Run, _ ...int) {
		for i, pair := range strings.Fields(pairs) {
			r.Move(i+1, pair[:1], pair[1:])
		}
	}
}

// inHanoi is a function with a body that does not recurse.
func inHanoi(body func(r *Run, n, source, spare, target int)) Program {
	return func(r *Run, a ...int) { r.Call(0, "hanoi", a, func() { body(r, a[0], a[1], a[2], a[3]) }) }
}

// binary is the method that counts, which goes the wrong way for even towers unless it minds their parity.
func binary(mindsParity bool) Program {
	return inHanoi(func(r *Run, n, source, spare, target int) {
		pegs := []int{source, spare, target}
		if n%2 == 0 && mindsParity {
			pegs = []int{source, target, spare}
		}
		for k := 1; k < 1<<n; k++ {
			r.Move(3, pegs[k&(k-1)%3], pegs[(k|(k-1)+1)%3])
		}
	})
}

// withTwo is a program for Three, whose steps are moves or calls of the given function.
func withTwo(steps ...[]int) Program {
	return func(r *Run, _ ...int) {
		for i, s := range steps {
			if len(s) == 2 {
				r.Move(i+1, s[0], s[1])
				continue
			}
			r.Call(i+1, "mover_dos", s, func() {
				r.Move(i+1, s[0], s[1])
				r.Move(i+1, s[0], s[2])
				r.Move(i+1, s[1], s[2])
			})
		}
	}
}

func returns(kind string, value func(n int) any) Program {
	return func(r *Run, a ...int) { r.Record("value", kind, value(a[0])) }
}

func fewest(n int) any {
	return new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), uint(n)), big.NewInt(1))
}

func prints(text string) Program {
	return func(r *Run, _ ...int) {
		number := 1
		for line := range strings.Lines(text) {
			number++
			r.Record("print", number, line)
		}
	}
}

func TestEveryTaskCanBePassed(t *testing.T) {
	for id, program := range map[string]Program{
		Two: moves("12 13 23"), Three: withTwo([]int{1, 3, 2}, []int{1, 3}, []int{2, 1, 3}), Tower: tracetest.Right.Run,
		Count: returns("int", fewest), Loop: binary(true), Adjacent: recursion(0, "spt sp tps pt spt"),
		Free: prints("Hanoi\nA -> B\nA -> C\nB -> C\n"),
	} {
		if r := mark(id, "", program); !r.Passed() || r.Longer() != nil {
			t.Errorf("%s: %s, or longer in %v", id, said(r.First()), r.Longer())
		}
		if r := mark(id, "", func(*Run, ...int) {}); r.Passed() {
			t.Errorf("%s is passed by doing nothing", id)
		}
		for _, lang := range locale.All {
			if texts := lang.Join(append(Hints(id), Title(id), Statement(id))...) + Skeleton(id, lang); len(Hints(id)) < 3 || locale.Incomplete(texts) {
				t.Errorf("%s lacks words in %s: %s", id, lang, texts)
			}
		}
	}
}

func TestALongerSolutionPassesAndIsNoticed(t *testing.T) {
	r := mark(Two, "", moves("13 32 13 23"))
	if longer := r.Longer(); !r.Passed() || longer == nil || longer.Minimum != 3 {
		t.Errorf("passed: %v, longer: %+v", r.Passed(), longer)
	}
}

func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	const count = "\ndef count(n):"
	fails := func(line int, kind, message string) Program {
		return func(r *Run, _ ...int) { r.Fail(line, kind, message) }
	}
	var twice Program
	calls := 0
	twice = func(r *Run, a ...int) {
		r.Call(3, "count", a, func() {
			if calls++; calls > 5000 {
				r.End(trace.Limit, 3, "time")
			}
			if a[0] > 1 {
				twice(r, a[0]-1)
				twice(r, a[0]-1)
			}
		})
		r.Record("value", "int", fewest(a[0]))
	}
	var same Program
	same = func(r *Run, a ...int) { r.Call(4, "hanoi", a, func() { same(r, a...) }) }
	for _, c := range []struct {
		id, code    string
		program     Program
		discs, line int
		says        string
	}{
		{Two, "", moves("13 13"), 2, 2, "Line 2, move 2: Disc b is larger than disc a"},
		{Two, "", moves("12 32"), 2, 2, "Peg 3 is empty"},
		{Two, "", moves("02"), 2, 1, "There is no peg 0"},
		{Two, "", moves("1'C'"), 2, 1, "There is no peg 'C'"},
		{Two, "", moves("13 12 32"), 2, 0, "ends on peg 2 and the goal is peg 3"},
		{Two, "", moves("12"), 2, 0, "ends after 1 move,"},
		{Two, "", moves("12 13 23 31"), 2, 4, "After 3 moves the tower was on peg 3"},
		{Three, "movetwo(1, 3, 2)", fails(1, "NameError", "name 'movetwo' isn't defined"), 3, 1, "Did you mean move_two?"},
		{Three, "move_two(1, 2)", fails(1, "TypeError", "move_two() takes 3 positional arguments but 2 were given"), 3, 1, "move_two takes 3 arguments, and here it has 2"},
		{Two, "", prints("1 -> 2\n"), 2, 2, "print only writes text"},
		{Two, "\ndef solve():", moves(""), 2, 2, "nothing calls it"},
		{Two, "\ndef move(a, b):", prints("1 -> 2\n"), 2, 2, "Delete yours"},
		{Three, "", moves("13 12 32 13 21 23 13"), 3, 0, "let move_two carry"},
		{Three, "", withTwo([]int{1, 2, 3}, []int{1, 3}), 3, 2, "Where should line 1 have left"},
		{Three, "", withTwo([]int{1, 3, 2}, []int{1, 3}), 3, 2, "Which call is missing?"},
		{Tower, hanoi, recursion(1, "stp st pst"), 1, 1, "With 1 disc, nothing moves. A call with 1 disc ends without moving"},
		{Tower, hanoi, recursion(-1, "stp st pst"), 1, 5, "Line 5 makes a move in a call with 0 discs"},
		{Tower, strings.Replace(hanoi, "if n == 0:\n        return", "# nothing\n    # stops it", 1), recursion(99, "stp st pst"), 1, 4, "got to n = -1. It needs a base case"},
		{Tower, strings.Replace(hanoi, "n == 0", "n == 99", 1), recursion(99, "stp st pst"), 1, 4, "never meets its base case, on line 2"},
		{Tower, strings.Replace(hanoi, "return", "pass", 1), recursion(99, "stp st pst"), 1, 2, "End the case with return. hanoi has got to n = -1"},
		{Tower, hanoi, same, 1, 4, "no less than before"},
		{Tower, hanoi, recursion(0, "st stp pst"), 2, 4, "Line 4 moves a disc before"},
		{Tower, hanoi, recursion(0, "stp st"), 2, 5, "Which call is missing?"},
		{Tower, hanoi, recursion(0, "stp pst st"), 2, 6, "Line 5 carries the smaller tower again"},
		{Tower, hanoi, recursion(0, "stp sp tps"), 1, 5, "the target is the last number"},
		{Tower, hanoi, inHanoi(func(r *Run, _, _, _, _ int) { r.Move(2, 1, 3) }), 1, 2, "In hanoi(1, 1, 3, 2), should line 2"},
		{Tower, hanoi, inHanoi(func(r *Run, _, s, _, t int) { r.Move(2, s, t) }), 2, 0, "Which function could carry"},
		{Tower, Skeleton(Tower, locale.English), inHanoi(func(*Run, int, int, int, int) {}), 1, 1, "hanoi moves no disc yet"},
		{Tower, hanoi, inHanoi(func(*Run, int, int, int, int) {}), 1, 5, "never gets to this move"},
		{Tower, hanoi, inHanoi(func(r *Run, _, _, _, _ int) { r.Record("print", 5, "1 3\n") }), 1, 5, "print only writes text"},
		{Tower, hanoi, returns("list", func(int) any { return "[(1, 3)]" }), 1, 1, "returns a value, but moves no disc"},
		{Tower, "def torre(n):", fails(0, "NameError", "name 'hanoi' isn't defined"), 1, 1, "Keep that name"},
		{Tower, hanoi, fails(0, "TypeError", "takes 3 positional arguments but 4 were given"), 1, 1, "four parameters"},
		{Tower, hanoi, func(r *Run, _ ...int) { r.End(trace.Input, 7, "n?") }, 1, 7, "no use for input"},
		{Loop, hanoi, tracetest.Right.Run, 1, 4, "without recursion"},
		{Loop, hanoi, binary(false), 2, 0, "when n is even"},
		{Loop, hanoi, func(r *Run, _ ...int) { r.End(trace.Limit, 3, "time") }, 1, 3, "after 5 seconds. Is there a loop"},
		{Adjacent, hanoi, tracetest.Right.Run, 1, 5, "in two steps"},
		{Adjacent, hanoi, recursion(0, "spt sp spt pt spt"), 2, 5, "Line 6 takes the smaller tower from peg 1, but it is on peg 3"},
		{Count, count, returns("NoneType", func(int) any { return "None" }), 1, 2, "count(1) returns nothing"},
		{Count, "def contar(n):", returns("str", func(int) any { return "'1'" }), 1, 1, "contar(1) returns '1', which is not a number"},
		{Count, count, returns("int", func(n int) any { return 2*n - 1 }), 3, 2, "count(3) returns 5, but 3 discs take 7 moves"},
		{Count, count + "\n # return it\n return 2^n - 1", returns("int", func(n int) any { return 2 ^ (n - 1) }), 1, 4, "that is written **"},
		{Count, count + "\n # 2^n - 1\n return(2*n - 1)", returns("int", func(n int) any { return 2*n - 1 }), 3, 4, "Count the trips"},
		{Count, count + "\n 'We return 2^n - 1'\n return 2*n - 1", returns("int", func(n int) any { return 2*n - 1 }), 3, 4, "Count the trips"},
		{Count, "'''\ndef count(n):\n'''\ndef contar(n): return 0", returns("int", func(int) any { return 0 }), 1, 4, "contar(1) returns 0"},
		{Count, count, returns("int", func(n int) any { return 1<<n - 1 + n/10 }), 10, 2, "returns 1,024, but 10 discs take 1,023 moves"},
		{Count, count, returns("int", func(int) any { return fewest(400) }), 1, 2, "returns 258224987808690858965591917"},
		{Count, count, returns("float", func(n int) any {
			if n == 64 {
				return "1.844674407370955e+19"
			}
			return fmt.Sprint(fewest(n), ".0")
		}), 64, 2, "lost its last digits"},
		{Count, count, returns("int", func(n int) any {
			if n == 64 {
				return "18446744073709551616"
			}
			return fewest(n)
		}), 64, 2, "lost its last digits"},
		{Count, count, twice, trialsOf(Count, 1)[4].discs, 3, "calls itself twice for the same answer"},
		{Free, "", prints("Hi\nA -> C\nA -> C\nB -> C\n"), 2, 4, "Line 4, move 2: Disc"},
		{Free, "", moves("13 13 23"), 2, 2, "Line 2, move 2: Disc"},
		{Free, "", prints("3 discs\nA -> C\nA -> B\n"), 3, 0, "Judged with 3 discs. The program ends after 2 moves"},
		{Free, "\n\nprint('From {a} to {c}')", prints(strings.Repeat("From {a} to {c}\n", 3)), 2, 3, "{a} is printed just as it is written"},
		{Free, hanoi + "# this takes a while", func(r *Run, _ ...int) {
			tracetest.Right.Run(r, 3, 1, 2, 3)
			r.End(trace.Limit, 5, "moves")
		}, 3, 5, "Try a smaller tower"},
		{Free, "", prints("Hello\n"), 0, 0, "No moves were found"},
	} {
		o := mark(c.id, c.code, c.program).First()
		if o.Passed || o.Discs != c.discs || o.Line != c.line || !strings.Contains(said(o), c.says) {
			t.Errorf("%s, %d discs, line %d: %q; want %d, %d: %q", c.id, o.Discs, o.Line, said(o), c.discs, c.line, c.says)
		}
		if text := locale.Spanish.Say(o.Message); locale.Incomplete(text) {
			t.Errorf("in Spanish: %s", text)
		}
	}
}

func TestOfEveryChoiceOfPegsOnlyTheRightOnePassesAndTheFirstWrongLineIsNamed(t *testing.T) {
	var calls []string
	for i := range 27 {
		calls = append(calls, string([]byte{"spt"[i/9], "spt"[i/3%3], "spt"[i%3]}))
	}
	for _, first := range calls {
		for _, second := range calls {
			r := mark(Tower, hanoi, recursion(0, first+" st "+second))
			wrong := map[string]bool{"line 4": first != "stp", "line 6": second != "pst"}
			if r.Passed() != (!wrong["line 4"] && !wrong["line 6"]) {
				t.Fatalf("%s %s: passed is %v", first, second, r.Passed())
			}
			_, advice, _ := strings.Cut(strings.ToLower(said(r.First())), ". ")
			named := wrong["line 4"] && strings.Contains(advice, "line 4") || wrong["line 6"] && strings.Contains(advice, "line 6")
			if !r.Passed() && !named {
				t.Errorf("%s %s: %s", first, second, said(r.First()))
			}
		}
	}
}

func TestATableOfAnswersDoesNotPassCount(t *testing.T) {
	heights := map[string]bool{}
	for seed := range 40 {
		heights[Attempt{Task: Count, Lang: locale.English, Seed: seed}.Request().Trials[4].Call] = true
	}
	if len(heights) < 15 {
		t.Errorf("only %v are ever asked", heights)
	}
}

func TestEachLimitHasItsWordsAndLeavesLaterTowersUntried(t *testing.T) {
	seen := map[string]bool{}
	for _, limit := range trace.Limits {
		r := mark(Tower, hanoi, func(r *Run, a ...int) {
			if a[0] == 3 {
				r.End(trace.Limit, 2, limit)
			}
			tracetest.Right.Run(r, a...)
		})
		text := said(r.First())
		if r.Passed() || r.First().Discs != 3 || r.Outcomes[3].Trial != nil || seen[text] || locale.Incomplete(text) {
			t.Errorf("%s: %s", limit, text)
		}
		seen[text] = true
	}
}

func TestAProgramIsToldFromItsOutput(t *testing.T) {
	for text, want := range map[string]bool{
		hanoi: true, "for a, b in moves:\n  show(a, b)": true, `print("A -> C")`: true,
		"A -> C": false, "for 3 discs:\nA -> C": false, "move(1, 3)": false, "Traceback (most recent call last):\n  print(x)": false,
	} {
		if LooksLikePython(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// A pupil tries their function in a loop, which prints in every trial.
func BenchmarkMarkingAProgramThatPrintsMuch(b *testing.B) {
	a := Attempt{Task: Count, Code: "def count(n):\n    return 2**n - 1\nfor n in range(10000):\n    print(n)", Lang: locale.English}
	text := tracetest.Trace(a.Request(), func(r *Run, args ...int) {
		prints(strings.Repeat("1\n", 10000))(r)
		returns("int", fewest)(r, args...)
	})
	for b.Loop() {
		if !Mark(a, Terms{}, text).Report().Passed() {
			b.Fatal("not passed")
		}
	}
}
