package task

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/game/internal/model/trace"
)

// An answer is what the pupil typed for one input(). Its question is the prompt, after all that had been printed.
type answer struct{ question, text string }

// Asks reports whether the program is waiting for an answer to input().
func (r *Report) Asks() bool { return r.Own != nil && r.Own.Ending.Kind == trace.Input }

// Answered returns the attempt that runs the program again, with an answer to its question.
func (r *Report) Answered(text string) Attempt {
	a := r.Attempt
	a.answers = append(slices.Clip(a.answers), answer{r.Own.Printed + r.Own.Ending.Text, text})
	return a
}

// askedDiscs returns the height of tower that the pupil typed, or 0 if that is not clear. It is the last
// answer to a question about discs or, failing that, the only number typed that shows no other use.
func (a Attempt) askedDiscs() (discs int) {
	const aboutPegs = 1<<token.Peg | 1<<token.Pegs | 1<<token.Start | 1<<token.Spare | 1<<token.Goal | 1<<token.To
	var others []int
	for _, answer := range a.answers {
		n, err := strconv.Atoi(strings.TrimSpace(answer.text))
		if err != nil || n < 1 || n > a.Reading.Rule.MaxDiscs() {
			continue
		}
		question := strings.TrimSpace(answer.question)
		lastLine := question[strings.LastIndexByte(question, '\n')+1:]
		switch stated, words := statement.CountsIn(lastLine + ": " + strconv.Itoa(n)); {
		case stated.IsAnswer && stated.Discs == n:
			discs = n
		case n == 1 || strings.Contains(question, strconv.Itoa(n)): // a menu
		case words&aboutPegs != 0 && !words.Has(token.Disc), strings.Contains(a.Code, "sleep("):
		default:
			others = append(others, n)
		}
	}
	if discs == 0 && len(others) == 1 {
		return others[0]
	}
	return discs
}
