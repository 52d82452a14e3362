package app

import (
	"math"
	"slices"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// The ways to write a move.
const (
	Letters = iota
	Sentences
	Stacks
)

// ListFormats names them as the command line does.
var ListFormats = []string{"letters", "sentences", "stacks"}

const (
	// ListLimit is the most moves that are copied or saved at once.
	ListLimit = 10_000
	// ListPage is the number of rows in a page of the list's text.
	ListPage = 8
	// longestShortNumber is the largest row number that shares a line with its move.
	longestShortNumber = 9_999_999
)

// List is the state of the list view. Row k is move k, and row 0 the start.
type List struct {
	Format int // Letters, Sentences or Stacks
	// Row is kept in sight, and Past is the share of a row scrolled beyond it.
	Row  count.Count
	Past float64

	at        place
	distances distances
}

// follow brings the playhead into sight whenever it moves.
func (l *List) follow(s *State) {
	if now := s.here(); now != l.at {
		l.at, l.Row, l.Past = now, now.head, 0
	}
}

// LastRow returns the list's last row. With the minimum hidden, it has no future.
func (s *State) LastRow() count.Count {
	if d := s.Display(); d.Hide.Has("minimum") && !d.Replay {
		g := s.Board().Game
		return g.Head.Add(g.Made().Sub(g.Head))
	}
	return s.Reach()
}

// RowLayout returns the height of a row in pixels, the lines that its move may
// take, and whether its number has a line of its own.
func (s *State) RowLayout() (height float64, lines int, numberAbove bool) {
	lines, numberAbove = 1, count.Of(longestShortNumber).Less(s.LastRow())
	switch z := s.Board().Game.Puzzle; s.List.Format {
	case Sentences:
		lines = 2
	case Stacks:
		lines += min(z.Discs()/9, 1)
		if z.Pegs() == solver.MinPegs || z.Start.TowerPeg() == 0 { // otherwise the discs stay in a few runs
			lines += z.Discs() / 27
		}
	}
	if height = float64(16 + 16*lines); numberAbove {
		height += 12
	}
	return height, lines, numberAbove
}

// RowText writes a row's move and the position after it in the chosen format.
func (s *State) RowText(m solver.Move, after solver.Position) string {
	switch {
	case s.List.Format == Stacks:
		return locale.Stacks(after)
	case m.Disc == 0:
		return s.Lang.T("list.start")
	case s.List.Format == Sentences:
		return s.Lang.Say(locale.MoveSentence(m, after.Discs()))
	}
	return locale.MoveLabel(m, after.Discs())
}

func (l *List) apply(s *State, a Action) bool {
	last := s.LastRow()
	height, _, _ := s.RowLayout()
	typed, whole := locale.ParseWhole(a.Value)
	switch a.Name {
	case "list-format":
		l.Format = max(slices.Index(ListFormats, a.Value), 0)
	case "wheel":
		if !strings.HasPrefix(a.Value, "list ") {
			return false
		}
		l.scroll(l.Past + a.Floats()[1]/height)
	case "list-page":
		l.scroll(float64(min(max(a.Int(), -1), 1) * ListPage))
	case "list-scroll":
		steps := last.Min(count.Of(SliderSteps))
		l.Row, l.Past = last.Share(typed.Min(steps), steps), 0
	case "list-find":
		if l.Past = 0; whole {
			l.Row = typed
		}
		if s.dismiss("list"); !whole || last.Less(typed) {
			s.Notify("list", locale.M("watch.range", last))
		}
	case "row":
		if whole && s.Display().Steers() {
			s.seek(s.Board(), typed.Min(last))
			l.at = s.here() // the row stays under the finger
		}
	case "list-copy", "list-save":
		if !last.IsZero() {
			l.export(s, a.Name == "list-copy")
		}
	default:
		return false
	}
	if last = s.LastRow(); !l.Row.Less(last) {
		l.Row, l.Past = last, 0
	}
	return true
}

func (l *List) scroll(rows float64) {
	whole := math.Floor(rows)
	l.Past = rows - whole
	if whole >= 0 {
		l.Row = l.Row.Plus(uint64(whole))
		return
	}
	if l.Row.Less(count.Of(uint64(-whole))) {
		l.Past = 0
	}
	l.Row = l.Row.Minus(uint64(-whole))
}

// export copies or saves the moves, one to a line: all of them or, of too many,
// those that begin with the row in sight.
func (l *List) export(s *State, copies bool) {
	g, all := s.Board().Game, s.LastRow()
	last := l.Row.Minus(1).Plus(ListLimit).Min(all)
	first := last.Minus(ListLimit).Plus(1)
	var text []byte
	for k := first; !last.Less(k); k = k.Plus(1) {
		text = append(append(text, s.RowText(g.At(k))...), '\n')
	}
	effect, done := Effect{Kind: "download", Name: "hanoi-moves.txt", Data: string(text)}, "list.saved"
	if copies {
		effect.Kind, effect.Name, done = "copy", "", "list.copied"
	}
	s.ask(effect)
	notice := []locale.Msg{locale.M(done, first, last)}
	if count.Of(ListLimit).Less(all) {
		notice = append(notice, locale.M("list.limit", ListLimit), locale.M("list.more"))
	}
	s.Notify("list", notice...)
}

// Waste returns how many moves longer the game became with move k, where that
// is proved. It takes what the timeline's At(k) returned.
func (s *State) Waste(k count.Count, m solver.Move, after solver.Position) uint64 {
	g := s.Board().Game
	if _, planned := g.PlanOf(k); planned || m.Disc == 0 {
		return 0
	}
	before, _ := after.Move(m.To, m.From) // a legal move can be taken back
	if after.Pegs() == solver.MinPegs {
		return g.Puzzle.Counter(before) + 1 - g.Puzzle.Counter(after)
	}
	was, is := s.List.distances.from(g, before), s.List.distances.from(g, after)
	if !was.Exact || !is.Exact {
		return 0
	}
	return is.Len() + 1 - was.Len()
}

// distances remembers the last few plans, which on more pegs are too slow to
// work out for every row of every frame.
type distances struct {
	puzzle   game.Puzzle
	searched bool
	plans    map[solver.Position]game.Plan
}

func (d *distances) from(g *game.Game, p solver.Position) game.Plan {
	const kept = 256
	if d.puzzle != g.Puzzle || d.searched != g.Searched() || len(d.plans) > kept {
		*d = distances{g.Puzzle, g.Searched(), map[solver.Position]game.Plan{}}
	}
	plan, known := d.plans[p]
	if !known {
		plan = g.PlanFrom(p)
		d.plans[p] = plan
	}
	return plan
}
