package task

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
)

// A descent is what the arguments show of a recursion that ended very deep.
type descent struct {
	course course
	// call is the open call that shows it, and arg the index of its argument that does.
	call, arg int
}

type course int

const (
	unclear  course = iota
	pastZero        // a number has counted down through zero
	stuck           // the calls repeat, or the tower grows
	sound           // a number was still counting down
)

// descentOf reads the open calls of the function that a trial ended in.
func (m *Marking) descentOf(t *trace.Trial) descent {
	const deeperThanAnyTower = 70
	stack := t.Stack(t.Ending.Call)
	if t.Ending.Kind == "" || len(stack) < deeperThanAnyTower {
		return descent{}
	}
	// The innermost may be a helper's.
	function := t.Calls[stack[len(stack)/2]].Function
	stack = slices.DeleteFunc(stack, func(call int) bool { return t.Calls[call].Function != function })
	first, last := t.Calls[stack[0]], t.Calls[stack[len(stack)-1]]
	var found descent
	for arg := range first.Args {
		from, isNumber := first.Number(arg)
		to, staysOne := last.Number(arg)
		isHeight := function.Name == m.called.Name && arg == m.called.place(discsRole)
		switch {
		case !isNumber || !staysOne:
		case from >= 0 && to < 0:
			below := slices.IndexFunc(stack, func(call int) bool { n, _ := t.Calls[call].Number(arg); return n < 0 })
			return descent{pastZero, stack[below], arg}
		case isHeight && to > from:
			found = descent{stuck, stack[1], arg}
		case found.course == unclear && from-to >= len(stack)-1:
			found = descent{sound, stack[len(stack)-1], arg}
		case found.course == unclear || isHeight:
			if again := firstRepeat(t, stack); again != trace.NoCall {
				found = descent{stuck, again, arg}
			}
		}
	}
	return found
}

// firstRepeat returns the first of some calls to have the very arguments of an earlier one, or trace.NoCall.
func firstRepeat(t *trace.Trial, calls []int) int {
	seen := map[string]bool{}
	for _, call := range calls {
		var args string
		for _, arg := range t.Calls[call].Args {
			args += arg.Value + ","
		}
		// The trace shortens long values and objects, which may differ after all.
		if seen[args] && !strings.ContainsAny(args, "…<") {
			return call
		}
		seen[args] = true
	}
	return trace.NoCall
}

func (m *Marking) runsAway(t *trace.Trial) bool {
	course := m.descentOf(t).course
	return course == pastZero || course == stuck
}

// explainDescent is for a recursion that ran out of room. It reports whether its arguments show why.
func (m *Marking) explainDescent(o *Outcome) bool {
	t := o.Trial
	d := m.descentOf(t)
	if d.course == unclear {
		return false
	}
	c := t.Calls[d.call]
	says := func(key string) locale.Msg { return locale.M(key, c.Name, c.Args[d.arg].Name, c.Args[d.arg].Value) }
	switch line, advice := m.outline.BaseCase(openLines(t, c.Moment)); {
	case d.course == sound:
		o.fail(t.Calls[t.Stack(d.call)[0]].Line, says("task.too-deep"))
	case d.course == stuck:
		o.fail(c.Line, says("task.never-smaller"))
	case advice.IsZero():
		o.fail(c.Line, says("task.past-zero"))
	default:
		o.fail(line, advice, says("task.got-to"))
	}
	return true
}
