package legend

import (
	"math"
	"math/big"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
)

// Lengths of time, in seconds. A year has 365 days.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	year   = 365 * day
)

var units = [...]struct {
	key     string
	seconds int64
}{{"legend.years", year}, {"legend.days", day}, {"legend.hours", hour}, {"legend.minutes", minute}, {"legend.seconds", 1}}

// Duration says how long some moves take, rounded down: in its largest unit
// and the next, or from a century on in whole years.
func Duration(moves uint64, speed float64) locale.Msg {
	const century = 100
	rest := milliseconds(moves, speed)
	for i, unit := range units {
		whole, part := new(big.Int).DivMod(rest, big.NewInt(unit.seconds*1000), new(big.Int))
		if whole.Sign() == 0 {
			continue
		}
		first := locale.M(unit.key, whole.Int64())
		if i+1 == len(units) || i == 0 && whole.Int64() >= century {
			return first
		}
		if next := part.Int64() / 1000 / units[i+1].seconds; next > 0 {
			return locale.M("legend.and", first, locale.M(units[i+1].key, next))
		}
		return first
	}
	return locale.M("legend.instant")
}

// A Landmark is a length of time that a pupil has some feeling for.
type Landmark struct {
	Key     string // of its name; its length is the message Key + "-length"
	Seconds int64
}

// Landmarks lists them, shortest first.
var Landmarks = []Landmark{
	{"legend.lesson", 50 * minute}, {"legend.week", 7 * day}, {"legend.lifetime", 80 * year},
	{"legend.dinosaurs", 66e6 * year}, {"legend.universe", 13.8e9 * year},
}

// Tallest returns the most discs, up to 64, whose tower can be moved within the landmark's time.
func (l Landmark) Tallest(speed float64) (discs int) {
	monks := Monks{Date{1970, 1, 1}, speed}
	instant := big.NewInt(l.Seconds)
	moves := monks.MovesBy(instant.Mul(instant, big.NewInt(1000)))
	for discs < Discs && !moves.Less(count.Of(Moves(discs+1))) {
		discs++
	}
	return discs
}

// Round figures for wheat, which the messages state.
const (
	grainsPerGram = 20
	worldHarvest  = 800e6 // tonnes in a year
)

// Weight says what some grains of wheat weigh, and how long the world takes to grow them.
func Weight(grains uint64) (weight, harvests locale.Msg) {
	const kilogram, tonne = 1000, 1_000_000
	grams := float64(grains) / grainsPerGram
	if years := grams / tonne / worldHarvest; years >= 1 {
		harvests = locale.M("legend.harvests", roughly(years))
	}
	switch {
	case grams >= tonne:
		return locale.M("legend.tonnes", roughly(grams/tonne)), harvests
	case grams >= kilogram:
		return locale.M("legend.kilograms", roughly(grams/kilogram)), harvests
	}
	return locale.M("legend.grams", grams), harvests
}

// roughly rounds a number of at least 1 to a whole one, keeping a decimal where that would matter.
func roughly(n float64) float64 {
	if n < 100 {
		return math.Round(10*n) / 10
	}
	return math.Round(n)
}
