package locale

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
)

// Number writes a whole number, a Count, a big.Int or a float64 (to at most
// two decimals) as the language does: 12,345.5 or 12.345,5.
func (l Lang) Number(n any) string {
	var digits string
	switch n := n.(type) {
	case float64:
		digits = strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 2, 64), "0"), ".")
	case int: // the views write dozens of these a frame
		digits = strconv.Itoa(n)
	case count.Count:
		digits = n.String()
	default:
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
		grouped := make([]byte, 0, 32)
		for i := range len(whole) {
			if i > 0 && (len(whole)-i)%3 == 0 {
				grouped = append(grouped, group...)
			}
			grouped = append(grouped, whole[i])
		}
		whole = string(grouped)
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
