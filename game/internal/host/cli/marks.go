package cli

import (
	"bytes"
	"fmt"
	"io"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

// longestText is in bytes: over a million codes.
const longestText = 256 << 20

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
		c.readCodes(&book, file)
	}
	results := book.Results()
	for _, d := range results.Doubts {
		key := "cli.marks.same-progress"
		if d.SameName {
			key = "cli.marks.same-name"
		}
		c.remark(0, locale.M(key, d.First.Label(), d.Second.Label()))
	}
	switch {
	case c.has("json"):
		return c.printMarksJSON(results.Rows)
	case c.has("csv"):
		return c.write(gradebook.CSV(results.Rows, c.lang, time.Local))
	}
	return c.printMarks(results)
}

// remark writes to standard error, and raises the exit status to at least some value.
func (c *call) remark(status int, m locale.Msg) {
	c.status = max(c.status, status)
	fmt.Fprintln(c.Stderr, "hanoi:", c.say(m))
}

// readCodes adds a file's codes to the book, and says what became of any that are not simply added.
func (c *call) readCodes(book *gradebook.Book, file string) {
	var text []byte
	in, _, err := c.open(file, "cli.marks.waiting")
	if err == nil {
		defer in.Close()
		text, err = io.ReadAll(io.LimitReader(in, longestText+1))
	}
	if err != nil {
		c.remark(2, cannotRead(file, err).Message)
		return
	} else if len(text) > longestText {
		c.remark(2, locale.M("class.too-large", file))
		return
	}
	if file == standardInput {
		file = ""
	}
	const piece = 1 << 20
	hasCodes := false
	for finder := handin.NewFinder(textfile.NewReader(bytes.NewReader(text))); !finder.Done(); {
		for _, found := range finder.Read(piece) {
			hasCodes = true
			c.addCode(book, file, found)
		}
	}
	if !hasCodes {
		c.remark(1, gradebook.NoCodes(file, text))
	}
}

func (c *call) addCode(book *gradebook.Book, file string, found handin.Found) {
	if found.Fault != handin.Sound {
		c.remark(1, gradebook.Warning{File: file, Line: found.Line, Fault: found.Fault, Name: found.Work.Name}.Says())
		return
	}
	if book.Add(found.Code, found.Work) == gradebook.Merged {
		c.remark(0, locale.M("cli.marks.merged", gradebook.Place(file, found.Line), found.Work.Name))
	}
}
