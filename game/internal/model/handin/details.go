package handin

import (
	"math"
	"slices"
	"strings"
)

// stepKinds are the words before a step's colon. Codes hold places in the list.
var stepKinds = []string{"lesson", "chapter", "challenge", "task", "write", "play", "legend"}

const kindBits = 4

// hasDetails reports whether there is anything to write after the tower.
func (w Work) hasDetails() bool {
	detailed := func(t Task) bool { return t.Code != "" || t.Runs+t.Hints+t.Seconds+len(t.Questions) > 0 || t.Helped }
	return w.Unit != "" || len(w.Steps)+len(w.Written) > 0 || w.SawLegend || slices.ContainsFunc(w.Tasks, detailed)
}

// details writes the steps, the written answers and how each task went. A release that does not know them ignores them.
func (w *writer) details(work Work) {
	var texts []string
	w.text(work.Unit)
	w.count(uint64(len(work.Steps)))
	last := noWord
	for _, step := range work.Steps {
		kind, id, _ := strings.Cut(step, ":")
		w.fixed(uint64(slices.Index(stepKinds, kind)), kindBits)
		if kind == "write" {
			w.text(id)
		} else if w.flag(id != "") {
			last = w.wordAfter(last, id)
		}
	}
	w.flag(work.SawLegend)
	w.count(uint64(len(work.Written)))
	for _, answer := range work.Written {
		w.text(answer.ID)
		w.fixed(uint64(answer.Origin), tagBits)
		w.count(uint64(answer.Edits))
		texts = append(texts, answer.Question, answer.Text)
	}
	for _, t := range work.Tasks {
		for _, n := range []int{t.Runs, t.Hints, t.Seconds} {
			w.count(uint64(n))
		}
		w.flag(t.Helped)
		texts = append(texts, t.Code)
		w.count(uint64(len(t.Questions)))
		for _, q := range t.Questions {
			w.word(q.Kind)
			w.count(uint64(q.About))
			w.fixed(uint64(q.Outcome), outcomeBits)
			w.text(tidy(q.Answer, longestText))
		}
	}
	w.texts(texts)
}

func (r *reader) details(work *Work) {
	work.Unit = tidy(r.text(), longestText)
	last := noWord
	for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
		work.Steps = append(work.Steps, r.step(&last))
	}
	work.SawLegend = r.flag()
	for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
		work.Written = append(work.Written, Written{ID: tidy(r.text(), longestText), Origin: Tag(r.fixed(tagBits)), Edits: r.upTo(math.MaxInt32)})
	}
	var texts []*string
	for i := range work.Written {
		texts = append(texts, &work.Written[i].Question, &work.Written[i].Text)
	}
	for i := range work.Tasks {
		t := &work.Tasks[i]
		t.Runs, t.Hints, t.Seconds, t.Helped = r.upTo(math.MaxInt32), r.upTo(math.MaxInt32), r.upTo(math.MaxInt32), r.flag()
		texts = append(texts, &t.Code)
		for n := r.upTo(longestList); n > 0 && r.fault == NoFault; n-- {
			kind, _ := r.word()
			t.Questions = append(t.Questions, ProgramQuestion{kind, r.upTo(math.MaxInt32), r.outcome(), tidy(r.text(), longestText)})
		}
	}
	r.texts(texts)
}

func (r *reader) step(last *int) string {
	kind := int(r.fixed(kindBits))
	switch {
	case kind >= len(stepKinds):
		r.fail(Newer)
		return ""
	case stepKinds[kind] == "write":
		return "write:" + tidy(r.text(), longestText)
	case r.flag():
		return stepKinds[kind] + ":" + r.wordAfter(last)
	}
	return stepKinds[kind]
}
