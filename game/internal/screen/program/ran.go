package program

// Ran takes the trace of a run of the pupil's Python.
func (s *Screen) Ran(id, trace string) {}
