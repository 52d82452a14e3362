package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/calls"
)

func eachStep(t *testing.T, check func(t *rapid.T, q *Step)) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.String().Draw(t, "seed")
		for _, id := range IDs {
			for _, q := range New(id, seed).Steps() {
				check(t, q)
			}
		}
	})
}

// text returns a message as it is read. No-break spaces keep its formulas on one line.
func text(m locale.Msg) string {
	return strings.ReplaceAll(locale.Strip(locale.English.Say(m)), "\u00a0", " ")
}

// onlyOption returns the index of the one option that passes a test, or −1.
func onlyOption(q *Step, right func(text string) bool) float64 {
	var found []int
	for i, option := range q.Options {
		if right(text(option)) {
			found = append(found, i)
		}
	}
	if len(found) != 1 {
		return -1
	}
	return float64(found[0])
}

// bruteForce answers a step from what the pupil is given: its board and its wording's numbers.
func bruteForce(t *rapid.T, q *Step) float64 {
	z := q.Puzzle
	n, position, spare := z.Discs(), z.Start.String(), 6-z.From-z.To
	number := func(slot int) int { i, _ := strconv.Atoi(fmt.Sprint(q.args[slot-1])); return i }
	disc := func(slot int) int { return int(q.args[slot-1].(string)[0]-'a') + 1 }
	option := func(want string) float64 {
		return onlyOption(q, func(s string) bool { return strings.HasPrefix(s, want) })
	}
	call := func(c [4]int) float64 { return option(fmt.Sprintf("hanoi(%d, %d, %d, %d)", c[0], c[1], c[2], c[3])) }
	route := func() []hop { return shortest(n, z.From, z.To) }
	events := func(keep func(e event) bool) []event {
		return slices.DeleteFunc(trace(n, z.From, spare, z.To, nil), func(e event) bool { return !keep(e) })
	}
	fits := func(formulas map[string]func(n, before float64) float64) float64 {
		return onlyOption(q, func(s string) bool {
			return !slices.ContainsFunc([]int{2, 3, 4, 5, 6}, func(n int) bool { return formulas[s](float64(n), fewest(n-1, 3)) != fewest(n, 3) })
		})
	}
	wheat := func(squares int) (last, total float64) {
		for last, total = 1, 1; squares > 1; squares-- {
			last, total = 2*last, total+2*last
		}
		return last, total
	}

	switch strings.TrimPrefix(q.Key, "lesson.") {
	case "rules.judge":
		h := hop{disc(6), number(7), number(8)}
		under := top(position, h.to)
		if position[n-h.disc] != byte('0'+h.from) {
			t.Fatalf("%s names a disc that is elsewhere", text(q.Says("ask")))
		}
		return onlyOption(q, func(s string) bool {
			return strings.Contains(s, "Yes") && slices.Contains(hops(position, 3), h) ||
				strings.Contains(s, "top disc") && top(position, h.from) != h.disc || strings.Contains(s, "smaller") && under != 0 && under < h.disc
		})
	case "rules.count":
		return float64(len(hops(position, 3)))
	case "rules.other":
		others := slices.DeleteFunc(hops(position, 3), func(h hop) bool { return h.disc == 1 })
		return float64(len(others) * (10*others[0].from + others[0].to))
	case "pattern.try", "pattern.four", "pattern.five", "pattern.next", "pattern.tall", "growth.moves", "beyond.try", "beyond.park":
		return fewest(n, z.Pegs())
	case "pattern.halfway":
		for _, h := range route()[:turnsOf(route(), n)[0]-1] {
			position = after(position, h)
		}
		digits, _ := strconv.ParseFloat(position, 64)
		return digits
	case "pattern.rule":
		return fits(map[string]func(n, before float64) float64{
			"T(n) = 2·T(n−1) + 1":     func(_, before float64) float64 { return 2*before + 1 },
			"T(n) = 2·T(n−1)":         func(_, before float64) float64 { return 2 * before },
			"T(n) = 3·T(n−1)":         func(_, before float64) float64 { return 3 * before },
			"T(n) = T(n−1) + 2·(n−1)": func(n, before float64) float64 { return before + 2*(n-1) },
		})
	case "pattern.formula":
		return fits(map[string]func(n, before float64) float64{
			"2^n − 1":     func(n, _ float64) float64 { return math.Pow(2, n) - 1 },
			"2·n − 1":     func(n, _ float64) float64 { return 2*n - 1 },
			"n^2 − n + 1": func(n, _ float64) float64 { return n*n - n + 1 },
			"2^(n−1) + 1": func(n, _ float64) float64 { return math.Pow(2, n-1) + 1 },
		})
	case "pattern.proof": // an argument, which no search can judge
		return option("The smaller tower must move before")
	case "tricks.three", "tricks.four", "tricks.tall", "tricks.other", "tricks.smallest", "rhythm.way-a", "recursion.trace":
		h := route()[q.At]
		if strings.HasSuffix(q.Key, "other") == (h.disc == 1) {
			t.Fatalf("%s: it is disc %d's turn", q.Key, h.disc)
		}
		return float64(10*h.from + h.to)
	case "tricks.paint":
		// A base takes the other colour from whichever discs ever touch it.
		paint := []byte("000")
		for _, h := range route() {
			if top(position, h.to) == 0 {
				paint[h.to-1] = byte('2' - (n-h.disc)%2)
			}
			position = after(position, h)
		}
		digits, _ := strconv.ParseFloat(string(paint), 64)
		return digits
	case "rhythm.first":
		return float64(turnsOf(route(), 4)[0])
	case "rhythm.period-b", "rhythm.period-c", "rhythm.period-d":
		turns := turnsOf(route(), int(q.Key[len(q.Key)-1]-'a')+1)
		return float64(turns[len(turns)-1] - turns[len(turns)-2])
	case "rhythm.way-b", "rhythm.way":
		return onlyOption(q, func(s string) bool {
			return !slices.ContainsFunc(route(), func(h hop) bool {
				return h.disc == disc(6) && !strings.Contains(s, fmt.Sprintf("%d→%d", h.from, h.to))
			})
		})
	case "rhythm.nth":
		return float64(turnsOf(route(), disc(6))[number(7)-1])
	case "rhythm.times":
		return float64(len(turnsOf(route(), disc(6))))
	case "binary.next", "binary.far", "binary.alone":
		return option(string(rune('a' + route()[number(6)-1].disc - 1)))
	case "binary.write":
		digits, _ := strconv.ParseFloat(fmt.Sprintf("%b", number(6)), 64)
		return digits
	case "binary.earlier":
		return float64(slices.Index(turnsOf(route(), disc(8)), number(6)))
	case "binary.where", "binary.alone-where":
		if h := route()[number(6)-1]; h.disc == disc(7) && strings.Contains(q.args[7].(string), fmt.Sprintf("%d→%d", h.from, h.to)) {
			return float64(h.to)
		}
	case "recursion.first", "recursion.second":
		inner := events(func(e event) bool { return !e.moves && len(e.stack) == 2 })
		return call(inner[strings.Count(q.Key, "second")].stack[1])
	case "recursion.open":
		return float64(len(events(func(e event) bool { return e.moves })[turnsOf(route(), disc(6))[0]-1].stack))
	case "recursion.return":
		stack := events(func(e event) bool { return e.moves })[q.At].stack
		return call(stack[len(stack)-1])
	case "recursion.calls":
		return float64(len(events(func(e event) bool { return !e.moves })))
	case "recursion.predict":
		ending := runs(int(q.Recipe.Base), q.Recipe.First, q.Recipe.Second, n, z.From, z.To)
		return option(map[string]string{"solves": "Solve", "illegal": "Try an illegal", "endless": "Call itself", "stops": "?"}[ending])
	case "growth.guess":
		if days := fewest(n, 3) / 86400; days > 2 && days < 56 {
			return option("Days or weeks")
		}
	case "growth.legend":
		if fewest(n, 3)/31536000 > 13.8e9 {
			return option("Longer")
		}
	case "growth.days":
		return fewest(n, 3) / 60 / 60 / 24
	case "growth.robot":
		discs := n
		for fewest(discs+1, 3)/float64(number(6)) < fewest(n, 3)+1 {
			discs++
		}
		return float64(discs)
	case "growth.years":
		return 584_942_417_355 / float64(number(6)) // the published figure
	case "growth.square":
		last, _ := wheat(n)
		return last
	case "growth.total":
		_, total := wheat(n)
		return total
	case "growth.last":
		if last, total := wheat(40); last-(total-last) == 1 { // as many squares as a float counts exactly
			return option("one grain more")
		}
	case "beyond.two", "beyond.three", "beyond.many":
		return float64(len(distances(n, 3, 3)))
	case "beyond.side":
		return float64(len(route()) + 1)
	case "beyond.saves":
		return fewest(n, 3) - fewest(n, 4)
	case "variants.three", "variants.tall", "variants.return":
		return float64(len(shortestUnder(z)))
	case "variants.ready":
		for _, h := range shortestUnder(z)[:turnsOf(shortestUnder(z), n)[0]-1] {
			position = after(position, h)
		}
		digits, _ := strconv.ParseFloat(position, 64)
		return digits
	case "variants.rule":
		return onlyOption(q, func(s string) bool {
			var times, plus float64
			_, err := fmt.Sscanf(s, "A(n+1) = %g·A(n) + %g", &times, &plus)
			return err == nil && !slices.ContainsFunc([]int{1, 2, 3, 4}, func(n int) bool { return times*fewestNextDoor(n)+plus != fewestNextDoor(n+1) })
		})
	case "variants.next":
		if counted, _ := strconv.ParseInt(q.args[6].(string), 3, 64); int(counted) == number(6)-1 && counted == int64(q.At) {
			return option(string(rune('a' + shortestUnder(z)[counted].disc - 1)))
		}
	case "induction.base": // statements, which no search can judge
		return option("One disc takes 1 move, and")
	case "induction.suppose":
		return option("T(k) = 2^k − 1 for some k")
	case "induction.expand":
		return 2*math.Pow(2, float64(n-1)) - fewest(n, 3)
	case "induction.no-base":
		return falseLine(t, func(n float64) float64 { return float64(number(6))*math.Pow(2, n) - 1 })
	case "induction.no-step":
		return falseLine(t, func(n float64) float64 { return n*n - n + 1 })
	case "induction.short":
		return fewest(n, 3) - float64(n*n-n+1)
	}
	t.Fatalf("brute force has no answer to %s: %s", q.Key, text(q.Says("ask")))
	return 0
}

func TestEveryAnswerIsWhatBruteForceGives(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		if q.Kind == Tell || q.Kind == Solve || q.Kind == Repair || q.Kind == Formula || q.Kind == Order {
			return // the tests below try every way of answering these
		}
		want := bruteForce(t, q)
		if math.Abs(digitsOf(q, q.Answer)-want) > want*1e-9 || !q.Mark(answerOf(q, want)).IsZero() {
			t.Fatalf("%s: %s\nexpects %v, and brute force gives %v", q.Key, text(q.Says("ask")), q.Answer, want)
		}
		if q.Table != nil && q.Kind == Number && q.Cell < len(q.Table.cells) && fmt.Sprint(q.Table.cells[q.Cell]) != fmt.Sprint(want) {
			t.Fatalf("%s fills its table with %v", q.Key, q.Table.cells[q.Cell])
		}
	})
}

func TestDistractorsAreWrongAndDistinct(t *testing.T) {
	eachStep(t, func(t *rapid.T, q *Step) {
		for _, lang := range locale.All {
			seen := map[string]bool{}
			for i, option := range q.Options {
				if said := lang.Say(option); seen[said] || q.Mark(Answer{Option: i}).IsZero() != (i == q.Answer.Option) {
					t.Fatalf("%s: option %q is repeated or marked wrongly", q.Key, said)
				}
				seen[lang.Say(option)] = true
			}
		}
		for _, likely := range q.slips {
			if feedback := q.Mark(likely.answer); feedback.IsZero() || feedback.Key == q.Key+".hint" {
				t.Fatalf("%s: the slip %v gets %q", q.Key, likely.answer, feedback.Key)
			}
		}
	})
}

func TestARepairIsRightExactlyWhenItSolvesEveryTower(t *testing.T) {
	for seed := range 12 {
		for _, q := range New("recursion", strconv.Itoa(seed)).Steps() {
			if q.Kind != Repair {
				continue
			}
			if q.Mark(Answer{Recipe: *q.Recipe}).IsZero() {
				t.Errorf("%s is not broken", q.Key)
			}
			for i := range 6 * 6 * 6 {
				r, works := calls.Recipe{Base: calls.Base(i / 36), First: calls.Orders[i/6%6], Second: calls.Orders[i%6]}, true
				for discs := 1; discs <= 6; discs++ {
					works = works && runs(int(r.Base), r.First, r.Second, discs, q.Puzzle.From, q.Puzzle.To) == "solves"
				}
				feedback := q.Mark(Answer{Recipe: r})
				if feedback.IsZero() != works || locale.Incomplete(text(feedback)) {
					t.Fatalf("%+v works: %v, but gets %q", r, works, text(feedback))
				}
			}
		}
	}
}

func TestNeighboursGetDifferentQuestions(t *testing.T) {
	const pupils = 30
	for _, id := range IDs {
		papers, keys := map[string]bool{}, map[string]bool{}
		for pupil := range pupils {
			var paper, key string
			for _, q := range New(id, "desk-"+strconv.Itoa(pupil)).Steps() {
				paper, key = paper+q.Puzzle.Start.String()+text(q.Says("ask")), key+fmt.Sprint(digitsOf(q, q.Answer), " ")
			}
			papers[paper], keys[key] = true, true
		}
		if len(papers) < pupils*3/4 || len(keys) < pupils/2 {
			t.Errorf("%s: %d pupils get only %d sets of questions and %d of answers", id, pupils, len(papers), len(keys))
		}
	}
}

// A teacher's link must give the same questions in every release.
func TestASeedKeepsItsAnswers(t *testing.T) {
	var got []string
	for _, id := range IDs {
		line := id + ":"
		for _, q := range New(id, "7b").Steps() {
			line += fmt.Sprintf(" %.0f", digitsOf(q, q.Answer))
		}
		got = append(got, line)
	}
	const want = `rules: 0 0 1 0 2 3 32 0 0 0
pattern: 3 7 2333 15 0 31 255 3 1 65535
tricks: 31 32 31 23 0 32 12 122 0
rhythm: 0 8 4 8 16 12 1 1 76 8
binary: 0 1 3 10110 3 14 1 1 2
recursion: 0 1 2 32 3 1 31 1 12 12
growth: 2 524287 6 23 3 83563202479 8192 32767 3
beyond: 0 9 27 2187 16 5 9 17 46
variants: 0 0 26 59048 133 0 80 0 1 0 7
induction: 0 2 3 2047 1023 2047 1 11 123456 0 3 32`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
