package class

import (
	"bytes"
	"strconv"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
)

const (
	// quantum is in bytes: about a hundred codes.
	quantum = 16 << 10
	// largestFile is far above a form's export for a whole school.
	largestFile = 16 << 20
	// mostCodes keeps the table within what a browser stores for a site.
	mostCodes    = 5000
	mostProblems = 200
)

// A reading is the texts that arrived together, and what has been found in them so far.
type reading struct {
	queue []*source
	// sources counts those that have been queued.
	sources int
	sound   []handin.Found
	report  report
}

// A source is a file, or a pasted text, whose name is empty.
type source struct {
	name   string
	number int
	// start is enough of the content to tell what sort of file it is.
	start    []byte
	finder   *handin.Finder
	hasCodes bool
}

// A report says what the last reading did.
type report struct {
	// number tells it from the one before, for a screen reader.
	number int
	// effects counts the codes by what they did, and overflow those that there was no room for.
	effects  [gradebook.Merged + 1]int
	overflow int
	// renewed holds the names of the pupils who sent more than one code.
	renewed []string
	// problems holds the first few, and faults counts them all.
	problems []problem
	faults   int
}

// A problem is a code that cannot be read or, if its line is 0, a source that gave none.
type problem struct {
	*source
	found    handin.Found
	tooLarge bool
}

func (r *report) note(p problem) {
	r.faults++
	if len(r.problems) < mostProblems {
		r.problems = append(r.problems, p)
	}
}

// TakesManyFiles is true: a class hands in a file each.
func (s *Screen) TakesManyFiles() bool { return true }

// OpenFile reads the codes in a file.
func (s *Screen) OpenFile(name string, content []byte, _ bool) { s.Open(name, content) }

// Open takes a file, or a pasted text with no name. Those that come together are reported together.
func (s *Screen) Open(name string, content []byte) {
	r := &s.reading
	r.sources++
	from := &source{name: name, number: r.sources, start: []byte(string(content[:min(len(content), gradebook.TellingBytes)]))}
	if len(content) > largestFile {
		r.report.note(problem{source: from, tooLarge: true})
		content, from.hasCodes = nil, true
	}
	from.finder = handin.NewFinder(textfile.NewReader(bytes.NewReader(content)))
	r.queue = append(r.queue, from)
	if name == "" {
		s.typed = ""
	}
	s.env.CloseDialog()
}

// Working reports whether there is text left to read.
func (s *Screen) Working() bool { return len(s.reading.queue) > 0 }

// Work reads some of it.
func (s *Screen) Work() {
	r := &s.reading
	from := r.queue[0]
	for _, found := range from.finder.Read(quantum) {
		from.hasCodes = true
		switch {
		case found.Fault != handin.Sound:
			r.report.note(problem{source: from, found: found})
		case len(r.sound) < 4*mostCodes: // many may be repeats
			r.sound = append(r.sound, found)
		default:
			r.report.overflow++
		}
	}
	if !from.finder.Done() {
		return
	}
	if !from.hasCodes {
		r.report.note(problem{source: from})
	}
	from.finder, r.queue = nil, r.queue[1:]
	if !s.Working() {
		s.finishReading()
	}
}

func (s *Screen) finishReading() {
	r := s.reading.report
	if len(s.reading.sound) > 0 {
		s.book.Change(func(b *gradebook.Book) { r.add(b, s.reading.sound) })
		s.activity, s.column, s.page = 0, 0, 0
	}
	r.keepOwed(s.report, s.reading.sound)
	r.number = s.report.number + 1
	s.report, s.reading = r, reading{}
	s.env.Touch()
}

// keepOwed goes on naming the pupils whose codes could not be read before, until they send another.
func (r *report) keepOwed(before report, sound []handin.Found) {
	heard := map[string]bool{"": true}
	for _, found := range sound {
		heard[letters.Fold(found.Work.Name)] = true
	}
	for _, p := range r.problems {
		heard[letters.Fold(p.found.Work.Name)] = true
	}
	for _, p := range before.problems {
		if !heard[letters.Fold(p.found.Work.Name)] {
			r.note(p)
		}
	}
}

func (r *report) add(b *gradebook.Book, codes []handin.Found) {
	for _, found := range codes {
		if b.Len() >= mostCodes {
			r.overflow++
			continue
		}
		effect := b.Add(found.Code, found.Work)
		r.effects[effect]++
		if effect == gradebook.Merged {
			r.renewed = append(r.renewed, found.Work.Name)
		}
	}
}

// describe leaves out the pupil and the file, which may be named after one, while names are hidden.
func (p problem) describe(hidden bool) locale.Msg {
	file, pupil := p.name, p.found.Work.Name
	if hidden {
		pupil = ""
	}
	if hidden && file != "" {
		file = "#" + strconv.Itoa(p.number)
	}
	switch {
	case p.tooLarge:
		return locale.M("class.too-large", locale.Excerpt(file, 120))
	case p.found.Line == 0:
		return gradebook.NoCodes(file, p.start)
	}
	return gradebook.Warning{File: file, Line: p.found.Line, Fault: p.found.Fault, Name: pupil}.Says()
}
