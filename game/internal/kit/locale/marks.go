package locale

import (
	"strings"
	"unicode"
)

// Marks are control characters, which Clean removes from every outside text.
// So nothing that a link, a file or a pupil says can turn into markup.
const (
	boldMark  = "\x01"
	powerMark = "\x02"
	chipMark  = "\x03"
)

// Rich is an argument whose marks are kept: text that came from T.
type Rich string

// Bold returns text marked as bold.
func Bold(text string) string { return boldMark + text + boldMark }

// Chip returns a disc's label marked to be drawn on a pill of its colour.
func Chip(label string) string { return chipMark + label + chipMark }

func compileMarks(text string) string {
	if !strings.ContainsAny(text, `[*\^`) { // most have none, and all are read before the first picture
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "[[", chipMark), "]]", chipMark)
	text = strings.ReplaceAll(strings.ReplaceAll(text, "**", boldMark), `\n`, "\n")
	for {
		before, rest, found := strings.Cut(text, "^(")
		if !found {
			return text
		}
		exponent, after, _ := strings.Cut(rest, ")")
		text = before + powerMark + exponent + powerMark + after
	}
}

// A Run is a stretch of text in one style.
type Run struct {
	Text        string
	Bold, Power bool
	// Chip means that the text is a disc's label: see DiscOfLabel.
	Chip bool
}

// Runs splits marked text by style.
func Runs(text string) (runs []Run) {
	EachRun(text, func(run Run) { runs = append(runs, run) })
	return runs
}

// EachRun is Runs without the allocation, for text that is drawn every frame.
func EachRun(text string, visit func(Run)) {
	var run Run
	start := 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && (text[i] < boldMark[0] || text[i] > chipMark[0]) {
			continue
		}
		run.Text, start = text[start:i], i+1
		if run.Text != "" {
			visit(run)
		}
		if i < len(text) {
			run.Bold, run.Power = run.Bold != (text[i] == boldMark[0]), run.Power != (text[i] == powerMark[0])
			run.Chip = run.Chip != (text[i] == chipMark[0])
		}
	}
}

// Strip returns marked text as plain text, with powers written 2^n.
func Strip(text string) string {
	var plain strings.Builder
	for _, run := range Runs(text) {
		switch {
		case !run.Power:
			plain.WriteString(run.Text)
		case strings.ContainsAny(run.Text, " +−-"):
			plain.WriteString("^(" + run.Text + ")")
		default:
			plain.WriteString("^" + run.Text)
		}
	}
	return plain.String()
}

// Clean makes outside text safe to show on a page or a terminal: it replaces
// control characters, direction overrides and invalid bytes.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case unicode.IsControl(r) || r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069:
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// CleanLines is Clean for a text whose lines and indentation matter.
func CleanLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return strings.Join(lines, "\n")
}

// Excerpt is Clean for text of any length: it keeps at most limit characters.
func Excerpt(text string, limit int) string {
	for offset := range text {
		if limit == 0 {
			return Clean(text[:offset]) + "…"
		}
		limit--
	}
	return Clean(text)
}

// Rewrap closes the styles left open at the end of each line and reopens them
// on the next, so that the lines of one marked text can be drawn apart.
func Rewrap(lines []string) []string {
	for i := range len(lines) - 1 {
		for _, mark := range []string{boldMark, powerMark, chipMark} {
			if strings.Count(lines[i], mark)%2 == 1 {
				lines[i], lines[i+1] = lines[i]+mark, mark+lines[i+1]
			}
		}
	}
	return lines
}
