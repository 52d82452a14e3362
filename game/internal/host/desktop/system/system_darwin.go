package system

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
)

func desktopLanguages() []string {
	return strings.FieldsFunc(ask("defaults", "read", "-g", "AppleLanguages"), func(r rune) bool {
		return strings.ContainsRune("(\",) \n", r)
	})
}

// ReducedMotion reports whether the reader has turned animations off.
func ReducedMotion() bool {
	return ask("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
}

// fileDialog returns a dialog that opens a file or many, or saves one if a path is
// suggested. Texts travel as arguments, never as part of the script.
func fileDialog(ctx context.Context, title, suggested string, many bool) *exec.Cmd {
	choose := "choose file with prompt (item 1 of argv)"
	if many {
		choose += " with multiple selections allowed"
	}
	if suggested != "" {
		choose = "choose file name with prompt (item 1 of argv) default name (item 2 of argv)"
	}
	return exec.CommandContext(ctx, "osascript", "-e", "on run argv", "-e", "activate",
		"-e", `set thePaths to ""`, "-e", "repeat with theFile in (("+choose+") as list)",
		"-e", "set thePaths to thePaths & (POSIX path of (contents of theFile)) & linefeed", "-e", "end repeat",
		"-e", "return thePaths", "-e", "end run", title, filepath.Base(suggested))
}
