package share

import (
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// Guide returns the teachers' guide, whose words the page holds: see web/src/share/guide.js.
// Its plans' links lead to Share, which knows how to hand an activity out from any copy of the game.
// Where Share is not on offer they are only shown.
func (s *Dialog) Guide(mayShare bool, openShare func()) *ui.Node {
	guide := &ui.Node{Kind: ui.KindEmbed, ID: "guide", Value: string(s.env.Lang.Spoken())}
	if mayShare {
		guide.Value += " share"
		guide.OnUse = func(query string) {
			activity, _ := s.env.Vocabulary.Parse(settings.FromQueries(query)) // a test parses the guides' links
			s.keep(activityOf(activity))
			s.adjusting = false
			openShare()
			s.env.Focus("share-try")
		}
	}
	return s.env.Modal(s.env.T("menu.guide"), 760, guide)
}
