// Package panel turns the state into a tree of controls and sentences. A
// feature written here appears on both the page and the desktop.
package panel

import (
	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

// Build returns the whole tree. The root's Value is the theme's name, its Lang
// the language, its Label the window's title and its one Item how to say a power aloud.
func Build(s *app.State) *ui.Node {
	b := s.Board()
	p := &page{State: s, board: b, game: b.Game, display: s.Display(), fit: fitOf(s.Device)}
	var content *ui.Node
	switch s.Screen {
	case "lessons":
		content = p.lessonsScreen()
	case "program":
		content = p.programScreen()
	case "legend":
		content = p.legendScreen()
	default:
		content = p.playScreen()
	}
	root := ui.Column(p.header()).Named("root").Labelled(p.plain("title"))
	root.Add(p.previewBar(), p.notices(), content.Named("main").Styled(ui.Main), p.announcer(), p.dialog())
	if p.fit != stacked {
		root.Styled(ui.Fixed)
		content.Growing(1)
	}
	root.Value, root.Lang, root.Items = s.ThemeName(), string(s.Lang), []string{p.plain("number.to-the-power")}
	root.NameChildren()
	return root
}

// A page is one tree being built.
type page struct {
	*app.State
	board   *app.Board
	game    *game.Game
	display app.Display
	fit     fit
	// announcement, if a screen sets it, is read aloud instead of the board's sentence.
	announcement string
}

func (p *page) t(key string, args ...any) string     { return p.Lang.T(key, args...) }
func (p *page) plain(key string, args ...any) string { return p.Lang.Plain(key, args...) }
func (p *page) hides(word string) bool               { return p.display.Hide.Has(word) }
func (p *page) label(disc int) string                { return locale.DiscLabel(disc, p.game.Puzzle.Discs()) }

// button returns the button whose text is the message "button.ID".
func (p *page) button(id string) *ui.Node { return ui.Button(id, p.t("button."+id)) }

// iconButton returns the icon whose name is the message "button.ID".
func (p *page) iconButton(id string, icon ui.Icon) *ui.Node {
	return ui.IconButton(id, icon, p.plain("button."+id))
}

// options returns values named by the messages "PREFIX.VALUE".
func (p *page) options(prefix string, values []string) []ui.Option {
	options := make([]ui.Option, len(values))
	for i, value := range values {
		options[i] = ui.Option{Value: value, Text: p.plain(prefix + "." + value)}
	}
	return options
}

// equal returns controls that share a row's width equally, or nil if there are none.
func equal(controls ...*ui.Node) *ui.Node {
	row := ui.Row(controls...).Styled(ui.Bottom)
	for _, control := range row.Children {
		control.Growing(1)
	}
	return row.OrNil()
}
