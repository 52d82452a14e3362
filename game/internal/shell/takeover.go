package shell

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
)

// TakeOver carries on from the board that the page shows while it downloads. Its
// moves are pairs of digits, such as "1213", and lifted is a peg or 0. It reports
// false, and changes nothing, unless the game in front is that tower, unplayed.
func (a *App) TakeOver(moves string, lifted int) bool {
	b := a.homeBoard()
	usual := game.PuzzleOf(settings.Default())
	isUnplayed := b.Game.Head.IsZero() && !b.Game.CanRedo() && !a.Link.Autoplay
	if a.isWaiting() || a.Board() != b || b.Game.Puzzle != usual || !isUnplayed {
		return false
	}
	a.Do(func() {
		for ; len(moves) > 2; moves = moves[2:] {
			_ = b.Game.Move(int(moves[0]-'0'), int(moves[1]-'0')) // the first board has the same rule
		}
		// Only the last goes through the hand, which tells the host page of a win.
		if len(moves) == 2 {
			b.Move(int(moves[0]-'0'), int(moves[1]-'0'))
		}
		// The pupil has already seen the discs fly.
		b.Rest()
		if lifted != 0 {
			b.Tap(lifted)
			b.Flight = board.Flight{}
		}
	})
	return true
}

// WarmedUp notes that the pupil has played that board although the game is another, and so needs no demo.
func (a *App) WarmedUp() { a.Do(a.homeBoard().StopDemo) }
