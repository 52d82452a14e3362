// Package legend is the screen of the 64 discs: the story, the monks at work,
// how the count grows, and the wheat on the chessboard.
package legend

import (
	"math/big"
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/view"
	"hanoi/solver"
)

// The values of choices.Part and choices.Chart.
var (
	parts  = settings.Set{"story", "monks", "growth", "wheat"}
	charts = settings.Set{"linear", "log", "table"}
)

// Screen is the legend screen.
type Screen struct {
	screen.Defaults
	env   *feature.Env
	views *view.Set

	choices
	// begun is false until there are choices worth saving.
	begun bool
	// guess is the answer given to the story's question, if any.
	guess string
	// paused stops the clock without leaving it.
	paused bool
	// typed is a starting date that could not be taken as it stands, and meanings
	// are the days that it may mean.
	typed       string
	meanings    []Date
	dateRefusal board.Remark

	// tower is nil until the first visit.
	tower *board.Board
}

// choices is the part of the screen that is saved.
type choices struct {
	Monks
	Part  string `json:"part"`
	Chart string `json:"chart"`
	// Size is the chosen number of discs, and of squares.
	Size int `json:"size"`
	// Live means that the tower follows the clock. Otherwise it is at Move.
	Live bool        `json:"live"`
	Move count.Count `json:"move"`
	// Year is the one that was typed to reach Move, if any.
	Year int64 `json:"year,omitempty"`
	// LinkSpeed is the speed that the link gave, if it gave one.
	LinkSpeed float64 `json:"linkSpeed,omitempty"`
}

// New returns the screen.
func New(env *feature.Env, views *view.Set) screen.Screen {
	s := &Screen{env: env, views: views}
	s.choices = choices{Monks: Monks{Start: Published, Speed: 1}, Part: "story", Chart: "linear", Size: 8, Live: true}
	if link := env.Link; link.Screen == "legend" {
		s.Speed, s.Move, s.Live = link.Speed, link.Move, link.Move.IsZero()
		if link.Given.Has("speed") {
			s.LinkSpeed = link.Speed
		}
		// These settings are about the tower, so the link wants it in sight.
		if slices.ContainsFunc([]string{"move", "speed", "views"}, link.Given.Has) {
			s.Part = "monks"
		}
	}
	return s
}

// Enter builds the tower on the first visit.
func (s *Screen) Enter() {
	s.env.Tab = feature.SideTab // the story goes in front of any view
	if s.tower == nil {
		s.buildTower()
	}
}

func (s *Screen) buildTower() {
	if !s.env.May.SeeMinimum {
		s.Part = "monks" // the other parts are about nothing else
	}
	g := game.NewGame(game.Classic(Discs, solver.MinPegs))
	g.Open(s.Move)
	s.Move, s.begun = g.Head, true
	s.tower = board.New(s.env, g, board.Owner{
		Adjust:   func(d *board.Display) { d.Speed, d.May = s.Speed, d.May.Watching() },
		SetSpeed: s.setSpeed,
		TakePlay: s.takePlay,
	})
}

// Board returns the monks' tower.
func (s *Screen) Board() *board.Board { return s.tower }

// setSpeed stays in a year that was asked for, where the monks will now have made other moves.
func (s *Screen) setSpeed(speed float64) {
	s.Speed, s.paused = speed, false
	if s.Year != 0 {
		s.visitYear(s.Year)
	}
}

// takePlay has the play button stop and start the clock, while the tower is on it.
func (s *Screen) takePlay() bool {
	onTheClock := s.Live && !s.tower.Game.Solved()
	if onTheClock {
		s.toggleClock()
	}
	return onTheClock
}

func (s *Screen) toggleClock() {
	s.tower.Rest()
	s.Live, s.paused = true, s.Live && !s.paused
}

func (s *Screen) showPart(part string) {
	s.tower.Rest()
	s.Part = part
}

func (s *Screen) setSize(size int) {
	s.tower.Rest()
	s.Size = size
}

func (s *Screen) typeSize(text string) {
	typed, whole := arithmetic.Whole(text)
	s.tower.Rest()
	if whole {
		s.Size = max(1, int(min(typed.Uint64(), Discs)))
	}
	if typed.Uint64() != uint64(s.Size) {
		s.tower.Refuse(locale.M("legend.size-range"))
	}
}

// typeStart takes a typed starting date, unless it must ask what that means.
func (s *Screen) typeStart(text string) {
	dates := ReadDate(text, s.env.Lang, DateAt(s.now()))
	if len(dates) == 1 {
		s.setStart(dates[0])
		return
	}
	s.typed, s.meanings = locale.Excerpt(text, 80), dates
	if len(dates) == 0 {
		s.tower.Refuse(locale.M("legend.bad-date", s.typed))
	} else {
		s.tower.Refuse(locale.M("legend.which-date", s.typed))
	}
	s.dateRefusal = s.tower.Remark
}

func (s *Screen) setStart(start Date) {
	s.tower.Rest()
	s.Start, s.typed, s.meanings = start, "", nil
	s.Live, s.paused = true, false
}

func (s *Screen) typeYear(typed string) {
	const afterAnyEnd = 1e15
	year, whole := arithmetic.Whole(typed)
	if !whole {
		s.tower.Refuse(locale.M("legend.bad-year"))
		return
	}
	s.visitYear(int64(min(year.Uint64(), afterAnyEnd)))
}

// visitYear goes to the first move of a year.
func (s *Screen) visitYear(year int64) {
	date := Date{Year: year, Month: 1, Day: 1}
	s.Live = false
	move := s.MovesBy(date.Instant())
	if s.DateOf(move.Uint64()).Year < date.Year {
		move = move.Plus(1)
	}
	s.tower.Seek(move)
	s.Move, s.Year = s.tower.Game.Head, year
	if date.Year < s.Start.Year {
		s.tower.Say(locale.M("legend.too-early"))
	}
}

// now returns the time on the local clock, so that the monks' days are the pupil's.
func (s *Screen) now() *big.Int { return big.NewInt(s.env.Now + int64(s.env.Device.UTCOffset)*60_000) }

// ticking reports whether the tower is following the clock just now.
func (s *Screen) ticking() bool {
	return s.Live && !s.paused && s.Part == "monks" && s.env.Dialog == ""
}

// Busy reports whether the monks are at work.
func (s *Screen) Busy() bool { return s.ticking() && !s.tower.Game.Solved() }

// Advance moves the tower to where the monks are now.
func (s *Screen) Advance(float64) {
	if s.ticking() {
		s.tower.DriveTo(s.MovesBy(s.now()))
		s.Move = s.tower.Game.Head
	}
}

// Changed takes the tower off the clock if anything else has moved its playhead, or started playback.
func (s *Screen) Changed() {
	b := s.tower
	if !b.SameRemark(s.dateRefusal) { // a refused date goes with its warning
		s.typed, s.meanings = "", nil
	}
	if playback := b.Playing && !b.Driven; playback || b.Game.Head != s.Move {
		s.Move, s.Year, s.Live, b.Playing = b.Game.Head, 0, false, playback
	}
	if s.Live {
		s.Year = 0
		b.Drive(s.Busy())
	}
}
