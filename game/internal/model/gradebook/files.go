package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"path"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/handin"
)

// MostCodes keeps a table within what a browser stores for a site.
const MostCodes = 5000

// Findings are what a little more of a file has given. All may be empty.
type Findings struct {
	// File is empty for text that was pasted or piped.
	File string
	// Codes are sound or not. Those of a saved table have no line.
	Codes []handin.Found
	// Table is a saved table, for Adopt to take the rest of.
	Table *Book
	// Refusal is why the file gave nothing, if it did not.
	Refusal Refusal
}

// Read yields what is in a file, or in each file that it holds, a short step at a time.
func Read(file unpack.File) iter.Seq[Findings] {
	return func(yield func(Findings) bool) {
		var text *textReader
		for piece := range unpack.Pieces(file) {
			if text == nil {
				text = newTextReader(piece.Text)
			}
			found := text.take(piece)
			if piece.Last {
				text = nil
			}
			found.File = locale.Excerpt(piece.Path, longestPath)
			if !yield(found) {
				return
			}
		}
	}
}

// longestPath is in characters. It holds a zip's name, a pupil's folder and a file's name.
const longestPath = 200

// A textReader reads one text: a saved table, or else anything with codes in it.
type textReader struct {
	isTable, isGame bool
	table           []byte

	finder handin.Finder
	// held waits for the end of the text, so that a file that turns out to be damaged gives nothing.
	held     []handin.Found
	hasCodes bool
}

func newTextReader(start []byte) *textReader {
	isRecord := func(format string) bool {
		return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) && bytes.Contains(start, []byte(`"format"`)) && bytes.Contains(start, []byte(`"`+format+`"`))
	}
	return &textReader{isTable: isRecord(bookFormat), isGame: isRecord("hanoi")}
}

func (t *textReader) take(piece unpack.Piece) (found Findings) {
	switch {
	case piece.Err != nil:
		return Findings{Refusal: Refusal{piece.Err}}
	case t.isTable:
		return t.takeTable(piece)
	case piece.Last:
		t.held = append(t.held, t.finder.Finish()...)
	default:
		t.held = append(t.held, t.finder.Feed(piece.Text)...)
	}
	if !piece.Last && len(t.held) <= MostCodes {
		return found
	}
	found.Codes, t.held, t.hasCodes = t.held, nil, t.hasCodes || len(t.held) > 0
	for i, code := range found.Codes {
		if code.Fault != handin.NoFault {
			found.Codes[i].Work.Name = cmp.Or(code.Work.Name, moodleOwner(piece.Path))
		}
	}
	if !t.hasCodes && t.isGame {
		found.Refusal.Err = errSavedGame
	} else if !t.hasCodes {
		found.Refusal.Err = errNoCodes
	}
	return found
}

func (t *textReader) takeTable(piece unpack.Piece) (found Findings) {
	if len(t.table) <= unpack.LargestHeld {
		t.table = append(t.table, piece.Text...)
	}
	if !piece.Last {
		return found
	}
	table := &Book{}
	if err := table.Merge(t.table); err != nil {
		return Findings{Refusal: Refusal{err}}
	} else if !table.HasWork() {
		return Findings{Refusal: Refusal{errNoCodes}}
	}
	for _, c := range factsOf[code](table) {
		if c.key != "" {
			found.Codes = append(found.Codes, handin.Found{Code: c.text, Work: c.work})
		}
	}
	found.Table = table
	return found
}

// Adopt adds all that a saved table holds but its readable codes, which Add takes. Unlike
// Merge it removes nothing, and it brings back what was cleared after the table was saved.
func (b *Book) Adopt(table *Book) {
	for _, f := range table.facts {
		if c, _ := f.(code); c.key == "" {
			b.set(f, true)
		}
	}
}

// moodleOwner returns the pupil that Moodle names in a path such as "Ana Ruiz_42_assignsubmission_file/code.txt", or "".
func moodleOwner(file string) string {
	before, _, isMoodles := strings.Cut(strings.ReplaceAll(file, `\`, "/"), "_assignsubmission_")
	if !isMoodles {
		return ""
	}
	name := before[strings.LastIndex(before, "/")+1:]
	return handin.FitName(strings.TrimSuffix(strings.TrimRight(name, "0123456789"), "_"))
}

// ShortPath leaves only the pupil and the file in one of Moodle's paths.
func ShortPath(file string) string {
	if owner := moodleOwner(file); owner != "" {
		return owner + "/" + path.Base(file)
	}
	return file
}

// A Refusal is why a file gave nothing. Its Err is nil if there is none.
type Refusal struct{ Err error }

var (
	errNoCodes   = errors.New("it has no codes")
	errSavedGame = errors.New("it is a saved game")
)

// WasRead reports whether the file was read to its end, and only lacks a code.
func (r Refusal) WasRead() bool {
	return errors.Is(r.Err, errNoCodes) || errors.Is(r.Err, errSavedGame)
}

// IsSystems reports whether the system could not read the file, which only a host can explain.
func (r Refusal) IsSystems() bool { return errors.As(r.Err, new(*fs.PathError)) }

// Says returns the refusal of a file in words. A file of "" is text that was pasted or piped.
func (r Refusal) Says(file string) locale.Msg {
	subject := locale.M("class.the-file", file)
	if file == "" {
		subject = locale.M("class.the-text")
	}
	switch is := func(err error) bool { return errors.Is(r.Err, err) }; {
	case r.WasRead() && file == "":
		return locale.M("class.none-pasted")
	case is(errNoCodes):
		return locale.M("class.none-in", file)
	case is(errSavedGame):
		return locale.M("class.saved-game", file)
	case is(unpack.ErrOtherKind):
		return locale.M("class.other-kind", subject)
	case is(unpack.ErrTooLarge):
		return locale.M("class.too-large", subject)
	case is(ErrNewer):
		return locale.M("class.newer-table", subject)
	}
	return locale.M("class.damaged-file", subject)
}
