package play

import (
	"encoding/json"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
)

const (
	// mostBytes is the size above which a saved game sheds its oldest undo steps.
	mostBytes = 96 << 10
	// noMark comes before the start of a carried game that cannot earn the mark.
	noMark = "-"
)

// savedGame is the saved form, among the parts of docs/saves.md.
type savedGame struct {
	game.Record
	// Carried is the position from which a game stands for one that was too long for a platform.
	Carried string `json:"carried,omitempty"`
}

// Parts returns the game, the best solution, the number of random starts that have been drawn, and what Present shows.
func (s *Screen) Parts() []save.Part {
	return []save.Part{{
		Name: "tower", Scope: save.Link,
		Save:  save.Encoded(func() solution { return s.best }),
		Merge: save.Decoded(func(other solution) error { s.improve(other); return nil }),
		Worth: func() save.Worth { return save.WorthIf(s.best.Moves > 0, save.Marked) },
	}, {
		Name: "shuffles", Scope: save.Link,
		Save:  save.Encoded(func() int { return s.shuffles }),
		Merge: save.Decoded(func(other int) error { s.shuffles = max(s.shuffles, other); return nil }),
	}, {
		Name: "present-place", Scope: save.Place,
		Save:    save.Encoded(func() presentation { return s.presentation }),
		Replace: save.Decoded(func(kept presentation) error { s.presentation = kept; return nil }),
	}, {
		Name: "game", Scope: save.Link,
		Save: s.saveGame, Replace: save.Decoded(s.replaceGame), Spare: s.spareGame, Import: save.Decoded(s.importGame),
		Worth: func() save.Worth { return save.WorthIf(s.isPlayed(), save.Played) },
	}}
}

// isPlayed is false for the game as the link set it, even at a move.
func (s *Screen) isPlayed() bool {
	return s.board.Game.CanUndo() || s.board.Game.CanRedo() || s.board.Game.Head != s.env.Link.Move
}

// saveGame sheds the oldest undo steps to fit. Only for a platform does it give up the moves that led to the position.
func (s *Screen) saveGame(room int) json.RawMessage {
	g, budget := s.board.Game, min(room, mostBytes)
	for steps := max(budget, 0); ; {
		r := g.Record(steps)
		data := save.JSON(savedGame{r, s.carried})
		switch {
		case len(data) <= budget || steps == 0 && (len(data) <= room || g.Head.IsZero()):
			return data
		case steps == 0:
			return s.shortened()
		}
		steps = min(steps, len(r.Steps)) / 2
	}
}

func (s *Screen) shortened() json.RawMessage {
	z := s.board.Game.Puzzle
	z.Start = s.board.Game.Position
	short, carried := game.NewGame(z), z.Start.String()
	short.Hints = s.board.Game.Hints
	if !s.OnTask() {
		carried = noMark + carried
	}
	return save.JSON(savedGame{short.Record(0), carried})
}

func (s *Screen) replaceGame(kept savedGame) error {
	g, err := kept.Restore()
	if err != nil {
		return err
	}
	s.carried = kept.Carried
	s.SetGame(g)
	if g.Head.IsZero() && g.Puzzle.Start.String() == strings.TrimPrefix(s.carried, noMark) {
		s.env.Notify("lms-shortened", locale.M("notice.lms-shortened"))
	}
	return nil
}

// spareGame puts a game at the start of the undo history, so that Undo still takes back the pupil's own move.
func (s *Screen) spareGame(stored json.RawMessage) {
	var kept savedGame
	_ = json.Unmarshal(stored, &kept) // Restore refuses what is missing
	if g, err := kept.Restore(); err == nil {
		s.board.Game.Spare(g)
	}
}

// importGame puts a file's game on the board, with the one that was there one Undo away.
func (s *Screen) importGame(kept savedGame) error {
	g, err := kept.Restore()
	if err != nil || g.Untouched() && s.isPlayed() {
		return err
	}
	if s.isPlayed() {
		g.Succeed(s.board.Game)
		s.env.Mention("game-replaced", locale.M("notice.opened-undo"))
	}
	s.SetGame(g)
	return nil
}
