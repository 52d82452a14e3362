package task

import "slices"

// The tasks that are done with blocks. docs/blocks.md describes them.
const (
	BlocksTwo    = "blocks-two"
	BlocksThree  = "blocks-three"
	BlocksTricks = "blocks-tricks"
)

var blockIDs = []string{BlocksTwo, BlocksThree, BlocksTricks}

// UsesBlocks reports whether a task is done with blocks.
func UsesBlocks(id string) bool { return slices.Contains(blockIDs, id) }

// Editor names the download that a task is written in: see web/internal/page/editor.go.
func Editor(id string) string {
	if UsesBlocks(id) {
		return "blocks"
	}
	return "editor"
}
