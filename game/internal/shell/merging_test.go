package shell_test

import (
	"fmt"
	"maps"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// anyWork sets no screen, so that every kind of work is handed in. Each computer draws its own seed.
const anyWork = "discs=2&id=a"

// work does a little on one screen. Outside the lessons it does so without looking at the store.
func work(t *rapid.T, v tab) {
	v.Use("screen", rapid.SampledFrom([]string{"play", "challenges", "why", "lessons", "program", "legend"}).Draw(t, "screen"))
	if rapid.IntRange(0, 6).Draw(t, "writes") == 0 { // the screen has no tab here
		v.Do(func() { v.Show("write") })
	}
	use := func(label string, controls ...string) { v.Use(rapid.SampledFrom(controls).Draw(t, label), "") }
	switch v.Screen {
	case "play", "challenges":
		v.Use("challenge-list", "")
		use("start", "new", "challenge:towers-3", "challenge:cyclic-1")
		use("help", "hint", "undo", "")
		if v.Board() != nil && rapid.Bool().Draw(t, "finishes") {
			v.Finish()
		} else if v.Board() != nil {
			use("from", "peg:1", "peg:2")
			use("to", "peg:2", "peg:3")
		}
	case "lessons":
		v.press().Use("lesson-list", "")
		use("lesson", "lesson:rules", "lesson:pattern")
		v.Use("lesson-again", "")
		if steps := rapid.IntRange(1, 6).Draw(t, "steps"); rapid.Bool().Draw(t, "errs") {
			v.miss(steps)
		} else {
			v.answer(steps)
		}
	case "program":
		id, book := rapid.SampledFrom([]string{"two", "tower"}).Draw(t, "task"), notebookOf(v.Visit)
		v.Tick(rapid.Int64Range(1, 1e12).Draw(t, "clock"))
		v.Do(func() { book.Type(id, rapid.StringMatching(`[a-c]{1,30}`).Draw(t, "code")) })
		if rapid.Bool().Draw(t, "passes") {
			asked := task.Question{Kind: "open", About: rapid.IntRange(1, 2).Draw(t, "move")}
			v.Do(func() { book.CountRun(id); book.Pass(id, book.Code(id), asked) })
		}
		if outcome := handin.Outcome(rapid.IntRange(0, 4).Draw(t, "outcome")); outcome != handin.NotReached && len(book.Questions(id)) > 0 {
			v.Do(func() { book.Answer(id, 0, outcome, rapid.SampledFrom([]string{"", "1", "2"}).Draw(t, "wrong")) })
		}
		v.Do(func() { book.CountHints(id, rapid.IntRange(0, 2).Draw(t, "hints")) })
		v.Use("program-tab", "paste")
		v.Use("program-list", rapid.SampledFrom([]string{"", "1 2", "1 3"}).Draw(t, "list"))
	case "why":
		for range rapid.IntRange(1, 9).Draw(t, "pages") {
			if v.Use("answer", rapid.SampledFrom([]string{"127", "255", "511"}).Draw(t, "answer")) {
				v.Use("why-check", "")
				v.Use("why-show", "")
			}
			v.Use("why-next", "")
		}
	case "write":
		v.Tick(rapid.Int64Range(1, 1e12).Draw(t, "clock"))
		v.Use("written-answer", rapid.StringMatching(`[a-c]{0,3}`).Draw(t, "words"))
	case "legend":
		v.Use("legend-part", rapid.SampledFrom([]string{"growth", "wheat"}).Draw(t, "part"))
	}
}

// marksOf returns what a teacher would mark.
func marksOf(v *shelltest.Visit) map[string]any {
	w, marks := v.PupilsWork(), map[string]any{}
	for _, l := range w.Lessons {
		for i, q := range l.Questions {
			if q.Outcome != handin.NotReached {
				marks[fmt.Sprint(l.ID, i)] = q.Outcome == handin.FirstTry
			}
		}
	}
	for _, c := range w.Challenges {
		marks[c.ID] = c.Stars
	}
	for _, each := range w.Tasks {
		marks[each.ID] = each.Passed
		for i, q := range each.Questions {
			marks[fmt.Sprint(each.ID, i)] = q.Outcome
		}
	}
	if w.Tower != nil && w.Tower.Solved {
		marks["tower"] = *w.Tower
	}
	return marks
}

func sameMarks(t *rapid.T, what string, got, want *shelltest.Visit) {
	if !reflect.DeepEqual(marksOf(got), marksOf(want)) {
		t.Fatalf("%s: %v, want %v", what, marksOf(got), marksOf(want))
	}
}

// Each part that adds up is held to the laws by itself, so that a new screen's is too.
func TestEveryPartMergesTheSameInAnyOrderAndAnyNumberOfTimes(t *testing.T) {
	partsOf := func(v *shelltest.Visit) (parts []save.Part) {
		for _, name := range shell.Vocabulary.Screens {
			parts = append(parts, v.Feature(name).(screen.Screen).Parts()...)
		}
		return parts
	}
	rapid.Check(t, func(t *rapid.T) {
		var copies [2]tab
		for i := range copies {
			copies[i] = elsewhere(i).open(t, anyWork)
			for range rapid.IntRange(1, 4).Draw(t, "actions") {
				work(t, copies[i])
			}
		}
		one, other := partsOf(copies[0].Visit), partsOf(copies[1].Visit)
		for i, part := range one {
			if part.Merge == nil {
				continue
			}
			merge := func(into save.Part, copy []byte) string {
				if copy != nil && into.Merge(copy) != nil {
					t.Fatalf("%s refuses %s", part.Name, copy)
				}
				return string(into.Save(save.Unlimited))
			}
			a, b := part.Save(save.Unlimited), other[i].Save(save.Unlimited)
			if ab, ba, abb := merge(part, b), merge(other[i], a), merge(part, b); ab != ba || abb != ab {
				t.Fatalf("%s and %s give\n%s one way,\n%s the other, and\n%s twice", a, b, ab, ba, abb)
			}
		}
	})
}

// One pupil works in stale tabs at school and at home, beside a classmate, and carries files between the two.
func TestWorkMeetsWholeOverTabsFilesAndPupils(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		school, home := newSite(), elsewhere(1)
		classmate := school.open(t, anyWork).addPupil("Ben")
		work(t, classmate)
		bens, bensFile := marksOf(classmate.Visit), classmate.export()
		tabs := []tab{classmate.addPupil("Ana"), school.open(t, anyWork), home.open(t, anyWork).addPupil("Ana")}
		earned := map[string]any{}
		for range rapid.IntRange(1, 8).Draw(t, "actions") {
			v := rapid.SampledFrom(tabs).Draw(t, "tab")
			switch rapid.IntRange(0, 5).Draw(t, "action") {
			case 0:
				v.OpenFile("ana.json", rapid.SampledFrom(tabs).Draw(t, "from").export())
			case 1:
				v.OpenFile("ben.json", bensFile)
				v.press().become("Ana")
			default:
				work(t, v)
			}
			v.Keep(rapid.Bool().Draw(t, "catches up"))
			maps.Copy(earned, marksOf(v.Visit))
		}
		tabs[2].OpenFile("ana.json", tabs[1].press().export())
		tabs[0].OpenFile("ana.json", tabs[2].export())
		tabs[0].press()
		settled := maps.Clone(school.Items)
		for _, v := range []tab{tabs[1].press(), tabs[2].press(), tabs[0].press(), school.open(t, anyWork), home.open(t, anyWork)} {
			sameMarks(t, "another tab", v.belongsTo("Ana").Visit, tabs[0].Visit)
		}
		if !maps.Equal(school.Items, settled) {
			t.Fatalf("tabs that only look on go on writing: %v became %v", settled, school.Items)
		}
		for name := range earned {
			if _, kept := marksOf(tabs[0].Visit)[name]; !kept {
				t.Fatalf("%s is lost", name)
			}
		}
		if got := marksOf(tabs[0].become("Ben").Visit); !reflect.DeepEqual(got, bens) {
			t.Fatalf("Ben had %v, and has %v", bens, got)
		}
	})
}

// Two tabs launch one attempt, each with its own view of the platform, and either may be the last to be heard.
func TestWorkMeetsWholeInAPlatform(t *testing.T) {
	const link = "lesson=all&challenge=all&task=all"
	rapid.Check(t, func(t *rapid.T) {
		browser := save.InMemory()
		var tabs []tab
		for range 2 {
			platform := shelltest.NewPlatform("")
			platform.Browser = browser
			tabs = append(tabs, tab{platform.Open(t, link)})
		}
		var last tab
		for range rapid.IntRange(1, 6).Draw(t, "actions") {
			last = rapid.SampledFrom(tabs).Draw(t, "tab")
			work(t, last)
			last.Keep(false)
		}
		abroad := shelltest.NewPlatform(last.Platform.Suspended()).Open(t, link)
		for _, v := range tabs {
			sameMarks(t, "another computer", abroad, v.press().Visit)
		}
	})
}
