package paste

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// correct changes how the list is read. The name is one of movelist's Fix names, or
// "pegs" or "rule"; an empty value lets the judge decide.
func (s *Tab) correct(name, value string) {
	reading := s.Reading
	number, _ := strconv.Atoi(value)
	items := strings.FieldsFunc(locale.Excerpt(value, 2000), func(r rune) bool {
		return r == ',' || r == ';' || r == ' ' && (name != movelist.FixPegNames || !strings.ContainsAny(value, ",;"))
	})
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	switch name {
	case movelist.FixDiscs:
		reading.Discs, reading.Start = number, ""
	case "pegs":
		reading.Pegs = number
		if number != len(reading.PegNames) {
			reading.PegNames = nil
		}
	case "rule":
		reading.Rule, _ = solver.ParseRule(value) // it was offered
	case movelist.FixFrom:
		reading.From = number
		if reading.To == max(number, 1) {
			reading.To = 0
		}
	case movelist.FixTo:
		reading.To = number
	case movelist.FixPegNames:
		reading.PegNames = items
		if len(items) > 0 && reading.Pegs != 0 {
			reading.Pegs = len(items)
		}
	case movelist.FixColumns:
		reading.Columns = nil
		for _, word := range items {
			reading.Columns = append(reading.Columns, columnNamed(word))
		}
	case movelist.FixRun:
		reading.Run = number
	case movelist.FixDiscOrder:
		reading.DiscOrder = value
	case movelist.FixSkipLines:
		lines, ok := lineNumbers(items)
		if !ok {
			s.refuse(locale.M("program.bad-lines"))
			return
		}
		reading.SkipLines = lines
	}
	if name == movelist.FixColumns && !reading.Problem().IsZero() {
		s.refuse(locale.M("program.bad-columns"))
		return
	}
	s.reread(reading)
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
	note(len(now.Columns) > 0, movelist.FixColumns, strings.Join(s.columnWords(), ", "))
	note(now.DiscOrder != "", movelist.FixDiscOrder, locale.M("program.order."+now.DiscOrder))
	return changes
}

func (s *Tab) columnWords() (words []string) {
	for _, column := range s.Reading.Columns {
		words = append(words, s.env.Plain("program.column."+column))
	}
	return words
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

func (s *Tab) skipLine(number int) {
	reading := s.Reading
	reading.SkipLines = append(slices.Clip(reading.SkipLines), number)
	s.reread(reading)
}

// reread judges the list again, if the reading is a possible one.
func (s *Tab) reread(reading movelist.Options) {
	if problem := reading.Problem(); !problem.IsZero() {
		s.refuse(problem)
		return
	}
	s.replay.Rest()
	s.Reading, s.Confirmed = reading, false
	s.Carried = s.Carried && len(s.corrected()) > 0
	s.check()
}

func (s *Tab) refuse(problem locale.Msg) {
	s.replay.Rest()
	s.replay.Refuse(problem)
}

// columnNamed returns movelist's name for a column, given in either language.
func columnNamed(word string) string {
	for _, name := range movelist.ColumnNames {
		for _, said := range locale.InEvery("program.column." + name) {
			if strings.EqualFold(word, said) {
				return name
			}
		}
	}
	return word
}

// lineNumbers reads items such as "1" and "4-6".
func lineNumbers(items []string) (lines []int, ok bool) {
	const most = 200
	for _, item := range items {
		low, high, isRange := strings.Cut(strings.ReplaceAll(item, "–", "-"), "-")
		if !isRange {
			high = low
		}
		first, _ := strconv.Atoi(low)
		last, err := strconv.Atoi(high)
		if err != nil || first < 1 || last < first || last-first >= most-len(lines) {
			return nil, false
		}
		for offset := range last - first + 1 {
			lines = append(lines, first+offset)
		}
	}
	return lines, true
}
