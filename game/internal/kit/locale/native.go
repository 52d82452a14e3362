//go:build !js

package locale

import "embed"

// nativeFiles holds the messages of the command line and the window, which no
// pupil needs to download.
//
//go:embed native
var nativeFiles embed.FS
