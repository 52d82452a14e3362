// Package task holds the programming tasks: what each asks of a pupil's Python, and the verdict on a run.
package task

// IDs lists the tasks, from the easiest. They are the words of the "task" setting.
var IDs = []string{"two", "three", "tower", "count", "loop", "adjacent", "free"}
