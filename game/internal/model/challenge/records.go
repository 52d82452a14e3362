package challenge

import (
	"encoding/json"
	"errors"
	"slices"
)

// The stars that an attempt earns.
const (
	Solved    = 1 // by hand
	Unaided   = 2 // and with no hints
	MostStars = 3 // and in the fewest moves
)

// Stars returns what a solution by hand earns.
func (c *Challenge) Stars(moves int, hinted bool) int {
	switch {
	case hinted:
		return Solved
	case moves > c.Minimum:
		return Unaided
	}
	return MostStars
}

// A Record is the best that a pupil has done at one challenge. It only improves.
type Record struct {
	Stars int
	// Best is the fewest moves of any solution, or 0.
	Best int
	// Told means that the minimum was asked for, or predicted.
	Told bool
	// Hinted counts the spells of play that had hints, and Settled those of them that
	// ended in a solution. As both only grow, no restart or other tab can lose a hint.
	Hinted, Settled int
}

// Records is all that a pupil has earned on the ladder. Its zero value is ready to use.
type Records struct {
	ByID map[string]Record `json:"records,omitempty"`
	// Predicted holds the groups whose next minimum the pupil has predicted, in alphabetical order.
	Predicted []string `json:"predicted,omitempty"`
}

// Of returns a challenge's record.
func (r *Records) Of(c *Challenge) Record { return r.ByID[c.ID] }

// IsZero reports whether there is nothing to keep.
func (r *Records) IsZero() bool { return len(r.ByID)+len(r.Predicted) == 0 }

// improve keeps the better of each part of two records.
func (r *Records) improve(id string, other Record) {
	own := r.ByID[id]
	if own.Best == 0 || other.Best != 0 && other.Best < own.Best {
		own.Best = other.Best
	}
	own.Stars, own.Told = max(own.Stars, other.Stars), own.Told || other.Told
	own.Hinted, own.Settled = max(own.Hinted, other.Hinted), max(own.Settled, other.Settled)
	if r.ByID == nil {
		r.ByID = map[string]Record{}
	}
	r.ByID[id] = own
}

// Merge adds what was earned elsewhere. The order of merging makes no difference.
func (r *Records) Merge(other Records) {
	for id, record := range other.ByID {
		r.improve(id, record)
	}
	r.Predicted = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Predicted, other.Predicted))))
}

// An Attempt is what a game remembers from its beginning, to tell which hints count against it.
type Attempt int

// Begin returns an attempt that starts now. A hint that no solution has followed counts against it.
func (r *Records) Begin(c *Challenge) Attempt { return Attempt(r.Of(c).Settled) }

// Hint notes a hint, against every attempt until the challenge is next solved.
func (r *Records) Hint(c *Challenge) { r.improve(c.ID, Record{Hinted: r.Of(c).Settled + 1}) }

// Hinted reports whether a hint counts against an attempt.
func (r *Records) Hinted(c *Challenge, a Attempt) bool { return r.Of(c).Hinted > int(a) }

// Solve notes a solution by hand, and returns its stars.
func (r *Records) Solve(c *Challenge, a Attempt, moves int) (stars int) {
	stars = c.Stars(moves, r.Hinted(c, a))
	r.improve(c.ID, Record{Stars: stars, Best: moves, Settled: r.Of(c).Hinted})
	return stars
}

// Tell notes that the pupil has been told a minimum.
func (r *Records) Tell(c *Challenge) { r.improve(c.ID, Record{Told: true}) }

// KnowsMinimum reports whether the pupil has reached a minimum, or been told it.
func (r *Records) KnowsMinimum(c *Challenge) bool { return r.Of(c).Told || r.Of(c).Best == c.Minimum }

// Tally counts the stars of some challenges, and reports whether all of them are solved.
func (r *Records) Tally(some []*Challenge) (stars, outOf int, done bool) {
	done = true
	for _, c := range some {
		stars, done = stars+r.Of(c).Stars, done && r.Of(c).Stars >= Solved
	}
	return stars, MostStars * len(some), done
}

// RowsToPredict is how many rows of a table it takes to see a pattern.
const RowsToPredict = 3

// Filled returns the rows that have a star and a known minimum.
func (r *Records) Filled(rows []*Challenge) []*Challenge {
	return slices.DeleteFunc(slices.Clone(rows), func(c *Challenge) bool { return r.Of(c).Stars == 0 || !r.KnowsMinimum(c) })
}

// ToPredict returns the tower that follows the Filled rows, among
// those of one group. It is nil while they are too few, and where there is no pattern.
func (r *Records) ToPredict(rows []*Challenge) *Challenge {
	known := r.Filled(rows)
	if len(known) < RowsToPredict || known[0].Group.Lesson == "" {
		return nil
	}
	last := known[len(known)-1]
	return last.Group.Tower(last.Discs() + 1)
}

// Predict notes that the pupil has found the minimum that ToPredict asked for.
func (r *Records) Predict(c *Challenge) {
	r.Merge(Records{Predicted: []string{c.Group.ID}})
	if Named(c.ID) != nil {
		r.Tell(c)
	}
}

// HasPredicted reports whether a group's question is answered.
func (r *Records) HasPredicted(g *Group) bool { return slices.Contains(r.Predicted, g.ID) }

// MarshalJSON writes a list of numbers without its last zeros, since a learning platform has little room.
func (r Record) MarshalJSON() ([]byte, error) {
	numbers := []int{r.Stars, r.Best, 0, r.Hinted, r.Settled}
	if r.Told {
		numbers[2] = 1
	}
	for len(numbers) > 0 && numbers[len(numbers)-1] == 0 {
		numbers = numbers[:len(numbers)-1]
	}
	return json.Marshal(numbers)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses a record that no play could give.
func (r *Record) UnmarshalJSON(data []byte) error {
	const largest = 1 << 30
	var n [5]int
	if err := json.Unmarshal(data, &n); err != nil {
		return err
	}
	*r = Record{Stars: n[0], Best: n[1], Told: n[2] != 0, Hinted: n[3], Settled: n[4]}
	if slices.Min(n[:]) < 0 || slices.Max(n[:]) > largest || r.Stars > MostStars || (r.Stars == 0) != (r.Best == 0) || r.Settled > r.Hinted {
		return errors.New("the record of a challenge is impossible")
	}
	return nil
}
