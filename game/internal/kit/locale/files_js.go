package locale

import "embed"

// The page fetches the rest of a language when it is read: see Fetch.
//
//go:embed messages/*/language.txt
var files embed.FS
