package save

import (
	"encoding/json"
	"errors"
)

const (
	format  = "hanoi"
	version = 2
	// MaxSize is the largest file that is read as a save.
	MaxSize = 8 << 20
)

// Why a save cannot be read.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// An Owner is the pupil whose work a file holds.
type Owner struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
}

// A Header is what a save says about itself.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Seed    string `json:"seed,omitempty"`
	Worth   Worth  `json:"worth,omitempty"`
	// Pupil is only in a file.
	Pupil Owner `json:"pupil,omitzero"`
	// WorkID and Attempt are only in a learning platform.
	WorkID  string `json:"activity,omitempty"`
	Attempt string `json:"attempt,omitempty"`
	// Apart is only in a tab's own record. It means that the tab is not showing the link's stored game.
	Apart bool `json:"apart,omitempty"`
}

// A document is the one form of a link's record, a work record, a file and a platform's record.
type document struct {
	Header
	// Changes counts those to each part that is kept whole.
	Changes map[string]int             `json:"changes,omitempty"`
	Parts   map[string]json.RawMessage `json:"parts"`
}

func readDocument(data []byte) (d document, err error) {
	// The version is read alone first, because a newer one may give the other fields new types.
	var kind struct {
		Format  string
		Version int
	}
	switch {
	case len(data) > MaxSize || json.Unmarshal(data, &kind) != nil:
		return d, ErrDamaged
	case kind.Version == 1:
		return readVersion1(kind.Format, data)
	case kind.Format == format && kind.Version > version:
		return d, ErrNewer
	case kind.Format != format || kind.Version != version || json.Unmarshal(data, &d) != nil || d.Parts == nil:
		return document{}, ErrDamaged
	}
	return d, nil
}

// ReadHeader returns what a save says about itself, which is nothing if it cannot be read.
func ReadHeader(data []byte) Header {
	d, _ := readDocument(data)
	return d.Header
}

// JSON encodes plain data, which cannot fail.
func JSON(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}
