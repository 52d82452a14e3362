package task

import (
	"slices"
	"strings"
)

// shuffledLines is the recursion as the lesson has it, with a move and a call that a beginner might write instead.
const shuffledLines = `hanoi(n - 1, spare, source, target)
move(source, target)
return
hanoi(n - 1, source, spare, target)
move(source, spare)
if n == 1:
hanoi(n - 1, source, target, spare)
move(source, target)`

// Lines returns those that Order offers, with the names of a program's own first line.
func Lines(code string) []string {
	if head, _, _ := strings.Cut(code, "\n"); strings.Contains(head, "origen") {
		return strings.Split(inSpanish.Replace(shuffledLines), "\n")
	}
	return strings.Split(shuffledLines, "\n")
}

// IsArranged reports whether a program has nothing under its first line but some of its Lines.
func IsArranged(code string) bool {
	_, body, _ := strings.Cut(code, "\n")
	left := Lines(code)
	for line := range strings.Lines(body) {
		i := slices.Index(left, strings.TrimSpace(line))
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return strings.HasPrefix(code, "def hanoi(")
}
