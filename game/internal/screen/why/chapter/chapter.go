// Package chapter is the script of "Why it works": each chapter's beats, and the picture of each.
package chapter

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
)

// tower is the one that the chapters are about, and bits the size of their counter.
const (
	tower figure.Tower = bits
	bits               = 4
)

// A Beat is one picture, two sentences and something to do. Its state is a number.
type Beat struct {
	// Key is what the keys of its messages begin with: "ask" until it is done, then "done", and "do" for its button.
	Key string
	// Start is the state in which it opens, and End that in which it is done.
	Start, End int
	// Pace, if set, is the seconds from each state to the next as the button plays them. They have a slider too.
	Pace float64
	// Note, if set, returns the disc whose note a state sounds, or 0.
	Note func(state int) int
	// Heard means that the notes are the point.
	Heard bool

	// recap is set on one beat of each chapter: see Recap.
	recap bool
	draw  func(s *figure.Sheet, state int)
	// step is for a beat whose button does more than count up. It is done once that changes nothing.
	step func(state int) int
	// says, if set, gives a state's own message, or "" for the usual one, and arguments from {3} on.
	says func(state int) (name string, args []any)
}

// Beats returns a chapter's, given one of lesson.Chapters.
func Beats(id string) []Beat {
	beats := map[string]func() []Beat{"halves": halves, "counting": counting, "same": same, "beat": beat, "round": round}[id]()
	for i := range beats {
		beats[i].Key = "why." + id + "." + beats[i].Key
	}
	return beats
}

// Step returns the state after a press of the button.
func (b Beat) Step(state int) int {
	if b.step != nil {
		return b.step(state)
	}
	return min(state+1, b.End)
}

// Done reports whether there is nothing left to do.
func (b Beat) Done(state int) bool { return b.Step(state) == state }

// Says returns a headline, and a line under it. In every message {1} is the tower's moves, and {2} those of one disc fewer.
func (b Beat) Says(state int) locale.Msg {
	var name string
	var args []any
	if b.says != nil {
		name, args = b.says(state)
	}
	switch {
	case name != "":
	case b.Done(state):
		name = "done"
	default:
		name = "ask"
	}
	return locale.M(b.Key+"."+name, append([]any{tower.Moves(), (tower - 1).Moves()}, args...)...)
}

// Picture returns that of a state.
func (b Beat) Picture(state int) scene.Picture {
	return func(f scene.Frame) scene.Scene {
		sheet := figure.Sheet{Frame: f}
		b.draw(&sheet, state)
		return sheet.Scene
	}
}

// nameIf is for says.
func nameIf(condition bool, name string) string {
	if condition {
		return name
	}
	return ""
}

// noteOf is the Note of a beat whose state is a move of the tower.
func noteOf(m int) int { return tower.Move(m).Disc }

// stages are the moves after which the smaller tower, the largest disc and the smaller tower again have gone.
func stages() []int {
	half := (tower - 1).Moves()
	return []int{0, half, half + 1, tower.Moves()}
}
