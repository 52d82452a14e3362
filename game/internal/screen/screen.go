// Package screen is the interface of the features behind the entries of the menu.
package screen

import (
	"encoding/json"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/handin"
)

// A Screen is a feature that fills the window under the header.
type Screen interface {
	feature.Feature
	// Enter is called when the screen comes to the front, at launch too.
	Enter()
	// Board returns the screen's board, or nil while it has none. The shell gives
	// it time and work, and the views show it.
	Board() *board.Board
	// Score marks the activity that a link to this screen sets, if it sets any.
	Score() (score Score, marked bool)
}

// A Parted screen has pages within it, which the browser's Back button goes through.
type Parted interface {
	// Part returns the page on show. Its ID is empty for the screen's first page.
	Part() (id, title string)
	// OpenPart shows a page, if it is on offer.
	OpenPart(id string)
}

// A Gatherer is a screen that keeps several games, and takes in those played elsewhere one by one.
type Gatherer interface {
	// Gather takes the newer games of a checked save, and reports whether it has any that are
	// newer than the save's. Without catchUp, a game that has begun here stays as it is.
	Gather(saved json.RawMessage, catchUp bool) (ahead bool)
}

// A Worked screen has work that a pupil can hand in.
type Worked interface {
	// AddWork adds the screen's share. With set, that is all that the link
	// lists, begun or not; without, only what has been begun.
	AddWork(work *handin.Work, set bool)
}

// A Score is what a learning platform is told of an activity.
type Score struct {
	Percent float64
	Done    bool
}

// Defaults is for a screen to embed, so that it writes only the methods that it needs.
type Defaults struct{ feature.Defaults }

func (Defaults) Enter()               {}
func (Defaults) Board() *board.Board  { return nil }
func (Defaults) Score() (Score, bool) { return Score{}, false }
