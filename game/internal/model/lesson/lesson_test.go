package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
)

// feedback returns everything that a step can say to a wrong answer.
func feedback(q *Step) (said []locale.Msg) {
	var wrong []float64
	switch q.Kind {
	case Number:
		wrong = []float64{-7}
		for _, likely := range q.slips {
			wrong = append(wrong, likely.answer.Number)
		}
	case Choice:
		for i := range q.Options {
			wrong = append(wrong, float64(i))
		}
	case Peg:
		wrong = []float64{1, 2, 3}
	case Move:
		wrong = []float64{12, 13, 21, 23, 31, 32}
	case Paint:
		wrong = []float64{111, 112, 121, 122, 211, 212, 221, 222}
	case Build:
		for position := range distances(q.Puzzle.Discs(), 3, 1) {
			digits, _ := strconv.ParseFloat(position, 64)
			wrong = append(wrong, digits)
		}
	}
	if q.Kind == Formula {
		_, advice := q.ReadFormula("2^(k+1)-1")
		said = append(said, q.Mark(Answer{}))
		if q.unsimplified {
			said = append(said, advice)
		}
		for _, likely := range q.slips {
			said = append(said, q.Mark(likely.answer))
		}
	}
	for _, order := range orders(len(q.Lines)) {
		if m := q.Mark(Answer{Order: order}); q.Kind == Order && !m.IsZero() {
			said = append(said, m.Args[1].(locale.Msg))
		}
	}
	for _, answer := range wrong {
		if m := q.Mark(answerOf(q, answer)); !m.IsZero() {
			said = append(said, m)
		}
	}
	return said
}

func TestStepsSayEveryMessageAndNoOther(t *testing.T) {
	used := map[string]bool{}
	var use func(arg any)
	use = func(arg any) {
		m, ok := arg.(locale.Msg)
		for _, lang := range locale.All {
			if locale.Incomplete(lang.Say(m)) {
				t.Fatalf("%s: %s", m.Key, lang.Say(m))
			}
		}
		used[m.Key] = true
		if ok && len(m.Args) > 5 {
			for _, inner := range m.Args[5:] {
				use(inner)
			}
		}
	}
	for seed := range 40 {
		for _, id := range IDs {
			l := New(id, strconv.Itoa(seed))
			said := []locale.Msg{l.Says("title"), l.Says("aim"), l.Says("summary")}
			for _, q := range slices.Concat(l.Introduction(), l.Steps()) {
				said = slices.Concat(said, feedback(q), q.Options, q.Lines, []locale.Msg{q.Says("ask"), q.Smaller, q.Note})
				for _, nudge := range q.nudges {
					said = append(said, q.Says(nudge.name))
				}
				for _, stage := range q.Stages {
					said = append(said, stage.Title, stage.Asked, stage.Shown)
				}
				if q.Kind != Tell {
					said = append(said, q.Says("why"))
				}
				if q.Table != nil {
					said = append(append(said, q.Table.head), q.Table.rows...)
				}
			}
			for _, m := range said {
				use(m)
			}
		}
	}
	for _, original := range locale.Originals() {
		if strings.HasPrefix(original.File, "lesson-") && !used[original.Key] {
			t.Errorf("no step says %s", original.Key)
		}
	}
}

func TestOnlyTheExplanationHoldsTheAnswer(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		q.args[0] = "§"
		for _, m := range slices.Concat(feedback(q), q.Options, []locale.Msg{q.Says("ask")}) {
			if strings.Contains(locale.English.Say(m)+locale.Spanish.Say(m), "§") {
				t.Fatalf("%s gives the answer away", m.Key)
			}
		}
	})
}

func TestDemonstrationsAreLegalUntilTheRefusedMove(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		position := q.Puzzle.Start.String()
		for _, m := range q.Demo.Moves {
			if !slices.Contains(hops(position, 3), hop{m.Disc, m.From, m.To}) {
				t.Fatalf("%s shows %v in %s", q.Key, m, position)
			}
			position = after(position, hop{m.Disc, m.From, m.To})
		}
		if m := q.Demo.Refused; m.Disc != 0 && (top(position, m.From) != m.Disc || slices.Contains(hops(position, 3), hop{m.Disc, m.From, m.To})) {
			t.Fatalf("%s refuses %v in %s", q.Key, m, position)
		}
		route, _ := q.Puzzle.Rule.Solve(q.Puzzle.Start, q.Puzzle.To)
		if q.Demo.From > q.Demo.Until || q.Demo.Moves == nil && q.Demo.Until > route.Len() {
			t.Fatalf("%s plays from %d to %d", q.Key, q.Demo.From, q.Demo.Until)
		}
	})
}

func TestACounterBesideAQuestionIsAtTheMoveThatItAsksAbout(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		if q.Before.Has("binary") && q.At < q.Demo.From {
			t.Fatalf("%s is about move %d, beside a counter at %d", q.Key, q.Demo.Until, q.At)
		}
	})
}

func TestTheTricksAcceptOnlyTheShortestRoute(t *testing.T) {
	for seed := range 12 {
		steps := New("tricks", strconv.Itoa(seed)).Steps()
		q := steps[len(steps)-1]
		best := shortest(5, q.Puzzle.From, q.Puzzle.To)
		for k, right := range best {
			g := game.NewGame(q.Puzzle)
			g.Open(count.Of(uint64(k)))
			for _, h := range hops(g.Position.String(), 3) {
				if err := g.Move(h.from, h.to); err != nil {
					t.Fatal(err)
				}
				if wrong := q.FirstWrongMove(g); wrong != map[bool]uint64{false: uint64(k + 1)}[h == right] {
					t.Fatalf("move %d, %v: move %d is the first that is wrong", k+1, h, wrong)
				}
				g.Undo()
			}
		}
	}
}

func TestNumbersAreReadAsPupilsWriteThem(t *testing.T) {
	wholly, roughly, bits := &Step{Answer: Answer{Number: 1}}, &Step{Answer: Answer{Number: 48.5}, Tolerance: 0.1, OneDecimal: true}, &Step{binary: true}
	for _, c := range []struct {
		step  *Step
		typed string // alternatives are separated by |
		want  []float64
		says  string
	}{
		{wholly, "1023|1.023|1,023|1 023|1\u00a0023|1\u202f023|1'023| 1023 |1023.|1023,0|01023", []float64{1023}, ""},
		{wholly, "2^10-1|2^10 − 1|2**10-1|2¹⁰−1|(2^10)-1|2^(10)–1|2*511+1|2·511 + 1|2x511+1|2(511)+1|2046/2|2046:2", []float64{1023}, ""},
		{wholly, "1023 moves|1.023 movimientos|T(10) = 1023|2·511+1=1023|1023 Veces", []float64{1023}, ""},
		{wholly, "1023 moviments|1.023 vegades|1023 cops|1023 crides|1023 posicions", []float64{1023}, ""},
		{roughly, "585 mil milions d'anys|585000 Milions d’anys|585 miliards|0,585 bilions de dies", []float64{585e9}, ""},
		{wholly, "1.048.575|1,048,575|1 048 575", []float64{1048575}, ""},
		{wholly, "2¹0-1|2ˆ10-1|2^^10-1|2^¹⁰-1|2⁽10)-1|2⁽⁹⁺¹⁾-1|2⁹⁺¹-1|2^{10}-1|１０２３|1024－1|２＾１０－１|T(10)＝1023|2⋅511+1", []float64{1023}, ""},
		{&Step{Answer: Answer{Number: 31}}, "2.15+1|2.(2^4-1)+1|2.2^4-1", []float64{31}, ""},
		{&Step{Answer: Answer{Number: 15}}, "3.5|2.15+1", nil, "only-whole"},
		{wholly, "2^3^2", []float64{512}, ""},
		{wholly, "-2^2|2-6", []float64{-4}, ""},
		{wholly, "7.000", []float64{7, 7000}, ""},
		{wholly, "12,1|7.5|1/3|0,125", nil, "only-whole"},
		{wholly, "| |seven|7 or 15|7 15|1,2,3|12,34,567|2^|(2|2)|1/0|9^9^9|7 hundred|7 hours|101₂|1½|1..023|=|\xff|" + strings.Repeat("(", 500), nil, "unreadable"},
		{roughly, "12,1|12.1|12'1|12,1 días|≈ 12.1 days|12,10", []float64{12.1}, ""},
		{roughly, "1,234.5|1.234,5|1 234,5", []float64{1234.5}, ""},
		{roughly, "0,125|0.125|.125", []float64{0.125}, ""},
		{roughly, "12.136", []float64{12.136, 12136}, ""},
		{roughly, "12,136", []float64{12136, 12.136}, ""},
		{roughly, "5.85e11|5,85E+11|5,85×10^11|585 billion|585 thousand million years|585 mil millones de años|0,585 billones", []float64{585e9}, ""},
		{roughly, "48|49", nil, "one-decimal"},
		{bits, "10110|010110|1 0 1 1 0|1 0110|１０１１０", []float64{10110}, ""},
		{bits, "22|16+4+2|", nil, "only-bits"},
	} {
		for typed := range strings.SplitSeq(c.typed, "|") {
			got, advice := c.step.Read(typed)
			near := func(a, b float64) bool { return math.Abs(a-b) <= math.Abs(b)*1e-12 }
			if !slices.EqualFunc(got, c.want, near) || strings.TrimPrefix(advice.Key, "lessons.") != c.says {
				t.Errorf("%q reads as %v, %q", typed, got, advice.Key)
			}
		}
	}
}

func TestWhatEitherLanguageWritesIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(0, 1<<52).Draw(t, "n")
		for _, lang := range locale.All {
			if got, _ := (&Step{Answer: Answer{Number: -5}}).Read(lang.Number(n)); !slices.Contains(got, float64(n)) {
				t.Fatalf("%s reads as %v", lang.Number(n), got)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("2¹⁰ − 1.023,5e+3 mil (7')")
	f.Fuzz(func(t *testing.T, typed string) {
		readings, advice := (&Step{Tolerance: 1}).Read(typed)
		if len(readings) > 2 || advice.IsZero() == (len(readings) == 0) || slices.ContainsFunc(readings, math.IsNaN) {
			t.Fatalf("%q reads as %v, %q", typed, readings, advice.Key)
		}
	})
}

func TestResumedProgressIsAlwaysPossible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := New(rapid.SampledFrom(IDs).Draw(t, "id"), "seed")
		saved := Progress{
			Marks: rapid.StringMatching(`[rw-]{0,14}(x[rw])?`).Draw(t, "marks"), At: rapid.Int().Draw(t, "at"),
			Shown: rapid.Bool().Draw(t, "shown"), Done: rapid.Bool().Draw(t, "done"),
		}
		if err := l.Resume(saved); (err == nil) == strings.Contains(saved.Marks, "x") {
			t.Fatalf("%+v is wrongly taken or refused", saved)
		}
		right, asked, total := l.Score()
		if l.At < 0 || l.At > len(l.Marks) || right > asked || asked > total || l.Done && asked < total || l.Step() == nil && !l.Done {
			t.Fatalf("%+v resumes as %+v", saved, l.Progress)
		}
	})
}

// Otherwise merging a pupil's codes from two computers would add questions, and lower the mark.
func TestEverySeedAsksTheSameQuestions(t *testing.T) {
	for _, id := range slices.Concat(IDs, Chapters) {
		asked := func(seed int) (ids []string) {
			for _, q := range New(id, strconv.Itoa(seed)).Steps() {
				if q.Scored() {
					ids = append(ids, q.ID)
				}
			}
			return slices.Sorted(slices.Values(ids))
		}
		first := asked(0)
		for seed := 1; seed < 30; seed++ {
			if got := asked(seed); !slices.Equal(got, first) {
				t.Fatalf("%s asks %v with one seed, and %v with another", id, first, got)
			}
		}
	}
}
