package app

import (
	"encoding/json"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// Lessons is the state of the lessons screen.
type Lessons struct {
	// Listed holds the link's lessons, in its order.
	Listed []*lesson.Lesson
	// Open is the lesson on screen, or nil for the list.
	Open *lesson.Lesson
	Attempt

	// all includes the lessons that the link leaves out, so that a file opened
	// here loses nothing when it is saved again.
	all   []*lesson.Lesson
	stage *Board
}

// begin takes the link's lessons, and reports any id that does not exist.
func (l *Lessons) begin(s *State) []settings.Problem {
	given := s.Link.Lessons
	chosen, exact := settings.Choose(given, lesson.IDs)
	s.Link.Lessons = chosen
	if l.list(s.Link); exact {
		return nil
	}
	used := strings.Join(chosen, ",")
	if used == "" {
		used = "all"
	}
	takes := locale.M("setting.list-of", strings.Join(lesson.IDs, ", "))
	return []settings.Problem{{Name: "lesson", Value: strings.Join(given, ","), Takes: takes, Used: used}}
}

func (l *Lessons) list(link settings.Settings) {
	for _, id := range lesson.IDs {
		l.all = append(l.all, lesson.New(id, link.Seed))
	}
	for _, id := range link.Lessons {
		l.Listed = append(l.Listed, l.all[slices.Index(lesson.IDs, id)])
	}
	if len(l.Listed) == 0 {
		l.Listed = l.all
	}
	if len(l.Listed) == 1 {
		l.Open = l.Listed[0]
	}
}

func (l *Lessons) find(id string) *lesson.Lesson {
	for _, listed := range l.Listed {
		if listed.ID == id {
			return listed
		}
	}
	return nil
}

// Following returns the next of the link's lessons that is not finished, going
// round from the open one, or nil if there is none.
func (l *Lessons) Following() *lesson.Lesson {
	for i := range l.Listed {
		if next := l.Listed[(slices.Index(l.Listed, l.Open)+1+i)%len(l.Listed)]; !next.Done {
			return next
		}
	}
	return nil
}

// LessonScore counts the questions of the link's lessons: those right at the
// first try, those tried, and all of them. Done means that every lesson is finished.
func (s *State) LessonScore() (right, asked, total int, done bool) {
	done = true
	for _, each := range s.Lessons.Listed {
		r, a, t := each.Score()
		right, asked, total, done = right+r, asked+a, total+t, done && each.Done
	}
	return right, asked, total, done
}

// savedLessons is the saved form, which docs/lessons.md describes.
type savedLessons struct {
	Open     string                      `json:"open,omitempty"`
	Progress map[string]*lesson.Progress `json:"progress,omitempty"`
}

func (l *Lessons) save() json.RawMessage {
	saved := savedLessons{Progress: map[string]*lesson.Progress{}}
	for _, each := range l.all {
		if each.Marks != "" {
			saved.Progress[each.ID] = &each.Progress
		}
	}
	if l.Open != nil {
		saved.Open = l.Open.ID
	} else if len(saved.Progress) == 0 {
		return nil
	}
	data, _ := json.Marshal(saved) // strings, numbers and booleans
	return data
}

// restore fills a zero Lessons from what save returned, which may be empty.
func (l *Lessons) restore(data json.RawMessage, link settings.Settings) bool {
	var saved savedLessons
	if len(data) > 0 && json.Unmarshal(data, &saved) != nil {
		return false
	}
	l.list(link)
	for _, each := range l.all {
		if progress := saved.Progress[each.ID]; progress != nil && !each.Resume(*progress) {
			return false
		}
	}
	if open := l.find(saved.Open); open != nil {
		l.Open = open
	}
	return true
}

// Summary returns the open lesson's results as plain text, to hand in or to keep.
func (l *Lessons) Summary(lang locale.Lang, seed string) string {
	right, _, total := l.Open.Score()
	text := lang.T("lessons.report", locale.M("title"), l.Open.Says("title"), right, total, seed, l.Open.Says("summary"))
	number := 0
	for i, step := range l.Open.Steps() {
		if step.Scored() {
			number++
			mark := locale.M("lessons.later")
			if l.Open.Marks[i] == lesson.Right {
				mark = locale.M("lessons.at-once")
			}
			text += lang.T("lessons.report-line", number, mark, step.Says("ask"), step.Says("why"))
		}
	}
	return locale.Strip(text) + "\n"
}
