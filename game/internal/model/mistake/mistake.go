// Package mistake explains Python's errors to a beginner.
package mistake

import "hanoi/game/internal/kit/locale"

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
func Explain(_ string, e Error) (line int, advice locale.Msg) {
	return e.Line, locale.M("mistake.general")
}
