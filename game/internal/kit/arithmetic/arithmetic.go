// Package arithmetic works out numbers and sums as pupils type them, exactly.
package arithmetic

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
)

const (
	// MaxTyped is the most characters that are read.
	MaxTyped = 120
	// mostBits bounds the terms of any fraction along the way, so that 9^9^9 costs nothing.
	mostBits = 1024
)

// Readings returns the values of a number or a sum, with the dot as its decimal
// point and with the comma. The other mark can then only group thousands.
func Readings(text string) (readings []*big.Rat) {
	if utf8.RuneCountInString(text) > MaxTyped {
		return nil
	}
	text = Plain(text)
	for _, point := range []byte(".,") {
		r := reader{rest: text, point: point}
		n := r.sum()
		r.unit()
		if !r.failed && r.rest == "" && !slices.ContainsFunc(readings, func(other *big.Rat) bool { return other.Cmp(n) == 0 }) {
			readings = append(readings, n)
		}
	}
	return readings
}

// Whole reads a count, written out or as a sum such as 2^63.
func Whole(text string) (count.Count, bool) {
	if n, ok := locale.ParseWhole(text); ok {
		return n, true
	}
	whole := slices.DeleteFunc(Readings(text), func(n *big.Rat) bool { return !n.IsInt() })
	if len(whole) != 1 {
		return count.Count{}, false
	}
	return count.Parse(whole[0].Num().String())
}

// A reader works out a sum by recursive descent.
type reader struct {
	rest   string
	point  byte
	failed bool
}

// take consumes the next character if it is one of these.
func (r *reader) take(characters string) bool {
	r.rest = strings.TrimLeft(r.rest, " ")
	found := r.rest != "" && strings.IndexByte(characters, r.rest[0]) >= 0
	if found {
		r.rest = r.rest[1:]
	}
	return found
}

// fail marks the text unreadable, and returns a number to carry on with.
func (r *reader) fail() *big.Rat {
	r.failed = true
	return big.NewRat(1, 1)
}

func (r *reader) sum() *big.Rat {
	for n := r.product(); ; {
		switch {
		case r.take("+"):
			n.Add(n, r.product())
		case r.take("-"):
			n.Sub(n, r.product())
		default:
			return n
		}
	}
}

func (r *reader) product() *big.Rat {
	for n := r.power(); ; {
		switch {
		case r.take("*x") || strings.HasPrefix(r.rest, "("):
			n.Mul(n, r.power())
		case r.take("/"):
			n.Mul(n, r.raise(r.power(), big.NewRat(-1, 1)))
		default:
			return n
		}
	}
}

func (r *reader) power() (n *big.Rat) {
	switch {
	case r.take("-"):
		n = r.power()
		return n.Neg(n)
	case r.take("("):
		n = r.sum()
		r.failed = !r.take(")") || r.failed
	default:
		n = r.number()
	}
	raised := r.take("^")
	if raised {
		return r.raise(n, r.power())
	}
	for r.rest != "" && r.rest[0] >= 'a' {
		word, rest, _ := strings.Cut(r.rest, " ")
		thousands := locale.GroupOf("words.multipliers", word)
		if thousands == 0 {
			break
		}
		n, r.rest = r.shift(n, strconv.Itoa(3*thousands)), rest
	}
	return n
}

// shift multiplies by a power of ten.
func (r *reader) shift(n *big.Rat, zeros string) *big.Rat {
	exponent, err := strconv.ParseInt(zeros, 10, 64)
	if err != nil {
		return r.fail()
	}
	return n.Mul(n, r.raise(big.NewRat(10, 1), big.NewRat(exponent, 1)))
}

// raise is exact for a whole exponent.
func (r *reader) raise(base, exponent *big.Rat) *big.Rat {
	times, _ := exponent.Float64()
	switch bits := max(base.Num().BitLen(), base.Denom().BitLen()); {
	case math.Abs(times)*float64(bits) > mostBits || times < 0 && base.Sign() == 0:
		return r.fail()
	case !exponent.IsInt():
		rough, _ := base.Float64()
		if root := new(big.Rat).SetFloat64(math.Pow(rough, times)); root != nil {
			return root
		}
		return r.fail()
	case times < 0:
		base.Inv(base)
	}
	n := big.NewRat(1, 1)
	for range int(math.Abs(times)) {
		n.Mul(n, base)
	}
	return n
}

func (r *reader) number() *big.Rat {
	rest := strings.TrimLeft(r.rest, "0123456789., '")
	written := strings.TrimSpace(r.rest[:len(r.rest)-len(rest)])
	point := string(r.point)
	// In Spain an apostrophe is a decimal point too, unless three digits follow it.
	if i := strings.LastIndex(written, "'"); i >= 0 && len(written)-i != 4 {
		point = "'"
	}
	whole, decimals, _ := strings.Cut(written, point)
	groups := strings.FieldsFunc(whole, func(c rune) bool { return c < '0' })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(groups[0]) > 3 || whole[0] <= '0') {
			r.failed = true
		}
	}
	digits := strings.Join(groups, "")
	r.failed = r.failed || len(whole)-len(digits) != max(len(groups)-1, 0)
	r.rest = rest
	written = digits + decimals
	if written == "" || strings.ContainsAny(written, "., '") {
		return r.fail()
	}
	n := new(big.Rat)
	for _, digit := range written {
		n.Add(n.Mul(n, big.NewRat(10, 1)), big.NewRat(int64(digit-'0'), 1))
	}
	n = r.shift(n, strconv.Itoa(-len(decimals)))
	// A calculator writes 5.8e11.
	if exponent, found := strings.CutPrefix(rest, "e"); found {
		r.rest = strings.TrimLeft(strings.TrimPrefix(exponent, "+"), "0123456789")
		n = r.shift(n, exponent[:len(exponent)-len(r.rest)])
	}
	return n
}

// unit consumes a word such as "moves" or "de años". It knows only what the
// lessons ask for, since any other word might change the number.
func (r *reader) unit() {
	if r.rest == "" {
		return
	}
	words := strings.Fields(strings.ReplaceAll(letters.Fold(r.rest), "'", "' "))
	if len(words) == 2 && locale.GroupOf("words.before-unit", words[0]) != 0 {
		words = words[1:]
	}
	if len(words) != 1 || strings.ContainsAny(words[0], "0123456789") {
		return
	}
	if locale.FindWord("words.units", func(stem string) bool { return strings.HasPrefix(words[0], stem) }) != 0 {
		r.rest = ""
	}
}
