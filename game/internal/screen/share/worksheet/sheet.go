package worksheet

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A Sheet is a worksheet or its answer key, for the page to lay out. Its text has locale's marks.
type Sheet struct {
	Lang   locale.Lang `json:"lang"`
	Title  string      `json:"title"`
	Intro  []string    `json:"intro"`
	Blocks []Block     `json:"blocks"`
}

// A Block is one question. On the worksheet, whatever the pupil supplies is empty.
type Block struct {
	Text   string `json:"text"`
	Answer string `json:"answer"`
	// Boards holds pairs of a diagram, written "PEGS POSITION GOAL", and its description.
	Boards [][]string `json:"boards"`
	Table  [][]string `json:"table"`
}

// New returns the worksheet for a seed, or its answer key.
func New(lang locale.Lang, title, seed string, key bool) Sheet {
	sheet := Sheet{Lang: lang, Title: title, Intro: []string{lang.T("worksheet.heading", seed), lang.T("worksheet.name"), lang.T("worksheet.rules")}}
	if key {
		sheet.Intro = []string{lang.T("worksheet.key-heading", seed)}
	}
	for _, q := range questions(seed) {
		block := Block{Text: lang.T("worksheet."+q.topic, q.args...)}
		if key {
			block.Answer = lang.T("worksheet."+q.topic+".answer", q.args...)
		}
		if q.board.Discs() > 0 {
			block.Boards = append(block.Boards, diagram(q.board, q.goal))
		}
		if q.drawn.Discs() > 0 {
			answer := []string{"3  0", lang.Plain("worksheet.empty-board")}
			if key {
				answer = diagram(q.drawn, 0)
			}
			block.Boards = append(block.Boards, answer)
		}
		for i, numbers := range q.table {
			row := []string{lang.T([]string{"setup.discs", "worksheet.moves"}[i])}
			for _, number := range numbers {
				row = append(row, "")
				if key || i == 0 {
					row[len(row)-1] = lang.Number(number)
				}
			}
			block.Table = append(block.Table, row)
		}
		sheet.Blocks = append(sheet.Blocks, block)
	}
	return sheet
}

func diagram(p solver.Position, goal int) []string {
	return []string{strings.Join([]string{strconv.Itoa(p.Pegs()), p.String(), strconv.Itoa(goal)}, " "), locale.Stacks(p)}
}
