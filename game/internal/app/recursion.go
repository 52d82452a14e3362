package app

// Recursion is the state of the recursion view.
type Recursion struct{}

func (*Recursion) apply(*State, Action) bool { return false }

// screen returns the play screen, which "Break it" takes over.
func (*Recursion) screen() screen { return plainScreen{} }

// follow is called after every change.
func (*Recursion) follow(*State) {}
