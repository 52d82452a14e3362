// Package worksheet makes the printed worksheet and its key from a seed, a
// choice of lessons and some written questions. docs/lessons.md says what goes on it.
package worksheet

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/steps"
	"hanoi/solver"
)

// A Sheet is a worksheet or its answer key, for the page to lay out. Its text has locale's marks.
type Sheet struct {
	Lang  locale.Lang `json:"lang"`
	Title string      `json:"title"`
	Intro []string    `json:"intro"`
	Pages [][]Block   `json:"pages"`
}

// A Block is one question. On the worksheet, whatever the pupil supplies is empty.
type Block struct {
	// Heading names the lesson whose exercises begin here, or the written question.
	Heading string `json:"heading"`
	Text    string `json:"text"`
	Answer  string `json:"answer"`
	// Weak holds the usual weak answers to a written question.
	Weak string `json:"weak"`
	// Boards holds pairs of a diagram, written "PEGS POSITION GOAL", and its description.
	Boards [][]string `json:"boards"`
	Table  [][]string `json:"table"`
	// Room is the number of ruled lines that the answer needs.
	Room int `json:"room"`
}

// New returns the worksheet for some lessons and written questions, or its answer key. With neither it is the general sheet.
func New(lang locale.Lang, title, seed string, lessons []string, key bool, written ...steps.Question) Sheet {
	sheet := Sheet{Lang: lang, Title: title, Intro: []string{lang.T("worksheet.heading", seed), lang.T("worksheet.name"), lang.T("worksheet.rules")}}
	if key {
		sheet.Intro = []string{lang.T("worksheet.key-heading", seed)}
	}
	questions := choose(lessons, seed)
	for _, w := range written {
		questions = append(questions, question{written: &w, room: writtenRoom})
	}
	if len(questions) == 0 {
		questions = general(seed)
	}
	for _, page := range spread(questions) {
		var blocks []Block
		for _, q := range page {
			blocks = append(blocks, q.block(lang, key))
		}
		sheet.Pages = append(sheet.Pages, blocks)
	}
	return sheet
}

func (q question) block(lang locale.Lang, key bool) Block {
	if w := q.written; w != nil {
		block := Block{Heading: lang.Say(w.Title), Text: lang.Say(w.Text), Room: q.room}
		if key && !w.Model.IsZero() {
			block.Answer, block.Weak = lang.Say(w.Model), lang.T("share.weak", w.Weak)
		}
		return block
	}
	block := Block{Text: lang.T("worksheet."+q.topic, q.args...), Room: q.room}
	if q.heading != "" {
		block.Heading = lang.T("lesson." + q.heading + ".title")
	}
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
	for i, r := range q.table {
		cells := []string{lang.T("worksheet.row." + r.head)}
		for _, cell := range r.cells {
			if !key && i > 0 {
				cell = ""
			}
			cells = append(cells, lang.T("lessons.cell", cell))
		}
		block.Table = append(block.Table, cells)
	}
	return block
}

func diagram(p solver.Position, goal int) []string {
	return []string{strings.Join([]string{strconv.Itoa(p.Pegs()), p.String(), strconv.Itoa(goal)}, " "), locale.Stacks(p)}
}
