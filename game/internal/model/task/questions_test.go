package task

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/trace/tracetest"
)

// checkQuestions holds the questions about any program to what a fair one needs.
func checkQuestions(t *testing.T, title string, r *Report) {
	t.Helper()
	if asks := r.Task == Tower && r.Passed(); asks != (len(r.Questions) == 2) {
		t.Errorf("%s has the questions %+v", title, r.Questions)
	}
	for _, q := range r.Questions {
		_, err := strconv.Atoi(q.Right)
		distinct := slices.Compact(slices.Sorted(slices.Values(q.Options)))
		if err != nil && (len(distinct) < 4 || len(distinct) != len(q.Options) || !slices.Contains(distinct, q.Right)) || q.About == 0 {
			t.Errorf("%s: %+v", title, q)
		}
		for _, lang := range locale.All {
			told := DescribeAnswer(handin.ProgramQuestion{Kind: q.Kind, About: q.About})
			if text := lang.Join(q.Says("ask"), q.Says("hint"), q.Says("why"), told); locale.Incomplete(text) {
				t.Errorf("%s: %s", title, text)
			}
		}
	}
}

func TestTheAnswersAboutTheUsualRecursionAreThoseOfTheMathematics(t *testing.T) {
	asked, places := map[string]bool{}, map[int]bool{}
	for seed := range 40 {
		a := Attempt{Task: Tower, Code: hanoi, Seed: seed}
		questions := Mark(a, tracetest.Trace(a.Request(), tracetest.Right.Run)).Report().Questions
		call, open := questions[0], questions[1]
		args := regexp.MustCompile(`\d`).FindAllString(call.Call, -1)
		if want := fmt.Sprintf("hanoi(%c, %s, %s, %s)", args[0][0]-1, args[1], args[3], args[2]); call.Right != want || call.Line() != 4 {
			t.Errorf("%+v, want %s", call, want)
		}
		// Move k is made by the call for disc 1 + the zeros that end k.
		if want := int(open.Call[len("hanoi(")]-'0') - bits.TrailingZeros(uint(open.About)); open.Right != strconv.Itoa(want) {
			t.Errorf("%+v, want %d", open, want)
		}
		asked[call.Right+open.Right], places[slices.Index(call.Options, call.Right)] = true, true
	}
	if len(asked) < 8 || len(places) < 3 {
		t.Errorf("the answers are only ever %v, at %v", asked, places)
	}
}

func TestATeacherIsToldWhatWasAskedAndAnswered(t *testing.T) {
	for want, q := range map[string]handin.ProgramQuestion{
		"Asked which call their line 3 makes first: answered hanoi(2, 1, 2, 3).":    {Kind: "call", About: 3, Outcome: handin.Later, Answer: "hanoi(2, 1, 2, 3)"},
		"Asked how many of their calls are open at move 4: right at the first try.": {Kind: "open", About: 4, Outcome: handin.FirstTry},
		"Asked which pegs their move 2 uses: asked to see the answer.":              {Kind: "move", About: 2, Outcome: handin.Shown},
		"Asked about their program: answered **x**.":                                {Kind: "new", Outcome: handin.Missed, Answer: "**x**"},
	} {
		if got := locale.Strip(locale.English.Say(DescribeAnswer(q))); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
