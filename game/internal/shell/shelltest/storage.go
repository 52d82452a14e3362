package shelltest

import (
	"errors"
	"maps"
	"slices"
)

// LocalStorage stands in for one origin's local storage.
type LocalStorage struct {
	Items map[string]string
	Full  bool
	// Removed is called after each removal, as a browser tells other tabs of each.
	Removed func()
}

// NewLocalStorage returns an empty one.
func NewLocalStorage() LocalStorage {
	return LocalStorage{Items: map[string]string{}, Removed: func() {}}
}

// Get returns an item, or "".
func (s *LocalStorage) Get(name string) (string, error) { return s.Items[name], nil }

// Names lists the items in no order.
func (s *LocalStorage) Names() ([]string, error) { return slices.Collect(maps.Keys(s.Items)), nil }

// Remove deletes an item.
func (s *LocalStorage) Remove(name string) error {
	delete(s.Items, name)
	s.Removed()
	return nil
}

// Set fails while the storage is full.
func (s *LocalStorage) Set(name, value string) error {
	if s.Full {
		return errors.New("full")
	}
	s.Items[name] = value
	return nil
}
