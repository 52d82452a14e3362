package locale

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/count"
)

func TestNumbersFollowEachLanguage(t *testing.T) {
	for _, c := range []struct {
		n      any
		en, es string
	}{
		{0, "0", "0"}, {999, "999", "999"}, {1023, "1,023", "1023"}, {-16383, "−16,383", "−16.383"},
		{0.25, "0.25", "0,25"}, {12345.5, "12,345.5", "12.345,5"}, {100.0, "100", "100"},
		{count.Of(1<<64 - 1), "18,446,744,073,709,551,615", "18.446.744.073.709.551.615"},
		{big.NewInt(1e6), "1,000,000", "1.000.000"},
	} {
		if en, es := English.Number(c.n), Spanish.Number(c.n); en != c.en || es != c.es {
			t.Errorf("%v is %q and %q, want %q and %q", c.n, en, es, c.en, c.es)
		}
	}
}

func TestParseWhole(t *testing.T) {
	for _, text := range []string{"1023", "1.023", "1,023", " 1 023 "} {
		if got, ok := ParseWhole(text); !ok || got != count.Of(1023) {
			t.Errorf("%q reads as %v, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "1.5", "12,34", ",123", "-3", "ten", "1e3", "0.250", "1234.567"} {
		if got, ok := ParseWhole(text); ok {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	got := Runs(English.T("judge.wrong-disc", "\x01**{2}\x1b[2J\u202e", 1, Rich(Chip("b"))))
	if want := (Run{Text: "\ufffd**{2}\ufffd[2J\ufffd", Bold: true}); len(got) != 5 || got[1] != want {
		t.Errorf("got %+v", got)
	}
}

func TestATenthArgumentIsFilledOrMissed(t *testing.T) {
	args := []any{1, 2, 3, 4, 5, 6, 7, 8, 9, "ten"}
	if got := English.fill("10", args, oneOrMore); got != "ten" {
		t.Errorf("it is %q", got)
	}
	for _, slot := range []string{"11", "0", "", "1st"} {
		if got := English.fill(slot, args, oneOrMore); !Incomplete(got) {
			t.Errorf("{%s} is %q", slot, got)
		}
	}
}

func TestPluralsAndPowers(t *testing.T) {
	got := []string{Spanish.Plain("score.remaining", 1), Spanish.Plain("score.remaining", 19), English.Plain("number.power", 64)}
	if want := []string{"falta 1", "faltan 19", "2^64"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMatchFollowsTheWholeListOfPreferences(t *testing.T) {
	for tags, want := range map[string]Lang{
		"": English, "est fr": English, "fr es-MX en": Spanish, "ES_es.UTF-8": Spanish,
		"eu en": Spanish, "gl-ES": Spanish, "fr eu-ES en-US": Spanish, "en eu": English, "glv eus-x": English,
		"fr ca": "ca", "ca-ES-valencia es": "ca", "ca_ES.UTF-8@valencia": "ca", "es ca": Spanish,
	} {
		if got := Match(strings.Fields(tags)...); got != want {
			t.Errorf("%q gives %v, want %v", tags, got, want)
		}
	}
	if lang, ok := Named("eu"); ok {
		t.Errorf("a link that asks for Basque is told nothing, and gets %v", lang)
	}
}

func TestAChipNeverHasAnotherDiscsColour(t *testing.T) {
	for want, names := range map[string][]string{Chip("a"): nil, Chip("1"): {"1", "2"}, Bold("0"): {"0", "1"}, Bold("2"): {"2", "1"}} {
		if got := (Notation{Discs: 2, Names: names}).DiscChip(1); string(got) != want {
			t.Errorf("the smallest of %q is %q, want %q", names, got, want)
		}
	}
}
