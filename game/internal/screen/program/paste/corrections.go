package paste

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/screen/program/reading"
)

func (s *Tab) form() reading.Form {
	return reading.Form{Env: s.env, Reading: s.Reading, Result: s.Result, Reread: s.reread, Refuse: s.refuse}
}

// corrected names each way in which the reading differs from the link's.
func (s *Tab) corrected() (changes []locale.Msg) {
	now, link := s.Reading, s.linkReading()
	note := func(differs bool, name string, value any) {
		if differs {
			changes = append(changes, locale.M("program.corrected."+name, value))
		}
	}
	note(now.Discs != link.Discs && now.Discs != 0, movelist.FixDiscs, now.Discs)
	note(now.Pegs != link.Pegs && now.Pegs != 0, "pegs", now.Pegs)
	note(now.Rule != link.Rule, "rule", locale.RuleName(now.Rule))
	note(now.From != link.From, movelist.FixFrom, max(now.From, 1))
	note(now.To != link.To && now.To > 0, movelist.FixTo, now.To)
	note(now.To != link.To && now.To == movelist.AnyPeg, "any-peg", "")
	note(len(now.PegNames) > 0, movelist.FixPegNames, locale.Excerpt(strings.Join(now.PegNames, ", "), 80))
	note(len(now.Columns) > 0, movelist.FixColumns, strings.Join(s.form().ColumnWords(), ", "))
	note(now.DiscOrder != "", movelist.FixDiscOrder, locale.M("program.order."+now.DiscOrder))
	return changes
}

// dropCorrections judges the list again, if it has been judged, as the link would.
func (s *Tab) dropCorrections() {
	if s.Result == nil {
		s.Reading, s.Carried = s.linkReading(), false
		s.env.Focus("program-list")
		return
	}
	s.reread(s.linkReading())
}

// reread judges the list again.
func (s *Tab) reread(options movelist.Options) {
	s.replay.Rest()
	s.Reading, s.Confirmed = options, false
	s.Carried = s.Carried && len(s.corrected()) > 0
	s.check()
}

func (s *Tab) refuse(problem locale.Msg) {
	s.replay.Rest()
	s.replay.Refuse(problem)
}
