package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hanoi/game/internal/locale"
	"hanoi/game/internal/movelist"
	"hanoi/game/internal/settings"
)

const standardInput = "-"

var exitStatus = map[movelist.Verdict]int{
	movelist.OtherPeg: 1, movelist.Unfinished: 1, movelist.Illegal: 1, movelist.WrongDisc: 1, movelist.Unreadable: 2,
}

func (c *call) check() error {
	options, err := c.reading()
	if err != nil {
		return err
	}
	files := expand(c.operands)
	if len(files) == 0 {
		files = []string{standardInput}
	}
	if c.has("show") {
		if len(files) > 1 {
			return usage("cli.show-one")
		}
		return c.show(files[0], options)
	}
	// The status covers every file, even if nobody is left to read about them.
	var failed error
	for _, file := range files {
		result := c.judge(file, options)
		if err := c.report(file, result, len(files) > 1); failed == nil {
			failed = err
		}
	}
	return failed
}

// expand does for *.txt what the shells of Windows do not.
func expand(patterns []string) (files []string) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		if _, err := os.Stat(pattern); err == nil || len(matches) == 0 {
			matches = []string{pattern}
		}
		files = append(files, matches...)
	}
	return files
}

// reading turns the flags into the judge's options.
func (c *call) reading() (movelist.Options, error) {
	s, given := c.settings, func(name string) bool { _, ok := c.values[name]; return ok }
	options := movelist.Options{
		From: s.From, PegNames: c.list("peg-names"), Columns: c.list("columns"), DiscOrder: strings.ToLower(c.flags["disc-order"]),
	}
	for i, name := range options.Columns {
		options.Columns[i] = strings.ToLower(name)
	}
	if given("discs") {
		options.Discs = s.Discs
	}
	if given("pegs") {
		options.Pegs = s.Pegs
	}
	if s.Start != "" {
		options.Start = s.Position().String()
	}
	if given("to") {
		if options.To = s.To; s.To == settings.AnyPeg {
			options.To = movelist.AnyPeg
		}
	}
	for _, item := range c.list("skip-lines") {
		const longestRange = 1000
		low, high, isRange := strings.Cut(item, "-")
		if !isRange {
			high = low
		}
		first, _ := strconv.Atoi(low)
		last, err := strconv.Atoi(high)
		if err != nil || first < 1 || last < first || last-first >= longestRange {
			return options, badValue("skip-lines", c.flags["skip-lines"], locale.M("cli.line-numbers"))
		}
		for offset := range last - first + 1 {
			options.SkipLines = append(options.SkipLines, first+offset)
		}
	}
	if problem := options.Problem(); !problem.IsZero() {
		if flag := strings.TrimPrefix(problem.Key, "judge.option."); c.has(flag) {
			return options, usage("cli.bad-reading", flag, locale.Excerpt(c.flags[flag], 40), problem)
		}
		return options, UsageError{problem}
	}
	return options, nil
}

func (c *call) list(flag string) []string {
	if !c.has(flag) {
		return nil
	}
	items := strings.Split(c.flags[flag], ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

// open returns a list and its size, or 0 if that is not known.
func (c *call) open(file string) (io.ReadCloser, int64, error) {
	if file == standardInput {
		return io.NopCloser(c.Stdin), sizeOf(c.Stdin), nil
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, 0, err
	}
	return f, sizeOf(f), nil
}

func sizeOf(in io.Reader) int64 {
	if f, ok := in.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

func (c *call) judge(file string, options movelist.Options) movelist.Result {
	in, size, err := c.open(file)
	if err != nil {
		return cannotRead(file, err)
	}
	defer in.Close()
	result, err := movelist.Check(in, size, options)
	if err != nil {
		return cannotRead(file, err)
	}
	return result
}

func cannotRead(file string, err error) movelist.Result {
	why := locale.M("cli.cannot-read", file, cause(err))
	if info, _ := os.Stat(file); info != nil && info.IsDir() {
		why = locale.M("cli.is-folder", file, filepath.Join(file, "*.txt"))
	} else if errors.Is(err, fs.ErrNotExist) {
		why = locale.M("cli.no-such-file", file)
	}
	return movelist.Result{Verdict: movelist.Unreadable, Message: why}
}

// cause returns the system's reason without the path, which the message has already.
func cause(err error) string {
	if wrapped := new(fs.PathError); errors.As(err, &wrapped) {
		err = wrapped.Err
	}
	return err.Error()
}

// show reports on a list and then replays it in the window.
func (c *call) show(file string, options movelist.Options) error {
	in, _, err := c.open(file)
	var list []byte
	if err == nil {
		defer in.Close()
		list, err = io.ReadAll(io.LimitReader(in, movelist.PageLimits.Bytes+1))
	}
	if err != nil {
		return c.report(file, cannotRead(file, err), false)
	}
	options.Limits = movelist.PageLimits
	result, err := movelist.Check(bytes.NewReader(list), int64(len(list)), options)
	if err == nil {
		err = c.report(file, result, false)
	}
	if err != nil || int64(len(list)) > options.Limits.Bytes {
		return err
	}
	// The list sets the puzzle, so the window takes only the other settings.
	for _, name := range []string{"discs", "pegs", "from", "to", "start", "move"} {
		delete(c.values, name)
	}
	c.values["screen"] = "program"
	s, _ := settings.Parse(c.values)
	return c.Window(Launch{Settings: s, Lang: c.lang, ListName: file, List: list, Reading: options})
}

func (c *call) report(file string, r movelist.Result, several bool) error {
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

func (c *call) reportJSON(file string, r movelist.Result, message string, notes []string) error {
	report := struct {
		File         string           `json:"file"`
		Verdict      movelist.Verdict `json:"verdict"`
		Discs        int              `json:"discs,omitempty"`
		Pegs         int              `json:"pegs,omitempty"`
		Inferred     []string         `json:"inferred"`
		Moves        uint64           `json:"moves,string"`
		Minimum      string           `json:"minimum,omitempty"`
		Line         int              `json:"line,omitempty"`
		Message      string           `json:"message"`
		MinimumExact *bool            `json:"minimumExact,omitempty"`
		Wasted       uint64           `json:"wasted,string,omitempty"`
		WastedLine   int              `json:"wastedLine,omitempty"`
		Skipped      int              `json:"skipped,omitempty"`
		Notes        []string         `json:"notes,omitempty"`
	}{
		File: file, Verdict: r.Verdict, Discs: r.Discs, Pegs: r.Pegs, Inferred: append([]string{}, r.Inferred...),
		Moves: r.Moves, Line: r.Fault.Number, Message: message,
		Wasted: r.Wasted, WastedLine: r.WastedLine.Number, Skipped: r.SkippedCount, Notes: notes,
	}
	if r.Goal != 0 {
		report.Minimum, report.MinimumExact = strconv.FormatUint(r.Minimum, 10), &r.Exact
	}
	encoder := json.NewEncoder(c.Stdout)
	encoder.SetEscapeHTML(false)
	return c.writeError(encoder.Encode(report))
}
