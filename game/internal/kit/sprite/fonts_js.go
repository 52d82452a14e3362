package sprite

import _ "embed"

// The page draws only messages: the browser sets typed text and code in its own fonts. Two whole
// fonts and their parser would take over a third of what the download budget leaves for the game.
var (
	//go:embed outlines.bin
	packedOutlines []byte
	packedMono     []byte
)
