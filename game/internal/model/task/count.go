package task

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// judgeCount compares what the function returned with 2ⁿ − 1.
func (m *Marking) judgeCount(o *Outcome) {
	t, name := o.Trial, m.called.Name
	wrong, moves := m.firstWrongCall(t), fewestMoves(o.Discs)
	line := m.faultyLine(t, wrong)
	value, shown := t.Value, shownValue(t.Value)
	switch printed := m.firstPrint(); {
	case t.Ending.Kind != "":
		m.explainEnding(o)
	case isFewest(value.Text, o.Discs):
		o.Passed = true
	case value.Type == "NoneType" && printed != nil:
		o.fail(printed.Line, locale.M("task.count.prints", name))
	case value.Type == "NoneType":
		o.fail(line, locale.M("task.count.nothing", o.Call))
	case (value.Type == "float" || value.Type == "int" && o.Discs == solver.MaxDiscs) && isNear(value.Text, moves):
		o.fail(line, locale.M("task.count.inexact", o.Call, shown, "**"))
	case value.Type != "int" && value.Type != "float":
		o.fail(line, locale.M("task.count.not-a-number", o.Call, shown))
	case m.HideMinimum:
		o.fail(line, locale.M("task.count.wrong-untold", o.Call, shown, o.Discs), m.countCause(t, wrong))
	default:
		o.fail(line, locale.M("task.count.wrong", o.Call, shown, o.Discs, moves), m.countCause(t, wrong))
	}
}

func fewestMoves(discs int) uint64 { return uint64(math.MaxUint64) >> (64 - discs) }

func isFewest(value string, discs int) bool {
	return strings.TrimSuffix(value, ".0") == strconv.FormatUint(fewestMoves(discs), 10)
}

// firstWrongCall returns the call where a wrong value starts: those that it made were all right.
// It returns trace.NoCall if other functions took part, or the trace does not show it.
func (m *Marking) firstWrongCall(t *trace.Trial) int {
	if len(t.Calls) == 0 || t.Untraced {
		return trace.NoCall
	}
	wrong := 0
	for call, c := range t.Calls {
		n, ok := c.Number(0)
		if !ok || n < 0 || n > solver.MaxDiscs || c.Name != m.called.Name || len(c.Args) > 1 {
			return trace.NoCall
		}
		// A call that returns nothing is at fault itself, whatever it was given.
		if c.Call == wrong && !isFewest(c.Result, n) && t.Calls[wrong].Result != "None" {
			wrong = call
		}
	}
	return wrong
}

// faultyLine returns the line on which a wrong call ended, unless that only hands back what others worked out.
func (m *Marking) faultyLine(t *trace.Trial, wrong int) int {
	if wrong == trace.NoCall {
		return 0
	}
	c := t.Calls[wrong]
	switch {
	case c.Result == "None" && m.outline.Has(c.ResultLine, "if"):
		return m.called.Line
	case c.Result != "None" && m.outline.UsesVariable(c.ResultLine):
		return 0
	}
	return c.ResultLine
}

// shownValue writes a whole number as the language does, since it may stand beside the right one.
func shownValue(value trace.Value) any {
	if number, _ := count.Parse(value.Text); number.String() == value.Text {
		return number
	}
	return locale.Excerpt(value.Text, 30)
}

// isNear reports whether a value is the number, but for the digits that a float cannot hold.
func isNear(text string, number uint64) bool {
	float, _ := strconv.ParseFloat(text, 64)
	return math.Abs(float/float64(number)-1) < 1e-9
}

func (m *Marking) countCause(t *trace.Trial, wrong int) locale.Msg {
	switch {
	case m.outline.LineWith("^") > 0:
		return locale.M("task.count.caret", "**")
	case wrong == trace.NoCall || m.called.SelfCalls == 0:
		return locale.Msg{}
	case len(t.Children(wrong)) == 0:
		c := t.Calls[wrong]
		return locale.M("task.count.base", c.Name+"("+c.Args[0].Value+")", locale.Excerpt(c.Result, 30))
	}
	return locale.M("task.count.step")
}

// repeatsACall reports whether a function calls itself twice in a row with the same arguments.
func repeatsACall(t *trace.Trial) bool {
	for _, call := range t.Calls {
		before := t.JustFinished(call.Moment)
		if before != trace.NoCall && call.Call != trace.NoCall && t.Calls[before].Function == call.Function && slices.Equal(t.Calls[before].Args, call.Args) {
			return true
		}
	}
	return false
}
