// Package screen is the interface of the features behind the entries of the menu.
package screen

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
)

// A Screen is a feature that fills the window under the header.
type Screen interface {
	feature.Feature
	// Enter is called when the screen comes to the front, at launch too.
	Enter()
	// Board returns the screen's board, or nil while it has none. The shell gives
	// it time and work, and the views show it.
	Board() *board.Board
	// Dialog returns the screen's own dialog that Env.Dialog names, or nil.
	Dialog() *ui.Node
	// Parts returns all that the screen keeps for a pupil. It is called once, before anything has been done.
	Parts() []save.Part
	// Refresh reads any record of the screen's own while it is in front, and reports whether that had changed.
	Refresh() bool
}

// A Paged screen has pages within it, which the browser's Back button goes through.
type Paged interface {
	// Page returns the page on show. Its ID is empty for the screen's first page.
	Page() (id, title string)
	// OpenPage shows a page, if it is on offer.
	OpenPage(id string)
}

// A Markable screen has work that a pupil can hand in.
type Markable interface {
	// AddWork adds the screen's share. With set, that is all that the link
	// lists, begun or not; without, only what has been begun.
	AddWork(work *handin.Work, set bool)
}

// A Witness can show what a pupil found at one of its steps, beside a written answer.
type Witness interface {
	// Evidence returns a column without an Area, or nil if the step has given nothing.
	Evidence(id string) *ui.Node
}

// A FreeScreen lets a pupil do other things than the one that is marked, and so says which that is.
type FreeScreen interface {
	Task() locale.Msg
	// OnTask reports whether what is on screen can still earn the mark.
	OnTask() bool
	ReturnToTask()
}

// A Presenter has a layout for the front of a class, which takes two of the shell's controls.
type Presenter interface {
	Presentation(sound, leave *ui.Node) *ui.Node
}

// A Painted screen has no board, and yet may show discs in the two colours of the colour trick.
type Painted interface {
	// FirstPair is the Document's.
	FirstPair() int
}

// A Poser can put one of its steps to a class.
type Poser interface {
	Presenter
	Pose(step int)
}

// A FileOpener takes files that are not saves.
type FileOpener interface {
	// OpenFile is called once the screen is in front. wasInFront says whether it was before.
	OpenFile(name string, content []byte, wasInFront bool)
	// TakesManyFiles reports whether it takes every file that comes while it is in front, and no others.
	TakesManyFiles() bool
}

// A Runner has the page run programs.
type Runner interface {
	// Ran takes the trace of the run that the effect "run" asked for under an id.
	Ran(id, trace string)
}

// Defaults is for a screen to embed, so that it writes only the methods that it needs.
type Defaults struct{ feature.Defaults }

func (Defaults) Enter()              {}
func (Defaults) Board() *board.Board { return nil }
func (Defaults) Dialog() *ui.Node    { return nil }
func (Defaults) Parts() []save.Part  { return nil }
func (Defaults) Refresh() bool       { return false }
