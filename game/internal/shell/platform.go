package shell

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/scorm"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/play"
)

// suspension is the fields that a platform's save has besides those of any save.
type suspension struct {
	// Activity tells whether the teacher has since replaced the package.
	Activity string `json:"activity"`
	// Carried is a play.Carry: its start, after noMarkPrefix if it does not count.
	Carried string `json:"carried,omitempty"`
}

const noMarkPrefix = "-"

func writeCarry(c play.Carry) string {
	if c.Counts || c.Start == "" {
		return c.Start
	}
	return noMarkPrefix + c.Start
}

func readCarry(text string) play.Carry {
	start, noMark := strings.CutPrefix(text, noMarkPrefix)
	return play.Carry{Start: start, Counts: !noMark}
}

func (act *activity) fingerprint() string {
	return strconv.FormatUint(chance.New(SaveKey(act.opened)).Uint64()>>32, 36)
}

// earnsMarks reports whether a part is a screen that has a score.
func (p part) earnsMarks() bool {
	s, isScreen := p.Feature.(screen.Screen)
	if !isScreen {
		return false
	}
	_, marked := s.Score()
	return marked
}

// setScreens returns the screens whose work the link sets: its own and any that
// it lists work for or, if none of those has a score, its game.
func (act *activity) setScreens() []string {
	names := slices.DeleteFunc(act.Link.ListedScreens().With(act.Link.Screen, true), func(name string) bool {
		return !act.part(fieldOf(name)).earnsMarks()
	})
	if len(names) == 0 || act.Link.Screen == "play" {
		return []string{"play"}
	}
	return names.InOrder(Vocabulary.Screens)
}

// score weighs those screens equally.
func (act *activity) score() screen.Score {
	names, total := act.setScreens(), screen.Score{Done: true}
	for _, name := range names {
		score, _ := act.screens[name].Score()
		total.Percent, total.Done = total.Percent+score.Percent, total.Done && score.Done
	}
	total.Percent /= float64(len(names))
	return total
}

// PlatformReport marks the activity that the link set.
func (a *App) PlatformReport() scorm.Report {
	act := a.saved()
	score, work := act.score(), act.PupilsWork()
	return scorm.Report{
		Key: a.SaveKey(), Attempted: scorm.Attempted(work) || score.Percent > 0, Score: score.Percent, Done: score.Done,
		Details: scorm.Details(work), Suspend: act.suspend(),
	}
}

// SetPlatformMode says that the platform keeps nothing of this visit, which is a "preview" or a "review".
func (a *App) SetPlatformMode(mode string) {
	a.Do(func() { a.Notify("lms-mode", locale.M("notice.lms-"+mode)) })
}

// suspend returns a save within scorm.SuspendLimit. It gives up the undo history, then
// the screens that earn no marks, then the moves that led to the position.
func (act *activity) suspend() string {
	write := func(carry play.Carry, field func(part, int) json.RawMessage) string {
		tail, _ := json.Marshal(suspension{act.fingerprint(), writeCarry(carry)})
		whole := act.save(scorm.SuspendLimit-len(tail), field)
		return string(whole[:len(whole)-1]) + "," + string(tail[1:])
	}
	onlyMarks := func(p part, room int) json.RawMessage {
		if !p.earnsMarks() && p.field != notebookField {
			return nil
		}
		return p.Save(room)
	}
	for _, field := range []func(part, int) json.RawMessage{part.Save, onlyMarks} {
		if data := write(act.play().Carry(), field); len(data) <= scorm.SuspendLimit {
			return data
		}
	}
	shortGame, carry := act.play().Shortened()
	return write(carry, func(p part, room int) json.RawMessage {
		if p.field == gameField {
			return shortGame
		}
		return onlyMarks(p, room)
	})
}

// ResumePlatform comes after a launch whose save came from a platform.
func (a *App) ResumePlatform(suspended string) {
	var extra suspension
	if a.Unreadable || json.Unmarshal([]byte(suspended), &extra) != nil {
		return
	}
	a.Do(func() {
		if extra.Activity != a.fingerprint() {
			// The pupil keeps the lessons' marks, and gets the puzzle that is set now.
			a.play().SetGame(game.NewGame(game.PuzzleOf(a.Link)))
			return
		}
		carry := readCarry(extra.Carried)
		a.play().ResumeCarry(carry)
		if g := a.Game(); g.Head.IsZero() && g.Puzzle.Start.String() == carry.Start {
			a.Notify("lms-shortened", locale.M("notice.lms-shortened"))
		}
	})
}
