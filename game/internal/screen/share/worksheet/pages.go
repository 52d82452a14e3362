package worksheet

import (
	"slices"

	"hanoi/game/internal/model/lesson"
)

// Heights are counted in ruled lines. A page is as much as fits on Letter, which is lower than A4.
const (
	pageHeight  = 30
	introHeight = 6
	textHeight  = 2
	boardHeight = 4
	writtenRoom = 6
)

func (q question) height() int {
	height := textHeight + len(q.table) + q.room
	if q.board.Discs() > 0 {
		height += boardHeight
	}
	if q.heading != "" || q.written != nil {
		height++
	}
	return height
}

// pack puts questions in order on pages of some height.
func pack(questions []question, height int) [][]question {
	pages, used := [][]question{nil}, introHeight
	for _, q := range questions {
		used += q.height()
		if used > height {
			pages, used = append(pages, nil), q.height()
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], q)
	}
	return pages
}

// spread uses the fewest pages, and fills them as evenly as it can. What is left of each becomes working room.
func spread(questions []question) [][]question {
	sheets, height := len(pack(questions, pageHeight)), pageHeight
	for len(pack(questions, height-1)) == sheets {
		height--
	}
	return pack(questions, height)
}

// general returns the first exercise of every lesson.
func general(seed string) (questions []question) {
	for _, id := range lesson.IDs {
		questions = append(questions, exercises(id, seed)[0])
	}
	return questions
}

// choose gives each lesson two exercises, and then one more in turn for as long as they fit on the same pages.
func choose(lessons []string, seed string) []question {
	all, taken := make([][]question, len(lessons)), make([][]question, len(lessons))
	for i, id := range lessons {
		all[i] = exercises(id, seed)
		all[i][0].heading = id
		taken[i] = all[i][:2]
	}
	// A second lesson gets the back of the paper.
	sheets := max(len(pack(slices.Concat(taken...), pageHeight)), min(len(lessons), 2))
	for added := true; added; {
		added = false
		for i, before := range taken {
			taken[i] = all[i][:min(len(before)+1, len(all[i]))]
			if len(pack(slices.Concat(taken...), pageHeight)) > sheets {
				taken[i] = before
			}
			added = added || len(taken[i]) > len(before)
		}
	}
	return slices.Concat(taken...)
}
