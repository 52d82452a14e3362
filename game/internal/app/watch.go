package app

import (
	"strconv"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// SliderSteps is the most positions that the timeline's slider has.
const SliderSteps = 1024

// applyWatch handles everything that only moves the playhead.
func (s *State) applyWatch(a Action) bool {
	b := s.Board()
	g, reach := b.Game, s.Reach()
	switch a.Name {
	case "play": // or pause
		playing := b.Playing
		b.rest()
		if !playing {
			if g.Head == reach {
				s.seek(b, count.Count{})
			}
			b.play(&reach)
		}
	case "first":
		s.seek(b, count.Count{})
	case "last":
		s.seek(b, reach)
	case "back":
		s.seek(b, g.Head.Minus(1))
	case "forward":
		s.seek(b, g.Head.Plus(1).Min(reach))
	case "scrub":
		steps := reach.Min(count.Of(SliderSteps))
		s.seek(b, reach.Share(count.Of(uint64(max(a.Int(), 0))).Min(steps), steps))
	case "seek":
		s.seekTyped(b, a.Value, reach)
	case "count":
		value, _ := strconv.ParseUint(a.Value, 10, 64)
		s.seekCounter(b, value, reach)
	case "bit":
		s.seekCounter(b, g.Counter()^1<<max(a.Int()-1, 0), reach)
	default:
		return false
	}
	return true
}

func (s *State) seek(b *Board, move count.Count) { s.change(b, func() { b.Game.Seek(move) }) }

func (s *State) seekTyped(b *Board, typed string, reach count.Count) {
	move, ok := locale.ParseWhole(typed)
	if ok {
		s.seek(b, move.Min(reach))
	}
	switch {
	case ok && !reach.Less(move):
	case ok:
		b.remark(locale.M("watch.past-the-end", reach))
	case s.Display().Hide.Has("minimum"):
		b.refuse(locale.M("watch.no-such-move"))
	default:
		b.refuse(locale.M("watch.range", reach))
	}
}

// seekCounter goes to where the binary counter has a value, if the timeline holds it.
func (s *State) seekCounter(b *Board, value uint64, reach count.Count) {
	if move, found := b.Game.FindCounter(value, reach); found && b.Game.Puzzle.Pegs() == solver.MinPegs {
		s.seek(b, move)
	} else {
		b.rest()
		b.remark(locale.M("watch.no-such-count", value))
	}
}

// play starts playback, with the first move due at once. It ends at stop, or
// at the end of the timeline if stop is nil.
func (b *Board) play(stop *count.Count) {
	b.Playing, b.stop, b.owed, b.Summary = true, stop, 1, b.Game.Head
}
