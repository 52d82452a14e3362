// Package count is exact arithmetic on numbers of moves. A detour can take a
// 64-disc game past 64 bits, so a Count has 128.
package count

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// A Count is a whole number from 0 to 2¹²⁸ − 1. Counts compare with ==.
type Count struct{ hi, lo uint64 }

// Max is the largest Count. Sums stop there and differences stop at zero.
var Max = Count{math.MaxUint64, math.MaxUint64}

// Of returns n as a Count.
func Of(n uint64) Count { return Count{lo: n} }

// Parse reads decimal digits. A number too large to hold reads as Max.
func Parse(digits string) (Count, bool) {
	var c Count
	for _, digit := range []byte(digits) {
		if digit < '0' || digit > '9' {
			return Count{}, false
		}
		twice := c.Add(c)
		four := twice.Add(twice)
		c = four.Add(four).Add(twice).Plus(uint64(digit - '0'))
	}
	return c, digits != ""
}

// FromBig returns the Count nearest to n.
func FromBig(n *big.Int) Count {
	c, _ := Parse(n.String())
	return c
}

// Add returns c + d.
func (c Count) Add(d Count) Count {
	lo, carry := bits.Add64(c.lo, d.lo, 0)
	hi, carry := bits.Add64(c.hi, d.hi, carry)
	if carry != 0 {
		return Max
	}
	return Count{hi, lo}
}

// Sub returns c − d, or zero if d is larger.
func (c Count) Sub(d Count) Count {
	lo, borrow := bits.Sub64(c.lo, d.lo, 0)
	hi, borrow := bits.Sub64(c.hi, d.hi, borrow)
	if borrow != 0 {
		return Count{}
	}
	return Count{hi, lo}
}

// Plus returns c + n.
func (c Count) Plus(n uint64) Count { return c.Add(Of(n)) }

// Minus returns c − n, or zero if n is larger.
func (c Count) Minus(n uint64) Count { return c.Sub(Of(n)) }

// Less reports whether c < d.
func (c Count) Less(d Count) bool { return c.hi < d.hi || c.hi == d.hi && c.lo < d.lo }

// IsZero reports whether c is 0.
func (c Count) IsZero() bool { return c == Count{} }

// Min returns the smaller of c and d.
func (c Count) Min(d Count) Count {
	if d.Less(c) {
		return d
	}
	return c
}

// Uint64 returns c, or the largest uint64 if c is larger still.
func (c Count) Uint64() uint64 {
	if c.hi != 0 {
		return math.MaxUint64
	}
	return c.lo
}

// Big returns c as a new big.Int.
func (c Count) Big() *big.Int {
	n := new(big.Int).SetUint64(c.hi)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(c.lo))
}

// Share returns c × part ÷ whole, rounded to the nearest, or zero if whole is.
func (c Count) Share(part, whole Count) Count {
	if whole.IsZero() {
		return Count{}
	}
	n, divisor := c.Big(), whole.Big()
	n.Mul(n, part.Big()).Add(n, new(big.Int).Rsh(divisor, 1))
	return FromBig(n.Quo(n, divisor))
}

func (c Count) String() string {
	if c.hi == 0 {
		return strconv.FormatUint(c.lo, 10)
	}
	return c.Big().String()
}

// MarshalText writes decimal digits, so JSON holds a Count as a string.
func (c Count) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (c *Count) UnmarshalText(digits []byte) error {
	parsed, ok := Parse(string(digits))
	if !ok {
		return strconv.ErrSyntax
	}
	*c = parsed
	return nil
}
