// Package paste is the tab that judges and replays what a pupil's program printed elsewhere.
package paste

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/program/replay"
	"hanoi/game/internal/view"
	"hanoi/solver"
)

// maxKeptList is the size of the largest list that can be edited and is saved.
const maxKeptList = 48 << 10

// A Tab holds a list that is being edited, being judged, or replayed beside its verdict.
type Tab struct {
	env   *feature.Env
	views *view.Set
	// runInEditor takes a program that was given in place of its output.
	runInEditor func(code string)

	submission
	// Result is nil until the list has been judged, and while it is edited.
	Result *judge.Result
	// percentDone is how much of the judging is done.
	percentDone int
	// correcting shows every control for the reading, not just the one at issue.
	correcting bool

	// replay shows nothing until there is a Result, but holds the remarks.
	replay *replay.Replay
	job    *judging
	// mending is the fault that the last verdict found, while the list is edited.
	mending fault
}

// A submission is the part of the screen that is saved.
type submission struct {
	Name    string           `json:"name,omitempty"` // of the file, if it was one
	List    []byte           `json:"list"`
	Reading movelist.Options `json:"reading"`
	Checked bool             `json:"checked,omitempty"`
	Example bool             `json:"example,omitempty"`
	// Confirmed is true once the pupil has agreed with a height that was guessed.
	Confirmed bool `json:"confirmed,omitempty"`
	// Carried is true when Reading has corrections that were made for another text.
	Carried bool `json:"carried,omitempty"`
}

// A fault is a line of the list, and what is wrong with it.
type fault struct {
	line    int
	message locale.Msg
}

// judging reads the list and then puts its moves on a timeline, a step at a time.
type judging struct {
	task *judge.Task
	game *game.Game
	// watch replays the list from its start, whatever the verdict.
	watch bool
}

// New returns the tab.
func New(env *feature.Env, views *view.Set, runInEditor func(code string)) *Tab {
	s := &Tab{env: env, views: views, runInEditor: runInEditor}
	s.setReplay(nil)
	return s
}

// setReplay puts a game on the board, or clears it.
func (s *Tab) setReplay(g *game.Game) {
	if g == nil {
		g = game.NewGame(game.Classic(1, solver.MinPegs))
	}
	s.replay = replay.New(s.env, g, board.Owner{})
}

// Enter judges a list that was restored.
func (s *Tab) Enter() {
	s.env.Tab = feature.SideTab
	if len(s.List) == 0 {
		s.Reading = s.linkReading()
	}
	if s.Checked && s.Result == nil && s.job == nil {
		s.check()
	}
}

// ShowList judges a list, and replays it from its start.
func (s *Tab) ShowList(name string, content []byte, reading movelist.Options) {
	s.take(submission{Name: name, List: content, Reading: reading})
	s.job.watch = true
}

// Open judges a file.
func (s *Tab) Open(name string, content []byte) {
	s.take(submission{Name: name, List: content, Reading: s.linkReading()})
}

func (s *Tab) take(list submission) {
	list.Name = locale.Excerpt(list.Name, 60)
	s.submission, s.Result, s.correcting = list, nil, false
	s.check()
}

// check starts judging. An earlier result stays until the new one is ready.
func (s *Tab) check() {
	options := s.Reading
	options.Limits, options.KeepMoves = movelist.PageLimits, true
	s.mending = fault{}
	s.job, s.percentDone, s.Checked = &judging{task: judge.Start(s.List, options)}, 0, true
}

func (s *Tab) edit() {
	s.mending = s.fault()
	s.Result, s.job, s.Checked = nil, nil, false
	s.setReplay(nil)
	s.env.Focus("program-list")
}

// fault returns the line to mark in the list, if there is one.
func (s *Tab) fault() fault {
	if s.Result == nil {
		return s.mending
	}
	return fault{s.Result.Fault.Number, s.Result.Message}
}

func (s *Tab) takeTyping(text string) {
	if s.Example || s.Name != "" || text == "" {
		s.Reading = s.linkReading()
	}
	s.Reading.SkipLines, s.Reading.Run = nil, 0 // they may have moved
	before, _ := s.listText()
	s.mending = s.fault()
	if !sameAbove(before, text, s.mending.line) {
		s.mending = fault{}
	}
	s.submission = submission{List: []byte(text), Reading: s.Reading, Carried: len(s.corrected()) > 0}
	s.Result, s.job = nil, nil
	if len(s.List) > maxKeptList {
		s.check() // the field cannot keep it
	}
}

// sameAbove reports whether a line is still in its place: nothing above it has changed.
func sameAbove(before, after string, line int) bool {
	if line == 0 || len(after) > maxKeptList {
		return false
	}
	old, now := strings.SplitN(before, "\n", line), strings.SplitN(after, "\n", line)
	return after != "" && slices.Equal(old[:len(old)-1], now[:len(now)-1])
}

func (s *Tab) showExample() {
	s.take(submission{List: []byte(s.env.T("program.example")), Example: true})
}

func (s *Tab) startAnother() {
	s.submission = submission{Reading: s.linkReading()}
	s.edit()
	s.mending = fault{}
}

func (s *Tab) goToPoint() { s.replay.GoTo(s.point()) }

// listText returns the list as a field can hold it, and whether one can.
func (s *Tab) listText() (string, bool) {
	if len(s.List) > maxKeptList || !utf8.Valid(s.List) || bytes.IndexByte(s.List, 0) >= 0 {
		return "", false
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(s.List), "\r\n", "\n"), "\r", "\n"), true
}

// replays reports whether there is a list to show on the board.
func (s *Tab) replays() bool { return s.Result != nil && s.Result.Goal != 0 }

// point returns the move that the verdict is about.
func (s *Tab) point() count.Count {
	if s.replays() && s.Result.Wasted > 0 && s.env.May.SeeMinimum {
		return count.Of(s.Result.Wasted)
	}
	return s.replay.Game.Made()
}

// watch plays from the start to the move that the verdict is about.
func (s *Tab) watch() { s.replay.Watch(s.point()) }

// Computing reports whether a verdict is on its way.
func (s *Tab) Computing() bool { return s.job != nil }

// Compute reads some of the list, or puts some of its moves on the timeline.
func (s *Tab) Compute() {
	const readingShare = 90
	job := s.job
	finished := job.task.Step()
	if !finished {
		s.progress(int(job.task.Progress() * readingShare))
		return
	}
	result := job.task.Result()
	if job.game == nil && result.Goal != 0 {
		job.game = game.NewGame(game.Puzzle{Start: result.Start, From: max(s.Reading.From, 1), To: result.Goal, Rule: result.Rule})
		job.game.DiscNames = result.DiscNames
	}
	if job.game != nil && !replay.Load(job.game, result.Replay) {
		s.progress(readingShare + (100-readingShare)*int(job.game.Made().Uint64())/len(result.Replay))
		return
	}
	s.Result, s.job = &result, nil
	s.setReplay(job.game)
	s.env.Touch()
	if job.game == nil {
		return
	}
	s.replay.PegNames = result.PegNames
	if result.Fault.Number > 0 {
		s.replay.Fault = &replay.Fault{Move: result.FaultMove, Illegal: result.Verdict == judge.Illegal}
	}
	if s.env.Screen == "program" {
		s.env.Tab = feature.SideTab // the verdict goes in front of any view
	}
	s.present(job.watch)
}

// present opens the replay at the move that the verdict is about, or plays it from the start.
func (s *Tab) present(watch bool) {
	if s.asksHeight() && !watch {
		s.replay.Game.Open(count.Count{}) // the tower to be counted
		return
	}
	s.replay.Game.Open(s.point())
	if watch || s.Result.Verdict == judge.Optimal && s.env.Screen == "program" && !s.env.Device.ReducedMotion {
		s.watch()
	}
}

// asksHeight reports whether praise must wait: the first seven moves for five
// discs solve three, so only the pupil knows whether the list is whole.
func (s *Tab) asksHeight() bool {
	return s.replays() && s.Result.Solved() && s.Result.Height == judge.HeightGuessed && !s.Confirmed
}

func (s *Tab) confirmHeight() {
	s.Confirmed = true
	s.replay.Rest()
	s.present(false)
	s.env.Focus("program-replay")
}

func (s *Tab) progress(percent int) {
	if percent != s.percentDone {
		s.percentDone = percent
		s.env.Touch()
	}
}

// Replay returns the board of the replay, with its fault.
func (s *Tab) Replay() *replay.Replay { return s.replay }

// LinkReading returns the puzzle that a link to this screen sets. A link to
// another screen says nothing about a pupil's program.
func LinkReading(link settings.Settings) (reading movelist.Options) {
	if link.Screen != "program" {
		return reading
	}
	reading.Rule = link.Rule
	if link.Given.Has("discs") {
		reading.Discs = link.Discs
	}
	if link.Given.Has("pegs") {
		reading.Pegs = link.Pegs
	}
	if link.Given.Has("from") {
		reading.From = link.From
	}
	if link.Given.Has("to") {
		reading.To = link.To
		if link.To == settings.AnyPeg {
			reading.To = movelist.AnyPeg
		}
	}
	if link.Start != "" {
		reading.Start = link.Position().String()
	}
	return reading
}

func (s *Tab) linkReading() movelist.Options { return LinkReading(s.env.Link) }

// Part returns the list, which is judged when it is next on show.
func (s *Tab) Part(replaced func()) save.Part {
	return save.Part{
		Name: "list", Scope: save.Link, Save: save.IfRoom(s.kept),
		Replace: save.Decoded(func(kept submission) error {
			s.replace(kept)
			replaced()
			return nil
		}),
		Worth: func() save.Worth { return save.WorthIf(s.kept() != nil, save.Played) },
	}
}

func (s *Tab) kept() *submission {
	if len(s.List) == 0 || len(s.List) > maxKeptList {
		return nil
	}
	return &s.submission
}

func (s *Tab) replace(kept submission) {
	if !kept.Reading.Problem().IsZero() {
		kept.Reading = movelist.Options{} // the list is worth more than its corrections
	}
	s.submission, s.Result, s.job, s.mending, s.correcting = kept, nil, nil, fault{}, false
	s.setReplay(nil)
}
