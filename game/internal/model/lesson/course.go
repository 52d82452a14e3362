package lesson

import "slices"

// course holds the lessons, in the order they are taught. New ones go at the end: see Begun.
var course = []struct {
	id    string
	age   int // the youngest that it is suggested for
	write func(*script)
}{
	{"rules", 11, rules},
	{"pattern", 13, pattern},
	{"tricks", 11, tricks},
	{"rhythm", 13, rhythm},
	{"binary", 13, binary},
	{"recursion", 15, recursion},
	{"growth", 14, growth},
	{"beyond", 14, beyond},
	{"variants", 14, variants},
	{"induction", 16, induction},
}

// IDs names the lessons in the same order. The message "lesson.ID.title" is
// each one's title, and "lesson.ID.aim" what it is for.
var IDs = func() (ids []string) {
	for _, taught := range course {
		ids = append(ids, taught.id)
	}
	return ids
}()

// FirstCourse names the lessons of the first release, whose saves do not say how many there were.
var FirstCourse = slices.Clip(IDs[:8])

// Begun returns how many lessons the course had when the earliest of these was begun.
func Begun(lessons []*Lesson) int {
	size := len(IDs)
	for _, each := range lessons {
		if each.Marks != "" {
			size = min(size, max(each.Course, len(FirstCourse)))
		}
	}
	return size
}
