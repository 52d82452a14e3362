package movelist

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A Player takes the moves as they are read.
type Player interface {
	Begin(pegs int)
	Play(*Move)   // the move is only lent
	Stop(Problem) // a line stands where a move should
	Stopped() bool
}

// A Reader takes a list's bytes and hands its moves to a Player.
type Reader struct {
	opening
	reading  Reading
	player   Player
	splitter token.Splitter
	parser   statement.Parser
	layout   *layout // once the opening is complete

	size, moves int64
	where       [solver.MaxDiscs + 1]int // each disc's peg on the last board
	step        step                     // reused from line to line
	runs        runs
	doubt       Problem // with a line that must be explained if a move follows it
	asked       bool    // the last line asked how many discs
	lastSkipped int
}

// NewReader returns a reader that has read nothing yet.
func NewReader(options Options, player Player) *Reader {
	r := &Reader{player: player}
	r.reading.Refusal.Why, r.reading.RunCount = options.Problem(), 1
	if options.Limits == (Limits{}) {
		options.Limits = CommandLimits
	}
	options.Pegs = options.FixedPegs()
	r.options, r.given = options, r.parser.AddNames(options.PegNames)
	r.splitter.Take, r.parser.Emit, r.parser.Period = r.takeLine, r.accept, len(options.Columns)
	return r
}

// Done reports whether the rest of the list can change nothing.
func (r *Reader) Done() bool {
	// After a fault, only a count of discs or another run can, and a run would begin soon.
	const farthestRun = 1 << 16
	settled := r.moves > farthestRun && r.player.Stopped() && (r.options.Discs > 0 || r.options.Start != "")
	return r.splitter.Binary || r.reading.Refusal.Exists() || r.reading.Limit.Exists() || settled
}

// Expect refuses a list that is known to be too large, without reading it.
func (r *Reader) Expect(size int64) {
	if size > r.options.Limits.Bytes {
		r.reading.Limit.Why = locale.M("judge.limit.bytes", r.options.Limits.Bytes>>20)
	}
}

// Feed takes the next bytes of the list, unless the reader is Done.
func (r *Reader) Feed(data []byte) {
	r.size += int64(len(data))
	r.Expect(r.size)
	r.splitter.Feed(data)
}

// Finish ends the list.
func (r *Reader) Finish() Reading {
	r.splitter.Finish()
	r.parser.Finish()
	if r.layout == nil && !r.Done() {
		r.ended = true
		r.settle()
	}
	for len(r.runs.held) > 0 {
		r.drain()
	}
	r.describe(&r.reading)
	return r.reading
}

func (r *Reader) takeLine(text []byte, line int, cut bool) (used int) {
	if !r.Done() && !slices.Contains(r.options.SkipLines, line) {
		return r.parser.Line(text, line, cut)
	}
	r.parser.Skip(text, line)
	return len(text)
}

func (r *Reader) accept(s *statement.Statement) {
	switch {
	case r.Done():
	case r.layout != nil:
		r.readStatement(s)
	default:
		r.statements, r.tokens = append(r.statements, s.Clone()), r.tokens+len(s.Tokens)
		if len(r.statements) == openingStatements || r.tokens > openingTokens {
			r.settle()
		}
	}
}

// settle learns the layout from the opening, and then reads the opening by it.
// If it has no moves, the next statements become the opening.
func (r *Reader) settle() {
	r.markNames(&r.parser.Lexer)
	r.layout, r.reading.Refusal = r.learnNumbers()
	if r.layout != nil && r.unglueOpening(r.layout) {
		r.layout, r.reading.Refusal = r.learnNumbers()
	}
	if r.layout == nil {
		for _, s := range r.statements {
			r.pass(s, false)
		}
		r.statements, r.tokens = nil, 0
		return
	}
	start := r.options.StartPosition(len(r.layout.names.values))
	for disc := range r.where {
		r.where[disc] = start.Peg(disc)
	}
	r.runs = runs{start: r.options.startPeg(), pegs: start.Pegs(), fromTower: r.options.Start == ""}
	r.player.Begin(start.Pegs())
	for _, s := range r.statements {
		r.accept(s)
	}
}
