package app

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
)

// correct changes how the list is read, and judges it again. The request is one
// of movelist's Fix names and a value, which is empty to let the judge decide.
func (p *Program) correct(s *State, request string) {
	name, value, _ := strings.Cut(request, " ")
	reading := p.Reading
	number, _ := strconv.Atoi(value)
	items := strings.FieldsFunc(locale.Excerpt(value, 2000), func(r rune) bool {
		return r == ',' || r == ';' || r == ' ' && (name != movelist.FixPegNames || !strings.ContainsAny(value, ",;"))
	})
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	var problem locale.Msg
	switch name {
	case movelist.FixDiscs:
		reading.Discs, reading.Start = number, ""
	case "pegs":
		if reading.Pegs = number; number != len(reading.PegNames) {
			reading.PegNames = nil
		}
	case movelist.FixFrom:
		if reading.From = number; reading.To == max(number, 1) {
			reading.To = 0
		}
	case movelist.FixTo:
		reading.To = number
	case movelist.FixPegNames:
		if reading.PegNames = items; len(items) > 0 && reading.Pegs != 0 {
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
		var ok bool
		if reading.SkipLines, ok = lineNumbers(items); !ok {
			problem = locale.M("program.bad-lines")
		}
	case "skip":
		reading.SkipLines = append(slices.Clip(reading.SkipLines), number)
	case "reset":
		reading = s.linkReading()
	}
	if problem.IsZero() {
		problem = reading.Problem()
	}
	if problem.Key == "judge.option.columns" {
		problem = locale.M("program.bad-columns")
	}
	b := p.board(s)
	if b.rest(); !problem.IsZero() {
		b.refuse(problem)
		return
	}
	p.Reading = reading
	p.check()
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
