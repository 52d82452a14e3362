package board

import (
	"math"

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
)

// Playback is the playhead moving by itself.
type Playback struct {
	Playing bool
	// Driven means that the owner moves the playhead, with DriveTo. To the views it is playback like any other.
	Driven bool
	// Summary is the move last reported to a screen reader.
	Summary count.Count

	// movesDue is how many moves, or what part of one, time has paid for.
	movesDue float64
	// stop, if set, ends playback before the end of the timeline.
	stop                    *count.Count
	sinceStep, sinceSummary float64
	// stirredFor is how many more seconds each disc stays in the haze, on more than three pegs.
	stirredFor [solver.MaxDiscs + 1]float64
}

// Play starts playback to the end of the timeline, with the first move due at once.
func (b *Board) Play() { b.Playback = Playback{Playing: true, Summary: b.Game.Head, movesDue: 1} }

// Autoplay is Play for a board that nobody has touched, which first rests for as long as a move.
func (b *Board) Autoplay() { b.Playback = Playback{Playing: true} }

// PlayUntil starts playback that ends at a move, after a pause as long as some moves.
func (b *Board) PlayUntil(stop count.Count, pause float64) {
	b.Play()
	b.stop, b.movesDue = &stop, 1-pause
}

// Drive says whether the owner is moving the playhead just now.
func (b *Board) Drive(moving bool) { b.Playing, b.Driven = moving, true }

// DriveTo moves the playhead for the owner, unless so soon after the last step it would flash.
func (b *Board) DriveTo(move count.Count) {
	if move == b.Game.Head || b.env.Ticking && b.stepWouldFlash() {
		return
	}
	before := b.Game.Position
	b.Game.Open(move)
	b.stepped(before)
}

// Busy reports whether time would change anything.
func (b *Board) Busy() bool {
	return b.Playing || b.Flight.Active() || b.confettiLeft > 0 || b.demoMoves()
}

// Advance passes time.
func (b *Board) Advance(seconds float64) {
	b.animate(seconds)
	b.advanceDemo(seconds)
	if !b.Playing {
		return
	}
	b.calm(seconds)
	b.sinceStep += seconds
	b.sinceSummary += seconds
	if b.Driven {
		return
	}
	b.movesDue += b.Display().Speed / 1000 * math.Round(seconds*1000)
	if b.movesDue >= 1 && !b.stepWouldFlash() {
		b.playMovesDue()
	}
}

func (b *Board) playMovesDue() {
	// Only the step's size is a float; the count it is added to stays exact.
	g, moves := b.Game, math.Floor(b.movesDue)
	b.movesDue -= moves
	before, end := g.Position, g.Total()
	if b.stop != nil {
		end = end.Min(*b.stop)
	}
	g.Seek(g.Head.Add(count.Of(uint64(moves))).Min(end))
	b.stepped(before)
	b.Say(locale.Msg{})
	if b.sinceSummary >= summaryInterval {
		b.Summary, b.sinceSummary = g.Head, 0
	}
	b.Playing = g.Head != end
}

// stepped shows a step of playback.
func (b *Board) stepped(before solver.Position) {
	flightTime := 0.0
	if speed := b.Display().Speed; speed <= AnimatedSpeed {
		flightTime = min(0.85/speed, 1.8)
	}
	b.sinceStep = 0
	b.stir(before)
	b.arrive(before, Flight{}, flightTime)
	b.env.Touch()
}

func (b *Board) stepWouldFlash() bool {
	return b.Display().Speed > AnimatedSpeed && b.env.Device.ReducedMotion && b.sinceStep < 1.0/flashRate
}

// Racing reports whether playback is too fast to show each move.
func (b *Board) Racing() bool { return b.Playing && b.Display().Speed > AnimatedSpeed }
