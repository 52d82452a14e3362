package movelist

// AnyPeg as Options.To accepts the tower on any peg but the starting one.
const AnyPeg = -1

// Options say what the list does not, or correct how it was read. The zero
// value infers everything.
type Options struct {
	Discs, Pegs int
	From, To    int      // To may be AnyPeg
	Start       string   // a position; it sets Discs
	PegNames    []string // what the list calls peg 1, peg 2…
	Columns     []string // what each value of a move is, in order: see ColumnNames
	DiscOrder   string   // one of DiscOrders
	SkipLines   []int    // lines to leave out, whatever they say

	Limits    Limits // CommandLimits if zero
	KeepMoves bool   // fill Result.Replay
}

// Limits bound the work that a list can cause.
type Limits struct{ Moves, Bytes int64 }

// The limits of the command line and of the page.
var (
	CommandLimits = Limits{Moves: 20_000_000, Bytes: 1 << 30}
	PageLimits    = Limits{Moves: 2_000_000, Bytes: 64 << 20}
)
