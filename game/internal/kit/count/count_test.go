package count

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	counts := rapid.Custom(func(t *rapid.T) Count { return Count{rapid.Uint64().Draw(t, "hi"), rapid.Uint64().Draw(t, "lo")} })
	limit := new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), 128), big.NewInt(1))
	clamped := func(n *big.Int) string {
		if n.Sign() < 0 {
			return "0"
		} else if n.Cmp(limit) > 0 {
			return limit.String()
		}
		return n.String()
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := counts.Draw(t, "a"), counts.Draw(t, "b")
		product := new(big.Int).Mul(a.Big(), b.Big())
		parsed, _ := Parse(product.String())
		for name, pair := range map[string][2]string{
			"sum":        {a.Add(b).String(), clamped(new(big.Int).Add(a.Big(), b.Big()))},
			"difference": {a.Sub(b).String(), clamped(new(big.Int).Sub(a.Big(), b.Big()))},
			"parsed":     {parsed.String(), clamped(product)},
		} {
			if pair[0] != pair[1] {
				t.Fatalf("%s of %v and %v is %s, want %s", name, a, b, pair[0], pair[1])
			}
		}
		if a.Less(b) != (a.Big().Cmp(b.Big()) < 0) {
			t.Fatalf("%v < %v is wrong", a, b)
		}
	})
}

func TestShareIsExact(t *testing.T) {
	if got := Of(1<<64-1).Share(Of(1), Of(3)); got.String() != "6148914691236517205" {
		t.Errorf("a third of 2^64 - 1 is %v", got)
	}
}
