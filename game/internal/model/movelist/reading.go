package movelist

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// A Line is part of the list. Its text is shortened and safe to show.
type Line struct {
	Number int // from 1; 0 for no line
	Text   string
}

const longestQuote = 100 // characters

func lineOf(s *statement.Statement) Line { return Line{s.Line, token.Excerpt(s.Text(), longestQuote)} }

// The options that may mend a reading, spelt as the command line's flags.
const (
	FixDiscs     = "discs"
	FixFrom      = "from"
	FixTo        = "to"
	FixPegNames  = "peg-names"
	FixColumns   = "columns"
	FixDiscOrder = "disc-order"
	FixSkipLines = "skip-lines"
	FixRun       = "run"
)

// A Problem is why a list, or the rest of one, cannot be read.
type Problem struct {
	Why  locale.Msg
	Fix  string // the option that may mend it, if one may
	Line Line
}

// Exists reports whether there is a problem.
func (p Problem) Exists() bool { return !p.Why.IsZero() }

// A Move is a move as the list gives it. Its Disc is 0 if it names none, and a
// peg is 0 if there is no such peg.
type Move struct {
	solver.Move
	HasOrigin bool // otherwise the disc leaves wherever it is
	Odd       bool // it is worded unlike the others, and may be no move at all

	source *statement.Statement
	parts  parts
}

// Line returns the text that the move was read from.
func (m *Move) Line() Line { return lineOf(m.source) }

// Spelling returns the disc, the origin and the destination as the list wrote them, if it did.
func (m *Move) Spelling() [3]string {
	return [...]string{m.source.Spell(m.parts.disc), m.source.Spell(m.parts.from), m.source.Spell(m.parts.to)}
}

// A Reading is all that a list shows besides its moves.
type Reading struct {
	Refusal Problem // no verdict can be given
	Limit   Problem // the list was not read to its end
	Account
	Evidence
	Numbering
}

// An Account tells the user how a list was read.
type Account struct {
	Notes        []locale.Msg
	PegNames     []string // what the list calls each peg
	Skipped      []Line   // the first few lines that were not moves
	SkippedCount int
	Runs         []Line // where each run but the first begins: the first few dozen
	RunCount     int
	Crash        int // the line where the program's error message starts, if it has one
}

// describe completes the reading of a list that has ended.
func (r *Reader) describe(reading *Reading) {
	switch run, runs := r.options.Run, reading.RunCount; {
	case r.splitter.Binary:
		reading.Refusal = Problem{Why: locale.M("judge.not-text")}
	case reading.Refusal.Exists() || r.layout == nil:
	case run == 0 && runs > 1:
		reading.Refusal = Problem{locale.M("judge.runs", runs, reading.Runs[0].Number), FixRun, reading.Runs[0]}
	case run > runs:
		reading.Refusal = Problem{Why: locale.M("judge.no-such-run", run, runs), Fix: FixRun}
	default:
		if runs > 1 {
			reading.Notes = append(reading.Notes, locale.M("judge.read.run", run, runs))
		}
		pegs := r.layout.names.spelt
		reading.Numbering, reading.PegNames = r.layout.numbering, pegs
		reading.Notes = append(reading.Notes, locale.M("judge.read.pegs", len(pegs), strings.Join(pegs, ", ")), r.layout.example())
	}
	if reading.SkippedCount > 0 && reading.Refusal.Fix != FixRun {
		reading.Notes = append(reading.Notes, reading.skippedNote())
	}
}

// example says what each value of the first usual move was taken for.
func (l *layout) example() locale.Msg {
	if l.main == nil {
		return locale.M("judge.read.boards")
	}
	m := Move{source: l.main.lines[0], parts: l.parts}
	var read []locale.Msg
	for i, spelt := range m.Spelling() {
		if spelt != "" {
			read = append(read, locale.M([...]string{"judge.read.disc", "judge.read.from", "judge.read.to"}[i], spelt))
		}
	}
	return locale.M("judge.read.move", m.Line().Number, m.Line().Text, read)
}

// skippedNote lists the lines as "1–3, 7".
func (r *Account) skippedNote() locale.Msg {
	var ranges []string
	for i, line := range r.Skipped {
		if number := strconv.Itoa(line.Number); i > 0 && r.Skipped[i-1].Number == line.Number-1 {
			start, _, _ := strings.Cut(ranges[len(ranges)-1], "–")
			ranges[len(ranges)-1] = start + "–" + number
		} else {
			ranges = append(ranges, number)
		}
	}
	return locale.M("judge.skipped", r.SkippedCount, strings.Join(ranges, ", ")+strings.Repeat("…", one(r.SkippedCount > len(r.Skipped))))
}

// problemAt is a problem whose message begins with a line's number and text.
func problemAt(s *statement.Statement, why, fix string, details ...any) Problem {
	at := lineOf(s)
	return Problem{locale.M(why, append([]any{at.Number, at.Text}, details...)...), fix, at}
}
