package judge

import (
	"slices"

	"hanoi/game/internal/model/movelist"
	"hanoi/solver"
)

// A referee replays moves as they come. The number of discs may be known only
// at the end, so until then it uses the tallest tower, and marks the moves that
// a shorter one would not allow.
type referee struct {
	options         movelist.Options
	start, position solver.Position
	moves, listed   uint64 // those played, and all that have come
	replay          Replay
	sources         []movelist.Line

	fault   *mark            // the first move that breaks a rule or names the wrong disc
	problem movelist.Problem // or the first line that cannot be read
	lifts   []mark           // the first move of each disc, while the tower's height is open

	guides []guide // on three pegs, one for each goal
	early  []mark  // on more, the first moves
}

// A mark is one move of the list.
type mark struct {
	line     movelist.Line
	before   uint64 // moves
	position solver.Position
	move     movelist.Move // its Disc is the one named, if any
	spelt    [3]string     // its disc, origin and destination
}

// A guide follows the only shortest route to a goal until the list leaves it.
type guide struct {
	route *solver.Route
	left  *mark
}

// earlyMoves is more than any minimum that a search can prove.
const earlyMoves = 256

// maxSources is how many moves keep their line: all those of 14 discs.
const maxSources = 1 << 14

func newReferee(options movelist.Options) *referee {
	if options.Start != "" {
		options.Discs = len(options.Start)
	}
	return &referee{options: options}
}

func (r *referee) heightIsOpen() bool { return r.options.Discs == 0 }

func (r *referee) Begin(pegs int) {
	r.start = r.options.StartPosition(pegs)
	r.position = r.start
	if pegs == solver.MinPegs {
		r.guides = make([]guide, pegs)
		for i := range r.guides {
			r.guides[i].route, _ = r.options.Rule.Solve(r.start, i+1)
		}
	}
}

// raiseGuides aims the guides at a tower one disc taller, as that disc is first
// lifted. Its route to a peg begins with the shorter tower's route out of its way.
func (r *referee) raiseGuides() {
	discs, rule, shorter := len(r.lifts), r.options.Rule, slices.Clone(r.guides)
	for i := range r.guides {
		r.guides[i].route, _ = rule.Solve(smallestOf(r.start, discs), i+1)
		carry := solver.Carry{Rule: rule, Smallest: 1, Largest: discs, From: r.start.TowerPeg(), To: i + 1}
		if parts := carry.Parts(); parts != nil {
			r.guides[i].left = shorter[parts[0].To-1].left
		}
	}
}

func (r *referee) Stopped() bool { return r.fault != nil || r.problem.Exists() }

func (r *referee) Stop(problem movelist.Problem) {
	if !r.Stopped() {
		r.problem = problem
	}
}

func (r *referee) mark(m *movelist.Move) *mark {
	move := movelist.Move{Move: m.Move, HasOrigin: m.HasOrigin, Odd: m.Odd}
	return &mark{line: m.Line(), before: r.moves, position: r.position, move: move, spelt: m.Spelling()}
}

func (r *referee) Play(m *movelist.Move) {
	r.listed++
	if r.Stopped() {
		return
	}
	if !m.HasOrigin {
		m.From = r.position.Peg(m.Disc)
	}
	top := r.position.Top(m.From)
	if r.heightIsOpen() && top > len(r.lifts) && m.To != m.From && m.To > 0 {
		r.lifts = append(r.lifts, *r.mark(m))
		r.raiseGuides()
	}
	if !r.options.Rule.Legal(r.position, m.From, m.To) || m.Disc != 0 && m.Disc != top {
		r.fault = r.mark(m)
		return
	}
	for i := range r.guides {
		if g := &r.guides[i]; g.left == nil {
			if best, _ := g.route.At(r.moves + 1); best.From != m.From || best.To != m.To {
				g.left = r.mark(m)
			}
		}
	}
	if r.guides == nil && len(r.early) < earlyMoves {
		r.early = append(r.early, *r.mark(m))
	}
	if r.options.KeepMoves {
		r.replay = r.replay.With(m.From, m.To)
		if len(r.sources) < maxSources {
			r.sources = append(r.sources, m.Line())
		}
	}
	r.position, _ = r.position.Move(m.From, m.To)
	r.moves++
}

// shorten takes the discs that do not exist out of the story.
func (r *referee) shorten(discs int) {
	if discs < len(r.lifts) {
		r.fault, r.problem = &r.lifts[discs], movelist.Problem{} // that peg was empty
		r.position, r.moves = r.fault.position, r.fault.before
		if r.options.KeepMoves {
			r.replay, r.sources = r.replay[:r.moves], r.sources[:min(r.moves, maxSources)]
		}
	}
	r.start, r.position = smallestOf(r.start, discs), smallestOf(r.position, discs)
}

// smallestOf returns a position without its larger discs.
func smallestOf(p solver.Position, discs int) solver.Position {
	smaller, _ := solver.ParsePosition(p.String()[p.Discs()-discs:], p.Pegs())
	return smaller
}
