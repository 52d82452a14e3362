package judge

import (
	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// A referee replays moves as they come. The number of discs may be known only
// at the end, so until then it uses the tallest tower, and marks the moves that
// a shorter one would not allow.
type referee struct {
	options         movelist.Options
	label           func(disc int) string
	start, position solver.Position
	moves           uint64
	keep            bool
	replay          Replay
	sources         []movelist.Line

	fault mark
	lifts []mark // the first move of each disc, while the tower's height is open
	open  bool

	guides []guide // on three pegs, one for each goal
	early  []mark  // on more, the first moves
}

// A mark is one move of the list.
type mark struct {
	line    movelist.Line
	before  uint64 // moves
	from    solver.Position
	move    solver.Move
	names   [3]string // of the move's disc, origin and destination in the list
	verdict Verdict
	why     string // a message's key
	fix     string
}

// A guide follows the only shortest route to a goal until the list leaves it.
type guide struct {
	route *solver.Route
	left  mark
}

// earlyMoves is more than any minimum that a search can prove.
const earlyMoves = 256

// maxSources is how many moves keep their line: all those of 14 discs.
const maxSources = 1 << 14

func newReferee(options movelist.Options) *referee {
	if options.Start != "" {
		options.Discs = len(options.Start)
	}
	return &referee{options: options, keep: options.KeepMoves, open: options.Discs == 0}
}

func (r *referee) Position() solver.Position { return r.position }

func (r *referee) Begin(pegs int) {
	options := r.options
	// Options.Problem has vouched for these.
	if r.open {
		options.Discs = solver.MaxDiscs
	}
	if options.Start != "" {
		r.start, _ = solver.ParsePosition(options.Start, pegs)
	} else {
		r.start, _ = solver.Tower(options.Discs, pegs, max(options.From, 1))
	}
	r.position = r.start
	if pegs == solver.MinPegs {
		r.guides = make([]guide, pegs)
		for i := range r.guides {
			r.guides[i].route, _ = solver.Solve(r.start, i+1)
		}
	}
}

func (r *referee) Stopped() bool { return r.fault.verdict != "" }

func (r *referee) mark(m solver.Move, s movelist.Source) mark {
	return mark{line: s.Line(), before: r.moves, from: r.position, move: m, names: s.Names()}
}

// Stop ends the replay at a statement that is not a move.
func (r *referee) Stop(s movelist.Source, why, fix string) {
	if !r.Stopped() {
		r.fault = r.mark(solver.Move{}, s)
		r.fault.verdict, r.fault.why, r.fault.fix = Unreadable, why, fix
	}
}

// Play makes a move whose Disc is the one that the list names, if any.
func (r *referee) Play(m solver.Move, s movelist.Source) {
	if r.Stopped() {
		return
	}
	unsaid := m.From == movelist.WhereItIs
	if unsaid {
		m.From = r.position.Peg(m.Disc)
	}
	top := r.position.Top(m.From)
	if r.open && top > len(r.lifts) && m.To != m.From && m.To > 0 {
		r.lifts = append(r.lifts, r.mark(m, s))
	}
	legal, named := r.position.Legal(m.From, m.To), m.Disc == 0 || m.Disc == top
	if !legal || !named {
		if r.fault = r.mark(m, s); legal || unsaid && !named {
			r.fault.verdict = WrongDisc
		} else {
			r.fault.verdict = Illegal
		}
		return
	}
	m.Disc = top
	for i := range r.guides {
		if g := &r.guides[i]; g.left.line.Number == 0 {
			if best, _ := g.route.At(r.moves + 1); best != m {
				g.left = r.mark(m, s)
			}
		}
	}
	if r.guides == nil && len(r.early) < earlyMoves {
		r.early = append(r.early, r.mark(m, s))
	}
	if r.keep {
		r.replay = append(r.replay, byte(m.From<<4|m.To))
		if len(r.sources) < maxSources {
			r.sources = append(r.sources, s.Line())
		}
	}
	r.position, _ = r.position.Move(m.From, m.To)
	r.moves++
}

// shorten takes the discs that do not exist out of the story.
func (r *referee) shorten(discs int) {
	if !r.open {
		return
	}
	if discs < len(r.lifts) {
		r.fault = r.lifts[discs]
		r.fault.verdict = Illegal // that peg was empty
		r.position, r.moves = r.fault.from, r.fault.before
		if r.keep {
			r.replay, r.sources = r.replay[:r.moves], r.sources[:min(r.moves, maxSources)]
		}
	}
	// The routes of odd and even towers start alike but for two pegs changing places.
	if from := r.start.TowerPeg(); r.guides != nil && (solver.MaxDiscs-discs)%2 == 1 {
		a, b := &r.guides[from%3], &r.guides[(from+1)%3]
		a.left, b.left = b.left, a.left
	}
	r.start, r.position = smallestOf(r.start, discs), smallestOf(r.position, discs)
}

// smallestOf returns a position without its larger discs.
func smallestOf(p solver.Position, discs int) solver.Position {
	smaller, _ := solver.ParsePosition(p.String()[p.Discs()-discs:], p.Pegs())
	return smaller
}
