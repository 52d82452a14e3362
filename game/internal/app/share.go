package app

// Share is the state of the Share dialog.
type Share struct{}

func (*Share) apply(*State, Action) bool { return false }
