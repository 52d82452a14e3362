package steps

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/settings"
)

func read(query string) (Plan, settings.Settings, string) {
	vocabulary := settings.Vocabulary{Screens: []string{"play", "lessons", "why", "program", "legend", "write", "class"}}
	link, problems := vocabulary.Parse(settings.FromQueries(query))
	plan, unknown := Read(&link)
	var said []locale.Msg
	for _, p := range append(problems, unknown...) {
		said = append(said, p.Notice()...)
	}
	return plan, link, locale.Strip(locale.English.Join(said...))
}

func TestWhatALinkSets(t *testing.T) {
	for _, c := range []struct{ query, steps, screen, problem string }{
		{"", "play", "play", ""},
		{"screen=legend", "play", "legend", ""},
		{"lesson=tricks,rules", "lesson:tricks lesson:rules", "lessons", ""},
		{"task=two&lesson=rules&challenge=towers-4,towers-3", "lesson:rules challenge:towers-3 challenge:towers-4 task:two", "lessons", ""},
		{"screen=play&chapter=same", "play chapter:same", "play", ""},
		{"screen=why", "chapter:halves chapter:counting chapter:same chapter:beat chapter:round", "why", ""},
		{"screen=program&discs=3", "task:free", "program", ""},
		{"screen=write", "write:1", "write", ""},
		{"lesson=patern", "lesson:pattern", "lessons", "Using “pattern”"},
		{"steps=WRITE:2,+legend,play,task:two,write:2", "write:2 legend play task:two", "write", ""},
		{"steps=challenge:cyclic&lesson=rules&screen=class", "challenge:cyclic-1 challenge:cyclic-2 challenge:cyclic-3 challenge:cyclic-4", "challenges", ""},
		{"unit=blocks&steps=write:2,play", "write:2 play", "write", ""},
		{"unit=form", "challenge:towers-3 challenge:towers-4 challenge:towers-5 write:1 lesson:pattern chapter:halves write:2", "challenges", "Using “formula”"},
		{"unit=knots", "play", "play", "one of method, formula"},
		{"steps=lesson:patern,legend", "lesson:pattern legend", "lessons", "“lesson:” followed by one of rules, pattern"},
		{"steps=write:10,legend", "legend", "legend", "cannot be “write:10”"},
		{"steps=lesson,legend", "legend", "legend", "cannot be “lesson”"},
		{"steps=explain:tower,play:1", "play", "play", "a comma-separated list of steps"},
		{"steps=play&note=" + strings.Repeat("n", 501), "play", "play", "up to 500 characters"},
		{"steps=write:1&ask1=" + strings.Repeat("ñ", 301), "write:1", "write", "up to 300 characters"},
	} {
		plan, link, problem := read(c.query)
		if got := strings.Join(Words(plan.Steps), " "); got != c.steps || link.Screen != c.screen || !strings.Contains(problem, c.problem) || c.problem == "" && problem != "" {
			t.Errorf("%.60s sets %q on %s, and says %q", c.query, got, link.Screen, problem)
		}
	}
}

func TestOnlyFortyStepsAreTaken(t *testing.T) {
	all := Words(slices.Concat(Challenge.Steps(), Lesson.Steps(), Write.Steps()))
	if plan, _, problem := read("steps=" + strings.Join(all[:40], ",")); len(plan.Steps) != 40 || problem != "" {
		t.Errorf("%d steps, and %q", len(plan.Steps), problem)
	}
	if plan, _, problem := read("steps=" + strings.Join(all[:41], ",")); len(plan.Steps) != 40 || !strings.Contains(problem, "up to 40 steps, and this link has 41") {
		t.Errorf("%d steps, and %q", len(plan.Steps), problem)
	}
}

func TestEachUnitIsWholeInEveryLanguageAndFitsItsClasses(t *testing.T) {
	classes := map[string]int{"method": 1, "formula": 1, "binary": 1, "blocks": 1, "recursion": 2, "week": 5}
	for _, u := range Units {
		plan, _, _ := read("unit=" + u.ID)
		said := []locale.Msg{u.Title(), u.Aim()}
		for _, s := range plan.Steps {
			if said = append(said, plan.Title(s), s.Kind.Name()); !s.Exists() {
				t.Errorf("%s has %s", u.ID, s)
			}
		}
		for _, id := range plan.IDs(Write) {
			q := plan.Question(id)
			if said = append(said, q.Text, q.Model, q.Weak); q.Model.IsZero() {
				t.Errorf("%s has no model for question %s", u.ID, id)
			}
		}
		for _, lang := range locale.All {
			if text := lang.Join(said...); locale.Incomplete(text) {
				t.Errorf("%s in %s: %s", u.ID, lang, text)
			}
		}
		if len(plan.Classes()) != classes[u.ID] || plan.Minutes() > ClassMinutes*classes[u.ID] || len(plan.IDs(Write)) < 2 {
			t.Errorf("%s takes %d minutes in %v", u.ID, plan.Minutes(), plan.Classes())
		}
	}
}

func TestAFewMinutesOverMakeNoFurtherClass(t *testing.T) {
	plan := Plan{Steps: append(slices.Clone(UnitNamed("recursion").Steps), Named("challenge:towers-5"))}
	if classes := plan.Classes(); plan.Minutes() <= 2*ClassMinutes || len(classes) != 2 || !slices.Equal(slices.Concat(classes...), plan.Steps) {
		t.Errorf("%d minutes are in %v", plan.Minutes(), classes)
	}
}

func TestATeachersQuestionTakesThePlaceOfTheUnits(t *testing.T) {
	plan, _, _ := read("unit=formula&ask2=Is+**2^(n)**+Right%3F%0A{1}")
	own := plan.Question("2")
	if text := locale.English.Say(own.Text); text != "Is **2^(n)** Right? {1}" || !own.Model.IsZero() || plan.Question("1").Key != "conjecture" {
		t.Errorf("got %q, %+v", text, own)
	}
	if other, _, _ := read("unit=formula&ask2=Why"); other.Question("2").Key == own.Key {
		t.Error("two questions share an answer")
	}
}

func TestTheMark(t *testing.T) {
	questions := func(outcomes ...handin.Outcome) (all []handin.Question) {
		for _, outcome := range outcomes {
			all = append(all, handin.Question{Outcome: outcome})
		}
		return all
	}
	work := handin.Work{
		Steps:      strings.Fields("lesson:rules challenge:towers-3 task:two task:tower write:1 write:2 play legend"),
		Lessons:    []handin.Lesson{{ID: "rules", Questions: questions(handin.FirstTry, handin.Later, handin.FirstTry, handin.Shown, handin.NotReached)}},
		Challenges: []handin.Challenge{{ID: "towers-3", Stars: 2}},
		Tasks: []handin.Task{
			{ID: "two", Tried: true},
			{ID: "tower", Passed: true, Questions: []handin.ProgramQuestion{{Outcome: handin.Later}, {Outcome: handin.FirstTry}}},
		},
		Written: []handin.Written{{ID: "1", Text: "Because."}, {ID: "2"}},
		Tower:   &handin.Tower{Solved: true},
	}
	var cells []string
	for _, r := range OfWork(work).Results(work, nil) {
		cells = append(cells, fmt.Sprintf("%s %d/%d %s", r, r.Points, r.Weight, locale.English.Say(r.Says())))
	}
	if want := []string{
		"lesson:rules 2/5 begun", "challenge:towers-3 2/3 2 of 3 stars", "task:two 0/4 begun", "task:tower 4/4 done",
		"explain:tower 1/2 1 of 2 at the first try", "write:1 0/4 done", "write:2 0/4 not begun", "play 3/3 done", "legend 0/0 not begun",
	}; !reflect.DeepEqual(cells, want) {
		t.Errorf("got %q", cells)
	}
	for judgement, want := range map[Judgement]Mark{
		Unread: {12, 21, true, false, 1}, NotYet: {12, 25, true, false, 0}, Partly: {14, 25, true, false, 0}, Convincing: {16, 25, true, false, 0},
	} {
		if got := MarkOf(OfWork(work).Results(work, map[string]Judgement{"1": judgement})); got != want {
			t.Errorf("judged %d, the mark is %+v", judgement, got)
		}
	}
	if got := (Mark{Points: 14, OutOf: 25}).OutOfTen(); got != 5.6 {
		t.Errorf("14 of 25 is %v", got)
	}
	work.Steps = nil // as from a link that lists each kind, where the questions about the program are not marked
	if got := MarkOf(OfWork(work).Results(work, nil)); got.Points != 11 || got.OutOf != 19 {
		t.Errorf("without steps, the mark is %+v", got)
	}
}
