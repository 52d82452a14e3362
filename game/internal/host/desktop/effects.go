package desktop

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/atotto/clipboard"

	"hanoi/game/internal/host/cli"
	"hanoi/game/internal/host/desktop/system"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/screen/program"
)

// carryOut does what the game cannot do itself. Effects that concern only a page are ignored.
func (s *session) carryOut(e effect.Effect) {
	switch e.Kind {
	case "copy":
		copied := s.copyText(e.Data)
		if copied {
			s.Confirm()
		}
	case "download":
		s.download(e.Name, []byte(e.Data))
	case "focus":
		s.screen.Focus(e.Name)
	case "scroll":
		s.screen.ScrollTo(e.Name)
	case "top":
		s.screen.ScrollToTop()
	case "fullscreen":
		s.fullscreenAsked = true
	}
}

// Copy puts text on the clipboard.
func (s *session) Copy(text string) { s.copyText(text) }

func (s *session) copyText(text string) bool {
	s.copied = text
	err := clipboard.WriteAll(text)
	if err != nil {
		s.notify("window.no-clipboard")
	}
	return err == nil
}

// Paste returns the clipboard's text.
func (s *session) Paste() string {
	if clipboard.Unsupported {
		if s.copied == "" {
			s.notify("window.no-clipboard")
		}
		return s.copied
	}
	text, _ := clipboard.ReadAll() // it fails when the clipboard holds no text
	return text
}

// withDialog runs work that opens a file dialog, unless one is open already.
func (s *session) withDialog(work func(context.Context) result) {
	if s.closeChooser != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	finished := make(chan struct{})
	s.closeChooser = func() { cancel(); <-finished }
	s.inbox.expect(func() result {
		defer close(finished)
		defer cancel()
		done := work(ctx)
		return func(s *session) {
			s.closeChooser = nil
			done(s)
		}
	})
}

// ChooseFile asks for a file, or for several where the screen takes them, and opens them.
func (s *session) ChooseFile() {
	title, many := s.Lang.Plain("window.open"), s.TakesManyFiles()
	s.withDialog(func(ctx context.Context) result {
		paths, err := system.ChooseFiles(ctx, title, many)
		if err != nil {
			return func(s *session) { s.notifyOverDialog("window.no-dialog") }
		}
		var opening []result
		for _, path := range paths {
			opening = append(opening, readFile(os.DirFS(filepath.Dir(path)), filepath.Base(path)))
		}
		return together(opening)
	})
}

// together joins results, so that no frame comes between them.
func together(results []result) result {
	return func(s *session) {
		for _, each := range results {
			each(s)
		}
	}
}

// notifyOverDialog closes any dialog, which would hide the notice.
func (s *session) notifyOverDialog(key string, args ...any) {
	s.Do(s.CloseDialog)
	s.notify(key, args...)
}

func (s *session) download(name string, data []byte) {
	title := s.Lang.Plain("window.save")
	s.withDialog(func(ctx context.Context) result {
		path, err := system.ChooseDestination(ctx, title, name)
		if err != nil {
			path, err = system.SaveToDownloads(name, data)
		} else if path != "" {
			err = os.WriteFile(path, data, 0o666)
		}
		return func(s *session) {
			if err != nil {
				s.notifyOverDialog("window.not-saved", path, cause(err))
			} else if path != "" {
				s.Confirm()
				s.notifyOverDialog("window.saved", path)
			}
		}
	})
}

// drop opens the first of the files dropped on the window, or all, and any folders, where the screen takes them.
func (s *session) drop(files fs.FS) {
	entries, _ := fs.ReadDir(files, ".")
	many := s.TakesManyFiles()
	s.inbox.expect(func() result {
		if many {
			return readAll(files, entries)
		} else if len(entries) == 0 {
			return together(nil)
		}
		return readFile(files, entries[0].Name())
	})
}

// readAll reads files, and those in folders, unless together they are past the limits of a zip.
func readAll(files fs.FS, entries []fs.DirEntry) result {
	var opening []result
	var size int64
	for _, entry := range entries {
		before := len(opening)
		for path, err := range unpack.Walk(files, entry.Name()) {
			if info, _ := fs.Stat(files, path); info != nil {
				size += min(info.Size(), unpack.LargestHeld)
			}
			if size > unpack.LargestUnpacked || len(opening) == unpack.MostFiles {
				return func(s *session) { s.notifyOverDialog("notice.too-many-files") }
			}
			if err != nil {
				opening = append(opening, func(s *session) { s.notifyOverDialog("window.not-read", path, cause(err)) })
			} else {
				opening = append(opening, readFile(files, path))
			}
		}
		if len(opening) == before {
			opening = append(opening, func(s *session) { s.OpenFile(entry.Name(), nil) })
		}
	}
	return together(opening)
}

// readFile reads a file, and returns what opens it in the game.
func readFile(folder fs.FS, name string) result {
	content, err := readLimited(folder.Open(name))
	return func(s *session) {
		if err != nil {
			s.notifyOverDialog("window.not-read", name, cause(err))
		} else {
			s.OpenFile(name, content)
		}
	}
}

// readLimited reads one byte more than the game takes, so that the game refuses it.
func readLimited(file fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errFolder
	}
	return io.ReadAll(io.LimitReader(file, movelist.PageLimits.Bytes+1))
}

var errFolder = errors.New("is a folder")

// cause says why a file could not be used, in the reader's language if the reason is a common one.
func cause(err error) any {
	switch pathErr := (*fs.PathError)(nil); {
	case errors.Is(err, fs.ErrNotExist):
		return locale.M("window.cause.missing")
	case errors.Is(err, fs.ErrPermission):
		return locale.M("window.cause.forbidden")
	case errors.Is(err, errFolder):
		return locale.M("window.cause.folder")
	case errors.As(err, &pathErr):
		return pathErr.Err.Error()
	}
	return err.Error()
}

// openArguments opens the exported game or the list that the command line named.
func (s *session) openArguments(launch cli.Launch) error {
	if launch.List != nil {
		s.Do(func() { s.Show("program").(*program.Screen).ShowList(launch.ListName, launch.List, launch.Reading) })
	}
	if launch.SaveFile == "" {
		return nil
	}
	content, err := readLimited(os.Open(launch.SaveFile))
	if err != nil {
		return cli.UsageError{Msg: locale.M("window.not-read", launch.SaveFile, cause(err))}
	}
	refusal := s.OpenGame(filepath.Base(launch.SaveFile), content)
	if refusal != nil {
		return cli.UsageError{Msg: locale.M("window.not-opened", refusal)}
	}
	return nil
}
