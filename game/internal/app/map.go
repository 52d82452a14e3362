package app

// Map is the state of the map view.
type Map struct{}

func (*Map) apply(*State, Action) bool { return false }
