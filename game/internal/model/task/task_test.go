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

func recursion(steps string) Program {
	return tracetest.Recursion{Steps: steps}.Run
}

func mark(id, code string, program Program) *Report {
	a := Attempt{Task: id, Code: code, Lang: locale.English, Seed: 1}
	return Mark(a, tracetest.Trace(a.Request(), program)).Report()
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

// binary is the method that counts.
func binary() Program {
	return inHanoi(func(r *Run, n, source, spare, target int) {
		pegs := []int{source, spare, target}
		if n%2 == 0 {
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
		Count: returns("int", fewest), Loop: binary(), Adjacent: recursion("spt sp tps pt spt"),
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

// The programs of testdata run in the real Python. These would take it five seconds, or need only their records.
func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	const count = "\ndef count(n):"
	drawn := towersOf(Count, 1)[4].discs
	runsOut := func(line int) Program {
		return func(r *Run, _ ...int) { r.End(trace.Limit, line, "time") }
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
	for _, c := range []struct {
		id, code    string
		program     Program
		discs, line int
		says        string
	}{
		{Two, "", moves("12 32"), 2, 2, "Peg 3 is empty"},
		{Two, "", moves("02"), 2, 1, "There is no peg 0"},
		{Two, "", moves("12"), 2, 0, "ends after 1 move,"},
		{Two, "\ndef solve():", moves(""), 2, 2, "nothing calls it"},
		{Tower, hanoi, recursion("stp st"), 2, 5, "Which call is missing?"},
		{Tower, hanoi, recursion("stp pst st"), 2, 5, "Line 5 carries the smaller tower again"},
		{Tower, Skeleton(Tower, locale.English), inHanoi(func(*Run, int, int, int, int) {}), 1, 1, "hanoi moves no disc yet"},
		{Loop, "def hanoi(n, a, b, c):\n while n:\n  pass", runsOut(3), 1, 3, "after 5 seconds. It was still in the while of line 2"},
		{Count, "def contar(n):", returns("str", func(int) any { return "'1'" }), 1, 0, "contar(1) returns '1', which is not a number"},
		{Count, "'''\ndef count(n):\n'''\ndef contar(n): return 0", returns("int", func(int) any { return 0 }), 1, 0, "contar(1) returns 0"},
		{Count, count, returns("int", func(n int) any { return 1<<n - 1 + n/10 }), 10, 0, "returns 1,024, but 10 discs take 1,023 moves"},
		{Count, count, returns("int", func(int) any { return fewest(400) }), 1, 0, "returns 258224987808690858965591917"},
		{Count, count, returns("float", func(n int) any {
			if n == 64 {
				return "1.844674407370955e+19"
			}
			return fmt.Sprint(fewest(n), ".0")
		}), 64, 0, "lost its last digits"},
		{Count, count, twice, drawn, 3, "calls itself twice for the same answer"},
		{Count, count, func(r *Run, a ...int) {
			if a[0] > 10 {
				runsOut(3)(r)
			}
			returns("int", fewest)(r, a...)
		}, drawn, 3, "too many moves to count one by one"},
		{Free, "", prints("Hi\nA -> C\nA -> C\nB -> C\n"), 2, 4, "Line 4, move 2: Disc"},
		{Free, "", prints("3 discs\nA -> C\nA -> B\n"), 3, 0, "Judged with 3 discs. The program ends after 2 moves"},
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
			r := mark(Tower, hanoi, func(r *Run, a ...int) {
				if a[0] > 4 { // taller towers only take longer
					r.End(trace.Limit, 0, "stopped")
				}
				recursion(first+" st "+second)(r, a...)
			})
			r.Outcomes = r.Outcomes[:4]
			wrong := map[string]bool{"line 4": first != "stp", "line 6": second != "pst"}
			if r.Passed() != (!wrong["line 4"] && !wrong["line 6"]) {
				t.Fatalf("%s %s: passed is %v", first, second, r.Passed())
			}
			_, advice, _ := strings.Cut(strings.ToLower(said(r.First())), ". ")
			lit := fmt.Sprint("line ", r.First().Line)
			if !r.Passed() && (!wrong[lit] || !strings.Contains(advice, lit)) {
				t.Errorf("%s %s: %s", first, second, said(r.First()))
			}
		}
	}
}

func TestTheTallestTowersAreDrawnForEachRun(t *testing.T) {
	for id, want := range map[string]int{Count: 15, Tower: 6, Loop: 6, Adjacent: 2} {
		drawn := map[string]bool{}
		for seed := range 60 {
			drawn[fmt.Sprint(towersOf(id, seed))] = true
		}
		if len(drawn) < want {
			t.Errorf("%s only ever tries %v", id, drawn)
		}
	}
}

func TestOnlyTheTallestTowerMayRunOutOfTime(t *testing.T) {
	for _, c := range []struct {
		from   int
		limit  string
		passes bool
	}{{9, "time", true}, {9, "stopped", false}, {7, "time", false}} {
		r := mark(Tower, hanoi, func(r *Run, a ...int) {
			if a[0] >= c.from {
				r.End(trace.Limit, 2, c.limit)
			}
			tracetest.Right.Run(r, a...)
		})
		if r.Passed() != c.passes {
			t.Errorf("%+v: %s", c, said(r.First()))
		}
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
		if !Mark(a, text).Report().Passed() {
			b.Fatal("not passed")
		}
	}
}
