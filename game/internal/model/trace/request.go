// Package trace is the game's side of a run of a pupil's Python: the request, and
// the record of what the program did. docs/python.md gives the record's format.
package trace

import "encoding/json"

// A Request asks the page to run a program.
type Request struct {
	Code string `json:"code"`
	// Given is run first. Its lines are not the pupil's.
	Given string `json:"given"`
	// Input holds the answers to input(), in order.
	Input []string `json:"input"`
	Seed  int      `json:"seed"`
	// Trials starts with the program's own. Each of the others is a call, made in the state that the program left.
	Trials []Setup `json:"trials"`
}

// A Setup is how one trial is run.
type Setup struct {
	Call string `json:"call,omitempty"`
	// Pegs holds each peg's discs, from the bottom.
	Pegs [][]int `json:"pegs"`
	// Loose lets the trial go on after a move that the board cannot follow.
	Loose bool `json:"loose,omitempty"`
	// Moves and Steps, unless they are 0, end the trial quietly after so many moves, or steps of the interpreter.
	Moves int `json:"moves,omitempty"`
	Steps int `json:"steps,omitempty"`
}

// JSON returns the request as the page takes it.
func (r Request) JSON() string {
	r.Input = append([]string{}, r.Input...) // a list, never null
	data, _ := json.Marshal(r)               // plain data
	return string(data)
}
