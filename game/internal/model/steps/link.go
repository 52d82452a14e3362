package steps

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/task"
)

// MostSteps is how many "steps" may list.
const MostSteps = 40

// Read returns the plan that a link sets, and what it names that does not exist.
// It corrects the link's lists, and points a link with steps at the screen of its first.
func Read(link *settings.Settings) (Plan, []settings.Problem) {
	r := reader{link: link, Plan: Plan{Asks: link.Asks}}
	r.readUnit()
	r.readSteps()
	r.Alone = len(r.Steps) > 0
	if r.Alone {
		link.Screen, link.Present = r.Steps[0].Kind.Screen(), false
	} else {
		r.readLists()
	}
	return r.Plan, r.problems
}

type reader struct {
	Plan
	link     *settings.Settings
	problems []settings.Problem
}

func (r *reader) reject(name, given string, takes locale.Msg) {
	r.problems = append(r.problems, settings.Problem{Name: name, Value: given, Takes: takes, Used: r.link.Value(name)})
}

func (r *reader) readUnit() {
	var ids []string
	for _, u := range Units {
		ids = append(ids, u.ID)
	}
	given := r.link.Unit
	r.link.Unit = settings.Nearest(given, ids)
	if r.link.Unit != given {
		r.reject("unit", given, locale.M("setting.one-of", strings.Join(ids, ", ")))
	}
	r.Unit = UnitNamed(r.link.Unit)
	if r.link.Unit == "method" { // a first tower, with nothing beside it and nobody to solve it
		if !r.link.Given.Has("discs") && !r.link.Given.Has("start") {
			r.link.Discs = 3
		}
		if !r.link.Given.Has("views") {
			r.link.Views = nil
		}
		if !r.link.Given.Has("hide") {
			r.link.Hide = settings.Set{"solve"}
		}
	}
}

func (r *reader) readSteps() {
	wrong := ""
	for _, word := range r.link.Steps {
		found, exact := choose(Named(word))
		r.add(found...)
		if !exact {
			wrong = cmp.Or(wrong, word)
		}
	}
	listed := len(r.Steps)
	r.Steps = r.Steps[:min(listed, MostSteps)]
	r.link.Steps = Words(r.Steps)
	if wrong != "" {
		r.problems = append(r.problems, settings.Problem{Name: "steps", Value: wrong, Takes: takesStep(Named(wrong).Kind)})
	} else if listed > MostSteps {
		r.problems = append(r.problems, settings.Problem{Name: "steps", Value: "…", Takes: locale.M("setting.most-steps", MostSteps, listed)})
	}
	if listed == 0 && r.Unit != nil {
		r.Steps = r.Unit.Steps
	}
}

// choose returns the steps that a word of "steps" stands for, and whether it was spelt exactly.
func choose(given Step) (found []Step, exact bool) {
	if given.Exists() {
		return []Step{given}, true
	}
	ids, exact := chooseIDs(given.Kind, []string{given.ID})
	if len(ids) == 0 {
		return nil, false
	}
	return given.Kind.Steps(ids...), exact
}

// chooseIDs is settings.Choose, where a group of challenges stands for all that it has.
func chooseIDs(kind Kind, given []string) (ids []string, exact bool) {
	if kind != Challenge {
		return settings.Choose(given, kind.IDs())
	}
	chosen, exact := challenge.Select(given)
	return challenge.IDs(chosen), exact
}

func takesStep(kind Kind) locale.Msg {
	if len(kind.IDs()) > 1 {
		return locale.M("setting.step-of", string(kind), rangeOf(kind))
	}
	return locale.M("setting.steps")
}

func rangeOf(kind Kind) string {
	if kind != Challenge {
		return strings.Join(kind.IDs(), ", ")
	}
	var ranges []string
	for _, g := range challenge.Groups {
		ranges = append(ranges, g.ID, g.Challenges[0].ID+" … "+g.Challenges[len(g.Challenges)-1].ID)
	}
	return strings.Join(ranges, ", ")
}

// readLists takes the settings that list one kind, and all the work of the screen that the link opens on.
func (r *reader) readLists() {
	link := r.link
	for _, list := range link.Lists() {
		kind, given := Kind(list.Name), *list.IDs
		ids, exact := chooseIDs(kind, given)
		*list.IDs = ids
		if kind == Challenge {
			*list.IDs = challenge.Words(ids)
		}
		if !exact {
			r.reject(list.Name, strings.Join(given, ","), locale.M("setting.list-of", rangeOf(kind)))
			r.problems[len(r.problems)-1].Used = cmp.Or(link.Value(list.Name), "all")
		}
		switch {
		case link.Given.Has(list.Name):
			r.add(kind.Steps(ids...)...)
		case kind == Task && link.WantsList():
			r.add(Step{Task, task.Free})
		case link.Screen == kind.Screen():
			r.add(kind.Steps()...)
		}
	}
	if link.Screen == Write.Screen() {
		r.add(Step{Write, "1"})
	}
	r.Open = len(r.Steps) == 0
	if r.Open || link.Screen == Play.Screen() {
		r.Steps = slices.Insert(r.Steps, 0, Step{Kind: Play})
	}
}
