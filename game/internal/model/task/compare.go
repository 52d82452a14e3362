package task

import (
	"strings"

	"hanoi/game/internal/kit/locale"
)

// SideBySide returns the statements of two programs, a pair to a row, with the given functions' names in bold.
func SideBySide(left, right string) (rows [][]string) {
	const mostRows, longestLine = 8, 40
	var bold []string
	for name := range carriedBy {
		verb, height, _ := strings.Cut(name, "_")
		bold = append(bold, name, verb+"_"+locale.Bold(height))
	}
	marked := strings.NewReplacer(bold...)
	for side, code := range []string{left, right} {
		row := 0
		for line := range strings.Lines(code) {
			line, _, _ = strings.Cut(line, "#")
			line = strings.TrimSpace(line)
			if line == "" || row == mostRows {
				continue
			}
			if row == len(rows) {
				rows = append(rows, make([]string, 2))
			}
			rows[row][side] = marked.Replace(locale.Excerpt(line, longestLine))
			row++
		}
	}
	return rows
}
