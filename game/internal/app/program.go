package app

import "encoding/json"

// Program is the state of the "Your program" screen.
type Program struct{ plainScreen }

func (*Program) open(*State, string, []byte)  {}
func (*Program) working() bool                { return false }
func (*Program) work(*State)                  {}
func (*Program) save() json.RawMessage        { return nil }
func (*Program) restore(json.RawMessage) bool { return true }
