package shelltest

import (
	"encoding/json"

	"hanoi/game/internal/model/trace"
	"hanoi/game/internal/model/trace/tracetest"
)

// Request returns the run that the last control asked for.
func (v *Visit) Request() (request trace.Request) {
	v.T.Helper()
	if err := json.Unmarshal([]byte(v.Effect("run").Data), &request); err != nil {
		v.T.Fatalf("no run was asked for, in %v", v.Effects)
	}
	return request
}

// Answer answers that run as the page would, if the pupil's code did what a program does.
func (v *Visit) Answer(program tracetest.Program) *Visit {
	v.T.Helper()
	v.Ran(v.Effect("run").Name, tracetest.Trace(v.Request(), program))
	v.Settle()
	v.Effects = v.TakeEffects()
	return v
}
