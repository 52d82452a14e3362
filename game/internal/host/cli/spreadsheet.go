package cli

import (
	"encoding/csv"
	"io"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// printCSVHeader starts a table. Without the byte-order mark, Excel mangles accents.
func (c *call) printCSVHeader(headings []string) error {
	if _, err := io.WriteString(c.Stdout, "\ufeff"); err != nil {
		return c.writeError(err)
	}
	return c.printCSV(headings)
}

// printCSV writes one row, with the separator that spreadsheets expect in the user's language.
func (c *call) printCSV(cells []string) error {
	out := csv.NewWriter(c.Stdout)
	out.Comma, out.UseCRLF = []rune(c.lang.Plain("cli.csv.separator"))[0], true
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = asCell(cell)
	}
	return c.writeError(out.WriteAll([][]string{row}))
}

// asCell puts an apostrophe before what a spreadsheet would run as a formula or round.
func asCell(text string) string {
	const exactDigits = 15
	text = locale.Clean(text)
	start := strings.TrimSpace(text)
	longNumber := len(start) > exactDigits && strings.Trim(start, "0123456789") == ""
	if longNumber || strings.IndexAny(start, "=+-@") == 0 {
		return "'" + text
	}
	// A spreadsheet set to another separator would start a cell after this one.
	return formulaAfterSeparator.Replace(text)
}

var formulaAfterSeparator = strings.NewReplacer(";=", ";'=", ",=", ",'=", ";+", ";'+", ",+", ",'+", ";@", ";'@", ",@", ",'@", ";-", ";'-", ",-", ",'-")
