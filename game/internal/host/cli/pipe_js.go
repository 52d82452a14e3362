package cli

// A browser has no pipes. This file lets the whole module be vetted for wasm.

func reportClosedPipes() {}

func isClosedPipe(error) bool { return false }
