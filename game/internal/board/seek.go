package board

import (
	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
)

// Reach returns the last move that a person may go to. Without Solve, the
// solver's route is out of reach.
func (b *Board) Reach() count.Count {
	g, may := b.Game, b.May()
	switch {
	case may.Solve && !may.Replay:
		return g.Total()
	case g.Made().Less(g.Head):
		return g.Head
	}
	return g.Made()
}

// Seek puts the playhead at a move, or at the end if that comes first.
func (b *Board) Seek(move count.Count) {
	b.MarkUsed()
	b.Change(func() { b.Game.Seek(move) })
}

// SeekWithinReach goes to a move or, if that is out of reach, as near as it may, and says so.
func (b *Board) SeekWithinReach(move count.Count) {
	reach := b.Reach()
	b.Seek(move.Min(reach))
	if reach.Less(move) {
		b.Say(locale.M("watch.past-the-end", reach))
	}
}

func (b *Board) seekTyped(typed string) {
	b.MarkUsed()
	switch move, whole := arithmetic.Whole(typed); {
	case whole:
		b.SeekWithinReach(move)
	case b.May().SeeMinimum:
		b.Refuse(locale.M("watch.range", b.Reach()))
	default:
		b.Refuse(locale.M("watch.no-such-move"))
	}
}

// SeekCounter goes to where the counter has a value, if the timeline holds it.
func (b *Board) SeekCounter(value uint64) {
	if move, found := b.Game.FindCounter(value, b.Reach()); found && b.Game.Puzzle.Patterns().Counter {
		b.Seek(move)
		return
	}
	b.MarkUsed()
	b.Rest()
	b.Say(locale.M("watch.no-such-count", value))
}

// togglePlay pauses, or plays on; from the end it starts again.
func (b *Board) togglePlay() {
	if b.owner.TakePlay != nil && b.owner.TakePlay() {
		return
	}
	b.MarkUsed()
	playing, reach := b.Playing, b.Reach()
	b.Rest()
	if playing {
		return
	}
	if b.Game.Head == reach {
		b.Seek(count.Count{})
	}
	b.PlayUntil(reach, 0)
}
