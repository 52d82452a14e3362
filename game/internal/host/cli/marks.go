package cli

import (
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

func (c *call) marks() error {
	if c.has("csv") && c.has("json") {
		return usage("cli.csv-or-json")
	}
	for _, name := range c.settings.Given {
		if name != "lang" {
			return usage("cli.flag-elsewhere", name, "hanoi marks")
		}
	}
	files := expand(c.operands)
	if len(files) == 0 {
		files = []string{standardInput}
	}
	var book gradebook.Book
	for _, file := range files {
		c.readPath(&book, file)
	}
	results := book.Results()
	for _, d := range results.Doubts {
		c.remark(0, locale.M("cli.marks."+d.Why, d.First.Label(), d.Second.Label()))
	}
	for _, p := range results.Pupils {
		if p.ByName {
			c.remark(0, locale.M("cli.marks.by-name", p.Label()))
		}
	}
	switch byPupil := c.has("by-pupil"); {
	case c.has("json") && byPupil:
		return printEach(c, results.Pupils, c.describePupil)
	case c.has("json"):
		return printEach(c, results.Rows, c.describeRow)
	case c.has("csv") && byPupil:
		return c.writeAll(gradebook.MarksCSV(results.Pupils, results.Activities, c.lang))
	case c.has("csv"):
		return c.writeAll(gradebook.DetailCSV(results.Rows, c.lang, time.Local))
	}
	return c.printMarks(results)
}

func (c *call) writeAll(pieces iter.Seq[string]) error {
	return c.write(strings.Join(slices.Collect(pieces), ""))
}

// remark writes to standard error, and raises the exit status to at least some value.
func (c *call) remark(status int, m locale.Msg) {
	c.status = max(c.status, status)
	fmt.Fprintln(c.Stderr, "hanoi:", c.say(m))
}

// readPath reads a file, or every file in a folder.
func (c *call) readPath(book *gradebook.Book, path string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == standardInput {
		c.readFile(book, path)
		return
	}
	empty := true
	for inner, err := range unpack.Walk(os.DirFS(path), ".") {
		file := filepath.Join(path, inner)
		empty = false
		if err != nil {
			c.remark(2, locale.M("cli.cannot-read", locale.Clean(file), cause(err)))
		} else {
			c.readFile(book, file)
		}
	}
	if empty {
		c.remark(1, locale.M("class.refused.no-codes", locale.M("class.the-file", path)))
	}
}

// readFile adds a file's codes to the book, and says what became of any that are not simply added.
func (c *call) readFile(book *gradebook.Book, path string) {
	file := unpack.File{Path: path, Open: func() (io.ReadCloser, int64, error) { return c.open(path, "cli.marks.waiting") }}
	if path == standardInput {
		file.Path = ""
	}
	for found := range gradebook.Read(file) {
		for _, code := range found.Codes {
			if code.Fault != handin.NoFault {
				c.remark(1, gradebook.WarningOf(found.File, code.Found).Says())
			} else if book.Add(code) == gradebook.Merged && found.Table == nil {
				c.remark(0, locale.M("cli.marks.merged", gradebook.Place(found.File, code.Line), code.Work.Name))
			}
		}
		switch refusal := found.Refusal; {
		case found.Table != nil:
			book.Adopt(found.Table)
			for _, w := range found.Table.Results().Warnings {
				c.remark(1, w.Says())
			}
			if missing := found.Table.Missing(); missing > 0 {
				c.remark(1, locale.M("class.missing", missing))
			}
		case refusal.WasRead():
			c.remark(1, refusal.About(found.File).Says())
		case refusal.IsSystems():
			c.remark(2, cannotRead(path, refusal.Err).Message)
		case refusal.Err != nil:
			c.remark(2, refusal.About(found.File).Says())
		}
	}
}
