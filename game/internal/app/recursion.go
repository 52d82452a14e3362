package app

// Recursion is the state of the recursion view.
type Recursion struct{}

func (*Recursion) apply(*State, Action) bool { return false }
