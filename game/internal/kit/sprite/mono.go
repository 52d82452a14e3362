//go:build !js

package sprite

import _ "embed"

// The outlines of Go Mono, for code in the window. The page sets code in the browser's own font.
//
//go:embed mono.bin
var packedMono []byte
