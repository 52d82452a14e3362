// Package system asks the operating system for what Ebitengine does not offer:
// the reader's language and taste in motion, file dialogs and the browser.
package system

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// ErrNoDialog means that the system has no file dialog to offer.
var ErrNoDialog = errors.New("no file dialog")

// Language returns the reader's language: the environment's, as in any
// terminal program, or else the desktop's.
func Language() locale.Lang {
	tags := languagesFromEnvironment(os.Getenv)
	if len(tags) == 0 {
		tags = desktopLanguages()
	}
	return locale.Match(tags...)
}

// languagesFromEnvironment follows gettext: LANGUAGE refines any locale but C.
func languagesFromEnvironment(getenv func(string) string) []string {
	tags := strings.FieldsFunc(getenv("LANGUAGE"), func(r rune) bool { return r == ':' })
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := getenv(name); tag == "C" || tag == "POSIX" {
			return []string{tag}
		} else if tag != "" {
			return append(tags, tag)
		}
	}
	return tags
}

// ChooseFiles asks which file to open, or which several. It returns none if the person, or ctx, cancels.
func ChooseFiles(ctx context.Context, title string, many bool) ([]string, error) {
	lines, err := runDialog(ctx, fileDialog(ctx, title, "", many))
	return strings.FieldsFunc(lines, func(r rune) bool { return r == '\n' }), err
}

// ChooseDestination asks where to save a file. It returns "" if the person, or ctx, cancels.
func ChooseDestination(ctx context.Context, title, name string) (string, error) {
	return runDialog(ctx, fileDialog(ctx, title, filepath.Join(downloads(), filepath.Base(name)), false))
}

// runDialog runs a program that prints a path to a line, or exits with 1 on Cancel.
func runDialog(ctx context.Context, command *exec.Cmd) (string, error) {
	if command == nil {
		return "", ErrNoDialog
	}
	output, err := command.Output()
	if cancelled := ctx.Err() != nil || command.ProcessState.ExitCode() == 1; err != nil && !cancelled {
		return "", fmt.Errorf("%w: %w", ErrNoDialog, err)
	}
	return strings.TrimRight(string(output), "\r\n"), nil
}

// downloads returns the folder for files that the person has not placed.
func downloads() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	for _, name := range []string{"Downloads", "Descargas", "Baixades"} {
		if info, err := os.Stat(filepath.Join(home, name)); err == nil && info.IsDir() {
			return filepath.Join(home, name)
		}
	}
	return home
}

// SaveToDownloads writes a new file, numbering the name rather than replace
// another, and returns its path.
func SaveToDownloads(name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	stem := filepath.Join(downloads(), strings.TrimSuffix(filepath.Base(name), extension))
	for n, path := 2, stem+extension; ; n, path = n+1, fmt.Sprintf("%s-%d%s", stem, n, extension) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return path, err
		}
		_, err = file.Write(data)
		return path, errors.Join(err, file.Close())
	}
}
