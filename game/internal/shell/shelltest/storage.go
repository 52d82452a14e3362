package shelltest

import (
	"errors"

	"hanoi/game/internal/model/save"
)

// LocalStorage stands in for one origin's local storage.
type LocalStorage struct {
	Items save.Memory
	Full  bool
	// Removed is called after each removal, as a browser tells other tabs of each.
	Removed func()
}

// NewLocalStorage returns an empty one.
func NewLocalStorage() LocalStorage { return LocalStorage{Items: save.Memory{}, Removed: func() {}} }

// Get returns an item, or "".
func (s *LocalStorage) Get(name string) (string, error) { return s.Items.Get(name) }

// Names lists the items.
func (s *LocalStorage) Names() ([]string, error) { return s.Items.Names() }

// Set only removes while the storage is full.
func (s *LocalStorage) Set(name, value string) error {
	switch {
	case value == "" && s.Items[name] != "":
		defer s.Removed()
	case value != "" && s.Full:
		return errors.New("full")
	}
	return s.Items.Set(name, value)
}
