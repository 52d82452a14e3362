package legend

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
)

// Discs is the height of the monks' tower, and the number of a chessboard's squares.
const Discs = 64

// Moves returns 2ⁿ − 1: the moves for n discs, and the grains on n squares.
func Moves(n int) uint64 { return math.MaxUint64 >> (Discs - n) }

// A Date is a day of the Gregorian calendar, which here runs on for ever. It
// begins at midnight on the local clock, which instants here are counted by.
type Date struct {
	Year  int64 `json:"year"`
	Month int   `json:"month"`
	Day   int   `json:"day"`
}

// Published is the start of the year in which Lucas published the puzzle.
var Published = Date{1883, 1, 1}

// The calendar repeats every 400 years, so package time need only know one such cycle.
const (
	cycleYears = 400
	cycleTime  = 146_097 * day * 1000
)

func (d Date) inCycle() time.Time {
	return time.Date(int(d.Year%cycleYears), time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC)
}

// Instant returns when the day begins, in milliseconds since 1970.
func (d Date) Instant() *big.Int {
	instant := big.NewInt(d.Year / cycleYears)
	return instant.Mul(instant, big.NewInt(cycleTime)).Add(instant, big.NewInt(d.inCycle().UnixMilli()))
}

// DateAt returns the day that holds an instant.
func DateAt(instant *big.Int) Date {
	cycles, rest := new(big.Int).DivMod(instant, big.NewInt(cycleTime), new(big.Int))
	year, month, day := time.UnixMilli(rest.Int64()).UTC().Date()
	return Date{int64(year) + cycles.Int64()*cycleYears, int(month), day}
}

// lastYear is the last that a starting date may have.
const lastYear = 9999

// Valid reports whether the day exists, and may be a starting date.
func (d Date) Valid() bool {
	_, month, day := d.inCycle().Date()
	return d.Year >= 1 && d.Year <= lastYear && int(month) == d.Month && day == d.Day
}

// Words returns the date with its month's name. A year too far off for the day to matter stands alone.
func (d Date) Words() locale.Msg {
	if d.Year > lastYear {
		return locale.M("legend.far-year", d.Year)
	}
	return locale.Date(int(d.Year), d.Month, d.Day)
}

// Monks work from a date, at a speed in moves per second, and never rest.
type Monks struct {
	Start Date    `json:"start"`
	Speed float64 `json:"speed"`
}

// rate returns a speed as a fraction in moves per millisecond, to six decimal places of a move per second.
func rate(speed float64) (moves, milliseconds *big.Int) {
	millionths, _ := count.Parse(strings.Replace(strconv.FormatFloat(speed, 'f', 6, 64), ".", "", 1))
	return millionths.Big(), big.NewInt(1e9)
}

// MovesBy returns how many moves the monks have made by an instant.
func (m Monks) MovesBy(instant *big.Int) count.Count {
	moves, per := rate(m.Speed)
	elapsed := new(big.Int).Sub(instant, m.Start.Instant())
	if elapsed.Sign() < 0 {
		return count.Count{}
	}
	return count.FromBig(moves.Mul(moves, elapsed).Quo(moves, per)).Min(count.Of(Moves(Discs)))
}

// DateOf returns the day on which the monks make a move.
func (m Monks) DateOf(move uint64) Date {
	instant := milliseconds(move, m.Speed)
	return DateAt(instant.Add(instant, m.Start.Instant()))
}

// milliseconds returns how long some moves take, rounded down.
func milliseconds(moves uint64, speed float64) *big.Int {
	made, taken := rate(speed)
	return taken.Mul(taken, count.Of(moves).Big()).Quo(taken, made)
}
