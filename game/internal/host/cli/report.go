package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
)

func (c *call) report(file string, r judge.Result, several bool) error {
	c.status = max(c.status, exitStatus[r.Verdict])
	var fix string
	if r.Fix != "" {
		fix = c.lang.Plain("cli.fix." + r.Fix)
	}
	var notes []string
	for _, note := range r.Notes {
		notes = append(notes, c.say(note))
	}
	if c.has("json") {
		return c.reportJSON(file, r, strings.TrimSpace(c.say(r.Message)+" "+fix), notes)
	}
	if c.has("csv") {
		return c.reportCSV(file, r, strings.TrimSpace(c.say(r.Message)+" "+fix))
	}
	lines := []string{string(r.Verdict) + ": " + c.say(r.Message)}
	if several || file != standardInput {
		lines[0] = locale.Clean(file) + ": " + lines[0]
	}
	for _, line := range []movelist.Line{r.Fault, r.WastedLine} {
		if line.Text != "" {
			lines = append(lines, strconv.Itoa(line.Number)+" | "+line.Text)
		}
	}
	if fix != "" {
		lines = append(lines, fix)
	}
	return c.print(strings.Join(append(lines, notes...), "\n  "))
}

// reportCSV prints the columns of the message cli.csv.check. What is not known is left empty.
func (c *call) reportCSV(file string, r judge.Result, message string) error {
	var discs, moves, minimum, line, height string
	if r.Goal != 0 {
		discs, moves, minimum = strconv.Itoa(r.Discs), strconv.FormatUint(r.Moves, 10), strconv.FormatUint(r.Minimum, 10)
	}
	if r.Fault.Number > 0 {
		line = strconv.Itoa(r.Fault.Number)
	}
	if r.Height != judge.HeightGiven {
		height = c.say(r.Notes[0])
	}
	return c.write(spreadsheet.Row(c.lang, []string{file, string(r.Verdict), discs, moves, minimum, line, message, height}))
}

func (c *call) reportJSON(file string, r judge.Result, message string, notes []string) error {
	report := struct {
		File         string        `json:"file"`
		Verdict      judge.Verdict `json:"verdict"`
		Discs        int           `json:"discs,omitempty"`
		Pegs         int           `json:"pegs,omitempty"`
		Inferred     []string      `json:"inferred"`
		Moves        uint64        `json:"moves,string"`
		Minimum      string        `json:"minimum,omitempty"`
		Line         int           `json:"line,omitempty"`
		Message      string        `json:"message"`
		MinimumExact *bool         `json:"minimumExact,omitempty"`
		Wasted       uint64        `json:"wasted,string,omitempty"`
		WastedLine   int           `json:"wastedLine,omitempty"`
		Runs         int           `json:"runs,omitempty"`
		CrashLine    int           `json:"crashLine,omitempty"`
		Skipped      int           `json:"skipped,omitempty"`
		Notes        []string      `json:"notes,omitempty"`
	}{
		File: file, Verdict: r.Verdict, Discs: r.Discs, Pegs: r.Pegs, Inferred: append([]string{}, r.Inferred...),
		Moves: r.Moves, Line: r.Fault.Number, Message: message,
		Wasted: r.Wasted, WastedLine: r.WastedLine.Number, Skipped: r.SkippedCount, Notes: notes, CrashLine: r.Crash,
	}
	if r.RunCount > 1 {
		report.Runs = r.RunCount
	}
	if r.Goal != 0 {
		report.Minimum, report.MinimumExact = strconv.FormatUint(r.Minimum, 10), &r.Exact
	}
	return c.printJSON(report)
}

func (c *call) printJSON(report any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(report); err != nil {
		return err
	}
	return c.print(escapeControls(strings.TrimSpace(line.String())))
}

// escapeControls spells out the characters that JSON allows in a string but a
// terminal obeys. A file's name stays exact for the script that reads it.
func escapeControls(text string) string {
	var out strings.Builder
	for _, r := range text {
		if plain := string(r); locale.Clean(plain) == plain {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, `\u%04x`, r)
		}
	}
	return out.String()
}
