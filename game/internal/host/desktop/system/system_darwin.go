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

// fileDialog returns a dialog that opens a file, or saves one if a path is
// suggested. Texts travel as arguments, never as part of the script.
func fileDialog(ctx context.Context, title, suggested string) *exec.Cmd {
	choose := "choose file with prompt (item 1 of argv)"
	if suggested != "" {
		choose = "choose file name with prompt (item 1 of argv) default name (item 2 of argv)"
	}
	return exec.CommandContext(ctx, "osascript", "-e", "on run argv", "-e", "activate",
		"-e", "POSIX path of ("+choose+")", "-e", "end run", title, filepath.Base(suggested))
}
