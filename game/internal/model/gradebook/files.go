package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
)

// Findings are what a little more of a file has given. All may be empty.
type Findings struct {
	// File is empty for text that was pasted or piped.
	File string
	// Codes are sound or not. Those of a saved table have no line.
	Codes []*Code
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
			for found.Table != nil && found.Table.readSome() {
				if !yield(Findings{}) {
					return
				}
			}
			if found.Table != nil {
				found.Codes = found.Table.readableCodes()
			}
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
	rows   rowReader
	// held waits for the end of the text, so that a file that turns out to be damaged gives nothing.
	held     []*Code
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
		t.rows.endRow()
		t.hold(t.finder.Finish())
	default:
		t.rows.feed(piece.Text)
		t.hold(t.finder.Feed(piece.Text))
	}
	if !piece.Last && len(t.held) <= MostCodes {
		return found
	}
	found.Codes, t.held, t.hasCodes = t.held, nil, t.hasCodes || len(t.held) > 0
	t.rows.address(found.Codes)
	for _, code := range found.Codes {
		if code.Fault != handin.NoFault {
			code.Work.Name = cmp.Or(code.Work.Name, moodleOwner(piece.Path))
		}
	}
	if !t.hasCodes && t.isGame {
		found.Refusal.Err = errSavedGame
	} else if !t.hasCodes {
		found.Refusal.Err = errNoCodes
	}
	return found
}

func (t *textReader) hold(codes []handin.Found) {
	for _, found := range codes {
		t.held = append(t.held, NewCode(found))
	}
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
	return Findings{Table: table}
}

// Adopt adds all that a saved table holds but its readable codes, which Add takes. Unlike
// Merge it removes nothing, and it brings back what was cleared after the table was saved.
func (b *Book) Adopt(table *Book) {
	judged := b.verdicts()
	for id, f := range table.facts {
		c, isCode := f.(*Code)
		v, isVerdict := f.(verdict)
		// A verdict that has been replaced here must not come back beside the new one.
		if isCode && c.key != "" || isVerdict && b.changes[id] > 0 && judged[answerID{v.Key, v.Step}] != nil {
			continue
		}
		b.set(f, true)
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

// refusals name the messages "class.refused.NAME", and are stored with the table.
var refusals = []string{noCodes, savedGame, "other-kind", "too-large", "newer", "damaged"}

const noCodes, savedGame = "no-codes", "saved-game"

// About returns the refusal of a file as a warning. A file of "" is text that was pasted or piped.
func (r Refusal) About(file string) Warning {
	causes := []error{errNoCodes, errSavedGame, unpack.ErrOtherKind, unpack.ErrTooLarge, save.ErrNewer, r.Err}
	cause := slices.IndexFunc(causes, func(err error) bool { return errors.Is(r.Err, err) })
	return Warning{File: file, Refusal: refusals[cause], Name: moodleOwner(file)}
}
