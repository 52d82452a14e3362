package statement

import (
	"slices"

	"hanoi/game/internal/model/movelist/token"
)

// ReadHeader returns the columns that a line such as "step;disc;from;to" names, or
// nil if it is not a table's header. Each is Disc, From, To, Via or, for any other, Word.
func ReadHeader(t token.Phrase) (columns []token.Class) {
	inCells := slices.ContainsFunc(t[1:], func(t token.Token) bool { return t.Gap&token.Cell != 0 })
	var seen token.Set
	for i := range t {
		column := AsLabel(t[i].Class)
		if t[i].Meaning == token.CharacterOf('a') && seen.Has(token.From) {
			column = token.To
		}
		isValue := column == token.Number || column == token.Place || column == token.Letter && !inCells && i > 0
		if !moveParts.Has(column) || MeansOf(t, i) {
			column = token.Word
		}
		switch {
		case isValue, t[i].Class == token.Arrow, i > 0 && t[i].Gap&token.Colon != 0, column != token.Word && seen.Has(column):
			return nil
		case inCells && i > 0 && t[i].Gap&token.Cell == 0:
			columns[len(columns)-1] = max(columns[len(columns)-1], column) // a heading of several words
		case inCells || column != token.Word || t[i].Class != token.Peg && t.At(i-1).Class != token.Peg:
			columns = append(columns, column)
		}
		seen |= 1 << column
	}
	// A sentence may well have "disc" and one of the others, so that needs cells.
	if from, to := seen.Has(token.From), seen.Has(token.To); from && to || (from || to) && seen.Has(token.Disc) && inCells && len(t) == len(columns) {
		return columns
	}
	return nil
}

const moveParts token.Set = 1<<token.Disc | 1<<token.From | 1<<token.To | 1<<token.Via

// AsLabel returns what a word means before a value: "source" is as good as "from".
func AsLabel(c token.Class) token.Class {
	if c.IsRole() {
		return [...]token.Class{token.From, token.Via, token.To}[c-token.Start]
	}
	return c
}

// MeansOf reports whether token i is the "de" of "torre de origen" or "nº de paso".
func MeansOf(t token.Phrase, i int) bool {
	next := t.At(i + 1)
	ofRole := t.At(i-1).Class == token.Peg && (next.Class.IsRole() || next.Class == token.Place)
	return t[i].Meaning == token.De && next.Gap&token.Cell == 0 && (ofRole || next.Class == token.Step || next.Class == token.Verb || next.Class == token.Disc)
}
