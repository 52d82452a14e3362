//go:build !js

package locale

import "embed"

// nativeFiles holds the messages that the wasm does without: those of the
// command line, the window and the page's loader.
//
//go:embed messages/*/native
var nativeFiles embed.FS
