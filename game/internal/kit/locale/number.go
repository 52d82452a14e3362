package locale

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
)

// A numberFormat is how a language writes numbers.
type numberFormat struct {
	group, point string
	// groupsFour is false where a number needs five digits to be grouped.
	groupsFour bool
}

// formatLike returns the format that writes 12345.6 and 1234 as given.
func formatLike(number, fourDigits string) numberFormat {
	group, point, _ := strings.Cut(strings.TrimPrefix(number, "12"), "345")
	return numberFormat{group: group, point: strings.TrimSuffix(point, "6"), groupsFour: fourDigits != "1234"}
}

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
	format := l.catalogue().numbers
	if format.groupsFour || len(whole) > 4 {
		grouped := make([]byte, 0, 32)
		for i := range len(whole) {
			if i > 0 && (len(whole)-i)%3 == 0 {
				grouped = append(grouped, format.group...)
			}
			grouped = append(grouped, whole[i])
		}
		whole = string(grouped)
	}
	if decimals != "" {
		whole += format.point + decimals
	}
	if negative {
		return "−" + whole
	}
	return whole
}

// ParseWhole reads a whole number with or without thousands separators, in
// any language's format. It refuses 1.5 and 12,34, which are not whole.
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
