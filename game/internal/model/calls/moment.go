package calls

import "hanoi/solver"

// An Event is what the innermost call has just done.
type Event uint8

// The events.
const (
	Moved Event = iota
	Returned
	Called
)

// A Moment is one event in the run of a route. Between a move and the next,
// some calls return and others begin: these are that move's later steps.
type Moment struct {
	Route *solver.Route
	// Done is the number of moves made. Step 0 is the last of them or, before
	// the first, the outermost call.
	Done        uint64
	Step, Steps int
	Event       Event
	// Stack holds the open calls, outermost first, with one that is just
	// returning. It is empty only for a route without moves.
	Stack []Frame
}

// At returns a step, or the nearest that exists, after some of a route's moves.
func At(route *solver.Route, done uint64, step int) Moment {
	m := Moment{Route: route, Done: done}
	if route.Len() == 0 {
		return m
	}
	root := Root(route)
	before, after := root.open(done), root.open(done+1) // 2⁶⁴ wraps to 0, which is no move either
	shared := 0
	for shared < min(len(before), len(after)) && before[shared].Part == after[shared].Part {
		shared++
	}
	// Before the first move there is no move to be step 0.
	skipped, returns := 1-int(min(done, 1)), len(before)-shared
	m.Steps = 1 + returns + len(after) - shared - skipped
	m.Step = min(max(step, 0), m.Steps-1)
	step = m.Step + skipped
	switch {
	case step == 0:
		m.Stack = before
	case step <= returns:
		m.Event, m.Stack = Returned, before[:len(before)+1-step]
	default:
		m.Event, m.Stack = Called, after[:shared+step-returns]
	}
	return m
}

// open returns the calls that are open during move k.
func (f Frame) open(k uint64) []Frame {
	if k == 0 || k > f.End {
		return nil
	}
	stack := make([]Frame, 0, f.N()+1)
	for room := make([]Frame, 0, MostParts); f.Kind != Move; {
		stack = append(stack, f)
		parts := f.Parts(room)
		for parts[0].End < k {
			parts = parts[1:]
		}
		f = parts[0]
	}
	return stack
}

// Find returns the moment at which a call, some depth from the outermost, begins or returns.
func Find(route *solver.Route, done uint64, event Event, depth int) Moment {
	m := At(route, done, 0)
	for (m.Event != event || len(m.Stack) != depth+1) && m.Step+1 < m.Steps {
		m = At(route, done, m.Step+1)
	}
	return m
}

// The lines of a listing. The three parts of a call follow LinePart. A call
// of two steps has five, and so returns at MostLines − 1.
const (
	LineHeader = 0
	LineBase   = 1
	LinePart   = 2
	LineReturn = 5
	MostLines  = LinePart + MostParts + 1
)

// LineOf returns the line that the call at a depth has reached. A Plan's lines
// are its parts, so it has none.
func (m *Moment) LineOf(depth int) int {
	f := &m.Stack[depth]
	switch {
	case depth+1 < len(m.Stack):
		return LinePart + m.Stack[depth+1].Part
	case m.Event == Called:
		return LineHeader
	case f.N() == 1:
		return LineBase
	case m.Event == Returned && f.TwoSteps():
		return MostLines - 1
	case m.Event == Returned:
		return LineReturn
	}
	if move, _ := m.Route.At(m.Done); move.From != f.From {
		return LinePart + 3
	}
	return LinePart + 1
}

// Reached returns the move that the moment belongs to: the next one for a call
// that has just begun, and otherwise the last.
func (m *Moment) Reached() uint64 {
	if m.Event == Called {
		return m.Done + 1
	}
	return m.Done
}
