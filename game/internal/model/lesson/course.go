package lesson

// course holds the lessons, in the order they are taught.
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
