package handin

import (
	"cmp"
	"slices"
	"strings"
)

// Merge returns the work of one pupil who handed in several codes for an activity: the
// first try at each question, and the best of everything else. Neither the order of the
// codes nor their clocks change a mark. The name and the time are the latest code's.
func Merge(codes ...Work) Work {
	if len(codes) == 1 {
		return codes[0]
	}
	type ranked struct {
		Work
		asked, stars, passed int
		body                 []symbol
	}
	// The fullest comes first, and gives the lists their order. Only the work itself breaks a tie.
	order := make([]ranked, len(codes))
	for i, w := range codes {
		_, asked, _ := w.Score()
		outline := Work{Title: w.Title, Lessons: w.Lessons, Challenges: w.Challenges}
		for _, t := range w.Tasks { // packing the programs would take long
			outline.Tasks = append(outline.Tasks, Task{ID: t.ID})
		}
		order[i] = ranked{w, asked, w.Stars(), w.Passed(), writeBody(outline)}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		return cmp.Or(b.asked-a.asked, b.stars-a.stars, b.passed-a.passed, slices.Compare(a.body, b.body))
	})
	latest := slices.MaxFunc(codes, func(a, b Work) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Pupil, b.Pupil))
	})
	all := Work{Name: latest.Name, Pupil: latest.Pupil, Time: latest.Time, Activity: latest.Activity}
	var drafts []Written
	var goes []Task
	for _, w := range order {
		all.Title, all.Unit, all.SawLegend = cmp.Or(all.Title, w.Title), cmp.Or(all.Unit, w.Unit), all.SawLegend || w.SawLegend
		all.Steps = mergeByID(all.Steps, w.Steps, func(step string) string { return step }, func(step, _ string) string { return step })
		drafts = append(drafts, w.Written...)
		all.Lessons = mergeByID(all.Lessons, w.Lessons, func(l Lesson) string { return l.ID }, mergeLessons)
		all.Challenges = mergeByID(all.Challenges, w.Challenges, func(c Challenge) string { return c.ID }, func(a, b Challenge) Challenge {
			return Challenge{a.ID, max(a.Stars, b.Stars)}
		})
		all.Tasks = mergeByID(all.Tasks, w.Tasks, func(t Task) string { return t.ID }, func(t, _ Task) Task { return t })
		goes = append(goes, w.Tasks...)
		if all.Tower == nil || w.Tower != nil && w.Tower.beats(*all.Tower) {
			all.Tower = w.Tower
		}
	}
	all.Written = latestAnswers(drafts)
	slices.SortStableFunc(goes, func(a, b Task) int { return compareTasks(b, a) })
	for i, t := range all.Tasks {
		all.Tasks[i] = mergeTasks(t.ID, goes)
	}
	return all
}

// latestAnswers returns the last draft of each answer that has any words. Answers
// that were begun separately, as on two computers, are put one after the other.
func latestAnswers(drafts []Written) (answers []Written) {
	blank := func(w Written) int { return 1 - min(len(w.Text), 1) }
	slices.SortFunc(drafts, func(a, b Written) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), blank(a)-blank(b), cmp.Compare(a.Origin, b.Origin), b.Edits-a.Edits, cmp.Compare(a.Text, b.Text))
	})
	for _, draft := range slices.CompactFunc(drafts, func(a, b Written) bool { return a.ID == b.ID && a.Origin == b.Origin }) {
		if last := len(answers) - 1; last < 0 || answers[last].ID != draft.ID {
			answers = append(answers, draft)
		} else if !strings.Contains(answers[last].Text, draft.Text) {
			answers[last].Text += "\n\n" + draft.Text
		}
	}
	return answers
}

// compareTasks puts the go at a task that got further last.
func compareTasks(a, b Task) int {
	level := func(t Task) int {
		if t.Passed && t.Code != "" {
			return 1
		}
		return 0
	}
	return cmp.Or(level(a)-level(b), a.Runs-b.Runs, a.Seconds-b.Seconds, cmp.Compare(a.Code, b.Code))
}

// mergeTasks returns a task with the first program among some goes at it, and the highest of each count.
func mergeTasks(id string, goes []Task) Task {
	all := Task{ID: id}
	for _, t := range goes {
		if t.ID != id {
			continue
		}
		all.Code, all.Tried, all.Passed, all.Helped = cmp.Or(all.Code, t.Code), all.Tried || t.Tried, all.Passed || t.Passed, all.Helped || t.Helped
		all.Runs, all.Hints, all.Seconds = max(all.Runs, t.Runs), max(all.Hints, t.Hints), max(all.Seconds, t.Seconds)
		all.Questions = mergeByID(all.Questions, t.Questions, func(ProgramQuestion) string { return "" }, func(a, b ProgramQuestion) ProgramQuestion {
			if cmp.Or(standing[b.Outcome]-standing[a.Outcome], cmp.Compare(b.Answer, a.Answer), cmp.Compare(b.Kind, a.Kind), b.About-a.About) > 0 {
				return b
			}
			return a
		})
	}
	return all
}

// mergeByID pairs the items of two lists that have one id, in order where it is repeated, and keeps the rest.
func mergeByID[T any](own, others []T, id func(T) string, merge func(own, other T) T) []T {
	own = slices.Clone(own)
	places := map[string][]int{}
	for i, item := range own {
		places[id(item)] = append(places[id(item)], i)
	}
	for _, other := range others {
		if at := places[id(other)]; len(at) > 0 {
			own[at[0]], places[id(other)] = merge(own[at[0]], other), at[1:]
		} else if len(own) < longestList {
			own = append(own, other)
		}
	}
	return own
}

func mergeLessons(own, other Lesson) Lesson {
	if _, asked, _ := own.Score(); asked == 0 {
		own, other = other, own
	}
	if own.Seed != "" && other.Seed != "" && own.Seed != other.Seed {
		// A wrong number means nothing beside another seed's question.
		other.Questions = slices.Clone(other.Questions)
		for i := range other.Questions {
			other.Questions[i].Number = nil
		}
	}
	own.Seed = cmp.Or(own.Seed, other.Seed)
	own.Questions = mergeByID(own.Questions, other.Questions, func(q Question) string { return q.ID }, mergeQuestions)
	return own
}

// standing lets a miss stand. Of two first tries only a clock could tell which was the
// first, and a pupil who has seen the answer must gain nothing by starting again elsewhere.
var standing = [...]int{NotReached: 0, FirstTry: 1, Missed: 2, Shown: 3, Later: 4}

func mergeQuestions(own, other Question) Question {
	if standing[other.Outcome] > standing[own.Outcome] {
		own.Outcome = other.Outcome
	}
	if own.Mistake == "" || own.Mistake == other.Mistake && own.Number == nil {
		own.Mistake, own.Number = other.Mistake, other.Number
	}
	return own
}

// beats prefers a solution, the shortest, the taller, and then fewer moves and hints. Of two unfinished towers it prefers the one that got further.
func (t Tower) beats(other Tower) bool {
	level := func(t Tower) int {
		switch {
		case !t.Solved:
			return 0
		case t.Shortest:
			return 2
		}
		return 1
	}
	effort := cmp.Or(cmp.Compare(t.Moves, other.Moves), t.Hints-other.Hints)
	if !t.Solved {
		return !other.Solved && cmp.Or(effort, t.Discs-other.Discs) > 0
	}
	return cmp.Or(level(t)-level(other), t.Discs-other.Discs, -effort) > 0
}
