package scene

func (v *view) drawRecursion() {}

// outlineFrame outlines the chosen call's sub-tower on the board, and returns
// each peg's role in that call, or nil for the puzzle's own roles.
func (v *view) outlineFrame(Geometry) []string { return nil }
