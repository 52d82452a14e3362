package movelist

import (
	"bytes"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A step is a statement, what to do with it, and its move if it is one.
type step struct {
	Move
	*treatment
	use      use
	why, fix string // if it cannot be read
}

// readStatement reads a statement by the layout.
func (r *Reader) readStatement(s *statement.Statement) {
	t := r.layout.treatmentOf(s, r.reading.Crash > 0)
	if t.late {
		s = r.layout.unglue(s, t.use != play && !r.runs.mayEnd())
		t = r.layout.treatmentOf(s, r.reading.Crash > 0)
	}
	r.step = step{Move{source: s}, t, t.use, "judge.garbled", FixSkipLines}
	if t.use == play {
		r.readMove(&r.step)
	} else if s.Board != nil && r.layout.main == nil {
		r.readBoard(&r.step)
	}
	r.moves += int64(one(r.step.use == play))
	if r.moves > r.options.Limits.Moves {
		r.reading.Limit.Why = locale.M("judge.limit.moves", r.options.Limits.Moves)
		return
	}
	r.enqueue(&r.step)
}

func (r *Reader) readMove(s *step) {
	var ok bool
	s.Move, ok = r.layout.read(s.source, s.treatment, r.moves)
	if !ok {
		s.use = askInside
	}
	// A variable's name may stand for its value, as when Python's f is forgotten. But {A} is a peg.
	for _, at := range [...]int{s.disc, s.from, s.to} {
		class := s.source.Tokens.At(at).Class
		if (class.IsRole() || class == token.Word || class == token.Letter && at == s.disc) && s.source.InBraces(at) {
			s.use, s.why, s.fix = ask, "judge.placeholder", ""
		}
	}
}

// readBoard finds the move that leads to a board from the one before.
func (r *Reader) readBoard(s *step) {
	changed := 0
	for peg, discs := range s.source.Board.Stacks {
		for disc := 1; discs != 0; disc, discs = disc+1, discs>>1 {
			if discs&1 != 0 && r.where[disc] != peg+1 {
				s.Move = Move{Move: solver.Move{Disc: disc, From: r.where[disc], To: peg + 1}, HasOrigin: true, source: s.source, parts: noParts}
				r.where[disc] = peg + 1
				changed++
			}
		}
	}
	if changed == 1 && s.source.Board.Discs >= r.reading.Shown.Discs && s.From > 0 && s.To <= r.runs.pegs {
		s.use = play
	} else if changed > 0 {
		s.use, s.why, s.fix = ask, "judge.board-jumps", ""
	}
}

// release acts on a step, if it is in the run that is wanted.
func (r *Reader) release(s *step) {
	if s.use == play {
		r.runs.record(&s.Move)
	}
	if r.reading.RunCount != max(r.options.Run, 1) {
		return
	}
	if board := s.source.Board; board != nil && board.Discs > r.reading.Shown.Discs {
		r.reading.Shown = Claim{board.Discs, s.source.Line}
	}
	switch s.use {
	case play:
		if s.preamble > 0 {
			r.reading.hear(statement.ReadCounts(s.source.Tokens[:s.preamble], false), s.source.Line, s.trace)
		}
		if r.doubt.Exists() {
			r.player.Stop(r.doubt)
		}
		r.reading.see(&s.Move, r.runs.start)
		r.player.Play(&s.Move)
		if s.source.Glued {
			r.doubt = Problem{locale.M(s.why), s.fix, s.Line()}
		}
	case ask:
		r.reading.Moves++
		r.player.Stop(Problem{locale.M(s.why), s.fix, s.Line()})
	default:
		if s.use == askInside && r.reading.Moves > 0 && !r.doubt.Exists() {
			r.doubt = Problem{locale.M(s.why), s.fix, s.Line()}
		}
		r.pass(s.source, s.trace)
	}
}

// pass notes what a statement that is not a move says.
func (r *Reader) pass(s *statement.Statement, isTrace bool) {
	boardsAreMoves := r.layout != nil && r.layout.main == nil
	if !s.InSeries && (s.Board == nil || s.Board.LastLine == 0) && (!boardsAreMoves || s.Tokens.Values() == 0) {
		r.skip(s)
	}
	switch classes := s.Tokens.Classes(); {
	case classes.Has(token.Crash) && r.reading.Crash == 0:
		r.reading.Crash = s.Line
	case len(s.Tokens) > 0 && !classes.Has(token.Code):
		counts := statement.ReadCounts(s.Tokens, r.asked)
		r.asked = counts.Asks && r.reading.Moves == 0
		r.reading.hear(counts, s.Line, isTrace)
	}
}

// skip counts the lines of a statement, and keeps the first few.
func (r *Reader) skip(s *statement.Statement) {
	const kept = 20
	line := s.Line
	for text := range bytes.Lines(s.Text()) {
		if line > r.lastSkipped && len(r.reading.Skipped) < kept {
			r.reading.Skipped = append(r.reading.Skipped, Line{line, token.Excerpt(text, longestQuote)})
		}
		r.reading.SkippedCount += one(line > r.lastSkipped)
		r.lastSkipped, line = max(r.lastSkipped, line), line+1
	}
}
