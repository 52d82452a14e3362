package settings

// Permissions says what a person may do and see. A link's "hide" withdraws
// some, and a screen may withdraw more for its own board.
type Permissions struct {
	Solve       bool // have the solver take over, and go along its route
	Hint        bool
	SeeMinimum  bool // and whatever else tells of moves not yet made
	SetUp       bool // choose the tower
	ChooseViews bool
	UseMenu     bool // change screen, and share
	// SeeRoute lets views draw the solver's way on. It outlasts a screen's withdrawal of Solve.
	SeeRoute bool

	// No link withdraws these.
	MoveDiscs bool
	Undo      bool
	SeeLabels bool // the rhythm's progressions, periods and directions
	SeeWin    bool // the banner and confetti
	SeeRoles  bool // the words under the pegs, and the flag
	SeeBases  bool // their colours, under the colour trick

	// Only a screen grants these.
	Replay     bool // go along the moves made, even without Solve; the timeline ends with them
	Reveal     bool // choose between discovering the pattern and being shown it
	Experiment bool // let a view put a board of its own in this one's place
}

// Permissions returns what the settings allow.
func (s Settings) Permissions() Permissions {
	shown := func(word string) bool { return !s.Hide.Has(word) }
	return Permissions{
		Solve: shown("solve"), SeeRoute: shown("solve"), Hint: shown("hint"), SeeMinimum: shown("minimum"),
		SetUp: shown("setup"), ChooseViews: shown("views"), UseMenu: shown("menu") && !s.HasSteps(),
		MoveDiscs: true, Undo: true, SeeLabels: true, SeeWin: true, SeeRoles: true, SeeBases: true,
	}
}

// Watching returns the permissions for a board that is only there to be watched.
func (p Permissions) Watching() Permissions {
	p.MoveDiscs, p.Hint, p.Undo, p.SeeWin = false, false, false, false
	return p
}

// Replaying is Watching, for a board that shows moves made by something other than the solver.
func (p Permissions) Replaying() Permissions {
	p.Solve, p.Replay = false, true
	return p.Watching()
}

// Seek reports whether the transport and the views may move the playhead.
func (p Permissions) Seek() bool { return p.Solve || p.Replay }

// SeeWayOn reports whether views may show which moves the solver would make next.
func (p Permissions) SeeWayOn() bool { return p.Seek() && p.SeeMinimum && p.SeeRoute }
