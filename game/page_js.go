package game

import "hanoi/game/internal/host/page"

// NewPage returns the one function through which the page's script runs the
// game. It is plumbing between two halves of one build: web/src/engine/engine.js
// lists the calls. The result is JSON.
func NewPage() func(name string, args ...string) string { return page.New() }
