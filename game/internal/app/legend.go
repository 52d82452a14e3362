package app

import (
	"encoding/json"
	"math"
	"math/big"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/legend"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// Legend is the state of the legend screen.
type Legend struct {
	legendChoices
	// Paused stops the clock without leaving it.
	Paused bool
	// Typed is a starting date that could not be taken as it stands, and Meanings
	// are the days that it may mean.
	Typed    string
	Meanings []legend.Date

	tower *Board
}

// legendChoices is the part of the screen that is saved.
type legendChoices struct {
	legend.Monks
	// Part is "monks", "growth" or "wheat", and Chart "linear", "log" or "table".
	Part  string `json:"part"`
	Chart string `json:"chart"`
	// Size is the chosen number of discs, and of squares.
	Size int `json:"size"`
	// Live means that the tower follows the clock. Otherwise it is at Move.
	Live bool        `json:"live"`
	Move count.Count `json:"move"`
}

// The values of Legend.Part and Legend.Chart.
var (
	LegendParts  = settings.Set{"monks", "growth", "wheat"}
	LegendCharts = settings.Set{"linear", "log", "table"}
)

func (l *Legend) board(s *State) *Board {
	if l.tower != nil {
		return l.tower
	}
	if l.Size == 0 {
		l.legendChoices = legendChoices{Monks: legend.Monks{Start: legend.Published, Speed: 1}, Part: "monks", Chart: "linear", Size: 8, Live: true}
		if link := s.Link; link.Screen == "legend" {
			l.Speed, l.Move, l.Live = link.Speed, link.Move, link.Move.IsZero()
		}
	}
	if s.Link.Hide.Has("minimum") {
		l.Part = "monks" // the other parts are about nothing else
	}
	l.tower = NewBoard(game.NewGame(game.Classic(legend.Discs, solver.MinPegs)))
	l.tower.Game.Open(l.Move)
	l.Move = l.tower.Game.Head
	return l.tower
}

func (l *Legend) enter(s *State) {
	s.Tab = "game" // the story goes in front of any view
	l.board(s)
}

func (l *Legend) adjust(s *State, d *Display) {
	l.board(s)
	d.Locked, d.Speed = true, l.Speed
	d.Hide = d.Hide.With("hint", true).With(HideUndo, true).With(HideWin, true)
}

func (l *Legend) apply(s *State, a Action) bool {
	b, hide := l.board(s), s.Link.Hide
	switch name, _ := strings.CutPrefix(a.Name, "legend-"); {
	case name == "speed":
		if parsed, problems := settings.Parse(settings.Values{name: a.Value}); len(problems) == 0 {
			l.Speed, l.Paused = parsed.Speed, false
		}
	case name == "play" && l.Live && !b.Game.Solved(), name == "clock" && l.Live:
		l.Paused = !l.Paused
		b.rest()
	case name == a.Name:
		return false
	case name == "clock":
		l.follow()
	case name == "start":
		l.begin(s, a.Value)
	case name == "year" && !hide.Has("solve"):
		l.visit(s, a.Value)
	case name == "part" && LegendParts.Has(a.Value) && !hide.Has("minimum"):
		l.Part = a.Value
		b.rest()
	case name == "chart" && LegendCharts.Has(a.Value):
		l.Chart = a.Value
	case name == "size":
		typed, ok := locale.ParseWhole(a.Value)
		if b.rest(); ok {
			l.Size = max(1, int(min(typed.Uint64(), legend.Discs)))
		}
		if typed.Uint64() != uint64(l.Size) {
			b.refuse(locale.M("legend.size-range"))
		}
	case name == "slide":
		b.rest()
		l.Size = min(max(a.Int(), 0), legend.Discs-1) + 1
	default:
		return false
	}
	return true
}

// follow ties the tower to the clock.
func (l *Legend) follow() {
	l.tower.rest()
	l.Live, l.Paused = true, false
}

// begin takes a typed starting date, unless it must ask what that means.
func (l *Legend) begin(s *State, typed string) {
	dates := legend.ReadDate(typed, s.Lang, legend.DateAt(big.NewInt(s.Now)))
	if len(dates) != 1 {
		l.Typed, l.Meanings = locale.Excerpt(typed, 80), dates
		if l.tower.refuse(locale.M("legend.which-date", l.Typed)); len(dates) == 0 {
			l.tower.refuse(locale.M("legend.bad-date", l.Typed))
		}
		return
	}
	l.Start, l.Typed, l.Meanings = dates[0], "", nil
	l.follow()
}

// visit goes to the first move of a typed year.
func (l *Legend) visit(s *State, typed string) {
	const afterAnyEnd = 1e15
	year, ok := locale.ParseWhole(typed)
	if !ok {
		l.tower.refuse(locale.M("legend.bad-year"))
		return
	}
	date := legend.Date{Year: int64(min(year.Uint64(), afterAnyEnd)), Month: 1, Day: 1}
	l.Live = false
	move := l.MovesBy(date.Instant())
	if l.DateOf(move.Uint64()).Year < date.Year {
		move = move.Plus(1)
	}
	s.seek(l.tower, move)
	if date.Year < l.Start.Year {
		l.tower.remark(locale.M("legend.too-early"))
	}
}

// Ticking reports whether the tower is following the clock just now.
func (l *Legend) Ticking(s *State) bool {
	return l.Live && !l.Paused && l.Part == "monks" && s.Dialog == ""
}

func (l *Legend) busy(s *State) bool { return l.Ticking(s) && !l.tower.Game.Solved() }

func (l *Legend) tick(s *State, _ float64) {
	if !l.Ticking(s) {
		return
	}
	b, due := l.tower, l.MovesBy(big.NewInt(s.Now))
	jumps := l.Speed > AnimatedSpeed && s.racesInJumps()
	if due == b.Game.Head || jumps && s.ticking && b.sinceStep < 1.0/flashRate {
		return
	}
	before, flightTime := b.Game.Position, min(0.85/l.Speed, 1.8)
	if l.Speed > AnimatedSpeed {
		flightTime = 0
	}
	b.Game.Open(due)
	l.Move, b.sinceStep = due, 0
	s.arrive(b, before, Flight{}, flightTime)
	s.Revision++
}

func (l *Legend) changed(s *State) {
	b := l.board(s)
	// Whatever else moves the playhead, or starts playback, takes it off the clock.
	if playback := b.Playing && b.owed >= 0; playback || b.Game.Head != l.Move {
		l.Move, l.Live, b.Playing = b.Game.Head, false, playback
	}
	// The views treat the clock as playback, which must never earn a move of its own.
	if l.Live {
		b.Playing, b.owed = l.busy(s), math.Inf(-1)
	}
}

func (l *Legend) save() json.RawMessage {
	if l.Size == 0 {
		return nil
	}
	choices := l.legendChoices
	if choices.Live {
		choices.Move = count.Count{} // the clock gives it, and the save stays the same from second to second
	}
	data, _ := json.Marshal(choices) // plain data
	return data
}

func (l *Legend) restore(data json.RawMessage) bool {
	return len(data) == 0 || json.Unmarshal(data, &l.legendChoices) == nil &&
		l.Start.Valid() && l.Speed >= settings.MinSpeed && l.Speed <= settings.MaxSpeed &&
		l.Size >= 1 && l.Size <= legend.Discs && LegendParts.Has(l.Part) && LegendCharts.Has(l.Chart)
}
