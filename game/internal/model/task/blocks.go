package task

import (
	"slices"

	"hanoi/game/internal/kit/locale"
)

// The tasks that are done with blocks. docs/blocks.md describes them, and the letters that stand for blocks.
const (
	BlocksTwo    = "blocks-two"
	BlocksThree  = "blocks-three"
	BlocksTricks = "blocks-tricks"
)

// blockTasks has the blocks that each starts with, and those that it offers.
var blockTasks = map[string]struct{ skeleton, palette string }{
	BlocksTwo:    {"Sm12", "m12"},
	BlocksThree:  {"D S", "w12 m13 c13"},
	BlocksTricks: {"T", "s1 o u i e n f p1"},
}

// UsesBlocks reports whether a task is done with blocks.
func UsesBlocks(id string) bool { return blockTasks[id].palette != "" }

// IsTyped reports whether a task is done in the editor of text, and so can take a file.
func IsTyped(id string) bool { return id != Order && !UsesBlocks(id) }

// Palette returns the blocks that a task offers.
func Palette(id string) string { return blockTasks[id].palette }

// Python returns the program that a task's saved code stands for. It is what is run, and handed in.
func Python(id, code string, lang locale.Lang) string {
	if UsesBlocks(id) {
		return ReadBlocks(id, code, lang).Python
	}
	return code
}

// Editors names the downloads that some tasks need, Python among them: see web/internal/page/editor.go.
func Editors(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, "python")
		if UsesBlocks(id) {
			names = append(names, "blocks")
		} else {
			names = append(names, "editor")
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// solveNames are those of the function that the blocks of BlocksTricks become.
var solveNames = []string{"solve", "resolver"}

// Those of its two moves, in each language.
var (
	moveSmallestNames = []string{"move_smallest", "mover_menor"}
	otherMoveNames    = []string{"other_move", "otro_movimiento"}
)

const tricks = `
def discs():
    return height(1) + height(2) + height(3)

def at_flag():
    return height(3) == discs()

def move_smallest(way):
    peg = 1 if top(1) == 1 else 2 if top(2) == 1 else 3
    move(peg, (peg if way == "right" or way == "derecha" else peg + 1) % 3 + 1)

def other_move():
    a, b = (2, 3) if top(1) == 1 else (1, 3) if top(2) == 1 else (1, 2)
    if top(a) == top(b):
        raise ValueError
    if top(a) and (top(a) < top(b) or not top(b)):
        move(a, b)
    else:
        move(b, a)

discos, en_la_bandera, mover_menor, otro_movimiento = discs, at_flag, move_smallest, other_move
`

// roomForTrick returns the moves and the steps after which a loop is taken to be endless. The trick needs a fraction of either.
func roomForTrick(discs int) (moves, steps int) { return 8 << discs, 30_000 + 2000<<discs }
