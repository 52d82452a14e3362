// Package view holds the list of views, and lays them out around a board.
package view

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/view/binary"
	"hanoi/game/internal/view/list"
	"hanoi/game/internal/view/recursion"
	"hanoi/game/internal/view/rhythm"
	"hanoi/game/internal/view/statemap"
	"hanoi/game/internal/view/tricks"
)

// all is the one list of views. A name is a word of the "views" setting, and the
// message "view.NAME" labels its toggle.
var all = []entry{
	{name: "rhythm", place: strip, create: rhythm.New, chapter: "beat"},
	{name: "binary", place: strip, create: binary.New, chapter: "same"},
	{name: "recursion", place: tall, create: recursion.New, chapter: "halves"},
	{name: "map", place: tall, create: statemap.New},
	{name: "colours", place: onBoard, create: tricks.New, chapter: "round"},
	{name: "list", place: tall, create: list.New, needsSeek: true},
}

type entry struct {
	name   string
	place  place
	create func(board.BaseView) board.View
	// needsSeek withholds a view that would be nothing but the hidden route.
	needsSeek bool
	// chapter, if set, is the one that explains it.
	chapter string
}

// A place is where a view goes.
type place int

const (
	strip   place = iota // under the board
	tall                 // beside it, taking turns
	onBoard              // only an overlay, with a note beside the board
)

// Names returns the views' names, in the list's order.
func Names() (names []string) {
	for _, e := range all {
		names = append(names, e.name)
	}
	return names
}

// A Set is one of each view. They show whichever board is in front.
type Set struct {
	env   *feature.Env
	board func() *board.Board
	views map[string]board.View
}

// NewSet returns the views of an activity.
func NewSet(env *feature.Env, front func() *board.Board) *Set {
	s := &Set{env: env, board: front, views: map[string]board.View{}}
	for _, e := range all {
		s.views[e.name] = e.create(board.BaseView{Env: env, Board: front})
	}
	return s
}

// Named returns a view, or nil.
func (s *Set) Named(name string) board.View { return s.views[name] }

func (e entry) offered(may settings.Permissions) bool { return !e.needsSeek || may.Seek() }

// shown returns the names of the views that are on in a place.
func (s *Set) shown(where place) (names []string) {
	d := s.board().Display()
	for _, e := range all {
		if e.place == where && d.Views.Has(e.name) && e.offered(d.May) {
			names = append(names, e.name)
		}
	}
	return names
}

// notes returns what the views that are drawn on the board have to say beside it, or nil.
func (s *Set) notes() *ui.Node {
	notes := ui.Column().Named("notes").Styled(ui.Tight)
	for _, e := range all {
		if e.place == onBoard {
			note := s.views[e.name].Controls()
			if why := s.why(e); note != nil && why != nil {
				note = ui.Row(note.Growing(1), why).Styled(ui.Tight)
			}
			notes.Add(note)
		}
	}
	return notes.OrNil()
}

// notesTab is the name by which the notes take a tab among the views.
const notesTab = "tricks"

// card returns a view's card, or that of the notes.
func (s *Set) card(name string) *ui.Node {
	if name == notesTab {
		return ui.Column(s.notes()).Named("tricks-card").Styled(ui.Card)
	}
	card := s.views[name].Controls()
	why := s.why(all[slices.IndexFunc(all, func(e entry) bool { return e.name == name })])
	if why == nil {
		return card
	}
	const overTitle = 24 // a button is that much taller
	if card.Size > 0 && card.Children[0].Kind == ui.KindHeading {
		card.Size += overTitle
	}
	// Beside its buttons, a narrow card has room only for the name on the view's tab.
	if s.env.Device.Fit() != device.Wide {
		why.Sized(buttonWidth(why) + 2) // with a size of its own, it has less padding
		card.Children[0].Walk(func(n *ui.Node) {
			if n.Kind == ui.KindHeading && n.Text == s.env.T(name+".title") {
				n.Styled(ui.Small).Text = s.env.T("view." + name)
			}
		})
	}
	return feature.Titled(card, why)
}

// why returns the way to a view's chapter. The chapters are about the classic tower, and show its
// solution, so only a board that is there to experiment on, with nothing hidden, leads to them.
func (s *Set) why(e entry) *ui.Node {
	b := s.board()
	d := b.Display()
	hidden := d.Discovering || !d.May.Solve || !s.env.May.SeeMinimum
	if e.chapter == "" || hidden || !d.May.Experiment || !b.Game.Puzzle.IsClassic() {
		return nil
	}
	return s.env.WhyButton(e.chapter)
}
