package app

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// MaxKeptList is the size of the largest list that can be edited and is saved.
const MaxKeptList = 48 << 10

// Program is the state of the "Your program" screen: a list being edited, being
// judged, or replayed beside its verdict.
type Program struct {
	submission
	// Result is nil until the list has been judged, and while it is edited.
	Result *judge.Result
	// Percent is how much of the judging is done.
	Percent int
	// Correcting shows every control for the reading, not just the one at issue.
	Correcting bool

	replay *Board
	job    *judging
	// bounced is true once the faulty move has been acted out, until the playhead leaves it.
	bounced bool
	// unsaved keeps the list out of a learning platform's few kilobytes.
	unsaved bool
}

// A submission is the part of the screen that is saved.
type submission struct {
	Name    string           `json:"name,omitempty"` // of the file, if it was one
	List    []byte           `json:"list"`
	Reading movelist.Options `json:"reading"`
	Checked bool             `json:"checked,omitempty"`
	Example bool             `json:"example,omitempty"`
}

// judging reads the list and then puts its moves on a timeline, a step at a time.
type judging struct {
	task   *judge.Task
	game   *game.Game
	loaded int
	// watch replays the list from its start, whatever the verdict.
	watch bool
}

// ShowList judges a list on the program screen, and replays it from its start.
func (s *State) ShowList(name string, content []byte, reading movelist.Options) {
	s.show("program")
	s.Program.take(submission{Name: name, List: content, Reading: reading})
	s.Program.job.watch = true
	s.finish()
}

func (p *Program) open(s *State, name string, content []byte) {
	p.take(submission{Name: name, List: content, Reading: s.linkReading()})
}

func (p *Program) take(list submission) {
	list.Name = locale.Excerpt(list.Name, 60)
	p.submission, p.Result, p.Correcting = list, nil, false
	p.check()
}

// check starts judging. An earlier result stays until the new one is ready.
func (p *Program) check() {
	options := p.Reading
	options.Limits, options.KeepMoves = movelist.PageLimits, true
	p.job, p.Percent, p.Checked = &judging{task: judge.Start(p.List, options)}, 0, true
}

func (p *Program) edit(s *State) {
	p.Result, p.job, p.replay, p.Checked = nil, nil, nil, false
	s.ask(Effect{Kind: "focus", Name: "program-list"})
}

// Text returns the list as a field can hold it, and whether one can.
func (p *Program) Text() (string, bool) {
	if len(p.List) > MaxKeptList || !utf8.Valid(p.List) || bytes.IndexByte(p.List, 0) >= 0 {
		return "", false
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(p.List), "\r\n", "\n"), "\r", "\n"), true
}

// Judging reports whether a verdict is on its way.
func (p *Program) Judging() bool { return p.job != nil }

// Replays reports whether there is a list to show on the board.
func (p *Program) Replays() bool { return p.Result != nil && p.Result.Goal != 0 }

// AtFault reports whether the replay has reached a line that it cannot pass.
func (p *Program) AtFault() bool {
	return p.Replays() && p.Result.Fault.Number > 0 && p.replay.Game.Head == p.replay.Game.Made()
}

func (p *Program) enter(s *State) {
	s.Tab = "game"
	if len(p.List) == 0 {
		p.Reading = s.linkReading()
	}
	if p.Checked && p.Result == nil && p.job == nil {
		p.check()
	}
}

func (p *Program) board(*State) *Board {
	if p.replay == nil {
		p.replay = NewBoard(game.NewGame(game.Classic(1, solver.MinPegs)))
	}
	return p.replay
}

func (p *Program) adjust(_ *State, d *Display) {
	d.Locked, d.Replay = true, true
	d.Hide = d.Hide.With("solve", true).With("hint", true).With(HideUndo, true).With(HideWin, true)
}

func (p *Program) apply(s *State, a Action) bool {
	switch a.Name {
	case "program-list":
		if p.Example || p.Name != "" {
			p.Reading = s.linkReading()
		}
		p.Reading.SkipLines = nil // they may have moved
		p.submission, p.Result, p.job = submission{List: []byte(a.Value), Reading: p.Reading}, nil, nil
		if len(p.List) > MaxKeptList {
			p.check() // the field cannot keep it
		}
	case "program-check":
		p.check()
	case "program-example":
		p.take(submission{List: []byte(s.Lang.T("program.example")), Example: true})
	case "program-new":
		p.submission = submission{Reading: s.linkReading()}
		p.edit(s)
	case "program-edit", "program-cancel":
		p.edit(s)
	case "program-copy":
		if key := "program.code." + a.Value; locale.Has(key) {
			s.ask(Effect{Kind: "copy", Data: s.Lang.T(key)})
			p.board(s).remark(locale.M("program.copied", s.Lang.T("program.language."+a.Value)))
		}
	case "program-correct":
		p.Correcting = !p.Correcting
	case "program-read":
		p.correct(s, a.Value)
	case "program-skip":
		p.correct(s, "skip "+a.Value)
	case "program-replay":
		p.watch(s)
	case "program-go":
		s.seek(p.board(s), p.point(s))
		p.bounced = false
	default:
		return false
	}
	return true
}

// point returns the move that the verdict is about.
func (p *Program) point(s *State) count.Count {
	if p.Replays() && p.Result.Wasted > 0 && !s.Link.Hide.Has("minimum") {
		return count.Of(p.Result.Wasted)
	}
	return p.board(s).Game.Made()
}

// watch plays from the start to the move that the verdict is about.
func (p *Program) watch(s *State) {
	b, stop := p.board(s), p.point(s)
	b.rest()
	b.Game.Open(count.Count{})
	if p.bounced = false; !stop.IsZero() {
		b.play(&stop)
		b.owed = 0.4 // a moment to see the tower whole
	}
}

func (p *Program) working() bool { return p.job != nil }

func (p *Program) work(s *State) {
	const movesPerStep, readingShare = 4096, 90
	job := p.job
	if job == nil {
		return
	}
	if !job.task.Step() {
		p.progress(s, int(job.task.Progress()*readingShare))
		return
	}
	result := job.task.Result()
	if job.game == nil && result.Goal != 0 {
		job.game = game.NewGame(game.Puzzle{Start: result.Start, From: max(p.Reading.From, 1), To: result.Goal})
	}
	if total := len(result.Replay); job.game != nil && job.loaded < total {
		moves := make([]solver.Move, min(total-job.loaded, movesPerStep))
		for i := range moves {
			moves[i].From, moves[i].To = result.Replay.At(job.loaded + i)
		}
		_ = job.game.Extend(moves) // the judge has played them
		job.loaded += len(moves)
		p.progress(s, readingShare+(100-readingShare)*job.loaded/total)
		return
	}
	p.Result, p.job, p.replay, p.bounced = &result, nil, nil, false
	if job.game != nil {
		if p.replay = NewBoard(job.game); s.Screen == "program" {
			s.Tab = "game" // the verdict goes in front of any view
		}
		job.game.Open(p.point(s))
		if job.watch || result.Verdict == judge.Optimal && s.Screen == "program" && !s.Device.ReducedMotion {
			p.watch(s)
		}
	}
	s.finish()
}

func (p *Program) progress(s *State, percent int) {
	if percent != p.Percent {
		p.Percent = percent
		s.Revision++
	}
}

func (p *Program) busy(*State) bool { return p.AtFault() && !p.bounced }

// tick acts out a refused move, once the last legal one has landed.
func (p *Program) tick(s *State, _ float64) {
	const slowEnoughToSee = 1.4
	if !p.busy(s) || p.replay.Flight.Move.Disc != 0 {
		return
	}
	p.bounced = true
	if m := p.Result.FaultMove; p.Result.Verdict == judge.Illegal && m.Disc != 0 && m.To != 0 && m.To != m.From {
		back := solver.Move{Disc: m.Disc, From: m.From, To: m.From}
		s.fly(p.replay, Flight{Move: back, Origin: FromLift, Bounce: m.To, Before: p.replay.Game.Position}, slowEnoughToSee)
	}
}

func (p *Program) changed(s *State) {
	p.bounced, p.unsaved = p.bounced && p.AtFault(), s.Device.LMS
}

// linkReading returns the puzzle that a link to this screen sets. A link to
// another screen says nothing about a pupil's program.
func (s *State) linkReading() (reading movelist.Options) {
	link := s.Link
	if link.Screen != "program" {
		return reading
	}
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
		if reading.To = link.To; link.To == settings.AnyPeg {
			reading.To = movelist.AnyPeg
		}
	}
	if link.Start != "" {
		reading.Start = link.Position().String()
	}
	return reading
}

func (p *Program) save() json.RawMessage {
	if len(p.List) == 0 || len(p.List) > MaxKeptList || p.unsaved {
		return nil
	}
	data, _ := json.Marshal(p.submission) // plain data
	return data
}

func (p *Program) restore(data json.RawMessage) bool {
	if len(data) > 0 && json.Unmarshal(data, &p.submission) != nil {
		return false
	}
	if !p.Reading.Problem().IsZero() {
		p.Reading = movelist.Options{} // the list is worth more than its corrections
	}
	return true
}
