// Package statement cuts a move list's lines into statements, each of which
// holds at most one move, and finds the boards, counts and headings among them.
// It looks at a few lines at a time and never decides what is a move.
package statement

import (
	"bytes"
	"slices"

	"hanoi/game/internal/model/movelist/token"
)

// A Statement is a line, a part of one, or a few short lines. One that a Parser
// emits is only lent.
type Statement struct {
	Tokens   token.Phrase
	Shape    uint64 // of Tokens
	Line     int
	InSeries bool   // it shares its line with others
	Glued    bool   // other text follows its move, which Tokens leave out
	Board    *Board // if it shows one; Tokens then leave the board out

	text       []byte
	start, end int32 // its part of text
}

// Clone returns a statement that can be kept.
func (s *Statement) Clone() *Statement {
	kept := *s
	kept.text, kept.start, kept.end = bytes.Clone(s.Text()), 0, s.end-s.start
	kept.Tokens = slices.Clone(s.Tokens)
	for i := range kept.Tokens {
		kept.Tokens[i].Start -= s.start
		kept.Tokens[i].End -= s.start
	}
	return &kept
}

// Text returns the statement as it was printed.
func (s *Statement) Text() []byte { return s.text[s.start:s.end] }

// Spell returns token i as the list wrote it, or nothing if there is no such token.
func (s *Statement) Spell(i int) string {
	const longestName = 24
	return token.Excerpt(s.text[s.Tokens.At(i).Start:s.Tokens.At(i).End], longestName)
}

// Unglued returns the statement as far as token i, if that token begins with a spelling of some meaning, or else nil.
func (s *Statement) Unglued(i int, spelling string, meaning token.Meaning) *Statement {
	t := s.Tokens[i]
	if !bytes.HasPrefix(s.text[t.Start:t.End], []byte(spelling)) {
		return nil
	}
	t.Meaning, t.End = meaning, t.Start+int32(len(spelling))
	cut := *s
	cut.Tokens, cut.Glued = append(slices.Clone(s.Tokens[:i]), t), true
	cut.Shape = cut.Tokens.Shape()
	return &cut
}

// InBraces reports whether token i is written as {this}.
func (s *Statement) InBraces(i int) bool {
	t := &s.Tokens[i]
	return t.Start > 0 && s.text[t.Start-1] == '{' && int(t.End) < len(s.text) && s.text[t.End] == '}'
}

// A Parser turns lines into statements.
type Parser struct {
	token.Lexer
	Emit       func(*Statement)
	Period     int  // how many values a move has, if that is known
	DigitPairs bool // a line such as 13 is two pegs

	continued bool   // the last text was the start of this line
	single    uint64 // the last shape that was no series, as the next line's probably is not
	block     block
	stacks    stackLines

	// Reused from line to line.
	statement Statement
	spare     token.Phrase
	cuts      []int
}

// Line takes a line or, if cut, the first part of a long one. It returns how
// much it used: the rest must come again with what follows.
func (p *Parser) Line(text []byte, line int, cut bool) (used int) {
	p.Scan(text)
	whole := !cut && !p.continued
	p.continued = cut
	if whole {
		p.watchStacks(text, line)
		if p.gather(text, line) {
			return len(text)
		}
	}
	if len(p.block.text) > 0 {
		p.endBlock()
		p.Scan(text)
	}
	return p.send(text, line, cut)
}

// Finish emits whatever was waiting for another line.
func (p *Parser) Finish() {
	p.endBlock()
	p.endStacks()
}

// send emits the statements of the text just scanned.
func (p *Parser) send(text []byte, line int, cut bool) (used int) {
	s := &p.statement
	*s = Statement{Line: line, text: text, end: int32(len(text))}
	s.Board, s.Tokens = p.readBoard()
	if s.Board == nil {
		s.Tokens = p.splitTouching(p.Tokens, text)
	}
	tokens, ends := s.Tokens, p.cutSeries(s.Tokens, cut)
	used = len(text)
	// Of a cut line the last few moves come again, so that what is left still looks like a series.
	const again, longestPreamble = 4, 256
	if keep := len(ends) - again; cut && keep > 0 && int(tokens[ends[keep-1]].Start) > len(text)/4 {
		used, ends = int(tokens[ends[keep-1]].Start), ends[:keep]
	} else if cut && len(ends) == 0 {
		used -= longestPreamble
	}
	if len(ends) == 0 {
		p.emit(s)
	}
	from := 0
	for _, to := range ends {
		*s = Statement{Tokens: tokens[from:to], Line: line, InSeries: true, text: text, start: tokens[from].Start, end: tokens[to-1].End}
		p.emit(s)
		from = to
	}
	return used
}

func (p *Parser) emit(s *Statement) {
	if p.DigitPairs && s.IsDigitPair() {
		s.SplitDigitPair()
	}
	s.Shape = s.Tokens.Shape()
	p.Emit(s)
}

// Skip takes a line that is to be left out, whatever it says.
func (p *Parser) Skip(text []byte, line int) {
	p.emit(&Statement{Line: line, text: text, end: int32(len(text))})
}
