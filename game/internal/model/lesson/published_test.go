package lesson

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"testing"
)

// Stored marks go by a step's number, and teachers' links by the seed, so only the words may change.
func TestPublishedSeedsKeepTheirQuestions(t *testing.T) {
	for id, want := range map[string]string{
		"rules": "1e004bcf", "pattern": "f006d507", "tricks": "48117205", "rhythm": "f8a50326", "binary": "6e696404",
		"recursion": "c04592c0", "growth": "da15d6f4", "beyond": "70ffd977", "variants": "8f1b0da5", "induction": "7e708458",
	} {
		sum := crc32.NewIEEE()
		for seed := range 20 {
			for _, q := range New(id, strconv.Itoa(seed)).Steps() {
				_, _ = fmt.Fprintln(sum, q.ID, q.Kind, q.Puzzle.Start, q.Puzzle.To, q.At, q.args[1:], digitsOf(q, q.Answer))
				for _, option := range q.Options {
					_, _ = fmt.Fprintln(sum, option.Key)
				}
			}
		}
		if got := fmt.Sprintf("%08x", sum.Sum32()); got != want {
			t.Errorf("the questions of %s sum to %s, not %s", id, got, want)
		}
	}
}
