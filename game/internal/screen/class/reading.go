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

	sound    []handin.Found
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
	// refused holds the first few files that gave nothing, and unlisted counts the problems that are not kept.
	refused  []gradebook.Findings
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

// Computing reports whether there is anything left to read.
func (s *Screen) Computing() bool { return len(s.reading.queue) > 0 }

// Compute reads some of it.
func (s *Screen) Compute() {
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
	if !s.Computing() {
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
			r.warnings = append(r.warnings, gradebook.WarningOf(found.File, code))
		case code.Fault != handin.NoFault:
			r.report.unlisted++
		case len(r.sound) < 4*gradebook.MostCodes: // many may be repeats
			r.sound = append(r.sound, code)
		default:
			r.report.overflow++
		}
	}
	switch {
	case found.Table != nil:
		r.tables = append(r.tables, found.Table)
	case found.Refusal.Err == nil:
	case len(r.report.refused) < mostProblems:
		r.report.refused = append(r.report.refused, found)
	default:
		r.report.unlisted++
	}
}

func (s *Screen) finishReading() {
	r := &s.reading
	if len(r.sound)+len(r.warnings)+len(r.tables) > 0 {
		s.book.Change(r.addTo)
		s.activity, s.column, s.page = 0, 0, 0
	}
	r.report.number = s.report.number + 1
	s.report, s.reading = r.report, reading{}
	s.env.Touch()
}

// addTo puts what was found in the book. A warning stays until its pupil is heard from
// again or, if it names nobody, until its file is read again.
func (r *reading) addTo(b *gradebook.Book) {
	heard := map[string]bool{}
	for _, found := range r.sound {
		if b.Len() >= gradebook.MostCodes && !b.Has(found.Code) {
			r.report.overflow++
			continue
		}
		effect := b.Add(found.Code, found.Work)
		r.report.effects[effect]++
		if effect == gradebook.Merged {
			r.report.merged = append(r.report.merged, found.Work.Name)
		}
		if effect != gradebook.Repeated {
			heard[letters.Fold(found.Work.Name)] = true
		}
	}
	for _, w := range r.warnings {
		heard[letters.Fold(w.Name)] = true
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
