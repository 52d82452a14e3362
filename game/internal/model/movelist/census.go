package movelist

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// A census gathers what a list shows of its number of discs.
type census struct {
	numbering
	stated, statedLine int
	statedRank         int
	pegs               int  // stated
	largest            int  // disc named
	away, mostAway     int  // discs off the starting peg
	commentary         bool // the only counts change as the moves go: "2 discs left"
	begun              bool
}

// A numbering says which disc a label means: first + label × step.
type numbering struct {
	order       string
	first, step int
	lettered    bool
}

func chooseNumbering(options Options, moves []*statement) numbering {
	n := numbering{order: options.DiscOrder, step: 1, lettered: true}
	highest, labels := 0, 0
	for _, s := range moves {
		if s.disc < 0 {
			continue
		}
		label := s.values[s.disc]
		// From a whole tower, the first disc to move is the smallest.
		if n.order == "" && label.meaning == (meaning{number, 0}) && (labels == 0 || options.Start != "") {
			n.order = FromZero
		}
		if labels++; label.class == number || label.class == letter {
			highest, n.lettered = max(highest, int(label.n)), label.class == letter
		}
	}
	switch n.order {
	case FromZero:
		n.first = 1
	case LargestFirst:
		n.first, n.step = highest+1, -1
	}
	return n
}

// noSuchDisc is a label outside any tower.
const noSuchDisc = solver.MaxDiscs + 1

// discNamed returns the disc that a move names, or 0 if it names none.
func (n numbering) discNamed(s *statement) int {
	if s.disc < 0 || n.order == IgnoreDiscs && s.from >= 0 {
		return 0
	}
	label := s.values[s.disc]
	if label.class != number && label.class != letter {
		return 0
	}
	if disc := n.first + int(label.n)*n.step; disc >= 1 && disc <= solver.MaxDiscs {
		return disc
	}
	return noSuchDisc
}

// label names a disc as the list would.
func (n numbering) label(disc, discs int) string {
	label := (disc - n.first) * n.step
	if n.lettered {
		return locale.DiscLabel(label, discs)
	}
	return strconv.Itoa(label)
}

// note records a stated count. The last answer to a prompt beats the largest
// count in a title or a call, which beats one that comes after the first move.
func (c *census) note(s *statement, isMove bool) {
	if c.pegs == 0 {
		c.pegs = s.pegs
	}
	// After a prompt that nobody answered on screen, the number is the move's own.
	ownNumber := isMove && s.has(isAnswer) && s.has(afterPrompt|inSeries) && s.width > 0 && s.values[0].meaning == meaning{number, int32(s.discs)} && s.values[0].gap&gapColon != 0
	if s.discs > 0 && s.form != board && !ownNumber {
		rank := 1
		if !c.begun {
			if rank = 2; s.has(isAnswer) {
				rank = 3
			}
		}
		c.commentary = c.commentary || rank == 1 && c.statedRank == 1 && s.discs != c.stated
		if rank > c.statedRank || rank == c.statedRank && (rank == 3 || s.discs > c.stated) {
			c.stated, c.statedLine, c.statedRank = s.discs, s.line, rank
		}
	}
	c.begun = c.begun || isMove
}

func (c *census) count(m solver.Move, start int) {
	if m.Disc != noSuchDisc {
		c.largest = max(c.largest, m.Disc)
	}
	if m.From == start && m.To != start {
		c.away++
	} else if m.To == start && m.From != start {
		c.away = max(c.away-1, 0)
	}
	c.mostAway = max(c.mostAway, c.away)
}

// discs returns the number of discs and how it is known.
func (c *census) discs(moves int64) (int, locale.Msg) {
	isTotal := c.statedRank == 1 && int64(c.stated) == moves // "moved 7 discs"
	switch {
	case c.stated > 0 && !c.commentary && !isTotal:
		return c.stated, locale.M("judge.discs.stated", c.stated, c.statedLine)
	case c.largest > 0:
		return c.largest, locale.M("judge.discs.named", c.largest)
	}
	discs := min(max(c.mostAway, 1), solver.MaxDiscs)
	return discs, locale.M("judge.discs.moved", discs)
}

// skipped remembers the first lines that were not moves.
type skipped struct {
	first []Line
	count int
	last  int
}

func (s *skipped) add(line int, text []byte) {
	const remembered = 20
	if line == s.last {
		return
	}
	s.last = line
	at := len(s.first)
	for at > 0 && s.first[at-1].Number > line {
		at--
	}
	if at > 0 && s.first[at-1].Number == line {
		return
	}
	if s.count++; at < remembered {
		if len(s.first) < remembered {
			s.first = append(s.first, Line{})
		}
		copy(s.first[at+1:], s.first[at:])
		s.first[at] = Line{line, excerpt(text, longestQuote)}
	}
}

// note lists the lines as "1–3, 7".
func (s *skipped) note() locale.Msg {
	var ranges []string
	for i, line := range s.first {
		number := strconv.Itoa(line.Number)
		if i > 0 && s.first[i-1].Number == line.Number-1 {
			start, _, _ := strings.Cut(ranges[len(ranges)-1], "–")
			ranges[len(ranges)-1] = start + "–" + number
		} else {
			ranges = append(ranges, number)
		}
	}
	list := strings.Join(ranges, ", ")
	if s.count > len(s.first) {
		list += "…"
	}
	return locale.M("judge.skipped", s.count, list)
}
