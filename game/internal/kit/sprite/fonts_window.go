//go:build !js

package sprite

import _ "embed"

// The window draws names and whatever else people type, so it has every character of the fonts.
var (
	//go:embed whole.bin
	packedOutlines []byte
	//go:embed mono.bin
	packedMono []byte
)
