package movelist

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A Line is part of the list. Its text is shortened and safe to show.
type Line struct {
	Number int // from 1; 0 for no line
	Text   string
}

// The options that may mend a reading, spelt as the command line's flags.
const (
	FixDiscs     = "discs"
	FixFrom      = "from"
	FixTo        = "to"
	FixPegNames  = "peg-names"
	FixColumns   = "columns"
	FixDiscOrder = "disc-order"
	FixSkipLines = "skip-lines"
)

// WhereItIs is the origin of a move that names only a disc and its destination.
const WhereItIs = -1

// A Player takes the moves as they are read.
type Player interface {
	Begin(pegs int)
	Play(m solver.Move, from Source)
	Stop(at Source, why, fix string)
	Stopped() bool
	Position() solver.Position
}

// A Source is the text of one move. It is only lent.
type Source interface {
	Line() Line
	Names() [3]string // of the disc, the origin and the destination
}

func (s *statement) Line() Line { return Line{s.line, s.quote()} }

func (s *statement) Names() (names [3]string) {
	for i, index := range [...]int8{s.disc, s.from, s.to} {
		if index >= 0 {
			names[i] = s.spell(index)
		}
	}
	return names
}

// A Reading is all that a list shows besides its moves.
type Reading struct {
	Refusal locale.Msg // why there can be no verdict on the moves
	Fix     string
	Fault   Line

	Discs        int
	DiscsNote    locale.Msg // how Discs is known
	PegNames     []string
	Notes        []locale.Msg
	Skipped      []Line
	SkippedCount int
	Label        func(disc int) string
}

// Finish ends the list.
func (r *Reader) Finish() Reading {
	r.finish()
	reading := Reading{Skipped: r.skipped.first, SkippedCount: r.skipped.count, Discs: r.options.Discs}
	discs, source := r.discs(r.moves)
	tooTall := r.options.Discs == 0 && discs > solver.MaxDiscs
	if tooTall && r.begunPlaying {
		r.refusal = refusal{locale.M("judge.limit.discs", r.statedLine, discs), FixDiscs, Line{Number: r.statedLine}}
	}
	// A fault that comes before a limit still wins.
	if !r.refusal.why.IsZero() && (!r.player.Stopped() || tooTall) {
		reading.Refusal, reading.Fix, reading.Fault = r.refusal.why, r.refusal.fix, r.refusal.line
	} else {
		if reading.Discs == 0 {
			reading.Discs, reading.DiscsNote = discs, source
		}
		reading.PegNames = r.layout.names.spelt[:r.layout.names.pegs]
		reading.Label = func(disc int) string { return r.label(disc, reading.Discs) }
	}
	r.addNotes(&reading)
	return reading
}

func (r *Reader) addNotes(result *Reading) {
	if names := result.PegNames; names != nil {
		result.Notes = append(result.Notes, locale.M("judge.read.pegs", len(names), strings.Join(names, ", ")))
		if r.layout.form == board {
			result.Notes = append(result.Notes, locale.M("judge.read.boards"))
		} else {
			result.Notes = append(result.Notes, r.layout.columnsNote())
		}
		if r.order == FromZero || r.order == LargestFirst {
			result.Notes = append(result.Notes, locale.M("judge.read.smallest", r.label(1, result.Discs)))
		}
	}
	if r.skipped.count > 0 {
		result.Notes = append(result.Notes, r.skipped.note())
	}
	if r.crash > 0 {
		result.Notes = append(result.Notes, locale.M("judge.crash", r.crash))
	}
}
