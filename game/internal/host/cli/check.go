package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

const standardInput = "-"

var exitStatus = map[judge.Verdict]int{
	judge.OtherPeg: 1, judge.Unfinished: 1, judge.Illegal: 1, judge.WrongDisc: 1, judge.Unreadable: 2,
}

func (c *call) check() error {
	options, err := c.reading()
	if err != nil {
		return err
	}
	if c.has("csv") && c.has("json") {
		return usage("cli.csv-or-json")
	}
	files := expand(c.operands)
	if len(files) == 0 {
		files = []string{standardInput}
	}
	if c.has("show") && len(files) > 1 {
		return usage("cli.show-one")
	}
	// The status covers every file, even if nobody is left to read about them.
	var failed error
	if c.has("csv") {
		failed = c.write(spreadsheet.Start + spreadsheet.Row(c.lang, strings.Split(c.lang.Plain("cli.csv.check"), "|")))
	}
	if c.has("show") {
		return errors.Join(failed, c.show(files[0], options))
	}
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
		From: s.From, Rule: s.Rule, PegNames: c.list("peg-names"), Columns: c.list("columns"), DiscOrder: strings.ToLower(c.flags["disc-order"]),
	}
	if given("move") {
		return options, usage("cli.flag-elsewhere", "move", "hanoi check") // a list is judged from its first move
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
		options.To = s.To
		if s.To == settings.AnyPeg {
			options.To = movelist.AnyPeg
		}
	}
	if c.has("run") {
		run, err := strconv.Atoi(c.flags["run"])
		if err != nil || run < 1 {
			return options, badValue("run", c.flags["run"], locale.M("cli.run-number"))
		}
		options.Run = run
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

// open returns a file and its size, or 0 if that is not known. At a keyboard it first says the message named by prompt.
func (c *call) open(file, prompt string) (io.ReadCloser, int64, error) {
	if file == standardInput {
		if c.Terminal && isKeyboard(c.Stdin) {
			fmt.Fprintln(c.Stderr, c.lang.Plain(prompt))
		}
		return io.NopCloser(c.Stdin), sizeOf(c.Stdin), nil
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, 0, err
	}
	return f, sizeOf(f), nil
}

func isKeyboard(in io.Reader) bool {
	if f, ok := in.(fs.File); ok {
		info, err := f.Stat()
		return err == nil && info.Mode()&fs.ModeCharDevice != 0
	}
	return false
}

func sizeOf(in io.Reader) int64 {
	if f, ok := in.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

func (c *call) judge(file string, options movelist.Options) judge.Result {
	in, size, err := c.open(file, "cli.waiting")
	if err != nil {
		return cannotRead(file, err)
	}
	defer in.Close()
	result, err := judge.Check(in, size, options)
	if err != nil {
		return cannotRead(file, err)
	}
	return result
}

func cannotRead(file string, err error) judge.Result {
	why := locale.M("cli.cannot-read", file, cause(err))
	if info, _ := os.Stat(file); info != nil && info.IsDir() {
		why = locale.M("cli.is-folder", file, filepath.Join(file, "*.txt"))
	} else if errors.Is(err, fs.ErrNotExist) {
		why = locale.M("cli.no-such-file", file)
	}
	return judge.Result{Verdict: judge.Unreadable, Message: why}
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
	in, _, err := c.open(file, "cli.waiting")
	var list []byte
	if err == nil {
		defer in.Close()
		list, err = io.ReadAll(io.LimitReader(in, movelist.PageLimits.Bytes+1))
	}
	if err != nil {
		return c.report(file, cannotRead(file, err), false)
	}
	options.Limits = movelist.PageLimits
	result, err := judge.Check(bytes.NewReader(list), int64(len(list)), options)
	if err == nil {
		err = c.report(file, result, false)
	}
	if err != nil || int64(len(list)) > options.Limits.Bytes {
		return err
	}
	// The list sets the puzzle, so the window takes only the other settings.
	for _, name := range []string{"discs", "pegs", "from", "to", "start", "rule"} {
		delete(c.values, name)
	}
	c.values["screen"] = "program"
	s, _ := shell.Vocabulary.Parse(c.values)
	return c.Window(Launch{Settings: s, Lang: c.lang, ListName: file, List: list, Reading: options})
}
