package challenges

import (
	"encoding/json"
	"maps"
	"slices"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/game"
)

// saved is the saved form, which docs/saves.md describes.
type saved struct {
	challenge.Records
	Current string `json:"current,omitempty"`
	// Open means that the current challenge is on the board.
	Open    bool                `json:"open,omitempty"`
	Tries   map[string]savedTry `json:"tries,omitempty"`
	Changes map[string]int      `json:"changes,omitempty"`
}

type savedTry struct {
	Game    game.Record       `json:"game"`
	Attempt challenge.Attempt `json:"attempt,omitempty"`
}

// Save always has the records. It leaves half the room to the features that are saved after it, by
// giving up undo steps, then the other challenges' tries, and then the current one's.
func (s *Screen) Save(room int) json.RawMessage {
	kept, undoSteps := saved{Records: s.records, Open: s.board != nil && s.hasLadder(), Changes: s.changes}, 200
	if s.env.Device.LMS { // a platform has one window, and little room
		kept.Changes, undoSteps = nil, 20
	}
	if s.current != s.listed[0] {
		kept.Current = s.current.ID
	}
	var data []byte
	for _, some := range []struct {
		tries map[*challenge.Challenge]*try
		steps int
	}{{s.tries, undoSteps}, {s.tries, undoSteps / 10}, {s.tries, 0}, {map[*challenge.Challenge]*try{s.current: s.tries[s.current]}, 0}, {}} {
		kept.Tries = recordTries(some.tries, some.steps)
		data, _ = json.Marshal(kept) // plain data
		if len(data) <= room/2 {
			break
		}
	}
	if string(data) == "{}" {
		return nil
	}
	return data
}

func recordTries(tries map[*challenge.Challenge]*try, steps int) map[string]savedTry {
	recorded := map[string]savedTry{}
	for c, t := range tries {
		if t != nil && !t.game.Untouched() {
			recorded[c.ID] = savedTry{t.game.Record(steps), t.attempt}
		}
	}
	return recorded
}

// read returns a save, or an empty one for nil, and its tries. Those of challenges that this release lacks are left out.
func read(data json.RawMessage) (kept saved, tries map[*challenge.Challenge]*try, err error) {
	tries = map[*challenge.Challenge]*try{}
	if len(data) == 0 {
		return kept, tries, nil
	}
	if err := json.Unmarshal(data, &kept); err != nil {
		return kept, nil, err
	}
	for _, c := range challenge.All {
		recorded, tried := kept.Tries[c.ID]
		if !tried {
			continue
		}
		g, err := recorded.Game.Restore()
		if err != nil || !g.AlwaysByHandAt(c.Puzzle) || recorded.Attempt < 0 {
			return kept, nil, game.ErrDamaged
		}
		tries[c] = &try{g, recorded.Attempt}
	}
	return kept, tries, nil
}

// Restore takes the records, the tries and the place.
func (s *Screen) Restore(data json.RawMessage) error {
	kept, tries, err := read(data)
	if err != nil {
		return err
	}
	s.records.Merge(kept.Records)
	s.tries = tries
	maps.Copy(s.changes, kept.Changes)
	if c := challenge.Named(kept.Current); slices.Contains(s.listed, c) {
		s.current, s.group = c, c.Group
	}
	if kept.Open || !s.hasLadder() {
		s.setUp(s.current)
	}
	return nil
}

// Gather takes each try that has been changed more often elsewhere, or drops it if it was finished there.
func (s *Screen) Gather(data json.RawMessage, catchUp bool) (ahead bool) {
	theirs, tries, _ := read(data) // it has been checked
	for _, c := range challenge.All {
		ahead = ahead || s.changes[c.ID] > theirs.Changes[c.ID]
		if s.changes[c.ID] >= theirs.Changes[c.ID] || !catchUp && s.tries[c] != nil && !s.tries[c].game.Head.IsZero() {
			continue
		}
		s.tries[c], s.changes[c.ID] = tries[c], theirs.Changes[c.ID]
		if c == s.current && s.board != nil {
			s.setUp(c)
		} else if !tries[c].halfDone() {
			delete(s.tries, c)
		}
	}
	return ahead
}

// Marks returns the records.
func (s *Screen) Marks() json.RawMessage {
	if s.records.IsZero() {
		return nil
	}
	data, _ := json.Marshal(s.records) // plain data
	return data
}

// MergeMarks keeps the better of each pair of records.
func (s *Screen) MergeMarks(data json.RawMessage) error {
	var other challenge.Records
	err := json.Unmarshal(data, &other)
	if err == nil {
		s.records.Merge(other)
	}
	return err
}
