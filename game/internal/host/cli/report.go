package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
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
		Skipped      int           `json:"skipped,omitempty"`
		Notes        []string      `json:"notes,omitempty"`
	}{
		File: file, Verdict: r.Verdict, Discs: r.Discs, Pegs: r.Pegs, Inferred: append([]string{}, r.Inferred...),
		Moves: r.Moves, Line: r.Fault.Number, Message: message,
		Wasted: r.Wasted, WastedLine: r.WastedLine.Number, Skipped: r.SkippedCount, Notes: notes,
	}
	if r.Goal != 0 {
		report.Minimum, report.MinimumExact = strconv.FormatUint(r.Minimum, 10), &r.Exact
	}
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
