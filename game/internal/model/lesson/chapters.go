package lesson

import (
	"slices"

	"hanoi/game/internal/kit/locale"
)

// chapters holds the predictions that end each chapter of "Why it works". They are
// marked as lessons are, so no chapter may have a lesson's id.
var chapters = []taught{
	{"halves", 13, halvesPredictions},
	{"counting", 13, countingPredictions},
	{"same", 13, samePredictions},
	{"beat", 13, beatPredictions},
	{"round", 13, roundPredictions},
}

// Chapters names them in order. Each has the messages that a lesson has.
var Chapters = idsOf(chapters)

// KindOf returns the setting that lists an id: "chapter" or "lesson".
func KindOf(id string) string {
	if slices.Contains(Chapters, id) {
		return "chapter"
	}
	return "lesson"
}

// chapterTower puts a tower on the pegs that the chapters' pictures use, and returns its fewest moves.
func (s *script) chapterTower(discs int) int64 {
	s.from, s.spare, s.to = 1, 2, 3
	s.tower(discs)
	return int64(s.route.Len())
}

func halvesPredictions(s *script) {
	discs := s.Between(7, 10)
	half := minimum(discs-1, 3)
	s.number("taller", s.chapterTower(discs), discs-1, half)
	s.slip("no-disc", 2*half)
	s.slip("once", half+1)

	s.chapterTower(s.Between(11, 20))
	if s.puzzle.Discs()%2 == 0 {
		s.ask(Choice, "shortcut", s.puzzle.Discs()-1)
		s.shuffle("must", "tried", "maybe")
	} else {
		s.ask(Choice, "biggest", s.puzzle.Discs()-1)
		s.ID = "shortcut"
		s.shuffle("straight", "twice", "taller")
	}
}

func countingPredictions(s *script) {
	s.chapterTower(6)
	bit := s.Between(3, 4)
	m := s.moveOf(bit)
	s.number("plus-one", asDecimal([]byte(s.bits(m))), s.bits(m-1), bit-1)
	s.slip("left-on", asDecimal([]byte(s.bits((m-1)|m))))
	s.binary, s.args[0] = true, s.bits(m)
	s.plays(m-1, m)

	bits := s.Between(6, 8)
	half := s.chapterTower(bits - 1)
	shorter := s.bits(int(half))
	whole := s.chapterTower(bits)
	s.number("longer", whole, shorter, half, s.bits(int(whole)))
	s.slip("no-carry", 2*half)
	s.slip("once", half+1)
}

func samePredictions(s *script) {
	s.chapterTower(8)
	m := s.moveOf(s.Between(3, 5))
	s.whichDisc("mover", m, s.bits(m-1))
	s.plays(m-1, m)

	s.chapterTower(s.Between(30, 64))
	if s.puzzle.Discs()%2 == 0 {
		s.ask(Choice, "sure")
		s.shuffle("recipe", "checked", "length")
	} else {
		s.ask(Choice, "other-start")
		s.ID = "sure"
		s.shuffle("copied", "recipe", "fades")
	}
}

func beatPredictions(s *script) {
	s.chapterTower(8)
	disc := s.Between(5, 7)
	first := s.turn(disc, 1)
	gap := s.turn(disc, 2) - first
	s.number("gap", gap, s.label(disc), disc, first)
	s.slip("flips", first)
	s.slip("adds-two", int64(2*disc))

	disc = s.Between(3, 4)
	turn := s.Between(4, 6)
	first = s.turn(disc, 1)
	gap = s.turn(disc, 2) - first
	s.number("later-turn", s.turn(disc, turn), s.label(disc), turn, first, gap, turn-1)
	s.slip("from-zero", gap*int64(turn))
	s.slip("one-more", s.turn(disc, turn+1))
}

func roundPredictions(s *script) {
	s.chapterTower(s.Between(6, 9))
	s.ask(Choice, "opening", s.puzzle.Discs()-1)
	s.offer(s.move(1).To-s.spare, s.says("peg", s.spare), s.says("peg", s.to))

	s.chapterTower(9)
	disc := s.Between(3, 4)
	s.ask(Choice, "lands", s.label(disc))
	// Of the larger discs, those an odd number away have the other colour.
	right := s.Between(0, 2)
	larger := slices.Insert([]int{disc + 2, disc + 4}, right, disc+1+2*right)
	options := []locale.Msg{s.chip(disc - 1)}
	for _, other := range larger {
		options = append(options, s.chip(other))
	}
	s.offer(1+right, options...)
	s.slip("smaller", 0)
	s.slip("alike", 1, 2, 3)
}
