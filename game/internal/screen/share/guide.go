package share

import "hanoi/game/internal/kit/ui"

// Guide returns the teachers' guide, whose words the page holds: see web/src/share/guide.js.
// Its links lead to Share, which knows how to give work out from any copy of the game.
// Where Share is not on offer they are only shown.
func (s *Dialog) Guide(mayShare bool, openShare func()) *ui.Node {
	guide := &ui.Node{Kind: ui.KindEmbed, ID: "guide", Value: string(s.env.Lang.Spoken())}
	if mayShare {
		guide.Value += " share"
		guide.OnUse = func(query string) {
			s.start(query)
			s.Behind = s.env.Dialog
			openShare()
			s.env.Focus("share-try")
		}
	}
	return s.env.Modal(s.env.T("menu.guide"), 760, guide)
}
