package handin

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	nameCheckBits, timeBits, outcomeBits, starBits = 10, 32, 3, 2
	// epoch is the start of 2020, in Unix time.
	epoch = 1_577_836_800
	// longestList is far above any lesson's or ladder's, and keeps a forged code from filling a table.
	longestList = 255
)

func writeBody(work Work) []symbol {
	w := &writer{}
	w.name(FitName(work.Name))
	w.fixed(uint64(work.Pupil), tagBits)
	w.fixed(uint64(min(max(work.Time.Unix()-epoch, 0), math.MaxUint32)), timeBits)
	w.fixed(uint64(work.Activity), tagBits)
	w.text(tidy(work.Title, longestText))

	w.count(uint64(len(work.Lessons)))
	seed := ""
	for _, l := range work.Lessons {
		if w.flag(l.Seed != seed) {
			seed = l.Seed
			w.text(firstRunes(seed, longestText))
		}
		w.lesson(l)
	}
	w.count(uint64(len(work.Challenges)))
	last := noWord
	for _, c := range work.Challenges {
		last = w.wordAfter(last, c.ID)
		w.fixed(uint64(c.Stars), starBits)
	}
	w.count(uint64(len(work.Tasks)))
	last = noWord
	for _, t := range work.Tasks {
		last = w.wordAfter(last, t.ID)
		w.flag(t.Tried)
		w.flag(t.Passed)
	}
	if t := work.Tower; w.flag(t != nil) {
		w.count(uint64(t.Discs))
		w.flag(t.Solved)
		w.flag(t.Shortest)
		w.count(t.Moves)
		w.count(uint64(t.Hints))
	}
	if work.hasDetails() {
		w.flag(true) // where other codes have only their padding of zeros
		w.details(work)
	}
	return w.symbols
}

// readBody ignores what follows the details, which is room for a later release to add to.
func readBody(body []symbol) (work Work, fault Fault) {
	r := &reader{symbols: body}
	work.Name = r.name()
	work.Pupil = Tag(r.fixed(tagBits))
	if seconds := r.fixed(timeBits); seconds > 0 {
		work.Time = time.Unix(epoch+int64(seconds), 0).UTC()
	}
	work.Activity = Tag(r.fixed(tagBits))
	work.Title = tidy(r.text(), longestText)

	seed := ""
	for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
		if r.flag() {
			seed = r.text()
		}
		work.Lessons = append(work.Lessons, r.lesson(seed))
	}
	last := noWord
	for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
		work.Challenges = append(work.Challenges, Challenge{ID: r.wordAfter(&last), Stars: int(r.fixed(starBits))})
	}
	last = noWord
	for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
		work.Tasks = append(work.Tasks, Task{ID: r.wordAfter(&last), Tried: r.flag(), Passed: r.flag()})
	}
	if r.flag() {
		work.Tower = &Tower{Discs: r.upTo(longestList), Solved: r.flag(), Shortest: r.flag(), Moves: r.count(), Hints: r.upTo(math.MaxInt32)}
	}
	if r.left() > 0 && r.flag() {
		r.details(&work)
	}
	return work, r.fault
}

// name comes first and has a check of its own, so that the owner of a damaged code can often be told.
func (w *writer) name(name string) {
	w.text(name)
	w.fixed(uint64(TagOf(name)), nameCheckBits)
}

func (r *reader) name() string {
	name := r.text()
	if check := r.fixed(nameCheckBits); r.fault != NoFault || check != uint64(TagOf(name))%(1<<nameCheckBits) {
		r.fail(Damaged)
		return ""
	}
	return tidy(name, LongestName)
}

func (w *writer) lesson(l Lesson) {
	last := w.word(l.ID)
	w.count(uint64(len(l.Questions)))
	for _, q := range l.Questions {
		last = w.wordAfter(last, q.ID)
		w.fixed(uint64(q.Outcome), outcomeBits)
		if q.Outcome <= FirstTry {
			continue
		}
		if w.flag(q.Mistake != "") {
			w.word(q.Mistake)
		}
		w.number(q.Number)
	}
}

func (r *reader) lesson(seed string) Lesson {
	id, last := r.word()
	l := Lesson{ID: id, Seed: seed}
	n := r.upTo(longestList)
	for l.Questions = slices.Grow(l.Questions, n); n > 0 && r.fault == NoFault; n-- {
		q := Question{ID: r.wordAfter(&last), Outcome: r.outcome()}
		if q.Outcome > FirstTry {
			if r.flag() {
				q.Mistake, _ = r.word()
			}
			q.Number = r.number()
		}
		l.Questions = append(l.Questions, q)
	}
	return l
}

func (r *reader) outcome() Outcome {
	outcome := Outcome(r.fixed(outcomeBits))
	if outcome > Missed {
		r.fail(Newer)
	}
	return outcome
}

// number writes a small whole number as a count, and any other exactly, as its digits and a power of ten.
func (w *writer) number(n *float64) {
	if !w.flag(n != nil && !math.IsNaN(*n) && !math.IsInf(*n, 0)) {
		return
	}
	if w.flag(*n >= 0 && *n < 1<<20 && *n == math.Floor(*n)) {
		w.count(uint64(*n))
		return
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(*n), 'e', -1, 64), "e")
	mantissa = strings.Replace(mantissa, ".", "", 1)
	digits, _ := strconv.ParseUint(mantissa, 10, 64) // there are at most 17
	power, _ := strconv.Atoi(exponent)
	power -= len(mantissa) - 1
	w.flag(*n < 0)
	w.count(digits)
	w.flag(power < 0)
	w.count(uint64(max(power, -power)))
}

func (r *reader) number() *float64 {
	if !r.flag() {
		return nil
	}
	if r.flag() {
		n := float64(r.count())
		return &n
	}
	signed := func() string {
		if r.flag() {
			return "-" + strconv.FormatUint(r.count(), 10)
		}
		return strconv.FormatUint(r.count(), 10)
	}
	n, err := strconv.ParseFloat(signed()+"e"+signed(), 64)
	if err != nil {
		r.fail(Damaged)
	}
	return &n
}
