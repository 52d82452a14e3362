package app

import (
	"math"
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

const (
	// AnimatedSpeed is the fastest, in moves per second, at which each move is shown.
	AnimatedSpeed = 16
	// flashRate is the most times a second that any part of the picture may
	// change back and forth, by WCAG 2.3.1.
	flashRate = 3
	// summaryInterval is the seconds between reports to a screen reader during playback.
	summaryInterval = 5
	// longestTick keeps a game from racing on after its tab was hidden.
	longestTick = 0.5
)

// Busy reports whether time would change anything. A host sends "tick" actions,
// with the time in milliseconds since 1970, only while it does.
func (s *State) Busy() bool {
	b := s.Board()
	return b.Playing || b.Flight.Move.Disc != 0 || b.Party > 0 || s.screen().busy(s)
}

func (s *State) tick(a Action) {
	now, _ := strconv.ParseInt(a.Value, 10, 64)
	seconds := 0.0
	if s.ticking {
		seconds = min(max(float64(now-s.Now)/1000, 0), longestTick)
	}
	s.Now = now
	b, revision := s.Board(), s.Revision
	if b.Flight.Move.Disc != 0 || b.Party > 0 {
		b.Party = max(b.Party-seconds, 0)
		if b.Flight.elapsed += seconds; b.Flight.elapsed >= b.Flight.duration {
			b.Flight = Flight{}
		}
		s.Picture++
	}
	if b.Playing {
		s.advance(b, seconds)
	}
	s.screen().tick(s, seconds)
	if s.Revision != revision {
		s.finish()
	}
	s.ticking = s.Busy()
}

// Racing reports whether playback is too fast to show each move.
func (s *State) Racing() bool { return s.Board().Playing && s.Display().Speed > AnimatedSpeed }

// Blurred returns how many of the smallest discs move too often to be shown
// without flashing. Views draw those as a steady blur.
func (s *State) Blurred() int {
	if !s.Racing() || s.racesInJumps() {
		return 0
	}
	return min(int(math.Ceil(math.Log2(s.Display().Speed/flashRate))), s.Board().Game.Puzzle.Discs())
}

// racesInJumps reports whether fast playback avoids flashing by changing the
// picture less often, since a blur needs a canvas and the periods of three pegs.
func (s *State) racesInJumps() bool {
	return s.Device.ReducedMotion || s.Device.NoCanvas || s.Board().Game.Puzzle.Pegs() > solver.MinPegs
}

func (s *State) advance(b *Board, seconds float64) {
	g, speed := b.Game, s.Display().Speed
	b.owed += speed / 1000 * math.Round(seconds*1000)
	b.sinceStep += seconds
	b.sinceSummary += seconds
	if b.owed < 1 || speed > AnimatedSpeed && s.racesInJumps() && b.sinceStep < 1.0/flashRate {
		return
	}
	// Only the step's size is a float; the count it is added to stays exact.
	moves := math.Floor(b.owed)
	b.owed, b.sinceStep = b.owed-moves, 0
	end := g.Total()
	if b.stop != nil {
		end = end.Min(*b.stop)
	}
	before, flightTime := g.Position, min(0.85/speed, 1.8)
	g.Seek(g.Head.Add(count.Of(uint64(moves))).Min(end))
	if speed > AnimatedSpeed {
		flightTime = 0
	}
	s.arrive(b, before, Flight{}, flightTime)
	b.remark(locale.Msg{})
	if b.sinceSummary >= summaryInterval {
		b.Summary, b.sinceSummary = g.Head, 0
	}
	b.Playing = g.Head != end
	s.Revision++
}
