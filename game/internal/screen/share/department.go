package share

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
)

// A competence is one of the specific ones of Spain's curriculum. docs/settings.md gives the source.
type competence struct {
	// subject and number name the message "department.SUBJECT.NUMBER".
	subject string
	number  int
	// work lists the kinds, and the single steps, that practise it.
	work string
}

// Mathematics numbers these alike in both stages.
var competences = []competence{
	{"maths", 1, "challenge play"},
	{"maths", 3, "lesson:pattern lesson:variants lesson:induction chapter:halves"},
	{"maths", 4, "task lesson:tricks lesson:recursion"},
	{"maths", 5, "lesson:rhythm lesson:binary chapter:counting chapter:same chapter:beat"},
	{"maths", 8, "write"},
	{"digital", 5, "task"},
	{"engineering", 5, "task lesson:recursion"},
}

// rubric lists the kinds that each of its rows judges. Each row has an aim too.
var rubric = [][2]string{{"solve", "challenge play"}, {"reason", "lesson chapter"}, {"program", "task"}, {"explain", "write"}}

// numbersOf returns the places in the list of the steps that some words name, as in "2, 5".
func (d draft) numbersOf(words string) string {
	var numbers []string
	for i, step := range d.Steps {
		if named := strings.Fields(words); slices.Contains(named, string(step.Kind)) || slices.Contains(named, step.String()) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return strings.Join(numbers, ", ")
}

// department returns the sheet for a school's department, which the page prints as it stands.
func (s *Dialog) department(d draft) *ui.Node {
	e := s.env
	sheet := ui.Column(ui.Heading(2, d.titleIn(e.Lang))).Named("share-department")
	section := func(name string, content ...*ui.Node) {
		sheet.Add(ui.Heading(3, e.T("department."+name))).Add(content...)
	}
	table := func(name string, rows [][]string) *ui.Node {
		head := strings.Split(e.T("department."+name+".columns"), "\n")
		return ui.If(rows != nil, ui.Table(e.Plain("department."+name), append([][]string{head}, rows...)))
	}
	facts := e.T("share.total", locale.M("share.steps", len(d.Steps)), s.length(d.Plan))
	if d.Unit != nil {
		facts = e.T("share.total", ages(d.Unit), locale.Rich(facts))
	}
	sheet.Add(ui.Text(facts))
	var aims []string
	var levels [][]string
	if d.Unit != nil && !slices.ContainsFunc(d.Unit.Steps, func(step steps.Step) bool { return !slices.Contains(d.Steps, step) }) {
		aims = append(aims, e.Lang.Say(d.Unit.Aim())) // it may not hold once a step has been taken away
	}
	for _, row := range rubric {
		if numbers := d.numbersOf(row[1]); numbers != "" {
			aims, levels = append(aims, e.T("department.aim."+row[0])), append(levels, strings.Split(e.T("department.rubric."+row[0], numbers), "\n"))
		}
	}
	section("aims", ui.If(aims != nil, ui.List(aims...)))
	weights := d.Weights()
	rows, total := s.stepTable(d, weights)
	section("steps", table("steps", rows), ui.Text(e.T("department.estimates")))
	var earning []string
	for _, kind := range append(steps.Kinds(), steps.Explain) {
		if slices.ContainsFunc(weights, func(r steps.Result) bool { return r.Kind == kind }) {
			earning = append(earning, e.T("department.earns."+string(kind)))
		}
	}
	section("mark", ui.Text(e.T("department.formula", total)), ui.List(earning...))
	section("rubric", table("rubric", levels))
	section("curriculum", table("curriculum", s.curriculum(d)), ui.Text(e.T("department.decrees")))
	section("data", ui.List(strings.Split(e.T("department.stored"), "\n")...))
	return sheet
}

// stepTable returns a row for each class and for all that is marked, and the points that there are.
func (s *Dialog) stepTable(d draft, weights []steps.Result) (rows [][]string, total int) {
	e, classes := s.env, d.Classes()
	for _, r := range weights {
		if i := slices.IndexFunc(classes, func(class []steps.Step) bool { return class[0] == r.Step }); i >= 0 && len(classes) > 1 {
			rows = append(rows, []string{e.T("department.class", i+1, steps.Plan{Steps: classes[i]}.Minutes()), "", "", ""})
		}
		title, minutes := e.Lang.Say(d.Title(r.Step)), ""
		if at := slices.Index(d.Steps, r.Step); at >= 0 {
			title, minutes = strconv.Itoa(at+1)+". "+title, strconv.Itoa(r.Minutes())
		}
		rows, total = append(rows, []string{title, e.Lang.Say(r.Kind.Name()), minutes, strconv.Itoa(r.Weight)}), total+r.Weight
	}
	return rows, total
}

// curriculum leaves out the stage that a unit's ages do not reach.
func (s *Dialog) curriculum(d draft) (rows [][]string) {
	const endOfESO = 16
	otherStage := map[string]bool{"digital": d.Unit != nil && d.Unit.Youngest >= endOfESO, "engineering": d.Unit != nil && d.Unit.Oldest <= endOfESO}
	for _, c := range competences {
		if numbers := d.numbersOf(c.work); numbers != "" && !otherStage[c.subject] {
			name := "department." + c.subject
			rows = append(rows, []string{s.env.T(name), strconv.Itoa(c.number), s.env.T(name + "." + strconv.Itoa(c.number)), numbers})
		}
	}
	return rows
}
