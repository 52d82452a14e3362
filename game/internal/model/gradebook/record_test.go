package gradebook

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
)

// merged returns a new book with copies of others in it.
func merged(t *testing.T, books ...*Book) *Book {
	t.Helper()
	all := &Book{}
	for _, b := range books {
		if err := all.Merge(b.Save(save.Unlimited)); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestEveryVersionOfTheRecordOpensWhole(t *testing.T) {
	for file, warnings := range map[string]int{"class-1.json": 0, "class-2.json": 1} {
		stored, err := os.ReadFile("testdata/" + file)
		var opened Book
		if err := errors.Join(err, opened.Merge(stored)); err != nil {
			t.Fatal(err)
		}
		b := merged(t, &opened)
		if r := b.Results(); labels(b) != "Pupil 1, Pupil 2, Pupil 2 (2)" || len(r.Doubts) > 0 || !b.NamesHidden() || len(r.Warnings) != warnings {
			t.Errorf("%s: %s, %+v", file, labels(b), r)
		}
		if !bytes.Contains(b.Save(save.Unlimited), []byte("HANOI-2J2762NM4K600SES000000000000000000000P5FE71")) {
			t.Errorf("%s loses the code from a later release", file)
		}
	}
}

func TestVersion2KeepsJudgementsAddressesAndWhatWasOmitted(t *testing.T) {
	var b Book
	if err := b.Merge([]byte(sample(t, "class-2-marked.json"))); err != nil {
		t.Fatal(err)
	}
	const want = "Name,Email address,Mark: Recursion in Python"
	text, r := marksText(&b, locale.English), b.Results()
	if answer := r.Rows[0].Answers[0]; answer.Judgement != steps.Partly || answer.Changed || r.Pupils[0].Email != "pupil1@example.org" || !strings.HasPrefix(text, want) {
		t.Errorf("%+v in\n%s", answer, text)
	}
	if b.Missing() != 1 || len(r.Warnings) != 1 || r.Warnings[0].Refusal != "other-kind" {
		t.Errorf("%d are missing, with %+v", b.Missing(), r.Warnings)
	}
}

func TestCodesThatDoNotFitAreCountedUntilTheyComeBack(t *testing.T) {
	works := []handin.Work{wrote(3, "c"), wrote(1, "a"), wrote(2, "b")}
	b := bookOf(works...)
	b.Judge(b.Results().Rows[1].Answers[0], steps.Convincing)
	room := len(handin.Encode(works[0]) + handin.Encode(works[1]))
	stored := b.Save(room + 1)
	var reloaded Book
	if err := reloaded.Merge(stored); err != nil || labels(&reloaded) != "Pupil 1, Pupil 3" || reloaded.Missing() != 1 || SizeOfCodes(stored) != room {
		t.Fatalf("%v: %s", err, stored)
	}
	again := merged(t, &reloaded)
	missing := again.Missing()
	if again.Add(codeFor(works[2])); missing != 1 || again.Missing() != 0 || again.Results().Rows[1].Answers[0].Judgement != steps.Convincing {
		t.Errorf("%d were missing from %s", missing, again.Save(save.Unlimited))
	}
	reloaded.Remove(reloaded.Results().Rows)
	if left := string(reloaded.Save(save.Unlimited)); strings.Contains(left, "judged") || strings.Contains(left, "omitted") {
		t.Errorf("a cleared table is %s", left)
	}
}

func TestARulingOfVersion1MatchesANameWithAnyAccent(t *testing.T) {
	one, two := handin.Work{Name: "Dvořák Muñoz", Pupil: 1}, handin.Work{Name: "Dvořák Muñoz", Pupil: 2}
	var b Book
	err := b.Merge([]byte(`{"format":"hanoi-class","version":1,"codes":["` + handin.Encode(one) + `","` + handin.Encode(two) + `"],` +
		`"same":[["0 1 dvořak mun~oz","0 2 dvořak mun~oz"]]}`))
	if err != nil || labels(&b) != one.Name {
		t.Errorf("%v: %s", err, labels(&b))
	}
}

func TestARecordThatCannotBeReadChangesNothing(t *testing.T) {
	b := bookOf(classtest.Work(1, "pattern"))
	before, codes := b.Save(save.Unlimited), `"codes":["`+handin.Encode(classtest.Work(2))+`"]`
	for record, want := range map[string]error{
		`{"format":"hanoi-class","version":2,` + codes:                                  save.ErrDamaged,
		`{"format":"hanoi","version":2,` + codes + `}`:                                  save.ErrDamaged,
		`{"format":"hanoi-class","version":2,` + codes + `,"warnings":[{"fault":9}]}`:   save.ErrDamaged,
		`{"format":"hanoi-class","version":2,` + codes + `,"judged":[{"judgement":9}]}`: save.ErrDamaged,
		`{"format":"hanoi-class","version":2,` + codes + `,"emails":[{"email":"=A1"}]}`: save.ErrDamaged,
		`{"format":"hanoi-class","version":2,"codes":["a\"b"]}`:                         save.ErrDamaged,
		`{"same":7,"format":"hanoi-class","version":3,` + codes + `}`:                   save.ErrNewer,
	} {
		if err := b.Merge([]byte(record)); !errors.Is(err, want) || !bytes.Equal(b.Save(save.Unlimited), before) {
			t.Errorf("%s: %v", record, err)
		}
	}
}

func TestTheTeachersChangesSurviveAStaleCopy(t *testing.T) {
	ana := called("Ana", classtest.Work(1, "pattern"))
	b := bookOf(ana, called("Ana", classtest.Work(2, "pattern")), called("Bea", classtest.Work(3, "pattern")))
	b.Warn(Warning{File: "Ana.txt", Line: 1, Fault: handin.Cut, Name: "Ana"})
	b.Warn(Warning{File: "hanoi-ana.txt", Line: 1, Fault: handin.Cut})
	b.Warn(Warning{File: "hanoi-anibal.txt", Line: 1, Fault: handin.Cut})
	var stale []*Book
	step := func(want string, hidden bool, change func()) {
		t.Helper()
		stale = append(stale, merged(t, b))
		change()
		if all := merged(t, append(stale, b)...); labels(all) != want || all.NamesHidden() != hidden || !bytes.Equal(all.Save(save.Unlimited), b.Save(save.Unlimited)) {
			t.Errorf("got %s, want %s: %s", labels(all), want, all.Save(save.Unlimited))
		}
	}
	var edit Edit
	d := b.Results().Doubts[0]
	step("Ana, Bea", false, func() { edit = b.Settle(d.First, d.Second, true) })
	step("Ana, Ana (2), Bea", false, func() { b.Undo(edit) })
	step("Ana, Bea", false, func() { b.Settle(d.First, d.Second, true) })
	step("Bea", false, func() { edit = b.Remove(b.Results().Rows[:1]) })
	if record := string(b.Save(save.Unlimited)); strings.Contains(strings.ToLower(record), "ana") || len(handin.Find([]byte(record))) != 1 || len(b.Results().Warnings) != 1 {
		t.Errorf("it should hold only Bea and the warning about another: %s", record)
	}
	step("Bea", true, func() { b.HideNames(true) })
	step("Ana, Bea", true, func() { b.Undo(edit) })
	step("Ana, Bea", false, func() { b.HideNames(false) })
	step("", false, func() { b.Remove(b.Results().Rows) })
	if b.HasWork() || b.Len() > 0 {
		t.Error("a cleared book has work")
	}
	step("Ana", false, func() { b.Add(codeFor(ana)) })
	if empty := (&Book{}); !b.HasWork() || empty.HasWork() || empty.Save(save.Unlimited) != nil {
		t.Error("only a book with codes has work, and a new one leaves no record")
	}
}

func TestCopiesMergeInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var codes []*Code
	for n := range 8 {
		work := called([]string{"Ana", "Bea"}[n%2], classtest.Work(n, "tower"))
		work.Activity, work.Written = handin.Tag(n/5), []handin.Written{{ID: "1", Text: strings.Repeat("a", n%4)}}
		work.Pupil = handin.Tag(n % 3)
		codes = append(codes, codeFor(work))
	}
	for range 200 {
		tabs, edits := []*Book{{}, {}, {}}, [3]Edit{}
		for range 30 {
			tab := random.IntN(3)
			switch b, r := tabs[tab], tabs[tab].Results(); random.IntN(12) {
			case 0:
				edits[tab] = b.Remove(r.Rows[:random.IntN(len(r.Rows)+1)])
			case 1:
				for _, d := range r.Doubts[:min(len(r.Doubts), 1)] {
					edits[tab] = b.Settle(d.First, d.Second, random.IntN(2) == 0)
				}
			case 2:
				b.Undo(edits[tab])
			case 3:
				b.HideNames(!b.NamesHidden())
			case 4:
				b.Warn(Warning{Line: random.IntN(2), Fault: handin.Cut, Name: "Ana"})
			case 5:
				tabs[tab] = merged(t, b, tabs[random.IntN(3)])
			case 6, 7:
				for _, row := range r.Rows[:min(len(r.Rows), 2)] {
					b.Judge(row.Answers[0], steps.Judgement(random.IntN(4)))
				}
			case 8:
				if i := slices.IndexFunc(r.Pupils, func(p *Pupil) bool { return len(p.Profiles()) > 1 }); i >= 0 {
					edits[tab] = b.Separate(r.Pupils[i], r.Pupils[i].Profiles()[random.IntN(2)])
				}
			default:
				b.Add(codes[random.IntN(len(codes))])
			}
		}
		one, other := merged(t, tabs...), merged(t, tabs[2], merged(t, tabs[1], tabs[0]), tabs[2])
		if !bytes.Equal(one.Save(save.Unlimited), other.Save(save.Unlimited)) || marksText(one, locale.English) != marksText(other, locale.English) || one.Len() != other.Len() ||
			detailText(one.Results().Rows, locale.English, time.UTC) != detailText(other.Results().Rows, locale.English, time.UTC) {
			t.Fatalf("%s\n%s", one.Save(save.Unlimited), other.Save(save.Unlimited))
		}
		if results := one.Results(); one.Merge(tabs[0].Save(save.Unlimited)) != nil || one.Results() != results {
			t.Fatal("a copy with nothing new changes the results, which takes Undo away")
		}
	}
}
