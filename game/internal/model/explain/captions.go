package explain

import (
	"sync"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// Captions are what the rhythm and the counter say of one disc.
type Captions struct {
	// Place is its digit's value, and PlaceAsPower the same as a power however short.
	Place, PlaceAsPower string
	Period              string
	// counts are the first at which it moves.
	counts [mostTerms]string
}

// mostTerms is the longest that a progression is written.
const mostTerms = 4

type captionsKey struct {
	lang locale.Lang
	base game.Base
}

// Captions never change, and the views need hundreds a second.
var captions sync.Map

// CaptionsOf returns a disc's captions.
func CaptionsOf(l locale.Lang, base game.Base, disc int) *Captions {
	key := captionsKey{l.Spoken(), base}
	all, written := captions.Load(key)
	if !written {
		all, _ = captions.LoadOrStore(key, writeCaptions(key.lang, base))
	}
	return &all.([]Captions)[disc-1]
}

func writeCaptions(l locale.Lang, base game.Base) []Captions {
	all := make([]Captions, solver.MaxDiscs)
	for exponent := range all {
		c := &all[exponent]
		c.Place = string(PowerOf(l, base, exponent))
		c.PlaceAsPower = asPower(l, base, exponent)
		c.Period = l.T(InBase(base, "rhythm.every"), PowerOf(l, base, exponent+1))
		for i := range c.counts {
			switch multiple := multipleOfTerm(base, i); {
			case multiple == 1:
				c.counts[i] = c.Place
			case isShort(base, exponent):
				c.counts[i] = l.Number(multiple * base.Place(exponent+1))
			default:
				c.counts[i] = l.T("number.multiple", multiple, locale.Rich(c.Place))
			}
		}
	}
	return all
}

// multipleOfTerm returns the multiple of its place value at which a disc makes
// a move, counting from 0: 1, 3, 5… in binary, and 1, 2, 4, 5… in base 3.
func multipleOfTerm(base game.Base, term int) uint64 {
	return uint64(term) + 1 + uint64(term)/uint64(base-1)
}
