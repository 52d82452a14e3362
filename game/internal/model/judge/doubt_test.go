package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/model/movelist"
)

func says(t *testing.T, r Result, want string) {
	t.Helper()
	if text := english(r.Message) + " " + english(r.Notes...); !strings.Contains(text, want) {
		t.Errorf("%q lacks %q", text, want)
	}
}

// The names that a refusal lists, put in order, must make the list readable.
func TestAdviceAboutNamesWorks(t *testing.T) {
	for _, p := range []program{
		{pegs: "vermella,verda,blava", move: "Mou el disc {d} de la tija {f} a la tija {t}"},
		{pegs: "verde,azul,roxo", move: "Leve o disco {d} do pino {f} para o pino {t}"},
		{pegs: "левый,средний,правый", move: "Диск {d}: со стержня {f} на стержень {t}"},
		{pegs: "А,Б,В", move: "{f} -> {t}"},
		{pegs: "红,绿,蓝", move: "把{d}号盘从{f}柱移到{t}柱"},
		{pegs: "가,나,다", move: "원반 {d}: {f}에서 {t}로"},
		{pegs: "10,20,30", move: "from {f} to {t}"},
	} {
		t.Run(p.pegs, func(t *testing.T) {
			list, _ := p.print(4, textbook(4, 0, 2))
			r := expect(t, list, movelist.Options{}, "unreadable 0 discs 0 moves line 1")
			says(t, r, "calls the pegs "+strings.ReplaceAll(p.pegs, ",", ", "))
			if r.Fix != movelist.FixPegNames {
				t.Errorf("fix %q", r.Fix)
			}
			expect(t, list, movelist.Options{PegNames: strings.Split(p.pegs, ",")}, "optimal 4 discs 15 moves")
			says(t, expect(t, list, movelist.Options{PegNames: []string{"x", "y", "z"}}, "unreadable 0 discs 0 moves line 1"), "not the names that were given")
		})
	}
}

func TestUnknownWordsMayPutTheDestinationFirst(t *testing.T) {
	list := printed("auf {t} kommt der Stein vom {f}", "", 3, 2)
	if r := expect(t, list, movelist.Options{}, "unreadable 0 discs 0 moves line 1"); r.Fix != movelist.FixColumns {
		t.Errorf("fix %q", r.Fix)
	}
	expect(t, list, movelist.Options{Columns: []string{"to", "from"}}, "optimal 3 discs 7 moves")
}

func TestSeveralRuns(t *testing.T) {
	heights := []int{2, 3, 4}
	for _, p := range []program{
		{name: "answers", head: "n = {n}\n", move: "{f} -> {t}"},
		{name: "titles and totals", head: "Hanoi with {n} discs\n", move: "Move disc {d} from {f} to {t}", tail: "\nTotal: {m} moves\n\n"},
		{name: "unknown titles", head: "--- Versuch ---\n", move: "von {f} nach {t}"},
		{name: "counts", pegs: "1,2,3", head: "{m}\n", move: "{f} {t}"},
		{name: "blank lines", move: "{f} {t}", tail: "\n\n"},
		{name: "nothing between", move: "{f} -> {t}"},
		{name: "destinations", head: "Again\n", move: "Disc {d} to {t}"},
	} {
		t.Run(p.name, func(t *testing.T) {
			var list string
			var begins []int
			for _, discs := range heights {
				run, _ := p.print(discs, textbook(discs, 0, 2))
				list, begins = list+run, append(begins, 1+strings.Count(list, "\n"))
			}
			for _, discs := range []int{0, 4} {
				r := expect(t, list, movelist.Options{Discs: discs}, outcome(Unreadable, discs, 0, begins[1]))
				if r.Fix != movelist.FixRun || r.RunCount != 3 || r.Runs[1].Number != begins[2] {
					t.Errorf("fix %q for %d runs at %v", r.Fix, r.RunCount, r.Runs)
				}
			}
			for i, discs := range heights {
				says(t, expect(t, list, movelist.Options{Run: i + 1}, outcome(Optimal, discs, 1<<discs-1, 0)), fmt.Sprintf("run %d of 3", i+1))
			}
			says(t, expect(t, list, movelist.Options{Run: 4}, outcome(Unreadable, 0, 0, 0)), "no run 4")
		})
	}
}

// unswapped is the starter program with its second call the same as the first.
func unswapped(n, from, to int) []step {
	if n == 0 {
		return nil
	}
	half := unswapped(n-1, from, 3-from-to)
	return slices.Concat(half, []step{{n, from, to}}, half)
}

func TestFaultyRunsAreToldApart(t *testing.T) {
	p := program{head: "n = {n}\n", move: "{f} -> {t}"}
	first, _ := p.print(3, unswapped(3, 0, 2))
	second, _ := p.print(2, textbook(2, 0, 2))
	expect(t, first+second, movelist.Options{}, "unreadable 0 discs 0 moves line 9")
	expect(t, first+second, movelist.Options{Run: 1}, "illegal 3 discs 2 moves line 4")
	expect(t, first+second, movelist.Options{Run: 2}, "optimal 2 discs 3 moves")
}

func TestHeightOfAFaultyRecursion(t *testing.T) {
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			for _, discs := range []int{3, 4} {
				noLargest := slices.DeleteFunc(textbook(discs, 0, 2), func(s step) bool { return s.disc == discs })
				list, _ := p.print(discs, noLargest)
				if r := check(t, list, movelist.Options{}); r.Verdict != Unfinished || r.Discs != discs {
					t.Fatalf("without the largest: %s: %s\n%s", summary(r), english(r.Notes...), list)
				}
				// A name outside the vocabulary is known by varying, which this origin never does.
				if strings.Contains(p.move, "{f}") && !strings.Contains(p.pegs, "London") {
					list, _ = p.print(discs, unswapped(discs, 0, 2))
					if r := check(t, list, movelist.Options{}); r.Verdict != Illegal || r.Discs != discs || r.Moves != 2 {
						t.Fatalf("unswapped: %s: %s\n%s", summary(r), english(r.Notes...), list)
					}
				}
			}
		})
	}
}

func TestSourceOfTheHeight(t *testing.T) {
	for list, want := range map[string]Height{
		"A->B\nA->C\nB->C\n":                   HeightGuessed,
		"disc 1: A->C\n":                       HeightNamed,
		"2 discs\nA->B\n":                      HeightPrinted,
		"A: 3 2 1\nB:\nC:\nA->B\nA->C\nB->C\n": HeightPrinted,
	} {
		if r := check(t, list, movelist.Options{}); r.Height != want {
			t.Errorf("%q: got %d, want %d", list, r.Height, want)
		}
	}
	says(t, expect(t, "[3, 2, 1] [] []\nA->B\nA->C\nB->C\n", movelist.Options{}, "unfinished 3 discs 3 moves"), "board in line 1")
	expect(t, "A->C\nC->B\nB->A\nA->C\n", movelist.Options{}, "unfinished 3 discs 4 moves") // only the base case prints
}

func TestCrashLeads(t *testing.T) {
	for _, crash := range []string{
		"Traceback (most recent call last):\n  File \"h.py\", line 5, in h\n    h(n, a, c, b)\n    h(n, a, c, b)\n    h(n, a, c, b)\nRecursionError: too deep\n",
		"Exception in thread \"main\" java.lang.StackOverflowError\n", "Segmentation fault (core dumped)\n", "Uncaught RangeError: stack\n",
	} {
		for list, want := range map[string]string{
			"A -> C\n" + crash:                 "unfinished 1 discs 1 moves",
			crash + "A -> C\n":                 "unfinished 1 discs 1 moves",
			"A -> B\nA -> C\nB -> C\n" + crash: "unfinished 2 discs 3 moves",
			"3 discs\nA -> C\n" + crash:        "unfinished 3 discs 1 moves",
			crash:                              "unreadable 0 discs 0 moves",
		} {
			if text := english(expect(t, list, movelist.Options{}, want).Message); !strings.Contains(strings.Split(text, ".")[0], "with an error") {
				t.Errorf("%q does not lead with the crash", text)
			}
		}
		says(t, expect(t, "A -> C\n"+crash, movelist.Options{Discs: 1}, "optimal 1 discs 1 moves"), "error: see line 2")
	}
}

func TestFaultIsExplainedByWhatWasPrinted(t *testing.T) {
	const start = "Move disk 1 from A to C\nMove disk 2 from A to B\n"
	r := expect(t, start+"Move disk 1 from A to B\n", movelist.Options{Discs: 3}, "illegal 3 discs 2 moves line 3")
	says(t, r, "Disc 1 is on peg C, and the disc on top of peg A is 3. Disc 3 is larger than disc 2")
	says(t, check(t, start+"Move disk 1 from A to B\n", movelist.Options{}), "Disc 1 is on peg C. Peg A is empty")
	if !slices.Equal(r.DiscNames, []string{"1", "2", "3"}) {
		t.Errorf("discs %v", r.DiscNames)
	}
}

func TestOddLineIsAQuestionNotAFault(t *testing.T) {
	const list = "A -> C\nA -> B\nsomething from A to C\nC -> B\nA -> B\n"
	r := expect(t, list, movelist.Options{Discs: 3}, "unreadable 3 discs 2 moves line 3")
	says(t, r, "worded unlike the others")
	expect(t, list, movelist.Options{Discs: 3, SkipLines: []int{3}}, "illegal 3 discs 3 moves line 5")
}
