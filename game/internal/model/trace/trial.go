package trace

import (
	"slices"
	"sort"
	"strconv"
	"strings"
)

// NoCall is the call of a Moment outside every function, or past the calls that were recorded.
const NoCall = -1

// A Trial is what a program did on one board.
type Trial struct {
	Calls  []Call
	Moves  []Move
	Prints []Moment
	// Printed is all that was printed, and Value what the trial's call returned, if it did.
	Printed string
	Value   Value
	// Untraced means that the later calls were not recorded.
	Untraced bool
	Ending   Ending
}

// A Moment is a point in a trial.
type Moment struct {
	// Line is the pupil's own, from 1, or 0 if it is not known.
	Line int
	// Call is the index of the innermost open call, or NoCall.
	Call int
	// Begun counts the calls so far, and Printed the bytes.
	Begun, Printed int
}

// A Call is one call of a function. Its Moment is the caller's, just before.
type Call struct {
	Moment
	Function
	Args []Arg
	// MovesBefore and MovesAfter count the trial's moves when it began and when it finished.
	MovesBefore, MovesAfter int
	Finished                bool
	// Result is what it returned, as Python writes it, and ResultLine the last line that it ran.
	Result     string
	ResultLine int
}

// A Function is one def or lambda. Its Place in the text tells it from others of its name.
type Function struct{ Name, Place string }

// An Arg is a parameter and its value, as Python writes it.
type Arg struct{ Name, Value string }

// A Move is one call of move(), with its arguments as Python writes them.
type Move struct {
	Moment
	From, To string
}

// A Value is a Python value: the name of its type, and how Python writes it.
type Value struct{ Type, Text string }

// An Ending is how a trial ended. Its Kind is empty if it ran to its end.
type Ending struct {
	Moment
	Kind string
	// Name is an error's type or a limit's name, and Text an error's message or the prompt of an input.
	Name, Text string
}

// The kinds of Ending.
const (
	Error = "error"
	Limit = "limit"
	Input = "input"
)

// Limits names what can end a run.
var Limits = []string{"time", "memory", "printing", "moves", "stopped", "unavailable"}

// Number returns one of a call's arguments, and whether it is a whole number.
func (c Call) Number(index int) (n int, ok bool) {
	if index < 0 || index >= len(c.Args) {
		return 0, false
	}
	n, err := strconv.Atoi(c.Args[index].Value)
	return n, err == nil
}

// TakeMoves gives a trial that never called move() the moves that it made some other way, in order.
func (t *Trial) TakeMoves(moves []Move) {
	t.Moves = moves
	made := 0
	for i := range t.Calls {
		for made < len(moves) && moves[made].Begun <= i {
			made++
		}
		t.Calls[i].MovesBefore, t.Calls[i].MovesAfter = made, made
	}
	for i, move := range moves {
		for call := move.Call; call != NoCall; call = t.Calls[call].Call {
			t.Calls[call].MovesAfter = i + 1
		}
	}
}

// Recursion returns the first call of a function from within itself, or NoCall.
func (t *Trial) Recursion() int {
	for i, call := range t.Calls {
		// Until one is found, no stack is deeper than the program has functions.
		for outer := call.Call; outer != NoCall; outer = t.Calls[outer].Call {
			if t.Calls[outer].Function == call.Function {
				return i
			}
		}
	}
	return NoCall
}

// Stack returns the indexes of a call and of those that it lies within, outermost first.
func (t *Trial) Stack(call int) (stack []int) {
	for ; call != NoCall; call = t.Calls[call].Call {
		stack = append(stack, call)
	}
	slices.Reverse(stack)
	return stack
}

// Children returns the indexes of the calls that a call made itself, or with NoCall those of the top level.
func (t *Trial) Children(call int) (children []int) {
	for i := call + 1; i < len(t.Calls) && t.Calls[i].Call >= call; i++ {
		if t.Calls[i].Call == call {
			children = append(children, i)
		}
	}
	return children
}

// JustFinished returns the last call that a moment's own function had made by then, or NoCall.
func (t *Trial) JustFinished(m Moment) int {
	call := m.Begun - 1
	for call > m.Call && t.Calls[call].Call != m.Call {
		call = t.Calls[call].Call
	}
	if call <= m.Call || m.Call == NoCall && t.Untraced || !t.Calls[call].Finished {
		return NoCall
	}
	return call
}

// PrintedLines returns, for each of the first lines of Printed, the moment at which it was begun.
func (t *Trial) PrintedLines(most int) (moments []Moment) {
	offset := 0
	for line := range strings.Lines(t.Printed) {
		if len(moments) == most {
			break
		}
		moment := t.Prints[sort.Search(len(t.Prints), func(i int) bool { return t.Prints[i].Printed > offset })]
		offset += len(line)
		moment.Printed = offset
		moments = append(moments, moment)
	}
	return moments
}
