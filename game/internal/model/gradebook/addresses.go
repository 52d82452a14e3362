package gradebook

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// An address is the e-mail address that a form had beside a pupil's code.
type address struct {
	Key   Key    `json:"key"`
	Email string `json:"email"`
}

func (a address) id() string { return digest(string(a.Key), a.Email) }

// longestAddress is in bytes, and is the most that mail can carry.
const longestAddress = 254

func isAddress(text string) bool {
	user, host, _ := strings.Cut(text, "@")
	isForeign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_+'", r)
	}
	return user != "" && len(text) <= longestAddress && strings.Contains(strings.Trim(host, "."), ".") && !strings.ContainsFunc(user+host, isForeign)
}

// A rowReader goes through a text a piece at a time, and notes the first cell of each
// row that is an address. A row is a line, or several where a cell in quotes has breaks.
type rowReader struct {
	rows []addressedRow
	// open is the row that is being read. Lines are counted from 0.
	open addressedRow
	// cell holds the start of the open cell.
	cell []byte
	// hasQuotes means that the cell began with one, and inQuotes that they are open.
	hasQuotes, inQuotes bool
	previous            byte
}

type addressedRow struct {
	first, last int
	email       string
}

func (r *rowReader) feed(text []byte) {
	start := 0
	for i, c := range text {
		if c > ',' && c != ';' || c == ' ' {
			continue
		}
		r.takeText(text[start:i])
		r.takeSign(c)
		start, r.previous = i+1, c
	}
	r.takeText(text[start:])
}

// takeText keeps enough of a cell for an address with spaces round it.
func (r *rowReader) takeText(text []byte) {
	if len(text) > 0 {
		r.cell, r.previous = append(r.cell, text[:min(len(text), 2*longestAddress-len(r.cell))]...), 0
	}
}

func (r *rowReader) takeSign(c byte) {
	isBreak := c == '\r' || c == '\n'
	switch {
	case c == '\n' && r.previous == '\r':
	case c == '"' && (r.hasQuotes || len(bytes.TrimSpace(r.cell)) == 0):
		r.hasQuotes, r.inQuotes = true, !r.inQuotes
	case isBreak && r.inQuotes:
		r.open.last++
	case isBreak:
		r.endRow()
	case !r.inQuotes && (c == ',' || c == ';' || c == '\t'):
		r.endCell()
	default:
		r.takeText([]byte{c})
	}
}

func (r *rowReader) endCell() {
	if r.open.email == "" && bytes.IndexByte(r.cell, '@') > 0 {
		if text := string(bytes.TrimSpace(r.cell)); isAddress(text) {
			r.open.email = text
		}
	}
	r.cell, r.hasQuotes = r.cell[:0], false
}

func (r *rowReader) endRow() {
	const mostRows = 100 * MostCodes
	r.endCell()
	if r.open.email != "" && len(r.rows) < mostRows {
		r.rows = append(r.rows, r.open)
	}
	r.open = addressedRow{first: r.open.last + 1, last: r.open.last + 1}
}

// address gives each code the address in its row, unless that row has several pupils' codes.
func (r *rowReader) address(codes []*Code) {
	inRow := map[int][]*Code{}
	for _, c := range codes {
		i, _ := slices.BinarySearchFunc(r.rows, c.Line-1, func(row addressedRow, line int) int { return row.last - line })
		if i < len(r.rows) && r.rows[i].first < c.Line && c.key != "" {
			inRow[i] = append(inRow[i], c)
		}
	}
	for i, codes := range inRow {
		if slices.ContainsFunc(codes, func(c *Code) bool { return c.folded != codes[0].folded }) {
			continue
		}
		for _, c := range codes {
			c.Email = r.rows[i].email
		}
	}
}
