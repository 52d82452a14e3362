package reading

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// Correct changes how the list is read. The name is one of movelist's Fix names, or
// "pegs" or "rule"; an empty value lets the judge decide.
func (f Form) Correct(name, value string) {
	reading := f.Reading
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
			f.Refuse(locale.M("program.bad-lines"))
			return
		}
		reading.SkipLines = lines
	}
	if name == movelist.FixColumns && !reading.Problem().IsZero() {
		f.Refuse(locale.M("program.bad-columns"))
		return
	}
	f.apply(reading)
}

func (f Form) skipLine(number int) {
	reading := f.Reading
	reading.SkipLines = append(slices.Clip(reading.SkipLines), number)
	f.apply(reading)
}

func (f Form) apply(reading movelist.Options) {
	if problem := reading.Problem(); !problem.IsZero() {
		f.Refuse(problem)
		return
	}
	f.Reread(reading)
}

// ColumnWords returns the order of a move's values, in the reader's language.
func (f Form) ColumnWords() (words []string) {
	for _, column := range f.Reading.Columns {
		words = append(words, f.Env.Plain("words.column."+column))
	}
	return words
}

// columnNamed returns movelist's name for a column, given in any language understood.
func columnNamed(word string) string {
	for _, name := range movelist.ColumnNames {
		if locale.GroupOf("words.column."+name, word) != 0 {
			return name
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
