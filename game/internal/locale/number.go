package locale

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/count"
)

// Number writes a whole number, a Count, a big.Int or a float64 (to at most
// two decimals) as the language does: 12,345.5 or 12.345,5.
func (l Lang) Number(n any) string {
	var digits string
	if fraction, ok := n.(float64); ok {
		digits = strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(fraction, 'f', 2, 64), "0"), ".")
	} else {
		digits = fmt.Sprint(n)
	}
	digits, negative := strings.CutPrefix(digits, "-")
	whole, decimals, _ := strings.Cut(digits, ".")
	group, point := ",", "."
	if l == Spanish {
		group, point = ".", ","
	}
	// Spanish writes four digits without a separator.
	if l != Spanish || len(whole) > 4 {
		for end := len(whole) - 3; end > 0; end -= 3 {
			whole = whole[:end] + group + whole[end:]
		}
	}
	if decimals != "" {
		whole += point + decimals
	}
	if negative {
		return "−" + whole
	}
	return whole
}

// ParseWhole reads a whole number with or without thousands separators, in
// either language's format. It refuses 1.5 and 12,34, which are not whole.
func ParseWhole(text string) (count.Count, bool) {
	text = strings.TrimSpace(text)
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("., '_\u00a0\u202f", r) })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(groups[0]) > 3 || text[0] == '0') || !strings.HasPrefix(text, groups[0]) {
			return count.Count{}, false
		}
	}
	return count.Parse(strings.Join(groups, ""))
}
