// Package store keeps saves and preferences in a folder.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanoi/game/internal/model/storage"
)

const (
	// longestRead is more than the game accepts, so that it refuses what is cut short.
	longestRead = 16 << 20
	maxSaves    = 50 // beyond this, the least worth keeping are removed

	savesFolder     = "saves"
	marksFolder     = "marks"
	generationFile  = "generation.txt"
	asideFolder     = "set-aside"
	preferencesFile = "preferences.txt"
	classFile       = "class.json"
	pupilsFile      = "pupils.json"
	pupilsFolder    = "pupils"
	partialSuffix   = ".partial"
)

var errNoFolder = errors.New("this system has no folder for settings")

// A Store is the path of a folder, which need not exist yet. An empty one keeps nothing.
type Store string

// ForUser returns the store in the user's configuration folder.
func ForUser() Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Store(filepath.Join(dir, "hanoi"))
}

// fileOf returns a record's place in the folder. It hashes the key, which is text from the command line.
func fileOf(r storage.Record) string {
	sum := sha256.Sum256([]byte(r.Key))
	name := hex.EncodeToString(sum[:12]) + ".json"
	switch r.Kind {
	case storage.Preferences:
		return preferencesFile
	case storage.Class:
		return classFile
	case storage.Generation:
		return generationFile
	case storage.Pupils:
		return pupilsFile
	case storage.Marks:
		return filepath.Join(pathOf(r.Folder), marksFolder, name)
	}
	return filepath.Join(pathOf(r.Folder), savesFolder, name)
}

// Read returns a record, or "" if there is none.
func (s Store) Read(r storage.Record) (string, error) { return s.read(fileOf(r)) }

func (s Store) read(name string) (string, error) {
	if s == "" {
		return "", errNoFolder
	}
	file, err := os.Open(filepath.Join(string(s), name))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, longestRead))
	return string(content), err
}

// readSave returns a file of the saves' folder, or "" if it cannot be read.
func (s Store) readSave(name string) string {
	content, _ := s.read(filepath.Join(savesFolder, name))
	return content
}

// Write replaces a record.
func (s Store) Write(r storage.Record, content string) error {
	err := s.write(fileOf(r), []byte(content))
	if err == nil && r.Kind == storage.Game {
		s.of(r.Folder).prune(filepath.Base(fileOf(r)))
	}
	return err
}

// GamesWithMarks returns those of the guessed keys whose saves hold marks.
func (s Store) GamesWithMarks(guesses iter.Seq[string]) (keys []string) {
	entries, _ := os.ReadDir(filepath.Join(string(s), savesFolder)) // there may be no folder yet
	marked := map[string]bool{}
	for _, entry := range entries {
		if storage.HoldsMarks(s.readSave(entry.Name())) {
			marked[filepath.Join(savesFolder, entry.Name())] = true
		}
	}
	for key := range guesses {
		if len(marked) == 0 {
			break
		}
		if file := fileOf(storage.Record{Kind: storage.Game, Key: key}); marked[file] {
			keys = append(keys, key)
			delete(marked, file)
		}
	}
	return keys
}

// write leaves either the old file or the new one, whenever the process dies.
func (s Store) write(name string, data []byte) error {
	if s == "" {
		return errNoFolder
	}
	path := filepath.Join(string(s), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "*"+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// prune removes the saves that do not fit, and the halves of files left by killed processes.
func (s Store) prune(current string) {
	dir := filepath.Join(string(s), savesFolder)
	files, _ := os.ReadDir(dir) // the next save tries again
	var others []fs.FileInfo
	for _, file := range files {
		switch info, err := file.Info(); {
		case err != nil || file.Name() == current:
		case strings.HasSuffix(file.Name(), ".json"):
			others = append(others, info)
		case strings.HasSuffix(file.Name(), partialSuffix) && time.Since(info.ModTime()) > time.Minute:
			os.Remove(filepath.Join(dir, file.Name()))
		}
	}
	slices.SortFunc(others, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	var entries []storage.Entry
	for _, other := range others {
		entries = append(entries, storage.Entry{Name: other.Name()})
	}
	for _, name := range storage.Evictions(append(entries, storage.Entry{Name: current}), maxSaves, math.MaxInt, s.readSave) {
		os.Remove(filepath.Join(dir, name))
	}
}

// SetAside moves a record, if it is there, to where nothing will replace it.
func (s Store) SetAside(r storage.Record) error {
	if content, err := s.Read(r); content == "" {
		return err
	}
	dir := filepath.Join(string(s.of(r.Folder)), asideFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	place, err := os.CreateTemp(dir, time.Now().Format(time.DateOnly)+"-*.json")
	if err != nil {
		return err
	}
	place.Close()
	if err := os.Rename(filepath.Join(string(s), fileOf(r)), place.Name()); err != nil {
		os.Remove(place.Name())
		return err
	}
	return nil
}

// Erase removes every record, those set aside too.
func (s Store) Erase() error {
	return s.remove(generationFile, savesFolder, marksFolder, asideFolder, pupilsFolder, pupilsFile, preferencesFile, classFile)
}

func (s Store) remove(names ...string) (err error) {
	if s == "" {
		return nil
	}
	for _, name := range names {
		err = errors.Join(err, os.RemoveAll(filepath.Join(string(s), name)))
	}
	return err
}
