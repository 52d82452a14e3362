package movelist

import "hanoi/solver"

// A form is the way in which a statement may be a move. Which of them are
// moves depends on the rest of the list: see layout.
type form uint8

const (
	prose    form = iota // never a move
	sentence             // words, an arrow or a table's header say which peg is which
	row                  // bare values
	doubtful             // like a sentence, but as likely a title or a recursive call
	arrival              // a disc and where it goes
	board                // every peg's discs
	digits               // 13 for 1 → 3
	fragment             // part of a sentence
	forms
)

// Traits of a statement.
const (
	hasVerb    = 1 << iota
	hasProse   // words outside the vocabulary
	hasTitle   // a title's word before the move
	hasVia     // it names the spare peg
	hasStrange // a peg's name is outside the vocabulary
	hasCount   // "2 disk"
	inSeries   // it shares its line with other moves
	inTable    // a header gave its columns
	afterPrompt
	leavesOnly // "take disc 1 from A"
	isAnswer   // its count of discs answers a prompt
	isCrash
)

const maxValues = 10

// A statement is a line, or a part of one, that holds at most one move.
type statement struct {
	form           form
	traits         uint16
	width          int8 // of values
	from, to, disc int8 // indexes of values, or -1
	values         [maxValues]value
	words          uint64 // a bit for each word that is not a value: the print statement's fingerprint

	discs, pegs int // counts that it states
	stacks      stacks

	line       int
	start, end int32 // its part of text
	text       []byte
}

type value struct {
	meaning
	gap        gap
	start, end int32
}

func blankStatement() statement { return statement{from: -1, to: -1, disc: -1} }

func (s *statement) has(traits uint16) bool { return s.traits&traits != 0 }

// add keeps a value and returns its index. Of too many, the last place takes each in turn.
func (s *statement) add(t *token) int8 {
	if s.width < maxValues {
		s.width++
	}
	s.values[s.width-1] = value{t.meaning, t.gap, t.start, t.end}
	return s.width - 1
}

func (s *statement) note(t *token) {
	switch t.class {
	case verb:
		s.traits |= hasVerb
	case unknown:
		s.traits |= hasProse
	case arrow, backArrow:
		s.words |= 1
		return
	}
	if t.hash != 0 {
		s.words |= 2 << (t.hash % 61)
	}
}

func (s *statement) isComplete() bool { return s.from >= 0 && s.to >= 0 }

func (s *statement) isNumberPair() bool {
	return s.form == row && s.width == 2 && s.words == 0 && s.values[0].class == number && s.values[1].class == number
}

// totals reports whether a statement is like "4 15" after fifteen moves.
func (s *statement) totals(moves int64) bool {
	return int64(s.values[1].n) == moves && moves > solver.MaxPegs && s.isNumberPair()
}

// hasPlaceholder reports whether a variable's name stands for its value, as
// when Python's f is forgotten: "from {source} to {target}". {A} is a peg.
func (s *statement) hasPlaceholder() bool {
	for _, at := range [...]int8{s.disc, s.from, s.to} {
		if at < 0 {
			continue
		}
		v := &s.values[at]
		if v.class != number && v.class != place && (v.class != letter || at == s.disc) && v.start > 0 && s.text[v.start-1] == '{' && int(v.end) < len(s.text) && s.text[v.end] == '}' {
			return true
		}
	}
	return false
}

// isFree reports whether value i exists and has no known part in the move.
func (s *statement) isFree(i int8) bool {
	return i >= 0 && i < s.width && i != s.from && i != s.to && i != s.disc && s.values[i].class != aside
}

const longestQuote = 100 // characters

func (s *statement) quote() string { return excerpt(s.text[s.start:s.end], longestQuote) }

// spell returns a value as the list wrote it.
func (s *statement) spell(i int8) string {
	return excerpt(s.text[s.values[i].start:s.values[i].end], 24)
}
