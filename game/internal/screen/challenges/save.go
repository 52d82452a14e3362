package challenges

import (
	"encoding/json"
	"slices"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
)

// savedTry and savedPlace are the saved forms, among the parts of docs/saves.md.
type savedTry struct {
	Game    game.Record       `json:"game"`
	Attempt challenge.Attempt `json:"attempt,omitempty"`
}

type savedPlace struct {
	Current string `json:"current,omitempty"`
	// Open means that the current challenge is on the board.
	Open bool `json:"open,omitempty"`
}

// Parts returns the records, the place, and a part for each half-done tower, so that tabs merge them one by one.
func (s *Screen) Parts() []save.Part {
	parts := []save.Part{{
		Name: "stars", Scope: save.Work,
		Save:  save.Encoded(func() challenge.Records { return s.records }),
		Merge: save.Decoded(func(other challenge.Records) error { s.records.Merge(other); return nil }),
		Worth: func() save.Worth { return save.WorthIf(!s.records.IsZero(), save.Marked) },
	}, {
		Name: "challenges-place", Scope: save.Place, Save: save.Encoded(s.place), Replace: save.Decoded(s.goToPlace),
	}}
	for _, c := range challenge.All {
		parts = append(parts, save.Part{
			Name: "try:" + c.ID, Scope: save.Link,
			Save:    func(room int) json.RawMessage { return s.saveTry(c, room) },
			Replace: save.Decoded(func(kept *savedTry) error { return s.replaceTry(c, kept) }),
			Worth:   func() save.Worth { return save.WorthIf(s.tries[c].halfDone(), save.Played) },
		})
	}
	return parts
}

// saveTry gives up undo steps and then the try itself, to leave room for the current challenge's and for other screens.
func (s *Screen) saveTry(c *challenge.Challenge, room int) json.RawMessage {
	const mostSteps = 200
	t, share := s.tries[c], room/8
	if t == nil || t.game.Untouched() {
		return nil
	}
	if c == s.current {
		share = room / 2
	}
	for _, steps := range []int{mostSteps, mostSteps / 10, 0} {
		if data := save.JSON(savedTry{t.game.Record(steps), t.attempt}); len(data) <= share {
			return data
		}
	}
	return nil
}

func (s *Screen) replaceTry(c *challenge.Challenge, kept *savedTry) error {
	if kept == nil {
		delete(s.tries, c)
	} else if g, err := kept.Game.Restore(); err == nil && g.AlwaysByHandAt(c.Puzzle) && kept.Attempt >= 0 {
		s.tries[c] = &try{g, kept.Attempt}
	} else {
		return game.ErrDamaged
	}
	if c == s.current && s.board != nil {
		s.setUp(c)
	}
	return nil
}

func (s *Screen) place() savedPlace {
	place := savedPlace{Open: s.board != nil && s.hasLadder()}
	if s.current != s.listed[0] {
		place.Current = s.current.ID
	}
	return place
}

func (s *Screen) goToPlace(place savedPlace) error {
	s.current, s.board, s.question = s.listed[0], nil, nil
	if c := challenge.Named(place.Current); slices.Contains(s.listed, c) {
		s.current = c
	}
	s.group = s.current.Group
	if place.Open || !s.hasLadder() {
		s.setUp(s.current)
	}
	return nil
}
