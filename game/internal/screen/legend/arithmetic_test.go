package legend

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
)

func TestMovesFollowTheRecurrence(t *testing.T) {
	var moves uint64
	for n := 1; n <= Discs; n++ {
		moves = 2*moves + 1
		if Moves(n) != moves {
			t.Errorf("%d discs take %d moves, want %d", n, Moves(n), moves)
		}
	}
	if moves != 18_446_744_073_709_551_615 {
		t.Errorf("64 discs take %d moves", moves)
	}
}

func TestDuration(t *testing.T) {
	for _, c := range []struct {
		moves uint64
		speed float64
		want  string
	}{
		{Moves(64), 1, "584,942,417,355 years"}, // the published figure
		{Moves(64), 0.25, "2,339,769,669,420 years"},
		{Moves(64), 1e9, "584 years"},
		{Moves(64), 1e18, "18 seconds"},
		{Moves(1), 1, "1 second"},
		{Moves(3), 8, "less than a second"},
		{Moves(8), 1, "4 minutes and 15 seconds"},
		{Moves(20), 1, "12 days and 3 hours"},
		{Moves(25), 1, "1 year and 23 days"},
		{Moves(32), 1, "136 years"},
		{3600, 1, "1 hour"},
		{3, 0.3, "10 seconds"},
	} {
		if got := locale.English.Say(Duration(c.moves, c.speed)); got != c.want {
			t.Errorf("%d moves at %v a second take %q, want %q", c.moves, c.speed, got, c.want)
		}
	}
}

func TestMonksAgreeWithPackageTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := time.Date(rapid.IntRange(1, 2100).Draw(t, "year"), 1, rapid.IntRange(1, 365).Draw(t, "day"), 0, 0, 0, 0, time.UTC)
		speed := rapid.SampledFrom([]int64{1, 2, 16, 1000}).Draw(t, "speed")
		seconds := rapid.Int64Range(0, 1e15).Draw(t, "seconds")
		monks, then := Monks{dateOf(start), float64(speed)}, time.Unix(start.Unix()+seconds, 0).UTC()
		if got := monks.MovesBy(big.NewInt(then.UnixMilli())); got != count.Of(uint64(seconds*speed)) {
			t.Errorf("%v moves by %v", got, then)
		}
		if got := monks.DateOf(uint64(seconds * speed)); got != dateOf(then) {
			t.Errorf("the move of %v is on %v", then, got)
		}
	})
}

func dateOf(t time.Time) Date { return Date{int64(t.Year()), int(t.Month()), t.Day()} }

func TestTheLastMoveByCountingLeapYears(t *testing.T) {
	daysBefore := func(y int64) int64 { return 365*(y-1) + (y-1)/4 - (y-1)/100 + (y-1)/400 }
	end := Monks{Published, 1}.DateOf(Moves(64))
	if days := daysBefore(1883) + int64(Moves(64)/86400); days < daysBefore(end.Year) || days >= daysBefore(end.Year+1) {
		t.Errorf("the monks do not finish in %d", end.Year)
	}
}

func TestMonksStayWithinTheTower(t *testing.T) {
	monks := Monks{Published, 1e18}
	if before, after := monks.MovesBy(Date{1882, 12, 31}.Instant()), monks.MovesBy(Date{1e15, 1, 1}.Instant()); !before.IsZero() || after != count.Of(Moves(64)) {
		t.Errorf("%v moves before the start and %v after the end", before, after)
	}
}

func TestLandmarks(t *testing.T) {
	// log₂ of 3,000, 604,800, 2.52e9, 2.08e15 and 4.35e17 seconds, rounded down.
	for i, want := range []int{11, 19, 31, 50, 58} {
		if l := Landmarks[i]; l.Tallest(1) != want || l.Tallest(4) != want+2 || l.Tallest(1e18) != 64 {
			t.Errorf("%s holds %d discs, want %d", l.Key, l.Tallest(1), want)
		}
	}
}

func TestWeight(t *testing.T) {
	for squares, want := range map[int]string{
		1: "0.05 g", 8: "12.75 g", 21: "105 kg", 32: "215 tonnes",
		64: "922,337,203,685 tonnes At 800 million tonnes a year, the whole world would need 1,153 years to grow it.",
	} {
		if got := locale.English.Join(Weight(Moves(squares))); got != want {
			t.Errorf("%d squares: %q, want %q", squares, got, want)
		}
	}
}

var today = Date{2026, 9, 14}

func TestReadDate(t *testing.T) {
	const en, es = locale.English, locale.Spanish
	for _, c := range []struct {
		lang       locale.Lang
		text, want string
	}{
		{en, " 1883 ", "1 January 1883"},
		{en, "79", "1 January 79"},
		{en, "1,883", "1 January 1883"},
		{es, "año 2.012", "1 January 2012"},
		{en, "25 March 2012", "25 March 2012"},
		{en, "March 25th, 2012", "25 March 2012"},
		{en, "the 3rd of Sept. 2012", "3 September 2012"},
		{en, "Sunday, 25 March 2012", "25 March 2012"},
		{en, "2012 March 4", "4 March 2012"},
		{en, "2012-03-04", "4 March 2012"},
		{en, "may 2012", "1 May 2012"},
		{en, "5/2012", "1 May 2012"},
		{en, "25/3/2012", "25 March 2012"},
		{en, "3/25/2012", "25 March 2012"},
		{en, "4.4.2012", "4 April 2012"},
		{en, "03/04/2012", "3 April 2012 or 4 March 2012"},
		{en, "25/3/12", "25 March 2012 or 25 March 1912"},
		{en, "25/3/98", "25 March 1998"},
		{en, "29/2/00", "29 February 2000"},
		{en, "Today", "14 September 2026"},
		{es, "03/04/2012", "3 April 2012"},
		{"ca", "03/04/2012", "3 April 2012"},
		{"ca", "dimecres, 25 d’abril del 2012", "25 April 2012"},
		{"ca", "l'1 de marc de 2012", "1 March 2012"},
		{"ca", "1r de gener de l'any 2012", "1 January 2012"},
		{"ca", "4 des. 2012", "4 December 2012"},
		{"ca", "Avui", "14 September 2026"},
		{es, "3/25/2012", "25 March 2012"},
		{es, "25032012", "25 March 2012"},
		{es, "20120325", "25 March 2012"},
		{es, "1º de Setiembre del 2011", "1 September 2011"},
		{es, "sábado 7 DIC 2013", "7 December 2013"},
		{es, "hoy", "14 September 2026"},
		{en, "", ""},
		{en, "25 March", ""},
		{en, "25/3", ""},
		{en, "March", ""},
		{en, "29/2/2013", ""},
		{en, "31 April 2012", ""},
		{en, "2012-25-03", ""},
		{en, "500 BC", ""},
		{en, "-500", ""},
		{en, "0", ""},
		{en, "10000", ""},
		{en, "1 2 3 4", ""},
		{en, "99999999999999999999/1/2012", ""},
	} {
		var days []string
		for _, d := range ReadDate(c.text, c.lang, today) {
			days = append(days, en.Say(d.Words()))
		}
		if got := strings.Join(days, " or "); got != c.want {
			t.Errorf("%q in %s reads as %q, want %q", c.text, c.lang, got, c.want)
		}
	}
}

func TestEveryDateReadsAsItIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		date := dateOf(time.Date(rapid.IntRange(1, lastYear).Draw(t, "year"), 1, rapid.IntRange(1, 365).Draw(t, "day"), 0, 0, 0, 0, time.UTC))
		lang := rapid.SampledFrom(locale.All).Draw(t, "lang")
		for _, text := range []string{date.Typed(lang), date.String()} {
			if got := ReadDate(text, lang, today); len(got) != 1 || got[0] != date {
				t.Errorf("%q reads as %v", text, got)
			}
		}
	})
}

func TestAnyTextGivesOnlyRealDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`(\d{0,5}|mar|de|may)([ /.-](\d{0,5}|jun|th)){0,4}`)).Draw(t, "text")
		for _, d := range ReadDate(text, locale.English, today) {
			if d != dateOf(time.Date(int(d.Year), time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC)) {
				t.Errorf("%q reads as %v", text, d)
			}
		}
	})
}
