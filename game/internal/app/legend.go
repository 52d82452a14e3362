package app

import "encoding/json"

// Legend is the state of the legend screen.
type Legend struct{ plainScreen }

func (*Legend) save() json.RawMessage        { return nil }
func (*Legend) restore(json.RawMessage) bool { return true }
