package gradebook

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
)

// merged returns a new book with copies of others in it.
func merged(t *testing.T, books ...*Book) *Book {
	t.Helper()
	all := &Book{}
	for _, b := range books {
		if err := all.Merge(b.Save(0)); err != nil {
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
		if !b.Has("HANOI-2J2762NM4K600SES000000000000000000000P5FE71") {
			t.Errorf("%s loses the code from a later release", file)
		}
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
	before, codes := b.Save(0), `"codes":["`+handin.Encode(classtest.Work(2))+`"]`
	for record, want := range map[string]error{
		`{"format":"hanoi-class","version":2,` + codes:                                ErrDamaged,
		`{"format":"hanoi","version":2,` + codes + `}`:                                ErrDamaged,
		`{"format":"hanoi-class","version":2,` + codes + `,"warnings":[{"fault":9}]}`: ErrDamaged,
		`{"same":7,"format":"hanoi-class","version":3,` + codes + `}`:                 ErrNewer,
	} {
		if err := b.Merge([]byte(record)); !errors.Is(err, want) || !bytes.Equal(b.Save(0), before) {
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
		if all := merged(t, append(stale, b)...); labels(all) != want || all.NamesHidden() != hidden || !bytes.Equal(all.Save(0), b.Save(0)) {
			t.Errorf("got %s, want %s: %s", labels(all), want, all.Save(0))
		}
	}
	var edit Edit
	d := b.Results().Doubts[0]
	step("Ana, Bea", false, func() { edit = b.Settle(d.First.Key, d.Second.Key, true) })
	step("Ana, Ana (2), Bea", false, func() { b.Undo(edit) })
	step("Ana, Bea", false, func() { b.Settle(d.First.Key, d.Second.Key, true) })
	step("Bea", false, func() { edit = b.Remove(b.Results().Rows[:1]) })
	if record := string(b.Save(0)); strings.Contains(strings.ToLower(record), "ana") || len(handin.Find([]byte(record))) != 1 || len(b.Results().Warnings) != 1 {
		t.Errorf("it should hold only Bea and the warning about another: %s", record)
	}
	step("Bea", true, func() { b.HideNames(true) })
	step("Ana, Bea", true, func() { b.Undo(edit) })
	step("Ana, Bea", false, func() { b.HideNames(false) })
	step("", false, func() { b.Remove(b.Results().Rows) })
	if b.HasWork() || b.Len() > 0 {
		t.Error("a cleared book has work")
	}
	step("Ana", false, func() { b.Add(handin.Encode(ana), ana) })
	if empty := (&Book{}); !b.HasWork() || empty.HasWork() || empty.Save(0) != nil {
		t.Error("only a book with codes has work, and a new one leaves no record")
	}
}

func TestCopiesMergeInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var works []handin.Work
	for n := range 8 {
		work := called([]string{"Ana", "Bea"}[n%2], classtest.Work(n, "tower"))
		work.Pupil = handin.Tag(n % 3)
		works = append(works, work)
	}
	for range 200 {
		tabs, edits := []*Book{{}, {}, {}}, [3]Edit{}
		for range 30 {
			tab := random.IntN(3)
			switch b, r := tabs[tab], tabs[tab].Results(); random.IntN(9) {
			case 0:
				edits[tab] = b.Remove(r.Rows[:random.IntN(len(r.Rows)+1)])
			case 1:
				for _, d := range r.Doubts[:min(len(r.Doubts), 1)] {
					edits[tab] = b.Settle(d.First.Key, d.Second.Key, random.IntN(2) == 0)
				}
			case 2:
				b.Undo(edits[tab])
			case 3:
				b.HideNames(!b.NamesHidden())
			case 4:
				b.Warn(Warning{Line: random.IntN(2), Fault: handin.Cut, Name: "Ana"})
			case 5:
				tabs[tab] = merged(t, b, tabs[random.IntN(3)])
			default:
				work := works[random.IntN(len(works))]
				b.Add(handin.Encode(work), work)
			}
		}
		one, other := merged(t, tabs...), merged(t, tabs[2], merged(t, tabs[1], tabs[0]), tabs[2])
		if !bytes.Equal(one.Save(0), other.Save(0)) || one.Len() != other.Len() ||
			CSV(one.Results().Rows, locale.English, time.UTC) != CSV(other.Results().Rows, locale.English, time.UTC) {
			t.Fatalf("%s\n%s", one.Save(0), other.Save(0))
		}
		if results := one.Results(); one.Merge(tabs[0].Save(0)) != nil || one.Results() != results {
			t.Fatal("a copy with nothing new changes the results, which takes Undo away")
		}
	}
}
