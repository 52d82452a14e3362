package handin

import "slices"

const (
	// Prefix begins every code.
	Prefix = "HANOI-"
	// LongestForOneLesson is in characters, with the prefix.
	LongestForOneLesson = 160
	// LongestForForm is what a form's field is sure to take. A longer code is better sent as a file.
	LongestForForm = 4000

	// alphabet is Crockford's, which has no letters that are taken for digits.
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	version  = 1

	checksumSymbols = 6
	// longestBody has room for the longest program in every task, and the longest answers.
	longestBody = 1<<20 - 1
)

// A Fault is why a code cannot be read.
type Fault int

// The faults. The numbers are stored with the class's table.
const (
	NoFault Fault = iota
	Cut           // its end is missing
	Damaged       // something in it was changed
	Newer         // it is whole, but from a later release
)

// String returns the fault's name in message keys.
func (f Fault) String() string { return [...]string{"sound", "cut", "damaged", "newer"}[f] }

// Encode returns the code for some work.
func Encode(work Work) string {
	if len(work.Steps) == 1 && len(work.Lessons) == 1 && work.Unit == "" {
		work.Steps = nil // the lesson says as much
	}
	whole := frame(version, writeBody(work))
	if len(work.Lessons) > 1 || work.hasDetails() {
		return whole
	}
	code := whole
	for len(code) > LongestForOneLesson {
		if !work.shed() {
			return whole
		}
		code = frame(version, writeBody(work))
	}
	return code
}

// shed leaves out the detail that is missed least, and reports whether there was any.
// It copies what it changes, since the lists are the caller's.
func (w *Work) shed() bool {
	if w.Title != "" {
		w.Title = ""
		return true
	}
	if len(w.Lessons) == 0 {
		return false
	}
	w.Lessons = slices.Clone(w.Lessons)
	l := &w.Lessons[0]
	if l.Seed != "" {
		l.Seed = ""
		return true
	}
	l.Questions = slices.Clone(l.Questions)
	var longest *Question
	most := 0
	for i, q := range l.Questions {
		var sized writer
		sized.number(q.Number)
		if q.Number != nil && sized.bits > most {
			longest, most = &l.Questions[i], sized.bits
		}
	}
	if longest != nil {
		longest.Number = nil
	}
	return longest != nil
}

// frame puts the version and the length before a body, and the checksum after it.
// Every version must keep this frame, so that a newer code is told from a damaged one.
func frame(version uint64, body []symbol) string {
	var w writer
	w.fixed(version, symbolBits)
	w.count(uint64(len(body)))
	for _, s := range body {
		w.fixed(uint64(s), symbolBits)
	}
	w.fixed(checksum(w.symbols), checksumSymbols*symbolBits)
	return spell(w.symbols)
}

func spell(symbols []symbol) string {
	letters := make([]byte, len(symbols))
	for i, s := range symbols {
		letters[i] = alphabet[s]
	}
	return Prefix + string(letters)
}

// unframe reads the code that some symbols begin with, and says how many of them it should have.
// With a fault, the work holds at most the pupil's name.
func unframe(symbols []symbol) (work Work, length int, fault Fault) {
	r := &reader{symbols: symbols}
	written := r.fixed(symbolBits)
	bodyLength := r.upTo(longestBody)
	start := r.bits / symbolBits
	end := start + bodyLength
	length = end + checksumSymbols
	switch {
	case length > len(symbols):
		fault = Cut
	case r.fault != NoFault || checksum(symbols[:end]) != (&reader{symbols: symbols[end:]}).fixed(checksumSymbols*symbolBits):
		fault = Damaged
	case written != version:
		return Work{}, length, Newer
	default:
		work, fault = readBody(symbols[start:end])
	}
	if fault != NoFault {
		work = Work{Name: (&reader{symbols: symbols[start:]}).name()}
	}
	return work, length, fault
}
