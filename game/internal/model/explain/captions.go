package explain

import (
	"cmp"
	"sync"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// Captions are what the rhythm and the counter say of one disc.
type Captions struct {
	// Place is its bit's value, and PlaceAsPower the same as 2ⁿ however short.
	Place, PlaceAsPower string
	Period              string
	// counts are the first at which it moves.
	counts [3]string
}

// Captions never change, and the views need hundreds a second.
var captions = func() map[locale.Lang]func() []Captions {
	byLang := map[locale.Lang]func() []Captions{}
	for _, l := range locale.All {
		byLang[l] = sync.OnceValue(func() []Captions { return writeCaptions(l) })
	}
	return byLang
}()

// CaptionsOf returns a disc's captions.
func CaptionsOf(l locale.Lang, disc int) *Captions {
	return &captions[cmp.Or(l, locale.English)]()[disc-1]
}

func writeCaptions(l locale.Lang) []Captions {
	all := make([]Captions, solver.MaxDiscs)
	for bit := range all {
		c := &all[bit]
		c.Place, c.PlaceAsPower = string(Power(l, bit)), l.T("number.power", bit)
		c.Period = l.T("rhythm.every", Power(l, bit+1))
		for i := range c.counts {
			switch odd := 2*i + 1; {
			case odd == 1:
				c.counts[i] = c.Place
			case bit <= longestPlainPower:
				c.counts[i] = l.Number(odd << bit)
			default:
				c.counts[i] = l.T("number.multiple", odd, Power(l, bit))
			}
		}
	}
	return all
}
