package reading

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// LinkPuzzle describes the tower that a link has set for a program, or returns nil if it has set none.
func LinkPuzzle(link settings.Settings, set movelist.Options) []locale.Msg {
	if set.Discs == 0 && set.Start == "" {
		return nil
	}
	goal := locale.M("program.set.peg", link.To)
	if link.To == settings.AnyPeg {
		goal = locale.M("program.set.any-peg", link.From)
	}
	said := []locale.Msg{locale.M("program.set.tower", link.Discs, link.From, goal)}
	if set.Start != "" {
		said[0] = locale.M("program.set.position", len(set.Start), strings.Join(strings.Split(set.Start, ""), ", "), goal)
	}
	if link.Pegs > solver.MinPegs {
		said = append(said, locale.M("program.set.pegs", link.Pegs))
	}
	if link.Rule != solver.Classic {
		said = append(said, locale.M("rule."+link.Rule.String()+".says"))
	}
	return said
}
