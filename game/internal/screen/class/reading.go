package class

import (
	"iter"
	"strings"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

// mostProblems is how many are kept and shown. The rest are counted.
const mostProblems = 200

// A reading is the files that arrived together, and what has been found in them so far.
type reading struct {
	queue []unpack.File
	// next goes on with the first of the queue. It is nil until that is begun.
	next func() (gradebook.Findings, bool)

	sound    []*gradebook.Code
	size     int
	warnings []gradebook.Warning
	tables   []*gradebook.Book
	files    map[string]bool
	report   report
}

// A report says what the last reading did. Its warnings are in the book.
type report struct {
	// number tells it from the one before, for a screen reader.
	number int
	// effects counts the codes by what they did, and overflow those that there was no room for.
	effects  [gradebook.Merged + 1]int
	overflow int
	// merged holds the names of the pupils who sent more than one code.
	merged []string
	// arrived holds the keys of the new codes, unless the table was empty.
	arrived map[gradebook.Key]bool
	// refused is why a pasted text gave nothing, and unlisted counts the problems that are not kept.
	refused  []gradebook.Warning
	unlisted int
}

// TakesManyFiles is true: a class hands in a file each.
func (s *Screen) TakesManyFiles() bool { return true }

// OpenFile reads the codes in a file.
func (s *Screen) OpenFile(name string, content []byte, _ bool) { s.Open(name, content) }

// Open takes a file, or a pasted text with no name. Those that come together are reported together.
func (s *Screen) Open(name string, content []byte) {
	file := unpack.InMemory(name, content)
	if len(content) > unpack.LargestHeld {
		file = unpack.Refused(name, unpack.ErrTooLarge)
	}
	if name == "" {
		s.typed = ""
	}
	if _, inFolder, _ := strings.Cut(name, "/"); !unpack.IsClutter(inFolder) {
		s.reading.queue = append(s.reading.queue, file)
	}
	s.env.CloseDialog()
}

// readSome goes on with the first file of the queue.
func (s *Screen) readSome() {
	r := &s.reading
	if r.next == nil {
		r.next, _ = iter.Pull(gradebook.Read(r.queue[0])) // it is read to its end
	}
	if found, more := r.next(); more {
		r.take(found)
		return
	}
	r.queue[0], r.next = unpack.File{}, nil
	r.queue = r.queue[1:]
	if len(r.queue) == 0 {
		s.finishReading()
	}
}

func (r *reading) take(found gradebook.Findings) {
	if r.files == nil {
		r.files = map[string]bool{}
	}
	r.files[found.File] = true
	for _, code := range found.Codes {
		switch {
		case code.Fault != handin.NoFault && len(r.warnings) < mostProblems:
			r.warnings = append(r.warnings, gradebook.WarningOf(found.File, code.Found))
		case code.Fault != handin.NoFault:
			r.report.unlisted++
		case len(r.sound) < 4*gradebook.MostCodes && r.size < 2*gradebook.MostCharacters: // many may be repeats
			r.sound, r.size = append(r.sound, code), r.size+len(code.Code)
		default:
			r.report.overflow++
		}
	}
	switch {
	case found.Table != nil:
		r.tables = append(r.tables, found.Table)
	case found.Refusal.Err == nil:
	case found.File == "":
		r.report.refused = append(r.report.refused, found.Refusal.About(""))
	case len(r.warnings) < mostProblems:
		r.warnings = append(r.warnings, found.Refusal.About(found.File))
	default:
		r.report.unlisted++
	}
}

func (s *Screen) finishReading() {
	r := &s.reading
	if len(r.sound)+len(r.warnings)+len(r.tables) > 0 {
		if len(s.results().Rows) > 0 {
			r.report.arrived = map[gradebook.Key]bool{}
		}
		s.book.Change(r.addTo)
		s.choose("")
	}
	r.report.number = s.report.number + 1
	s.report, s.reading, s.pupil = r.report, reading{}, "" // a pupil's work would cover the report
	s.env.Touch()
}

// addTo puts what was found in the book. A warning stays until its pupil is heard from
// again or, if it names nobody, until its file is read again.
func (r *reading) addTo(b *gradebook.Book) {
	heard := map[string]bool{}
	for _, found := range r.sound {
		if !b.HasRoomFor(found) {
			r.report.overflow++
			continue
		}
		effect := b.Add(found)
		r.report.effects[effect]++
		if effect == gradebook.Merged {
			r.report.merged = append(r.report.merged, found.Work.Name)
		}
		if effect != gradebook.Repeated {
			heard[letters.Fold(found.Work.Name)] = true
		}
		if effect != gradebook.Repeated && r.report.arrived != nil {
			r.report.arrived[found.Key()] = true
		}
	}
	for _, w := range r.warnings {
		heard[letters.Fold(w.Name)] = heard[letters.Fold(w.Name)] || w.Refusal == ""
	}
	b.Dismiss(func(w gradebook.Warning) bool {
		if w.Name == "" {
			return w.File != "" && r.files[w.File]
		}
		return heard[letters.Fold(w.Name)]
	})
	for _, w := range r.warnings {
		b.Warn(w)
	}
	for _, table := range r.tables {
		b.Adopt(table)
	}
}
