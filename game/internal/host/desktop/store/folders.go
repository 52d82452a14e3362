package store

import (
	"os"
	"path/filepath"

	"hanoi/game/internal/model/storage"
)

// pathOf returns the place of a pupil's records. The first pupil's are at the top.
func pathOf(folder storage.Folder) string {
	if folder == storage.FirstFolder {
		return ""
	}
	return filepath.Join(pupilsFolder, string(folder))
}

// of returns the part of the store that holds a pupil's records.
func (s Store) of(folder storage.Folder) Store {
	if s == "" {
		return s
	}
	return Store(filepath.Join(string(s), pathOf(folder)))
}

// list returns the names in one of the store's folders, in order.
func (s Store) list(name string) (names []string) {
	if s == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(string(s), name)) // there may be no folder yet
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Folders returns those that hold records.
func (s Store) Folders() (folders []storage.Folder) {
	for _, name := range append([]string{string(storage.FirstFolder)}, s.list(pupilsFolder)...) {
		if own := s.of(storage.Folder(name)); len(own.list(savesFolder))+len(own.list(marksFolder)) > 0 {
			folders = append(folders, storage.Folder(name))
		}
	}
	return folders
}

// Contents returns those of a pupil's records that can be read.
func (s Store) Contents(folder storage.Folder) (contents []string) {
	own := s.of(folder)
	for _, kind := range []string{savesFolder, marksFolder} {
		for _, name := range own.list(kind) {
			if content, err := own.read(filepath.Join(kind, name)); err == nil {
				contents = append(contents, content)
			}
		}
	}
	return contents
}

// EraseFolder removes a pupil's records, those set aside too.
func (s Store) EraseFolder(folder storage.Folder) error {
	if folder == storage.FirstFolder {
		return s.remove(savesFolder, marksFolder, asideFolder)
	}
	return s.remove(pathOf(folder))
}
