package share

import (
	"slices"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
)

// stepControls returns the draft's steps, or all that can be added, over the button that changes between the two.
func (s *Dialog) stepControls(d draft) *ui.Node {
	e, list, caption := s.env, s.stepList, "share.add"
	if s.adding {
		list, caption = s.catalogue, "share.added"
	}
	add := ui.Button("share-add", e.T(caption), func() { s.adding = !s.adding }).Unfolding(s.adding)
	total := ui.Text(e.T("share.total", locale.M("share.steps", len(d.Steps)), s.length(d.Plan)), ui.Small, ui.Muted).Named("share-total")
	return ui.Column(list(d).Growing(1), ui.Row(add, ui.Spacer(), total).Named("share-foot")).Named("share-work")
}

func (s *Dialog) stepList(d draft) *ui.Node {
	e, classes := s.env, d.Classes()
	list := s.scrolling(stepsPane, ui.If(d.link.Title != "", ui.Heading(2, d.link.Title).Named("share-title")), s.textField(d, "note", "share.note", settings.LongestNote))
	for i, class := range classes {
		if len(classes) > 1 {
			list.Add(ui.Heading(3, e.T("share.class", i+1, steps.Plan{Steps: class}.Minutes())).Named("share-class-" + strconv.Itoa(i)))
		}
		for _, step := range class {
			list.Add(s.stepRow(d, step))
			if step == s.unfolded {
				list.Add(s.details(d, step).Named("share-details").Styled(ui.Note))
			}
		}
	}
	return list.Add(ui.If(!d.hasSteps(), ui.Text(e.T("share.empty"), ui.Muted)))
}

func (s *Dialog) stepRow(d draft, step steps.Step) *ui.Node {
	e, at, title := s.env, slices.Index(d.Steps, step), d.Title(step)
	if d.isPaste() && d.hasTower(step) {
		title = locale.M("share.use.paste")
	}
	button := func(action string, icon ui.Icon, press func()) *ui.Node {
		return ui.IconButton("share-"+action+":"+step.String(), icon, e.Plain("share.step-"+action, title), press).Styled(ui.Quiet)
	}
	mover := func(action string, icon ui.Icon, to int) *ui.Node {
		return button(action, icon, func() {
			if s.setSteps(d, slices.Insert(without(d.Steps, step), to, step)) {
				s.news = locale.M("share.moved", title, to+1, len(d.Steps))
			}
		}).Enabled(to >= 0 && to < len(d.Steps))
	}
	edit := button("edit", ui.IconPencil, func() {
		if step == s.unfolded {
			s.unfolded = steps.Step{}
		} else {
			s.unfolded = step
		}
	}).Styled(ui.Expands)
	edit.On = step == s.unfolded
	remove := button("remove", ui.IconClose, func() {
		if rest := without(d.Steps, step); s.setSteps(d, rest) {
			next := "share-add"
			if len(rest) > 0 {
				next = "share-remove:" + rest[min(at, len(rest)-1)].String()
			}
			s.news = locale.M("share.removed", title)
			e.Focus(next)
		}
	})
	return ui.Row(
		ui.Text(strconv.Itoa(at+1), ui.Centred), ui.Text(e.T("share.step", title, step.Kind.Name(), step.Minutes())).Growing(1),
		ui.If(step.Kind == steps.Write || d.hasTower(step), edit), mover("up", ui.IconUp, at-1), mover("down", ui.IconDown, at+1), remove,
	).Named("share-step:" + step.String())
}

func without(list []steps.Step, step steps.Step) []steps.Step {
	return slices.DeleteFunc(slices.Clone(list), func(each steps.Step) bool { return each == step })
}

// details returns what can be changed within a step, or nil.
func (s *Dialog) details(d draft, step steps.Step) *ui.Node {
	if step.Kind != steps.Write {
		return ui.If(d.hasTower(step), s.towerControls(d))
	}
	e, q, details := s.env, d.Question(step.ID), ui.Column()
	if q.Own == "" {
		details.Add(ui.Text(e.Lang.Say(q.Text)).Named("share-question"))
	}
	details.Add(s.textField(d, "ask"+step.ID, "share.ask", settings.LongestAsk))
	if !q.Model.IsZero() {
		details.Add(ui.Text(e.T("share.model", q.Model), ui.Small), ui.Text(e.T("share.weak", q.Weak), ui.Small))
	}
	return details
}

// catalogue has a switch for every step that there is. Of the written answers that have no question yet, it offers one.
func (s *Dialog) catalogue(d draft) *ui.Node {
	e := s.env
	all := ui.Column().Named("share-catalogue").Labelled(e.Plain("share.add")).Styled(ui.Scroll)
	for _, kind := range steps.Kinds() {
		var blank *ui.Node
		row := ui.Row().Labelled(e.Lang.Say(kind.Name())).Styled(ui.Wrap, ui.Tight)
		for _, step := range kind.Steps() {
			on, list := slices.Contains(d.Steps, step), without(d.Steps, step)
			if !on {
				list = append(list, step)
			}
			if kind != steps.Write || on || !d.Question(step.ID).Model.IsZero() {
				row.Add(ui.Toggle("share-has:"+step.String(), e.Lang.Say(d.Title(step)), on, func() { s.setSteps(d, list) }))
			} else if blank == nil {
				blank = ui.Button("share-add-question", e.T("share.add-question"), func() {
					if s.setSteps(d, list) {
						s.adding, s.unfolded = false, step
						e.Focus("share-set:ask" + step.ID)
					}
				})
			}
		}
		all.Add(ui.Heading(3, row.Label), row.Add(blank))
		if kind == steps.Write && blank == nil {
			all.Add(ui.Text(e.T("share.most-questions", len(kind.IDs())), ui.Small, ui.Muted))
		}
	}
	return all
}
