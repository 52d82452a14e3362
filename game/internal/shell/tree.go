package shell

import (
	"strconv"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/screen"
)

// Tree returns the whole control tree as it stands now. Its root's Lang is the reader's language.
func (a *App) Tree() *ui.Node {
	if a.tree == nil || a.treeRevision != a.Revision {
		a.tree, a.treeRevision = a.buildTree(), a.Revision
	}
	return a.tree
}

// frame returns the header, what the reader is working on, and the rows of the window that hold that.
func (a *App) frame() (header, content *ui.Node, body []*ui.Node) {
	switch {
	case a.asksWho:
		header, content = a.plainHeader(), a.pupils.WhoseWork()
	case a.asksName():
		header, content = a.plainHeader(), a.pupils.AskName()
	case a.Present:
		content = a.presentFrame()
	default:
		return a.workFrame()
	}
	return header, content, []*ui.Node{content}
}

func (a *App) buildTree() *ui.Node {
	header, content, body := a.frame()
	content.Named("main").Styled(ui.Main)
	dialog := a.dialog()
	root := ui.Column(header, a.previewBar(), a.noticeBox()).Add(body...).Add(a.announcer(content), dialog).Named("root")
	if a.Device.Fit() != device.Stacked || a.Present && !a.isPosing() {
		root.Styled(ui.Fixed)
		content.Growing(1)
	}
	root.Lang = string(a.Lang.Spoken())
	root.Document = &ui.Document{
		Title: a.title(dialog), Place: a.place(), Subject: a.Dialog + a.pupils.Subject() + strconv.FormatBool(a.asksWho) + strconv.FormatBool(a.asksName()) + "/" + content.Subject,
		Turn:  a.turns,
		Theme: a.ThemeName(), PowerWords: a.Plain("number.to-the-power"), Scale: a.Scale(), ManyFiles: a.TakesManyFiles(),
	}
	if a.Present {
		enlarge(root)
	}
	if b := a.Board(); b != nil && b.Pairs() {
		root.Document.FirstPair = b.Game.Puzzle.ColourOf(1) + 1
	} else if painted, ok := a.front().(screen.Painted); ok {
		root.Document.FirstPair = painted.FirstPair()
	}
	root.NameChildren()
	a.explainOverlong(root)
	return root
}

// announcer returns the live region: a new notice, or else what the screen has to say, or else its board.
func (a *App) announcer(content *ui.Node) *ui.Node {
	var said ui.Announcement
	if b := a.Board(); b != nil && !a.isWaiting() {
		said = b.Announcement()
	}
	content.Walk(func(n *ui.Node) {
		if n.Announcement != nil {
			said = *n.Announcement
		}
	})
	if notice := a.NewNotice(); notice != "" {
		said.Text = notice
	}
	return (&ui.Node{Kind: ui.KindText, ID: "announcer", Text: said.Text, Value: said.Occasion}).Styled(ui.Unseen, ui.Live)
}

// noticeBox returns the box of things that went wrong. It scrolls rather than push the game away.
func (a *App) noticeBox() *ui.Node {
	if len(a.Notices) == 0 {
		return nil
	}
	texts := ui.Column().Styled(ui.Tight).Growing(1)
	for _, notice := range a.Notices {
		texts.Add(ui.Text(a.Lang.Join(notice.Text...), ui.Small).Named("notice-" + notice.ID))
	}
	dismiss := a.IconButton("dismiss", ui.IconClose, func() { a.Notices = nil })
	box := ui.Row(texts, dismiss).Named("notices").Labelled(a.Plain("notice.label")).Styled(ui.Note, ui.Warn, ui.Region)
	if a.isUnsent() { // a pupil who has scrolled past the warning would leave without a mark
		box.Styled(ui.Pinned)
	}
	if a.Device.Fit() != device.Stacked && len(a.Notices) > 2 {
		texts.Styled(ui.Scroll)
		box.Children[1] = ui.Column(dismiss)
		box.Styled(ui.Fill).Sized(88)
	}
	return box
}
