// Package spreadsheet writes CSV that opens as it should, and in which text stays text.
package spreadsheet

import (
	"strings"

	"hanoi/game/internal/kit/locale"
)

// Start begins a file. Without this byte-order mark, Excel mangles accents.
const Start = "\ufeff"

// Row returns one line, with the separator that spreadsheets expect in a language.
func Row(lang locale.Lang, cells []string) string {
	written := make([]string, len(cells))
	for i, cell := range cells {
		written[i] = asText(cell)
		// LibreOffice splits at both separators unless it is told otherwise.
		if strings.ContainsAny(cell, `,;"`) {
			written[i] = `"` + strings.ReplaceAll(written[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(written, lang.Plain("language.csv-separator")) + "\r\n"
}

// asText puts an apostrophe before what a spreadsheet would run as a formula or round.
func asText(text string) string {
	const exactDigits = 15
	text = guardAfterSeparators(locale.Clean(text))
	start := strings.TrimSpace(text)
	longNumber := len(start) > exactDigits && strings.Trim(start, "0123456789") == ""
	if longNumber || strings.IndexAny(start, formulaSigns) == 0 {
		return "'" + text
	}
	return text
}

const formulaSigns = "=+-@"

// guardAfterSeparators is for a spreadsheet that is set to another separator, and would start a cell there.
func guardAfterSeparators(text string) string {
	var guarded strings.Builder
	cellStarts := false
	for _, r := range text {
		if cellStarts && strings.ContainsRune(formulaSigns, r) {
			guarded.WriteByte('\'')
		}
		guarded.WriteRune(r)
		cellStarts = r == ',' || r == ';' || cellStarts && r == '"'
	}
	return guarded.String()
}

// Name marks a name as text if it would be taken for a number or a date, as "007", "1E2" and "3/4" are.
func Name(name string) string {
	if name != "" && strings.Trim(name, "0123456789/-.,:%eE ") == "" && strings.ContainsAny(name, "0123456789") {
		return "'" + name
	}
	return name
}
