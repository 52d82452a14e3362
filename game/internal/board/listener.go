package board

import (
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

const (
	// noteRate is the most notes a second that an ear follows as a rhythm.
	noteRate = 8
	// leastNoteGap, in milliseconds, thins out playback that has no fixed periods.
	leastNoteGap = 90
)

// A Listener turns what happens on the board in front into sound. It compares
// one moment with the last, so no screen has to report its moves.
type Listener struct {
	last moment
	// notedAt is the time of playback's last note.
	notedAt int64
}

// A moment is what can be heard of a board.
type moment struct {
	game         *game.Game
	round        int
	position     solver.Position
	remark       Remark
	bounce       int
	playing, won bool
}

// Hear returns the sound of whatever has changed since it was last called. The board may be nil.
func (l *Listener) Hear(b *Board) (tones []tone.Tone) {
	before := l.last
	l.last = moment{}
	if b == nil {
		return nil
	}
	g := b.Game
	now := moment{g, g.Round(), g.Position, b.Remark, b.Flight.Bounce, b.Playing, b.Won()}
	l.last = now
	move, single := game.Shift(before.position, now.position)
	// A lesson answers a move with a game of its own, which ends on that move.
	if (now.game != before.game || now.round != before.round) && (!single || move != g.Last) {
		return nil
	}
	if now.remark.Refusal && !b.SameRemark(before.remark) || now.bounce != 0 && before.bounce == 0 {
		return tone.Refusal()
	}
	switch {
	case before.playing || now.playing:
		tones = l.playbackNote(b, largestMoved(before.position, now.position))
	case single:
		tones = []tone.Tone{tone.Note(move.Disc)}
	}
	if now.won && !before.won {
		tones = append(tones, tone.Win()...)
	}
	return tones
}

// playbackNote leaves out the discs that move too often to be told apart. The rest keep the same rhythm.
func (l *Listener) playbackNote(b *Board, disc int) []tone.Tone {
	silent := b.Game.Puzzle.DiscsFasterThan(noteRate, b.Display().Speed)
	if disc <= silent || b.Racing() && b.env.Now-l.notedAt < leastNoteGap {
		return nil
	}
	l.notedAt = b.env.Now
	// In a tower with more discs than the scale has notes, the silent ones pass theirs on.
	passedOn := min(silent, max(b.Game.Puzzle.Discs()-tone.Steps, 0))
	return []tone.Tone{tone.Note(disc - passedOn)}
}

// largestMoved returns the largest disc that has changed peg, or 0.
func largestMoved(before, after solver.Position) int {
	disc := min(before.Discs(), after.Discs())
	for disc > 0 && before.Peg(disc) == after.Peg(disc) {
		disc--
	}
	return disc
}
