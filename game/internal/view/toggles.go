package view

import (
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// Toggles returns the toggles of the views and the choice of method, as far as they are permitted.
func (s *Set) Toggles() []*ui.Node { return s.toggles(s.bringIntoSight) }

// DrawerToggles is Toggles for a Stage's drawer, which is closed if it would cover a view that has been turned on.
func (s *Set) DrawerToggles(closeDrawer func()) []*ui.Node {
	return s.toggles(func(v entry) {
		plan, fit := s.planStage(true), s.env.Device.Fit()
		beside := v.place == tall || v.place == strip && !plan.stripBelow
		switch {
		case fit == device.Stacked:
			s.bringIntoSight(v)
		case !beside:
			s.env.ScrollTo("view:" + v.name) // a note may have taken some of the drawer's height
		case fit == device.Compact:
			closeDrawer()
			s.env.Focus(v.name + "-card")
			fallthrough
		default:
			s.env.Tab = v.name
		}
	})
}

func (s *Set) toggles(turnedOn func(entry)) []*ui.Node {
	e, b := s.env, s.board()
	d := b.Display()
	asText := ui.If(len(d.Views) > 0, e.TextToggle())
	if !d.May.ChooseViews {
		return []*ui.Node{ui.Row(asText).Named("view-toggles").OrNil()}
	}
	toggles := ui.Row().Named("view-toggles").Styled(ui.Wrap, ui.Tight)
	for _, v := range all {
		if v.offered(d.May) {
			toggles.Add(ui.Toggle("view:"+v.name, s.label("view", v.name), e.Views.Has(v.name), func() { s.toggle(v, turnedOn) }))
		}
	}
	heading := ui.Row(ui.Heading(3, e.T("view.heading")).Growing(1), asText).Named("show").Styled(ui.Bottom)
	if e.Device.Fit() == device.Compact { // the heading would push the toggles out of sight
		heading, toggles = nil, toggles.Add(asText).Labelled(e.Plain("view.heading"))
	}
	z := b.Game.Puzzle
	method := ui.Choice("method", e.T("method.label"), d.Method, s.options("method", z.Methods()), s.chooseMethod)
	return []*ui.Node{heading, toggles, ui.If(len(method.Options) > 1, method), s.methodNote(z)}
}

// Options returns some views with their labels, for tabs.
func (s *Set) Options(names []string) []ui.Option { return s.options("view", names) }

func (s *Set) options(prefix string, names []string) (options []ui.Option) {
	for _, name := range names {
		options = append(options, ui.Option{Value: name, Text: s.label(prefix, name)})
	}
	return options
}

// label says a view's or a method's name.
func (s *Set) label(prefix, name string) string {
	return s.env.Plain(explain.LabelKey(s.board().Game.Puzzle, prefix, name))
}

// methodNote says which explanations are left, where some do not apply.
func (s *Set) methodNote(z game.Puzzle) *ui.Node {
	note := "method.needs-three-pegs"
	switch z.Rule {
	case solver.Adjacent:
		note = "method.under-adjacent"
	case solver.Cyclic:
		note = "method.under-cyclic"
	}
	return ui.If(!z.Patterns().Tricks, ui.Text(s.env.T(note), ui.Small, ui.Muted))
}

func (s *Set) chooseMethod(method string) {
	s.env.Choose("method", method)
	s.env.Choose("reveal", "1")
}

func (s *Set) toggle(v entry, turnedOn func(entry)) {
	on := !s.env.Views.Has(v.name)
	s.env.Choose("views", strings.Join(s.env.Views.With(v.name, on), ","))
	if !on {
		return
	}
	if v.place != strip {
		s.env.Choose("reveal", "1") // these views are all explanation
	}
	turnedOn(v)
}

// bringIntoSight is for a small screen, where a view opens far from its toggle, or in its place.
func (s *Set) bringIntoSight(v entry) {
	e := s.env
	if v.place == tall {
		e.Tab = v.name
		if e.Device.Fit() != device.Wide {
			e.Focus(v.name + "-card")
		}
	}
	if v.place == strip {
		e.ScrollTo(v.name + "-card")
	} else {
		e.ScrollTo(board.AreaID)
	}
}
