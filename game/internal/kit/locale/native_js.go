package locale

import "embed"

var nativeFiles embed.FS
