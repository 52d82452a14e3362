package legend

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
)

// ReadDate returns every day that typed text may mean: none if it is no date,
// and several if the pupil must be asked. In some languages the day comes
// before the month wherever it can; others are written both ways.
func ReadDate(text string, lang locale.Lang, today Date) (dates []Date) {
	var numbers []string
	month := 0
	for _, word := range words(locale.Excerpt(text, 80)) {
		switch named := monthOf(word); {
		case locale.GroupOf("words.today", word) != 0:
			return []Date{today}
		case word[0] <= '9':
			numbers = append(numbers, word)
		case named != 0 && month == 0:
			month = named
		case locale.GroupOf("words.date-fillers", word) == 0:
			return nil
		}
	}
	switch n := numbers; {
	case month != 0:
	case len(n) == 2 && len(n[0]) == 1 && len(n[1]) == 3: // 1.883
		numbers = []string{n[0] + n[1]}
	case len(n) == 1 && len(n[0]) == 8 && n[0][4:6] <= "12": // 20120325: nobody means a year before 1300
		numbers = []string{n[0][:4], n[0][4:6], n[0][6:]}
	case len(n) == 1 && len(n[0]) == 8:
		numbers = []string{n[0][:2], n[0][2:4], n[0][4:]}
	}
	if len(numbers) == 0 || len(numbers)+min(month, 1) > 3 || strings.HasPrefix(strings.TrimSpace(text), "-") {
		return nil
	}
	// The year is last, unless a long one comes first: then the month precedes the day.
	yearFirst := len(numbers[0]) > 2
	if yearFirst {
		slices.Reverse(numbers)
	}
	year, parts := numbers[len(numbers)-1], numbers[:len(numbers)-1]
	if len(year) <= 2 && len(parts)+min(month, 1) == 1 || len(year) == 1 && len(parts) > 0 {
		return nil // "25 March" has no year
	}
	dayAndMonth := [2]int{1, max(month, 1)}
	for i, part := range parts {
		if len(parts) == 1 && month == 0 {
			i = 1
		}
		dayAndMonth[i], _ = strconv.Atoi(part)
	}
	add := func(day, month int) {
		number, _ := strconv.ParseInt(year, 10, 64)
		years := []int64{number}
		if len(year) == 2 && len(parts) > 0 {
			years = []int64{2000 + number, 1900 + number}
		}
		for _, y := range years {
			if d := (Date{y, month, day}); d.Valid() && !slices.Contains(dates, d) && (len(years) == 1 || y <= today.Year) {
				dates = append(dates, d)
			}
		}
	}
	add(dayAndMonth[0], dayAndMonth[1])
	dayFirst := lang.Plain("language.date-order") == "day-first"
	if len(parts) == 2 && !yearFirst && (!dayFirst || len(dates) == 0) {
		add(dayAndMonth[1], dayAndMonth[0])
	}
	return dates
}

// String writes the date as 2012-03-25.
func (d Date) String() string { return fmt.Sprintf("%04d-%02d-%02d", d.Year, d.Month, d.Day) }

// Typed writes the date shortly, in a form that ReadDate takes in only one way.
func (d Date) Typed(lang locale.Lang) string {
	switch {
	case d.Month == 1 && d.Day == 1:
		return strconv.FormatInt(d.Year, 10)
	case d.Year < 100:
		return d.String()
	}
	return fmt.Sprint(d.Day, " ", shortMonth(d.Month, lang), " ", d.Year)
}

// shortMonth returns as much of a month's name as tells it from the others.
func shortMonth(month int, lang locale.Lang) string {
	spellings := strings.Split(lang.Plain("words.months"), "|")[month-1]
	first, _, _ := strings.Cut(strings.TrimSpace(spellings), " ")
	name := []rune(first)
	length := min(3, len(name))
	for length < len(name) && monthOf(string(name[:length])) != month {
		length++
	}
	return string(name[:length])
}

// words splits text into runs of digits and runs of letters.
func words(text string) (runs []string) {
	previous := 0
	for _, r := range text {
		kind := 0
		if r >= '0' && r <= '9' {
			kind = 1
		} else if unicode.IsLetter(r) {
			kind = 2
		}
		if kind != 0 && kind != previous {
			runs = append(runs, "")
		}
		previous = kind
		if kind != 0 {
			runs[len(runs)-1] += string(r)
		}
	}
	return runs
}

// monthOf returns the month whose name, in any language, begins with a word, or 0.
func monthOf(word string) int {
	word = letters.Fold(word)
	return locale.FindWord("words.months", func(name string) bool { return len(word) >= 3 && strings.HasPrefix(name, word) })
}
