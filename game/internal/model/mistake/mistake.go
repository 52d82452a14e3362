// Package mistake explains Python's errors to a beginner.
package mistake

import (
	"strings"

	"hanoi/game/internal/kit/locale"
)

// An Error is what Python reported. Line counts from 1, and is 0 if it is not one of the pupil's.
type Error struct {
	Line          int
	Type, Message string
}

// String returns Python's own message.
func (e Error) String() string {
	if e.Message == "" {
		return e.Type
	}
	return e.Type + ": " + e.Message
}

// Explain returns advice on an error, and the line to mend, which may not be the one that Python named.
// Given names the functions that the task supplies.
func Explain(code string, e Error, given ...string) (line int, advice locale.Msg) {
	p := read(code)
	p.given = given
	var found finding
	switch e.Type {
	case "SyntaxError", "IndentationError":
		found = p.explainSyntax(e)
	case "NameError":
		found = p.explainName(e)
	case "RecursionError":
		found = at(e.Line, "recursion")
	default:
		found = p.explainValue(e)
	}
	if found.advice.IsZero() {
		return e.Line, locale.M("mistake.general")
	}
	return found.line, found.advice
}

// A finding is advice for a line. The zero finding says nothing.
type finding struct {
	line   int
	advice locale.Msg
}

// longestName bounds what advice repeats of the pupil's text.
const longestName = 40

// at returns the advice "mistake.KEY" for a line.
func at(line int, key string, args ...any) finding {
	for i, arg := range args {
		text, isText := arg.(string)
		if isText {
			args[i] = locale.Excerpt(text, longestName)
		}
	}
	return finding{line, locale.M("mistake."+key, args...)}
}

func (e Error) says(words string) bool { return strings.Contains(e.Message, words) }

// quoted returns the nth of the things that the message has in single quotes, from 0, or "".
func (e Error) quoted(n int) string {
	parts := strings.Split(strings.ReplaceAll(e.Message, "n't ", " "), "'")
	if 2*n+1 >= len(parts) {
		return ""
	}
	return parts[2*n+1]
}
