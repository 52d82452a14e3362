// Hanoi is the desktop game and its command line. See "hanoi --help".
package main

import (
	"os"

	"golang.org/x/term"

	"hanoi/game/internal/host/cli"
	"hanoi/game/internal/host/desktop"
	"hanoi/game/internal/host/desktop/system"
)

// version is set by the linker.
var version = "dev"

func main() {
	os.Exit(cli.Run(cli.Env{
		Args:       os.Args[1:],
		Stdin:      os.Stdin,
		Stdout:     os.Stdout,
		Stderr:     os.Stderr,
		Terminal:   term.IsTerminal(int(os.Stdout.Fd())),
		Getenv:     os.Getenv,
		SystemLang: system.Language(),
		Version:    version,
		Window:     desktop.Run,
	}))
}
