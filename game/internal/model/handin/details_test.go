package handin

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const sampleProgram = "def hanoi(n, a, b, c):\n\tif n > 0:  # ¿«ñ»?\n\t\thanoi(n - 1, a, c, b)\n\t\tmove(a, c)\n\t\thanoi(n - 1, b, a, c)\n"

// detailedSample is the work in testdata/version-1-details.txt.
func detailedSample() Work {
	w := sample()
	w.Unit, w.SawLegend = "recursion", true
	w.Steps = []string{"play", "lesson:pattern", "write:2", "challenge:towers-3", "task:two", "task:tower", "write:1", "legend"}
	w.Written = []Written{
		{ID: "2", Text: "Porque cada vez es el doble más uno.\n=1+1 <b>😀</b>", Origin: 77, Edits: 52},
		{ID: "1", Question: "Why does it stop?"},
	}
	w.Tasks[1] = Task{
		ID: "tower", Tried: true, Passed: true, Code: sampleProgram, Runs: 5, Hints: 2, Seconds: 740, Helped: true,
		Questions: []ProgramQuestion{{"first", 3, Later, "hanoi(2, 1, 2, 3)"}, {"depth", 4, FirstTry, ""}},
	}
	return w
}

// The file is never rewritten: codes in teachers' hands must go on meaning the same.
func TestDetailsStayReadable(t *testing.T) {
	stored, err := os.ReadFile("testdata/version-1-details.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got := readBack(t, strings.TrimSpace(string(stored))); !reflect.DeepEqual(got, detailedSample()) {
		t.Errorf("got %+v", got)
	}
}

func TestAnyTextReadsBackAsTextAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		work, want := detailedSample(), detailedSample()
		work.Written[0].Text, work.Written[1].Question, work.Tasks[2].Code = rapid.String().Draw(t, "answer"), rapid.String().Draw(t, "question"), rapid.String().Draw(t, "code")
		want.Written[0].Text, want.Written[1].Question, want.Tasks[2].Code = tidyLines(work.Written[0].Text), tidyLines(work.Written[1].Question), tidyLines(work.Tasks[2].Code)
		if found := Find([]byte(Encode(work))); len(found) != 1 || !reflect.DeepEqual(found[0].Work, want) {
			t.Fatalf("got %+v", found)
		}
	})
	if got := tidyLines("a\x00b\x1b[2J\u202e\r\n\tc\ue000"); got != "ab[2J\n\tc" {
		t.Errorf("got %q", got)
	}
}

func TestTheLongestWorkIsNeverCut(t *testing.T) {
	random, work := rand.New(rand.NewPCG(1, 2)), sample()
	noise := func(length int) string {
		text := make([]byte, length)
		for i := range text {
			text[i] = byte(' ' + random.IntN(95))
		}
		return string(text)
	}
	repetitive := sample()
	repetitive.Tasks[0].Code = strings.Repeat("move(1, 2)\n", 1800)
	for range 15 {
		work.Tasks = append(work.Tasks, Task{ID: "free", Code: noise(20_000)})
		work.Written = append(work.Written, Written{ID: "1", Text: noise(8000)})
	}
	for _, w := range []Work{work, repetitive} {
		if got := readBack(t, Encode(w)); !reflect.DeepEqual(got, w) {
			t.Error("the work changed")
		}
	}
}

func TestAShortCodeCannotUnpackIntoALongText(t *testing.T) {
	var w writer
	packed := pack(strings.Repeat("a", 1<<20), 9)
	w.count(uint64(len(packed)))
	for _, b := range packed {
		w.fixed(uint64(b), 8)
	}
	r, text := &reader{symbols: w.symbols}, ""
	if r.texts([]*string{&text}); r.fault != Damaged || text != "" {
		t.Errorf("fault %v, and %d bytes", r.fault, len(text))
	}
}

func TestWhichDraftOfAnAnswerCounts(t *testing.T) {
	draft := func(origin Tag, edits int, text string) Work {
		return Work{Written: []Written{{ID: "1", Origin: origin, Edits: edits, Text: text}}}
	}
	for _, c := range []struct {
		a, b Work
		want string
	}{
		{draft(1, 5, "a long first draft"), draft(1, 9, "shorter"), "shorter"},
		{draft(1, 5, "words"), draft(1, 9, ""), "words"},
		{draft(1, 5, "words"), draft(0, 0, ""), "words"},
		{draft(1, 5, "at school"), draft(2, 1, "at home"), "at school\n\nat home"},
		{draft(1, 5, "the same"), draft(2, 1, "the same"), "the same"},
	} {
		for _, merged := range []Work{Merge(c.a, c.b), Merge(c.b, c.a)} {
			if len(merged.Written) != 1 || merged.Written[0].Text != c.want {
				t.Errorf("got %+v, want %q", merged.Written, c.want)
			}
		}
	}
}

func TestTheProgramThatPassedOutlastsLaterOnes(t *testing.T) {
	passed := Task{ID: "tower", Tried: true, Passed: true, Code: "good", Runs: 2, Seconds: 90, Questions: []ProgramQuestion{{Outcome: FirstTry}}}
	broken := Task{ID: "tower", Tried: true, Code: "bad", Runs: 7, Hints: 1, Helped: true, Questions: []ProgramQuestion{{Outcome: Missed, Answer: "4"}}}
	want := Task{ID: "tower", Tried: true, Passed: true, Code: "good", Runs: 7, Hints: 1, Seconds: 90, Helped: true, Questions: broken.Questions}
	if got := Merge(Work{Tasks: []Task{broken}}, Work{Tasks: []Task{passed}}).Tasks; !reflect.DeepEqual(got, []Task{want}) {
		t.Errorf("got %+v", got)
	}
}

// FuzzDetails changes a sound body, as a forger who mends the checksum would.
func FuzzDetails(f *testing.F) {
	f.Add(writeBody(detailedSample()))
	f.Fuzz(func(t *testing.T, body []byte) {
		body = append([]symbol(nil), body...)
		for i := range body {
			body[i] %= 32
		}
		work, fault := readBody(body)
		if fault != NoFault {
			return
		}
		for _, answer := range work.Written {
			if text := answer.ID + answer.Question + answer.Text; text != tidyLines(text) {
				t.Fatalf("an answer steers: %q", text)
			}
		}
		if again, fault := readBody(writeBody(work)); fault != NoFault || len(again.Written) != len(work.Written) || len(again.Steps) != len(work.Steps) {
			t.Fatalf("%+v reads back as %+v", work, again)
		}
	})
}
