package locale

import (
	"strconv"
	"strings"
)

// A pluralRule has a digit for each number up to 199, which says which form of a word goes with it.
// Larger numbers go by their last two digits, as from 100 on. So the page needs no formula.
type pluralRule string

// oneOrMore is the rule of English, and of a translation that gives none.
var oneOrMore = pluralRule("10" + strings.Repeat("1", 198))

// forms returns how many forms a word has.
func (r pluralRule) forms() (forms int) {
	for _, digit := range r {
		forms = max(forms, int(digit-'0')+1)
	}
	return forms
}

// formOf returns the form, from 0, for a number as it is written. All but whole numbers take the last.
func (r pluralRule) formOf(written string, format numberFormat) int {
	digits := strings.ReplaceAll(written, format.group, "")
	if digits == "" || strings.TrimLeft(digits, "0123456789") != "" {
		return r.forms() - 1
	}
	if len(digits) > 2 {
		digits = "1" + digits[len(digits)-2:]
	}
	n, _ := strconv.Atoi(digits) // it has only digits
	return int(r[n] - '0')
}
