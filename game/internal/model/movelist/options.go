package movelist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// AnyPeg as Options.To accepts the tower on any peg but the starting one.
const AnyPeg = -1

// Options say what the list does not, or correct how it was read. The zero
// value infers the numbers of discs and pegs, and goes from peg 1 to the last.
type Options struct {
	Discs, Pegs int
	From, To    int         // To may be AnyPeg
	Start       string      // a position; it sets Discs
	Rule        solver.Rule `json:",omitempty"` // any but the classic one sets Pegs
	PegNames    []string    // what the list calls peg 1, peg 2…; it sets Pegs
	Columns     []string    // what each value of a move is, in order: see ColumnNames
	DiscOrder   string      // one of DiscOrders
	SkipLines   []int       // lines to leave out, whatever they say
	Run         int         `json:",omitempty"` // which of several runs to read, from 1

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
	pegs := cmp.Or(o.FixedPegs(), solver.MaxPegs)
	names := new(token.Lexer).AddNames(o.PegNames)
	_, startErr := solver.ParsePosition(o.Start, pegs)
	switch {
	case len(o.PegNames) > 0 && (len(names) != pegs || len(o.PegNames) != pegs || pegs < solver.MinPegs || pegs > solver.MaxPegs):
		return locale.M("judge.option.peg-names")
	case len(o.Columns) > 0 && o.columns() == nil:
		return locale.M("judge.option.columns", strings.Join(ColumnNames, ", "))
	case o.DiscOrder != "" && !slices.Contains(DiscOrders, o.DiscOrder):
		return locale.M("judge.option.disc-order", strings.Join(DiscOrders, ", "))
	case o.Rule.Check(solver.Position{}) != nil:
		return locale.M("judge.option.puzzle")
	case o.Rule != solver.Classic && (pegs > o.Rule.MaxPegs() || max(o.Discs, len(o.Start)) > o.Rule.MaxDiscs()):
		return locale.RuleLimits(o.Rule)
	case o.Run < 0,
		o.Discs < 0 || o.Discs > solver.MaxDiscs || pegs < solver.MinPegs || pegs > solver.MaxPegs,
		o.From < 0 || o.From > pegs || o.To < AnyPeg || o.To > pegs,
		o.Start != "" && startErr != nil,
		o.Start == "" && o.To == o.startPeg():
		return locale.M("judge.option.puzzle")
	}
	return locale.Msg{}
}

// FixedPegs returns the number of pegs, or 0 if the list must show it.
func (o Options) FixedPegs() int {
	if o.Rule != solver.Classic {
		return cmp.Or(o.Pegs, len(o.PegNames), solver.MinPegs)
	}
	return cmp.Or(o.Pegs, len(o.PegNames))
}

// LeastPegs returns how many pegs the other options need.
func (o Options) LeastPegs() int {
	least := max(solver.MinPegs, o.From, o.To)
	for _, digit := range o.Start {
		least = max(least, int(digit-'0'))
	}
	return least
}

// columns returns Columns as a header would, or nil unless they name "from" and "to" once each.
func (o Options) columns() (columns []token.Class) {
	parts := map[string]token.Class{"disc": token.Disc, "from": token.From, "to": token.To}
	uses := map[token.Class]int{}
	for _, name := range o.Columns {
		columns = append(columns, parts[name])
		uses[parts[name]]++
	}
	unknown := slices.ContainsFunc(o.Columns, func(name string) bool { return !slices.Contains(ColumnNames, name) })
	if unknown || uses[token.From] != 1 || uses[token.To] != 1 || uses[token.Disc] > 1 || len(columns) > maxSlots {
		return nil
	}
	return columns
}

// startPeg is the peg that a whole tower starts on.
func (o Options) startPeg() int { return max(o.From, 1) }

// StartPosition returns the position before the first move, which Problem vouches
// for. Until the list has shown its height, the tower is the tallest.
func (o Options) StartPosition(pegs int) solver.Position {
	tower := strings.Repeat(strconv.Itoa(o.startPeg()), cmp.Or(o.Discs, o.Rule.MaxDiscs()))
	p, _ := solver.ParsePosition(cmp.Or(o.Start, tower), pegs)
	return p
}
