package gradebook

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/steps"
)

// A verdict is the teacher's judgement of a written answer, as it then stood.
type verdict struct {
	Key  Key    `json:"key"`
	Step string `json:"step"`
	// Words is a digest of the answer.
	Words     string          `json:"words"`
	Judgement steps.Judgement `json:"judgement"`
}

func (v verdict) id() string {
	return digest(string(v.Key), v.Step, v.Words, strconv.Itoa(int(v.Judgement)))
}

type answerID struct {
	key  Key
	step string
}

func (b *Book) verdicts() map[answerID][]verdict {
	all := map[answerID][]verdict{}
	for _, f := range b.facts {
		if v, is := f.(verdict); is {
			all[answerID{v.Key, v.Step}] = append(all[answerID{v.Key, v.Step}], v)
		}
	}
	return all
}

// An Answer is a written step of a row.
type Answer struct {
	Row *Row
	ID  string
	// Text is empty if the pupil wrote nothing.
	Text      string
	Judgement steps.Judgement
	// Changed means that the Judgement, which still counts, was of other words.
	Changed bool

	words string
	// othersWait means that some pupil's answer to the question has words that nobody has judged.
	othersWait bool
}

// ToRead reports whether the answer waits for the teacher.
func (a *Answer) ToRead() bool { return a.Text != "" && (a.Judgement == steps.Unread || a.Changed) }

// ToRead counts the row's answers that do.
func (r *Row) ToRead() (answers int) {
	for _, a := range r.Answers {
		answers += oneIf(a.ToRead())
	}
	return answers
}

// MayChange reports whether reading can change the row's mark. A blank answer counts once another pupil's is judged.
func (r *Row) MayChange() bool {
	return slices.ContainsFunc(r.Answers, func(a *Answer) bool { return a.ToRead() || a.Judgement == steps.Unread && a.othersWait })
}

// Answer returns the row's with an id, or nil.
func (r *Row) Answer(id string) *Answer {
	if i := slices.IndexFunc(r.Answers, func(a *Answer) bool { return a.ID == id }); i >= 0 {
		return r.Answers[i]
	}
	return nil
}

func (r *Row) listAnswers() {
	for _, id := range r.Plan.IDs(steps.Write) {
		text := strings.TrimSpace(r.Work.Answer(id).Text)
		r.Answers = append(r.Answers, &Answer{Row: r, ID: id, Text: text, words: digest(text)})
	}
}

func (a *Answer) verdictsIn(all map[answerID][]verdict) (found []verdict) {
	for _, c := range a.Row.codes {
		found = append(found, all[answerID{c.key, a.ID}]...)
	}
	return found
}

// Judge replaces the judgement of an answer. Unread takes it back.
func (b *Book) Judge(a *Answer, judgement steps.Judgement) {
	for _, v := range a.verdictsIn(b.verdicts()) {
		b.set(v, false)
	}
	if judgement == steps.Unread {
		return
	}
	// It goes with the code that has the words, in case the row is taken apart later.
	author := slices.IndexFunc(a.Row.codes, func(c *Code) bool { return strings.TrimSpace(c.Work.Answer(a.ID).Text) == a.Text })
	b.set(verdict{a.Row.codes[max(author, 0)].key, a.ID, a.words, judgement}, true)
}

// follow takes the verdict on these very words before any other and, of two tabs' verdicts, the kinder.
func (a *Answer) follow(verdicts []verdict) {
	var same, other steps.Judgement
	for _, v := range verdicts {
		if v.Words == a.words {
			same = max(same, v.Judgement)
		} else if a.Text != "" {
			other = max(other, v.Judgement)
		}
	}
	a.Judgement, a.Changed = same, same == steps.Unread && other != steps.Unread
	if a.Changed {
		a.Judgement = other
	}
}

// mark brings the activity's marks up to date with the verdicts. A blank answer is left
// out until some answer to its question has been judged, and from then on earns nothing.
func (a *Activity) mark(verdicts map[answerID][]verdict) {
	begun, waits := map[string]bool{}, map[string]bool{}
	for _, row := range a.Rows {
		for _, answer := range row.Answers {
			answer.follow(answer.verdictsIn(verdicts))
			begun[answer.ID] = begun[answer.ID] || answer.Judgement != steps.Unread
			waits[answer.ID] = waits[answer.ID] || answer.ToRead()
		}
	}
	for _, row := range a.Rows {
		isNew := false
		for _, answer := range row.Answers {
			if answer.Text == "" && begun[answer.ID] {
				answer.Judgement = steps.NotYet
			}
			answer.othersWait = waits[answer.ID]
			isNew = isNew || row.judged[answer.ID] != answer.Judgement
		}
		if isNew {
			row.mark()
		}
	}
}

func (r *Row) mark() {
	r.judged = map[string]steps.Judgement{}
	for _, answer := range r.Answers {
		r.judged[answer.ID] = answer.Judgement
	}
	r.Steps = r.Plan.Results(r.Work, r.judged)
	r.Mark = steps.MarkOf(r.Steps)
}
