package feature

import (
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
)

// T returns a message in the reader's language, with its marks.
func (e *Env) T(key string, args ...any) string { return e.Lang.T(key, args...) }

// Plain is T without marks, for a label.
func (e *Env) Plain(key string, args ...any) string { return e.Lang.Plain(key, args...) }

// Button returns the button whose text is the message "button.ID".
func (e *Env) Button(id string, press func()) *ui.Node {
	return ui.Button(id, e.T("button."+id), press)
}

// IconButton returns the icon whose name is the message "button.ID".
func (e *Env) IconButton(id string, icon ui.Icon, press func()) *ui.Node {
	return ui.IconButton(id, icon, e.Plain("button."+id), press)
}

// Options returns values named by the messages "PREFIX.VALUE".
func (e *Env) Options(prefix string, values []string) []ui.Option {
	options := make([]ui.Option, len(values))
	for i, value := range values {
		options[i] = ui.Option{Value: value, Text: e.Plain(prefix + "." + value)}
	}
	return options
}

// Steps names a stepper's two buttons by the messages "PREFIX.fewer" and "PREFIX.more".
func (e *Env) Steps(prefix string) []ui.Option { return e.Options(prefix, []string{"fewer", "more"}) }

// Card returns a card titled by the message "NAME.title".
func (e *Env) Card(name string, content ...*ui.Node) *ui.Node {
	return ui.Column(ui.Heading(2, e.T(name+".title"))).Add(content...).Named(name+"-card").Styled(ui.Card, ui.Tight).Growing(1)
}

// Titled puts controls on the line of a Card's title.
func Titled(card *ui.Node, controls ...*ui.Node) *ui.Node {
	card.Children[0] = ui.Row(card.Children[0].Growing(1)).Add(controls...).Styled(ui.Tight)
	return card
}

// TextView returns a drawing's text equivalent, which scrolls inside its Card.
func (e *Env) TextView(name string, content ...*ui.Node) *ui.Node {
	return ui.Column(content...).Named(name + "-text").Labelled(e.Plain(name + ".title")).Styled(ui.Scroll).Growing(1)
}

// Modal returns the open dialog.
func (e *Env) Modal(title string, width int, children ...*ui.Node) *ui.Node {
	dialog := &ui.Node{Kind: ui.KindDialog, ID: "modal-" + e.Dialog, Text: title, Label: e.Plain("button.close"), Size: width}
	return dialog.Pressing(e.CloseDialog).Add(children...)
}

// CloseDialog closes the open dialog, if any.
func (e *Env) CloseDialog() { e.Dialog = "" }

// CentredPage centres a column of at most some width, which scrolls if the window does not.
func (e *Env) CentredPage(width int, content *ui.Node) *ui.Node {
	const scrollBar = 16
	if e.Device.Fit() == device.Stacked {
		return ui.Column(content)
	}
	return ui.Column(ui.Row(ui.Spacer(), content.Sized(min(width, e.Device.InnerWidth()-scrollBar)), ui.Spacer())).Styled(ui.Scroll)
}
