package movelist

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// AnyPeg as Options.To accepts the tower on any peg but the starting one.
const AnyPeg = -1

// Options say what the list does not, or correct how it was read. The zero
// value infers the numbers of discs and pegs, and goes from peg 1 to the last.
type Options struct {
	Discs, Pegs int
	From, To    int      // To may be AnyPeg
	Start       string   // a position; it sets Discs
	PegNames    []string // what the list calls peg 1, peg 2…; it sets Pegs
	Columns     []string // what each value of a move is, in order: see ColumnNames
	DiscOrder   string   // one of DiscOrders
	SkipLines   []int    // lines to leave out, whatever they say

	Limits    Limits // CommandLimits if zero
	KeepMoves bool   // fill Result.Replay
}

// The values of Options.Columns and Options.DiscOrder.
var (
	ColumnNames = []string{"skip", "disc", "from", "to", "step"}
	DiscOrders  = []string{FromOne, FromZero, LargestFirst, IgnoreDiscs}
)

// The ways in which a list may number its discs.
const FromOne, FromZero, LargestFirst, IgnoreDiscs = "from-1", "from-0", "largest-first", "ignore"

// Limits bound the work that a list can cause.
type Limits struct{ Moves, Bytes int64 }

// The limits of the command line and of the page.
var (
	CommandLimits = Limits{Moves: 20_000_000, Bytes: 1 << 30}
	PageLimits    = Limits{Moves: 2_000_000, Bytes: 64 << 20}
)

// Problem says why the options cannot be used, or nothing if they can. A list
// judged with such options is Unreadable, with this message.
func (o Options) Problem() locale.Msg {
	pegs := o.FixedPegs()
	if pegs == 0 {
		pegs = solver.MaxPegs
	}
	names, _ := o.pegNames()
	_, startErr := solver.ParsePosition(o.Start, pegs)
	switch {
	case len(o.PegNames) > 0 && (len(names) != pegs || pegs < solver.MinPegs || pegs > solver.MaxPegs):
		return locale.M("judge.option.peg-names")
	case len(o.Columns) > 0 && o.columns() == nil:
		return locale.M("judge.option.columns", strings.Join(ColumnNames, ", "))
	case o.DiscOrder != "" && !slices.Contains(DiscOrders, o.DiscOrder):
		return locale.M("judge.option.disc-order", strings.Join(DiscOrders, ", "))
	case o.Discs < 0 || o.Discs > solver.MaxDiscs || pegs < solver.MinPegs || pegs > solver.MaxPegs,
		o.From < 0 || o.From > pegs || o.To < AnyPeg || o.To > pegs,
		o.Start != "" && startErr != nil,
		o.Start == "" && o.To == max(o.From, 1):
		return locale.M("judge.option.puzzle")
	}
	return locale.Msg{}
}

// FixedPegs returns the number of pegs, or 0 if the list must show it.
func (o Options) FixedPegs() int {
	if o.Pegs == 0 {
		return len(o.PegNames)
	}
	return o.Pegs
}

// leastPegs returns how many pegs the other options need.
func (o Options) leastPegs() int {
	least := max(solver.MinPegs, o.From, o.To)
	for _, digit := range o.Start {
		least = max(least, int(digit-'0'))
	}
	return least
}

func (o Options) columns() []column {
	var columns []column
	for _, name := range o.Columns {
		i := slices.Index(ColumnNames, name)
		if i < 0 {
			return nil
		}
		columns = append(columns, column(i)%(toColumn+1)) // "step" is "skip"
	}
	if !namesEachOnce(columns) {
		return nil
	}
	return columns
}

// pegNames returns the distinct values among PegNames, and the hashes of the
// words that the lexer must take for names.
func (o Options) pegNames() (names []meaning, words []uint32) {
	var l lexer
	for _, text := range o.PegNames {
		l.scan([]byte(text))
		last := *l.last()
		if len(l.tokens) == 0 {
			continue
		}
		if last.class == ordinal {
			last.class = number
		} else if !last.class.isValue() {
			last.meaning, words = meaning{named, int32(last.hash >> 1)}, append(words, last.hash)
		}
		if !slices.Contains(names, last.meaning) {
			names = append(names, last.meaning)
		}
	}
	return names, words
}
