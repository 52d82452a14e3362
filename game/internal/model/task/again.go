package task

import (
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/trace"
)

// betterAttempt returns the attempt to make in place of one that has misunderstood the program, or nil.
func (m *Marking) betterAttempt() *Attempt {
	again := m.Attempt
	if best := m.bestSignature(); best > 0 {
		again.found = &m.probed[best]
		return &again
	}
	again.expectedDiscs = m.discsExpected()
	if again.expectedDiscs > 0 {
		return &again
	}
	return nil
}

// bestSignature returns the index of the likeliest of the signatures that carry the most of probeTowers, in order.
func (m *Marking) bestSignature() (best int) {
	most := 1 // which may be luck
	for i := range m.probed {
		probes, carried := m.probes[min(i*len(m.probeTowers), len(m.probes)):], 0
		for carried < min(len(probes), len(m.probeTowers)) && carries(probes[carried], m.probeTowers[carried].puzzle(m.Task)) {
			carried++
		}
		// In print, a letter cannot be taken for a disc's number.
		isClearer := m.readings != nil && m.probed[i].lettered && !m.probed[best].lettered
		if carried > most || carried == most && most > 1 && isClearer {
			best, most = i, carried
		}
	}
	return best
}

func carries(t *trace.Trial, puzzle game.Puzzle) bool {
	position := puzzle.Start
	for _, move := range t.Moves {
		var err error
		position, err = puzzle.Move(position, pegOf(move.From), pegOf(move.To))
		if err != nil {
			return false
		}
	}
	return puzzle.SolvedAt(position) && t.Ending.Kind == ""
}

// discsExpected is for a free program that looks at the board where nothing has set its height, such as
// a loop that is called for 5 discs. It returns the height that its function was called for, or 0.
func (m *Marking) discsExpected() int {
	if m.Task != Free || m.own == nil || !m.seesSample() {
		return 0
	}
	s := towerSignatures(m.outline)[0]
	for _, call := range m.own.Calls {
		if n, _ := call.Number(s.place(discsRole)); call.Name == s.Name && n > 0 && n != sampleDiscs && n <= m.Reading.Rule.MaxDiscs() {
			return n
		} else if call.Name == s.Name {
			break
		}
	}
	return 0
}

// seesSample reports whether the program looks at a board whose height nobody has chosen.
func (m *Marking) seesSample() bool {
	return m.lineCalling(boardNames) > 0 && m.linkDiscs() == 0 && m.askedDiscs() == 0 && m.expectedDiscs == 0
}
