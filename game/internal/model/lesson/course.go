package lesson

import "slices"

type taught struct {
	id    string
	age   int // the youngest that it is suggested for
	write func(*script)
}

// course holds the lessons, in the order they are taught.
var course = []taught{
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
var IDs = idsOf(course)

func idsOf(list []taught) (ids []string) {
	for _, each := range list {
		ids = append(ids, each.id)
	}
	return ids
}

// taughtAs returns the lesson or the chapter with an id. Any other has nothing to write.
func taughtAs(id string) taught {
	for _, each := range slices.Concat(course, chapters) {
		if each.id == id {
			return each
		}
	}
	return taught{write: func(*script) {}}
}
