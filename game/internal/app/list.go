package app

// List is the state of the list view.
type List struct{}

func (*List) apply(*State, Action) bool { return false }

// follow is called after every change.
func (*List) follow(*State) {}
