package save

import (
	"encoding/json"
	"slices"
)

// A Scope says who shares a part.
type Scope int

// The scopes, in the order in which they are given room.
const (
	// Work is shared by every link with the same seed and id.
	Work Scope = iota
	// Link is shared by the tabs that have the same link open.
	Link
	// Place is where the reader is. Each tab has its own, and a new one opens at the last that changed.
	Place
)

// A Part is something that a screen keeps. It has either Merge or Replace.
type Part struct {
	Name  string
	Scope Scope
	// Save returns the part, or nil while it is empty. It fits in room bytes if it can, and always has every mark.
	Save func(room int) json.RawMessage
	// Merge is for work that adds up, and is held to what Content.Merge says.
	Merge func(stored json.RawMessage) error
	// Replace is for what is kept whole, where the copy that changed last stands. It is given nil for an empty one.
	Replace func(stored json.RawMessage) error

	// Worth may be nil, for a part that is nobody's work.
	Worth func() Worth
	// Spare, if there is one, keeps another tab's copy that this one is about to write over unseen.
	Spare func(stored json.RawMessage)
	// Import, if there is one, takes a file's copy. Without it that is merged, or taken where the part is empty.
	Import func(file json.RawMessage) error
}

// Encoded returns a Save for plain data, which is left out while it is empty.
func Encoded[T any](value func() T) func(int) json.RawMessage {
	return func(int) json.RawMessage {
		if data := JSON(value()); !slices.Contains([]string{"{}", "null", "0"}, string(data)) {
			return data
		}
		return nil
	}
}

// IfRoom is Encoded for what would use up a learning platform's few kilobytes.
func IfRoom[T any](value func() T) func(int) json.RawMessage {
	return func(room int) json.RawMessage {
		if room < Unlimited {
			return nil
		}
		return Encoded(value)(room)
	}
}

// Decoded returns a Merge or a Replace for plain data.
func Decoded[T any](take func(T) error) func(json.RawMessage) error {
	return func(stored json.RawMessage) error {
		var value T
		if len(stored) > 0 {
			if err := json.Unmarshal(stored, &value); err != nil {
				return err
			}
		}
		return take(value)
	}
}
