package rhythm

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/ui"
)

// A Mark is a beat, with what choosing it does.
type Mark struct {
	Disc   int
	Place  float64
	Number count.Count
	Choose func()
}

// Read returns the stretch of rhythm that some rows would show.
func Read(b *board.Board, most int, span uint64) (rows []int, marks []Mark, head count.Count, playhead, length float64) {
	r := drawing{Painter: b.Painter(&ui.Surface{}), view: &view{}}
	if b.ByCounter() {
		r.beats = r.counterBeats(most, span)
	} else {
		r.beats = r.timelineBeats(most, span)
	}
	for _, mark := range r.marks {
		r.offer(mark.number)
		marks = append(marks, Mark{mark.disc, mark.place, mark.number, r.Target.Choose})
	}
	return r.rows, marks, r.head, r.playhead, r.span
}
