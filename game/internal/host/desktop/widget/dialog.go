package widget

import (
	"cmp"

	"hanoi/game/internal/kit/ui"
)

const (
	dialogWidth = 520 // when its node gives none
	closeSuffix = "/close"
)

// addDialog centres a dialog in front of everything so far. Its title stays
// put while its body scrolls.
func (s *Screen) addDialog(n *ui.Node) {
	card := s.newBox(ui.Column().Named(n.ID).Styled(ui.Card), nil)
	card.role = roleDialog
	bar := s.build(ui.Row(ui.Heading(1, n.Text).Named(n.ID+"/title").Growing(1)).Named(n.ID+"/bar"), card)
	cross := s.newBox(ui.IconButton(n.ID+closeSuffix, ui.IconClose, n.Label, nil), bar)
	cross.widget = button{cross, s.closeDialog}
	s.build(ui.Column(n.Children...).Named(n.ID+"/body").Styled(ui.Scroll).Growing(1), card)

	room := s.window.Inset(cardPadding, cardPadding)
	card.measure()
	card.setWidth(min(float64(cmp.Or(n.Size, dialogWidth)), room.W))
	card.setHeight(min(card.tall, room.H))
	card.frame.X, card.frame.Y = (s.window.W-card.frame.W)/2, (s.window.H-card.frame.H)/2
	s.layers = append(s.layers, card)
}

func (s *Screen) closeDialog() {
	if dialog := s.dialog(); dialog != nil {
		s.host.Use(dialog.ID, "")
	}
}
