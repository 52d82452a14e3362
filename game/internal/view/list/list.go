// Package list is the view of the moves, one to a row. Row k is move k, and row 0 the start.
package list

import (
	"math"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// The ways to write a move, named as the command line does.
const (
	letters   = "letters"
	sentences = "sentences"
	stacks    = "stacks"
)

const (
	// exportLimit is the most moves that are copied or saved at once.
	exportLimit = 10_000
	// pageRows is the number of rows in a page of the list's text.
	pageRows = 8
	// longestShortNumber is the largest row number that shares a line with its move.
	longestShortNumber = 9_999_999
)

type view struct {
	board.BaseView
	format string
	// row is kept in sight, and past is the share of a row scrolled beyond it.
	row  count.Count
	past float64

	playhead board.Place
}

// New returns the view.
func New(base board.BaseView) board.View { return &view{BaseView: base, format: letters} }

// Changed brings the playhead into sight whenever it moves.
func (v *view) Changed() {
	if now := v.Board().Place(); now != v.playhead {
		v.playhead, v.row, v.past = now, now.Head, 0
	}
}

// lastRow returns the list's last row. With the minimum hidden, it has no future.
func lastRow(b *board.Board) count.Count {
	if may := b.May(); !may.SeeMinimum && !may.Replay {
		return b.Game.Head.Add(b.Game.Made().Sub(b.Game.Head))
	}
	return b.Reach()
}

// A rowLayout is the shape of every row.
type rowLayout struct {
	height      float64 // in pixels
	lines       int     // that its move may take
	numberAbove bool    // its number has a line of its own
}

func (v *view) layout(b *board.Board) rowLayout {
	l := rowLayout{lines: 1, numberAbove: count.Of(longestShortNumber).Less(lastRow(b))}
	switch z := b.Game.Puzzle; v.format {
	case sentences:
		l.lines = 2
	case stacks:
		l.lines += min(z.Discs()/9, 1)
		if z.Pegs() == solver.MinPegs || z.Start.TowerPeg() == 0 { // otherwise the discs stay in a few runs
			l.lines += z.Discs() / 27
		}
	}
	l.height = float64(16 + 16*l.lines)
	if l.numberAbove {
		l.height += 12
	}
	return l
}

// rowText writes a row's move, or the position after it, in the chosen format.
func (v *view) rowText(m solver.Move, after solver.Position) string {
	notation := v.Board().Game.Notation()
	switch {
	case v.format == stacks:
		return notation.Stacks(after)
	case m.Disc == 0:
		return v.Env.T("list.start")
	case v.format == sentences:
		return v.Env.Lang.Say(notation.Sentence(m))
	}
	return notation.Move(m)
}

// showRow scrolls to a row and a share of the next, or to the end.
func (v *view) showRow(row count.Count, past float64) {
	v.row, v.past = row, past
	if last := lastRow(v.Board()); !row.Less(last) {
		v.row, v.past = last, 0
	}
}

// scrollTo scrolls to a number of rows from the one in sight.
func (v *view) scrollTo(rows float64) {
	whole := math.Floor(rows)
	switch {
	case whole >= 0:
		v.showRow(v.row.Plus(uint64(whole)), rows-whole)
	case v.row.Less(count.Of(uint64(-whole))):
		v.showRow(count.Count{}, 0)
	default:
		v.showRow(v.row.Minus(uint64(-whole)), rows-whole)
	}
}

func (v *view) find(typed string) {
	row, whole := arithmetic.Whole(typed)
	if !whole {
		row = v.row
	}
	v.showRow(row, 0)
	if last := lastRow(v.Board()); !whole || last.Less(row) {
		v.Env.Mention("list", locale.M("watch.range", last))
	}
}

func rowID(k count.Count) string { return "row:" + k.String() }

// goTo moves the playhead to a row, which stays under the finger.
func (v *view) goTo(k count.Count) {
	b := v.Board()
	b.Seek(k)
	v.playhead = b.Place()
}

// export hands over the moves, one to a line: all of them or, of too many, those
// that begin with the row in sight. The message done says what became of them.
func (v *view) export(handOver func(text string, done func()), done string) {
	b := v.Board()
	all := lastRow(b)
	last := v.row.Minus(1).Plus(exportLimit).Min(all)
	first := last.Minus(exportLimit).Plus(1)
	var text []byte
	for k := first; !last.Less(k); k = k.Plus(1) {
		text = append(append(text, locale.Strip(v.rowText(b.Game.At(k)))...), '\n')
	}
	notice := []locale.Msg{locale.M(done, first, last)}
	if count.Of(exportLimit).Less(all) {
		notice = append(notice, locale.M("list.limit", exportLimit), locale.M("list.more"))
	}
	handOver(string(text), func() { v.Env.Mention("list", notice...) })
}
