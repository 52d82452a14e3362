// Package token turns the bytes of a move list into lines, and lines into
// words, numbers and arrows. It knows some common words, but nothing depends on
// a list using them.
package token

// A Class is the part that a token can play in a move.
type Class uint8

// The classes from Number to Named are values: they may name a peg or a disc.
const (
	Word Class = iota // outside the vocabulary
	Number
	Letter // N counts from a = 1
	Place  // N is 1 to 3, from the left
	Start
	Spare // each word for a spare peg has an N of its own
	Goal
	Named // a peg's name outside the vocabulary
	Decimal
	From
	To
	Via
	Arrow
	BackArrow
	Disc
	Discs
	Peg
	Pegs
	Verb
	Moves
	Step   // the number that follows is neither peg nor disc
	Title  // the line is about the solution, not part of it
	Prompt // the line asks for input
	Bound  // the line's count of discs is not this tower's
	Code   // the line is source code
	Crash
	Edge // stands beyond either end of a line
	filler
)

// IsValue reports whether the class may name a peg or a disc.
func (c Class) IsValue() bool { return c >= Number && c <= Named }

// IsRole reports whether the class is a word such as "source".
func (c Class) IsRole() bool { return c >= Start && c <= Goal }

// A Set is a set of classes, made as 1<<Number | 1<<Letter.
type Set uint32

// Has reports whether c is in the set.
func (s Set) Has(c Class) bool { return s&(1<<c) != 0 }

// A Meaning is the same for every spelling of one value or word.
type Meaning struct {
	Class Class
	N     int32
}

// CharacterOf returns the meaning of a digit or a letter of the alphabet.
func CharacterOf(r rune) Meaning {
	if isDigit(r) {
		return Meaning{Number, r - '0'}
	}
	return Meaning{Letter, r | 0x20 - 'a' + 1}
}

// NumberOf returns the meaning of a number.
func NumberOf(n int) Meaning { return Meaning{Number, int32(n)} }

// A Gap is the punctuation before a token. It is zero where two tokens touch.
type Gap uint16

// The kinds of punctuation.
const (
	Space Gap = 1 << iota
	Dash
	Colon // : = ?
	Dot
	Comma
	Bar // ; |
	Tab
	Open
	Close
	Quote
	Filler // a word that says nothing, such as "the"

	Cell        = Comma | Bar | Tab
	Punctuation = Dash | Colon | Comma | Bar | Open | Close
)

// A Token is a word, a number or an arrow.
type Token struct {
	Meaning
	Gap        Gap
	Capital    bool
	Start, End int32 // in the line
}

// Symbol is what stays the same each time a print statement runs: a word
// itself, but of a value only whether it is a number.
func (t *Token) Symbol() uint32 {
	if t.Class.IsValue() {
		return uint32(min(t.Class, Letter))
	}
	return uint32(t.N)<<5 | uint32(t.Class)
}

// A Phrase is a run of tokens that can be read past either end.
type Phrase []Token

var edge = Token{Meaning: Meaning{Class: Edge}, Gap: Bar}

// At returns token i, or an Edge, which must not be changed.
func (p Phrase) At(i int) *Token {
	if i < 0 || i >= len(p) {
		return &edge
	}
	return &p[i]
}

// After returns the index of the token after i, passing over "peg" and the like.
func (p Phrase) After(i int) int {
	i++
	for p.At(i).Class == Peg {
		i++
	}
	return i
}

// Classes returns the classes that occur.
func (p Phrase) Classes() (set Set) {
	for i := range p {
		set |= 1 << p[i].Class
	}
	return set
}

// Values counts the tokens that are values.
func (p Phrase) Values() (values int) {
	for i := range p {
		if p[i].Class.IsValue() {
			values++
		}
	}
	return values
}

// Shape is the same for phrases that differ only in their values.
func (p Phrase) Shape() uint64 {
	const prime = 1099511628211 // FNV
	shape := uint64(prime)
	for i := range p {
		if i > 0 {
			shape = (shape ^ uint64(p[i].Gap&Punctuation)) * prime
		}
		shape = (shape ^ uint64(p[i].Symbol())) * prime
	}
	return shape&^0xffff | uint64(len(p)&0xffff) // so that a collision cannot take an index out of range
}
