package lesson

import (
	"cmp"
	"encoding/json"
	"maps"

	"hanoi/game/internal/kit/locale"
)

// The ways in which a step can end after its first try was lost.
const (
	FoundLater = "l"
	WasShown   = "s"
)

// A Miss is what is kept of a step that was not right at the first try.
type Miss struct {
	// End is FoundLater or WasShown, or empty until the step has ended.
	End string
	// Mistake is the kind of the first wrong answer, and Given that answer as Step.MissOf
	// writes it. They are empty if there was none, or no room to keep them.
	Mistake, Given string
}

// Misses holds a lesson's by their steps, from 0. Saves from before they were kept have none.
type Misses map[int]Miss

// MissFields is how many fields a Miss has, for Misses.Cut.
const MissFields = 3

// Cut returns the misses with only so many of their fields, in the order that they are declared.
func (m Misses) Cut(fields int) Misses {
	if fields == 0 {
		return nil
	}
	cut := maps.Clone(m)
	for step, miss := range cut {
		var kept [MissFields]string
		copy(kept[:fields], []string{miss.End, miss.Mistake, miss.Given})
		cut[step] = Miss{kept[0], kept[1], kept[2]}
	}
	return cut
}

// MarshalJSON writes a list without its last empty fields, since a learning platform has little room.
func (m Miss) MarshalJSON() ([]byte, error) {
	fields := []string{m.End, m.Mistake, m.Given}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return json.Marshal(fields)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Miss) UnmarshalJSON(data []byte) error {
	const longest = 64
	var fields [MissFields]string
	err := json.Unmarshal(data, &fields)
	*m = Miss{Mistake: locale.Excerpt(fields[1], longest), Given: locale.Excerpt(fields[2], longest)}
	if fields[0] == FoundLater || fields[0] == WasShown {
		m.End = fields[0]
	}
	return err
}

func (l *Lesson) setMiss(step int, miss Miss) {
	if l.Misses == nil {
		l.Misses = Misses{}
	}
	l.Misses[step] = miss
}

// RecordMiss marks the current step wrong and keeps the answer, unless it has been tried before.
func (l *Lesson) RecordMiss(miss Miss) {
	if l.At == len(l.Marks) && l.Step().Scored() {
		l.setMiss(l.At, miss)
	}
	l.Record(false)
}

// End shows the current step's answer, which the pupil has found or has asked for.
// Only the first ending is kept, so repeating a lesson changes nothing.
func (l *Lesson) End(found bool) {
	end := FoundLater
	if !found {
		l.RecordMiss(Miss{})
		end = WasShown
	}
	l.Record(found)
	if miss, missed := l.Misses[l.At]; missed && miss.End == "" {
		miss.End = end
		l.setMiss(l.At, miss)
	}
	l.Show()
}

// AddMisses takes what the lesson lacks about the steps that it has marked wrong.
func (l *Lesson) AddMisses(others Misses) {
	for step, other := range others {
		if step < 0 || step >= len(l.Marks) || l.Marks[step] != Wrong {
			continue
		}
		// Of two accounts the fuller stands, by an order that is the same in every tab.
		own := l.Misses[step]
		if cmp.Or(cmp.Compare(other.Mistake, own.Mistake), cmp.Compare(other.Given, own.Given)) > 0 {
			own.Mistake, own.Given = other.Mistake, other.Given
		}
		own.End = max(own.End, other.End)
		l.setMiss(step, own)
	}
}
