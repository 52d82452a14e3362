package steps

import (
	"strings"

	"hanoi/game/internal/kit/locale"
)

// A Unit is a ready-made list of steps, which goes from doing to conjecturing to justifying.
type Unit struct {
	// ID names the messages "unit.ID.title" and "unit.ID.aim".
	ID               string
	Youngest, Oldest int
	Steps            []Step
	// questions holds, for each written answer from the first, the name of its messages "ask.NAME.*".
	questions []string
}

// Units are known by their ids, and their questions by their numbers, in links and in hand-in codes. Neither may change its meaning.
var Units = []*Unit{
	unit("method", 11, 12, "play lesson:rules challenge:towers-4 write:1 lesson:tricks challenge:towers-5 write:2", "plan", "biggest"),
	unit("formula", 13, 15, "challenge:towers-3 challenge:towers-4 challenge:towers-5 write:1 lesson:pattern chapter:halves write:2", "conjecture", "convince"),
	unit("binary", 13, 19, "challenge:towers-4 chapter:halves chapter:counting write:1 chapter:same chapter:beat lesson:binary write:2", "lists", "bit"),
	unit("blocks", 12, 14, "challenge:towers-3 task:blocks-two task:blocks-three write:1 task:blocks-tricks write:2", "bigger-block", "odd-even"),
	unit("recursion", 15, 19, `
		challenge:towers-4 chapter:halves task:two task:three task:four write:1 lesson:recursion
		task:order task:tower write:2 task:tidy`, "any-height", "stops"),
	unit("week", 16, 19, `
		challenge:towers-3 challenge:towers-4 challenge:towers-5 write:1 lesson:pattern chapter:halves legend
		chapter:counting chapter:same write:2 lesson:rhythm lesson:binary lesson:recursion
		task:three task:four task:order task:tower write:3 task:count
		lesson:induction write:4 chapter:round task:tidy
		challenge:adjacent-2 challenge:adjacent-3 write:5 lesson:variants task:adjacent`, "conjecture", "bit", "stops", "proof", "next-door"),
}

func unit(id string, youngest, oldest int, steps string, questions ...string) *Unit {
	u := &Unit{ID: id, Youngest: youngest, Oldest: oldest, questions: questions}
	for word := range strings.FieldsSeq(steps) {
		u.Steps = append(u.Steps, Named(word))
	}
	return u
}

// UnitNamed returns the unit with an id, or nil.
func UnitNamed(id string) *Unit {
	for _, u := range Units {
		if u.ID == id {
			return u
		}
	}
	return nil
}

// Title returns the unit's name.
func (u *Unit) Title() locale.Msg { return locale.M("unit." + u.ID + ".title") }

// Aim says what a pupil can do after it.
func (u *Unit) Aim() locale.Msg { return locale.M("unit." + u.ID + ".aim") }
