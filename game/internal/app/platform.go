package app

import (
	"encoding/json"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
)

// suspendLimit is the number of characters that SCORM 1.2 keeps for a pupil.
const suspendLimit = 4096

// spoilt marks a carried game that could no longer earn the mark.
const spoilt = "-"

// A PlatformReport is what a learning platform is told.
type PlatformReport struct {
	Key   string  `json:"key"`
	Score float64 `json:"score"` // from 0 to 100
	Done  bool    `json:"done"`
	// Marks changes with every answer.
	Marks string `json:"marks"`
	// Suspend is a save that fits the platform.
	Suspend string `json:"suspend"`
}

// suspension is the fields that a platform's save has besides those of any save.
type suspension struct {
	// Activity tells whether the teacher has since replaced the package.
	Activity string `json:"activity"`
	// Carried is the start of a game that stands for a longer one, perhaps after spoilt.
	Carried string `json:"carried,omitempty"`
}

func (s *State) activity() string {
	return strconv.FormatUint(chance.New(s.key).Uint64()>>32, 36)
}

// PlatformReport marks the activity that the link set: its lessons, or else its game.
func (s *State) PlatformReport() PlatformReport {
	s = s.Kept()
	report := PlatformReport{Key: s.key, Marks: string(s.Lessons.save()), Suspend: s.suspend()}
	if g := s.Play.Game; s.Link.Screen == "lessons" {
		var right, total int
		right, _, total, report.Done = s.LessonScore()
		report.Score = 100 * float64(right) / float64(max(total, 1))
	} else if g.Solved() && g.ByHand() && !g.Head.IsZero() && s.counts(g) {
		report.Score, report.Done = 100, true
	}
	return report
}

// counts reports whether a game earns the mark: it is no easier than the one that was set.
func (s *State) counts(g *game.Game) bool {
	set := game.NewGame(game.PuzzleOf(s.Link))
	return g.Puzzle == set.Puzzle || g.Puzzle.Start.String() == s.Share.carried ||
		g.Puzzle.Discs() >= set.Puzzle.Discs() && g.Opening().Len() >= set.Opening().Len()
}

// suspend returns a save within suspendLimit. It gives up the undo history, then
// the screens that earn no marks, then the moves that led to the position.
func (s *State) suspend() string {
	lean, extra := *s, suspension{s.activity(), s.Share.carried}
	write := func() string {
		tail, _ := json.Marshal(extra)
		whole := lean.SaveWithin(suspendLimit - len(tail))
		return string(whole[:len(whole)-1]) + "," + string(tail[1:])
	}
	if data := write(); len(data) <= suspendLimit {
		return data
	}
	lean.Program, lean.Legend = Program{}, Legend{}
	if data := write(); len(data) <= suspendLimit {
		return data
	}
	g := s.Play.Game
	z := g.Puzzle
	z.Start = g.Position
	short := game.NewGame(z)
	short.Hints, extra.Carried = g.Hints, z.Start.String()
	if !g.ByHand() || !s.counts(g) {
		extra.Carried = spoilt + extra.Carried
	}
	lean.Play = NewBoard(short)
	return write()
}

// ResumePlatform follows a launch whose save came from a platform.
func (s *State) ResumePlatform(suspended string) {
	var extra suspension
	if s.Unreadable || json.Unmarshal([]byte(suspended), &extra) != nil {
		return
	}
	if g := s.Play.Game; extra.Activity != s.activity() {
		// The pupil keeps the lessons' marks, and gets the puzzle that is set now.
		s.Play, extra.Carried = NewBoard(game.NewGame(game.PuzzleOf(s.Link))), ""
	} else if g.Head.IsZero() && g.Puzzle.Start.String() == strings.TrimPrefix(extra.Carried, spoilt) {
		s.Notify("lms-shortened", locale.M("notice.lms-shortened"))
	}
	s.Share.carried = extra.Carried
	s.finish()
}
