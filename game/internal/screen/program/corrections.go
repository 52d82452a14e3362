package program

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
)

// correct changes how the list is read. The name is one of movelist's Fix names, or
// "pegs"; an empty value lets the judge decide.
func (s *Screen) correct(name, value string) {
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

func (s *Screen) skipLine(number int) {
	reading := s.Reading
	reading.SkipLines = append(slices.Clip(reading.SkipLines), number)
	s.reread(reading)
}

// reread judges the list again, if the reading is a possible one.
func (s *Screen) reread(reading movelist.Options) {
	if problem := reading.Problem(); !problem.IsZero() {
		s.refuse(problem)
		return
	}
	s.replay.Rest()
	s.Reading = reading
	s.check()
}

func (s *Screen) refuse(problem locale.Msg) {
	s.replay.Rest()
	s.replay.Refuse(problem)
}

// columnNamed returns movelist's name for a column, given in either language.
func columnNamed(word string) string {
	for _, name := range movelist.ColumnNames {
		for _, lang := range locale.All {
			if strings.EqualFold(word, lang.T("program.column."+name)) {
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
