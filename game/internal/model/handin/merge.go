package handin

import (
	"cmp"
	"slices"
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
		order[i] = ranked{w, asked, w.Stars(), w.Passed(), writeBody(Work{Title: w.Title, Lessons: w.Lessons, Challenges: w.Challenges, Tasks: w.Tasks})}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		return cmp.Or(b.asked-a.asked, b.stars-a.stars, b.passed-a.passed, slices.Compare(a.body, b.body))
	})
	latest := slices.MaxFunc(codes, func(a, b Work) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Pupil, b.Pupil))
	})
	all := Work{Name: latest.Name, Pupil: latest.Pupil, Time: latest.Time, Activity: latest.Activity}
	for _, w := range order {
		all.Title = cmp.Or(all.Title, w.Title)
		all.Lessons = mergeByID(all.Lessons, w.Lessons, func(l Lesson) string { return l.ID }, mergeLessons)
		all.Challenges = mergeByID(all.Challenges, w.Challenges, func(c Challenge) string { return c.ID }, func(a, b Challenge) Challenge {
			return Challenge{a.ID, max(a.Stars, b.Stars)}
		})
		all.Tasks = mergeByID(all.Tasks, w.Tasks, func(t Task) string { return t.ID }, func(a, b Task) Task {
			return Task{a.ID, a.Tried || b.Tried, a.Passed || b.Passed}
		})
		if all.Tower == nil || w.Tower != nil && w.Tower.beats(*all.Tower) {
			all.Tower = w.Tower
		}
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

// mergeQuestions lets a miss stand. Of two first tries only a clock could tell which was the
// first, and a pupil who has seen the answer must gain nothing by starting again elsewhere.
func mergeQuestions(own, other Question) Question {
	rank := [...]int{NotReached: 0, FirstTry: 1, Missed: 2, Shown: 3, Later: 4}
	if rank[other.Outcome] > rank[own.Outcome] {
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
