// Package store keeps saves and preferences in a folder.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	maxSaves = 50 // beyond this, those played longest ago are removed

	savesFolder     = "saves"
	asideFolder     = "set-aside"
	preferencesFile = "preferences.txt"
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

// saveFile hashes the key, which is text from the command line.
func saveFile(key string) string {
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(savesFolder, hex.EncodeToString(sum[:12])+".json")
}

// Load returns up to limit bytes of the save with a key, or nil if there is none.
func (s Store) Load(key string, limit int64) ([]byte, error) { return s.read(saveFile(key), limit) }

// Preferences returns what SavePreferences wrote, or nil.
func (s Store) Preferences() []byte {
	data, _ := s.read(preferencesFile, 4<<10) // the defaults will do
	return data
}

func (s Store) read(name string, limit int64) ([]byte, error) {
	if s == "" {
		return nil, errNoFolder
	}
	file, err := os.Open(filepath.Join(string(s), name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// Save replaces the save with a key.
func (s Store) Save(key string, data []byte) error {
	if err := s.write(saveFile(key), data); err != nil {
		return err
	}
	s.prune(filepath.Base(saveFile(key)))
	return nil
}

// SavePreferences replaces the choices that hold for every save.
func (s Store) SavePreferences(data []byte) error { return s.write(preferencesFile, data) }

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

// prune removes the oldest saves, and the halves of files left by killed processes.
func (s Store) prune(current string) {
	dir := filepath.Join(string(s), savesFolder)
	entries, _ := os.ReadDir(dir) // the next save tries again
	var others []fs.FileInfo
	for _, entry := range entries {
		switch info, err := entry.Info(); {
		case err != nil || entry.Name() == current:
		case strings.HasSuffix(entry.Name(), ".json"):
			others = append(others, info)
		case strings.HasSuffix(entry.Name(), partialSuffix) && time.Since(info.ModTime()) > time.Minute:
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	slices.SortFunc(others, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range others[min(len(others), maxSaves-1):] {
		os.Remove(filepath.Join(dir, old.Name()))
	}
}

// SetAside moves a save to where nothing will replace it, and returns its new path.
func (s Store) SetAside(key string) (string, error) {
	dir := filepath.Join(string(s), asideFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	place, err := os.CreateTemp(dir, time.Now().Format(time.DateOnly)+"-*.json")
	if err != nil {
		return "", err
	}
	place.Close()
	if err := os.Rename(filepath.Join(string(s), saveFile(key)), place.Name()); err != nil {
		os.Remove(place.Name())
		return "", err
	}
	return place.Name(), nil
}

// Forget removes every save, those set aside too, and the preferences.
func (s Store) Forget() (err error) {
	if s == "" {
		return nil
	}
	for _, name := range []string{savesFolder, asideFolder, preferencesFile} {
		err = errors.Join(err, os.RemoveAll(filepath.Join(string(s), name)))
	}
	return err
}
