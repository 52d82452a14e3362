package gradebook

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
)

func codeFor(work handin.Work) *Code {
	return NewCode(handin.Found{Code: handin.Encode(work), Work: work})
}

func detailText(rows []*Row, lang locale.Lang, zone *time.Location) string {
	return strings.Join(slices.Collect(DetailCSV(rows, lang, zone)), "")
}

func bookOf(works ...handin.Work) *Book {
	b := &Book{}
	for _, work := range works {
		b.Add(codeFor(work))
	}
	return b
}

func labels(b *Book) string {
	var names []string
	for _, row := range b.Results().Rows {
		names = append(names, row.Label())
	}
	return strings.Join(names, ", ")
}

func called(name string, work handin.Work) handin.Work {
	work.Name = name
	return work
}

func TestAPupilsCodesMakeOneRow(t *testing.T) {
	earlier := classtest.Work(1, "pattern")
	later := called("PÚPIL 1", earlier)
	later.Time, later.Lessons = later.Time.Add(time.Second), []handin.Lesson{{ID: "pattern"}}
	for _, works := range [][2]handin.Work{{earlier, later}, {later, earlier}} {
		b := bookOf(works[0])
		first, again := b.Add(codeFor(works[1])), b.Add(codeFor(works[1]))
		if first != Merged || again != Repeated || labels(b) != "PÚPIL 1" || !reflect.DeepEqual(b.Results().Rows[0].Lessons, earlier.Lessons) {
			t.Errorf("got %v, %v and %+v", first, again, b.Results().Rows[0])
		}
	}
	if b := bookOf(earlier, classtest.Work(1, "rhythm")); b.Len() != 2 || len(b.Results().Doubts) > 0 {
		t.Error("another activity is another row, and no doubt")
	}
}

func TestNamesakesAreAskedAboutUntilEveryPairIsSettled(t *testing.T) {
	b := bookOf(called("A", classtest.Work(1, "pattern")), called("a", classtest.Work(2, "pattern")), called("A", classtest.Work(3, "pattern")))
	if labels(b) != "A, a (2), A (3)" {
		t.Error(labels(b))
	}
	for _, same := range []bool{false, false, true} {
		d := b.Results().Doubts[0]
		b.Settle(d.First, d.Second, same)
	}
	if r := b.Results(); labels(b) != "A, A (2)" || len(r.Doubts) > 0 || r.Rows[1].Pupil != handin.TagOf("3") {
		t.Errorf("%s, with doubts %v", labels(b), r.Doubts)
	}
	b.Remove(b.Results().Rows[1:])
	if b.Len() != 1 {
		t.Errorf("%d codes are left of a joined row", b.Len()-1)
	}
}

func TestASecondNameOnOneProfileReplacesNothing(t *testing.T) {
	b := bookOf(classtest.Work(1, "pattern"), called("Next", classtest.Work(1, "pattern")))
	if doubts := b.Results().Doubts; labels(b) != "Next, Pupil 1" || len(doubts) != 1 || doubts[0].Why != "same-progress" {
		t.Errorf("%s, with doubts %v", labels(b), doubts)
	}
}

func TestOnePupilOnTwoComputersKeepsWhatOnlyTheFirstHas(t *testing.T) {
	done, blank := []handin.Question{{ID: "try", Outcome: handin.FirstTry}}, []handin.Question{{ID: "try"}}
	school := handin.Work{
		Name: "A", Pupil: 1, Time: classtest.Monday, Challenges: []handin.Challenge{{ID: "towers-3", Stars: 3}},
		Lessons: []handin.Lesson{{ID: "pattern", Questions: done}, {ID: "beyond", Questions: blank}},
	}
	home := handin.Work{
		Name: "A", Pupil: 2, Time: classtest.Monday.Add(time.Hour), Challenges: []handin.Challenge{{ID: "towers-3", Stars: 1}},
		Lessons: []handin.Lesson{{ID: "pattern", Questions: blank}, {ID: "beyond", Questions: done}},
	}
	b := bookOf(home, school)
	b.Settle(b.Results().Pupils[0], b.Results().Pupils[1], true)
	row := b.Results().Rows[0]
	if right, _, total := row.Score(); right != 2 || total != 2 || row.Stars() != 3 || !row.Time.Equal(home.Time) {
		t.Errorf("got %+v", row.Work)
	}
}

func TestALessonBegunAgainElsewhereDoesNotReplaceOneThatGotFurther(t *testing.T) {
	work := func(pupil int, second handin.Outcome) handin.Work {
		questions := []handin.Question{{ID: "try", Outcome: handin.FirstTry}, {ID: "try", Outcome: second}}
		return handin.Work{Name: "A", Pupil: handin.Tag(pupil), Time: classtest.Monday.AddDate(0, 0, pupil), Lessons: []handin.Lesson{{ID: "pattern", Questions: questions}}}
	}
	for second, want := range map[handin.Outcome]int{handin.NotReached: 2, handin.Later: 1} {
		earlier, later := work(1, handin.FirstTry), work(2, second)
		b := bookOf(earlier, later)
		b.Settle(b.Results().Pupils[0], b.Results().Pupils[1], true)
		if right, _, _ := b.Results().Rows[0].Score(); right != want {
			t.Errorf("with the later code's second question %v, %d are right", second, right)
		}
	}
}

func TestNamesAreInASpanishListsOrder(t *testing.T) {
	var works []handin.Work
	for i, name := range strings.Split("O,Pupil 10,Ña,b,Pupil 9,Nu,Á", ",") {
		works = append(works, called(name, classtest.Work(i)))
	}
	if got := labels(bookOf(works...)); got != "Á, b, Nu, Ña, O, Pupil 9, Pupil 10" {
		t.Error(got)
	}
}

func TestQuestionsThatPupilsMeetInDifferentOrdersShareAColumn(t *testing.T) {
	// Everyone takes a covered disc for a legal move, wherever that question comes.
	work := func(name, seed string) (w handin.Work, place int) {
		l := handin.Lesson{ID: "rules", Seed: seed}
		for _, step := range lesson.New("rules", seed).Steps()[1:5] {
			q := handin.Question{ID: step.ID, Outcome: handin.FirstTry}
			if step.Answer.Option == 1 {
				q.Outcome, q.Mistake, place = handin.Later, "legal", len(l.Questions)
			}
			l.Questions = append(l.Questions, q)
		}
		return handin.Work{Name: name, Lessons: []handin.Lesson{l}}, place
	}
	var class []handin.Work
	places := map[int]bool{}
	for _, seed := range strings.Fields("a b c d e f g h") {
		w, place := work(seed, seed)
		class, places[place] = append(class, w), true
		twin, _ := work("twin", seed)
		if got := Tables(bookOf(w, twin).Results().Rows)[0].Fill().Hardest(); got != place {
			t.Errorf("with the seed %s for all, their question %d is column %d", seed, place, got)
		}
	}
	table := Tables(bookOf(class...).Results().Rows)[0].Fill()
	q := table.Question(table.Hardest())
	if len(places) < 3 || len(table.Columns) != 4 || q.Mistakes[0].Pupils != len(class) || q.Step.Answer.Option != 1 {
		t.Errorf("met at %v, the columns are %v and the mistakes %v", places, table.Columns, q.Mistakes)
	}
}

func TestQuestionsLineUpByIDAcrossReleases(t *testing.T) {
	work := func(name string, questions ...handin.Question) handin.Work {
		return handin.Work{Name: name, Lessons: []handin.Lesson{{ID: "pattern", Questions: questions}}}
	}
	q := func(id string, outcome handin.Outcome) handin.Question {
		return handin.Question{ID: id, Outcome: outcome}
	}
	table := Tables(bookOf(
		work("A", q("added", handin.Shown), q("tall", handin.FirstTry), q("try", handin.FirstTry)),
		work("B", q("try", handin.FirstTry), q("try", handin.Later), q("tall", handin.FirstTry)),
	).Results().Rows)[0].Fill()
	want := []Column{{"try", 0, 2, 2}, {"try", 1, 1, 0}, {"tall", 0, 2, 2}, {"added", 0, 1, 0}}
	if !slices.Equal(table.Columns, want) || table.Lines[0].Marks[1].Word != "" || table.Question(3).Step != nil {
		t.Errorf("got %v", table.Columns)
	}
}

func TestMistakesAreGroupedByKindAcrossSeeds(t *testing.T) {
	var works []handin.Work
	typed := map[float64]bool{}
	for n := range 7 {
		work := classtest.Work(n, "pattern")
		l := work.Lessons[0]
		tall := lesson.New("pattern", l.Seed).Steps()[9]
		wrong := []float64{tall.Answer.Number + 1, 1}[n%2] // forgetting the −1, or nothing in particular
		for i := range l.Questions {
			l.Questions[i] = handin.Question{ID: l.Questions[i].ID, Outcome: handin.FirstTry}
		}
		l.Questions[9] = handin.Question{ID: "tall", Outcome: handin.Later, Mistake: tall.MissOf(lesson.Answer{Number: wrong}, "").Mistake, Number: &wrong}
		works, typed[wrong] = append(works, work), true
	}
	table := Tables(bookOf(works...).Results().Rows)[0].Fill()
	q := table.Question(table.Hardest())
	commonest := q.Mistakes[0]
	if table.Hardest() != 9 || len(typed) < 3 || commonest.Kind != "minus" || commonest.Pupils != 4 || *commonest.Number != q.Step.Answer.Number+1 {
		t.Errorf("column %d, with %+v from %v", table.Hardest(), q.Mistakes, typed)
	}
}

func TestTheSameWrongNumberIsAMistakeOfItsOwn(t *testing.T) {
	for typed, want := range map[string]string{
		"6 6 6":        "3 pupils got it wrong (all answering 6).",
		"5 6 6 longer": "3 pupils got it wrong (2 answered 6).",
		"5 6 longer":   "1 pupil made a slip",
	} {
		var works []handin.Work
		for n, answer := range strings.Fields(typed) {
			number, _ := strconv.ParseFloat(answer, 64)
			q := handin.Question{ID: "try", Outcome: handin.Later, Mistake: handin.OtherMistake, Number: &number}
			if answer == "longer" {
				q.Mistake, q.Number = "longer", nil
			}
			works = append(works, handin.Work{Name: strconv.Itoa(n), Lessons: []handin.Lesson{{ID: "pattern", Seed: strconv.Itoa(n), Questions: []handin.Question{q}}}})
		}
		q := Tables(bookOf(works...).Results().Rows)[0].Fill().Question(0)
		if got := locale.Strip(locale.English.Say(q.Describe(q.Mistakes[0]))); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", typed, got)
		}
	}
}

func TestEveryMistakeOfEveryLessonCanBeSaid(t *testing.T) {
	var works []handin.Work
	for n := range 40 {
		works = append(works, classtest.Work(n, lesson.IDs...))
	}
	for _, table := range Tables(bookOf(works...).Results().Rows) {
		for column := range table.Columns {
			q := table.Question(column)
			for _, m := range q.Mistakes {
				said := q.Describe(m)
				if locale.Incomplete(locale.Spanish.Say(said)) || strings.HasSuffix(said.Key, "-answers") != (m.Kind == handin.OtherMistake) {
					t.Errorf("%s, %s: %s", q.Step.Key, m.Kind, locale.Spanish.Say(said))
				}
			}
		}
	}
}

func TestTheSpreadsheetIsRectangularAndNamesStayText(t *testing.T) {
	names := map[string]string{"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A": "'@A", `Ñ;"=2,3`: `Ñ;"'=2,3`, "1E2": "'1E2", "Pupil 1": "Pupil 1"}
	b, n := &Book{}, 0
	for name := range names {
		work := called(name, classtest.Work(n, []string{"pattern", "tower", "tasks", "challenges"}[n%4]))
		b.Add(NewCode(handin.Found{Code: name, Work: work}))
		n++
	}
	for lang, separator := range map[locale.Lang]rune{locale.English: ',', locale.Spanish: ';'} {
		text, marked := strings.CutPrefix(detailText(b.Results().Rows, lang, time.FixedZone("", 3600)), "\ufeff")
		in := csv.NewReader(strings.NewReader(text))
		in.Comma = separator
		lines, err := in.ReadAll()
		if err != nil || !marked || len(lines) != len(names)+1 {
			t.Fatalf("%v in %s", err, text)
		}
		for i, row := range b.Results().Rows {
			if cells := lines[i+1]; cells[0] != names[row.Name] || !strings.HasPrefix(cells[2], "2026-03-09 11:0") {
				t.Errorf("%s is written %q", row.Name, cells)
			}
		}
	}
}

func BenchmarkThreeHundredWeeks(b *testing.B) {
	file := unpack.InMemory("f", []byte(classtest.Codes(300, "unit=week", "wordy")))
	for b.Loop() {
		var book Book
		for found := range Read(file) {
			for _, c := range found.Codes {
				book.Add(c)
			}
		}
		book.Results()
	}
}
