// Package trace is the game's side of a run of a pupil's Python: the request, and
// the record of what the program did. docs/python.md gives both formats.
package trace

import "encoding/json"

// A Request asks the page to run a program.
type Request struct {
	Code string `json:"code"`
	// Given is run first. Its lines are not the pupil's.
	Given string `json:"given"`
	// Input holds the answers to input(), in order.
	Input  []string `json:"input"`
	Seed   int      `json:"seed"`
	Trials []Setup  `json:"trials"`
}

// A Setup is the board that a trial starts with, and what is called after the program has run.
type Setup struct {
	// Discs is 0 for no board.
	Discs int    `json:"discs"`
	From  int    `json:"from"`
	Call  string `json:"call,omitempty"`
}

// JSON returns the request as the page takes it.
func (r Request) JSON() string {
	r.Input = append([]string{}, r.Input...) // a list, never null
	data, _ := json.Marshal(r)               // plain data
	return string(data)
}
