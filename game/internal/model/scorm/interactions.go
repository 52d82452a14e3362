package scorm

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

// An interaction with no result only holds its place.
type interaction struct{ id, response, result string }

// interactionsOf stops after the last one that was tried.
func interactionsOf(work handin.Work) (elements []Element) {
	var all []interaction
	for _, l := range work.Lessons {
		for i, q := range l.Questions {
			all = append(all, marked(l.ID+"."+strconv.Itoa(i+1)+"."+q.ID, q.Outcome, firstWrong(q)...))
		}
	}
	for _, t := range work.Tasks {
		for i := range steps.ProgramQuestions(t.ID) {
			var q handin.ProgramQuestion
			if i < len(t.Questions) {
				q = t.Questions[i]
			}
			all = append(all, marked("task."+t.ID+"."+strconv.Itoa(i+1), q.Outcome, strings.Fields(q.Answer)...))
		}
	}
	tried := 0
	for place, each := range slices.Concat(all, written(work.Written)) {
		prefix := "interactions." + strconv.Itoa(place) + "."
		elements = append(elements, Element{prefix + "id", each.id})
		if each.result != "" {
			elements = append(elements, Element{prefix + "type", "fill-in"}, Element{prefix + "student_response", each.response}, Element{prefix + "result", each.result})
			tried = len(elements)
		}
	}
	return elements[:tried]
}

// marked gives as its response the outcome, and then the first wrong answer and its kind: "later 16 minus".
func marked(id string, outcome handin.Outcome, wrong ...string) interaction {
	result := "wrong"
	switch outcome {
	case handin.NotReached:
		return interaction{id: id}
	case handin.FirstTry:
		result = "correct"
	}
	return interaction{id, strings.Join(append([]string{outcome.String()}, wrong...), " "), result}
}

func firstWrong(q handin.Question) (words []string) {
	if q.Number != nil {
		words = append(words, strconv.FormatFloat(*q.Number, 'g', 15, 64))
	}
	if q.Mistake != "" && q.Mistake != handin.OtherMistake {
		words = append(words, q.Mistake)
	}
	return words
}

// written returns the first piece of every answer, then the second of every answer, and so on, so that each piece has its own place.
func written(answers []handin.Written) (all []interaction) {
	pieces, most := make([][]string, len(answers)), 0
	for i, answer := range answers {
		pieces[i] = split(answer.Text)
		most = max(most, len(pieces[i]))
	}
	for piece := range max(most, 1) {
		for i, answer := range answers {
			each := interaction{id: "write." + answer.ID}
			if piece > 0 {
				each.id += "." + strconv.Itoa(piece+1)
			}
			if piece < len(pieces[i]) {
				each.response, each.result = pieces[i][piece], "neutral"
			}
			all = append(all, each)
		}
	}
	return all
}

// split returns a text on one line, in pieces that SCORM 1.2 has room for. All but the last end in an ellipsis.
func split(text string) (pieces []string) {
	const longest = 255 // in UTF-16, as a platform's script counts
	var piece []rune
	length := 0
	for _, r := range strings.Join(strings.Fields(text), " ") {
		length += utf16.RuneLen(r)
		if length >= longest {
			pieces, piece, length = append(pieces, string(piece)+"…"), nil, utf16.RuneLen(r)
		}
		piece = append(piece, r)
	}
	if len(piece) > 0 {
		pieces = append(pieces, string(piece))
	}
	return pieces
}
