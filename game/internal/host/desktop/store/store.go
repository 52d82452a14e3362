// Package store keeps records in a folder.
package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanoi/game/internal/model/save"
)

const (
	// longestRead is more than the game accepts, so that it refuses what is cut short.
	longestRead   = 2 * save.MaxSize
	pupilsFolder  = "pupils"
	partialSuffix = ".partial"
)

// places names the file of each kind of record, or the folder of those that there are many of.
var places = map[save.Kind]string{
	save.Preferences: "preferences.txt", save.Pupils: "pupils.json", save.Class: "class.json",
	save.LinkRecord: "links", save.WorkRecord: "work", save.Aside: "set-aside",
	save.GameOfVersion1: "saves", save.MarksOfVersion1: "marks",
}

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

// fileName hashes a key, which is text from the command line.
func fileName(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:12]) + ".json"
}

func (s Store) folderOf(folder save.Folder, kind save.Kind) string {
	if folder == save.FirstFolder {
		return filepath.Join(string(s), places[kind])
	}
	return filepath.Join(string(s), pupilsFolder, string(folder), places[kind])
}

func (s Store) pathOf(r save.Record) string {
	if !r.InFolder() {
		return filepath.Join(string(s), places[r.Kind])
	}
	return filepath.Join(s.folderOf(r.Folder, r.Kind), cmp.Or(r.Name, fileName(r.Key)))
}

// Read returns a record, or "" if there is none.
func (s Store) Read(r save.Record) (string, error) {
	if s == "" {
		return "", errNoFolder
	}
	file, err := os.Open(s.pathOf(r))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, longestRead))
	return string(content), err
}

// Write leaves either the old file or the new one, whenever the process dies.
func (s Store) Write(r save.Record, content string) error {
	path := s.pathOf(r)
	if s == "" {
		return errNoFolder
	} else if content == "" {
		return s.remove(path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "*"+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// remove takes the folders that it leaves empty too.
func (s Store) remove(path string) error {
	err := os.RemoveAll(path)
	for dir := filepath.Dir(path); dir != filepath.Clean(string(s)) && os.Remove(dir) == nil; {
		dir = filepath.Dir(dir)
	}
	return err
}

// List also removes the halves of files that killed processes have left.
func (s Store) List() (records []save.Record) {
	if s == "" {
		return nil
	}
	folders, written := []save.Folder{save.FirstFolder}, map[save.Record]time.Time{}
	pupils, _ := os.ReadDir(filepath.Join(string(s), pupilsFolder)) // there may be none
	for _, pupil := range pupils {
		folders = append(folders, save.Folder(pupil.Name()))
	}
	for _, folder := range folders {
		for kind := range places {
			files, _ := os.ReadDir(s.folderOf(folder, kind)) // most are not there
			for _, file := range files {
				r := save.Record{Kind: kind, Folder: folder, Name: file.Name()}
				switch info, err := file.Info(); {
				case err != nil:
				case !strings.HasSuffix(r.Name, partialSuffix):
					records, written[r] = append(records, r), info.ModTime()
				case time.Since(info.ModTime()) > time.Minute:
					os.Remove(s.pathOf(r))
				}
			}
		}
	}
	slices.SortFunc(records, func(a, b save.Record) int { return written[a].Compare(written[b]) })
	return records
}

// recognise gives listed records of a kind their keys, where those are among some guesses.
func recognise(records []save.Record, kind save.Kind, guesses iter.Seq[string]) {
	unknown := map[string][]int{}
	for i, r := range records {
		if r.Kind == kind {
			unknown[r.Name] = append(unknown[r.Name], i)
		}
	}
	if len(unknown) == 0 {
		return
	}
	for key := range guesses {
		for _, i := range unknown[fileName(key)] {
			records[i].Key, records[i].Name = key, ""
		}
	}
}
