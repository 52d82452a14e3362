package steps

import (
	"slices"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// NoSteps is the "steps" of a list that a teacher has yet to fill. It goes out in no link.
const NoSteps = "none"

// Listed is Read for whoever edits a link. Its list may be empty, and a link that names no work lists the screen that it opens on.
func Listed(link *settings.Settings) (Plan, []settings.Problem) {
	if slices.Equal(link.Steps, []string{NoSteps}) {
		return Plan{Unit: UnitNamed(link.Unit), Asks: link.Asks, Alone: true}, nil
	}
	p, problems := Read(link)
	if p.Open {
		p.Steps = KindOn(link.Screen).Steps()
	}
	return p, problems
}

// KindOn returns the kind whose steps are on a screen, or Play if there is none.
func KindOn(screen string) Kind {
	for _, k := range kinds {
		if k.screen == screen {
			return k.Kind
		}
	}
	return Play
}

// Setting returns a link that sets a list in place of its own. Unless the steps are to be alone, it leaves the
// other screens open if "lesson", "challenge" and their like can give that list.
func Setting(link settings.Settings, list []Step, alone bool) settings.Settings {
	link.Steps, link.Present = nil, false
	setLists(&link, list)
	if !alone && len(list) > 0 {
		link.Screen = list[0].Kind.Screen()
		if p, _ := Listed(&link); slices.Equal(p.Steps, list) {
			return link
		}
	}
	setLists(&link, nil)
	if unit := UnitNamed(link.Unit); len(list) == 0 {
		link.Steps = []string{NoSteps}
	} else if unit == nil || !slices.Equal(unit.Steps, list) {
		link.Steps = Words(list)
	}
	return link
}

func setLists(link *settings.Settings, list []Step) {
	for _, each := range link.Lists() {
		*each.IDs = Plan{Steps: list}.IDs(Kind(each.Name))
		link.Given = link.Given.With(each.Name, len(*each.IDs) > 0)
	}
}

// Weights returns the results of a pupil who has not begun, which say what each step is worth.
func (p Plan) Weights() []Result {
	var work handin.Work
	for _, id := range slices.Concat(p.IDs(Lesson), p.IDs(Chapter)) {
		_, _, total := lesson.New(id, "").Score()
		work.Lessons = append(work.Lessons, handin.Lesson{ID: id, Questions: make([]handin.Question, total)})
	}
	return p.Results(work, nil)
}
