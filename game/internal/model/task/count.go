package task

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/mistake"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// judgeCount compares what the function returned with 2ⁿ − 1.
func (m *Marking) judgeCount(o *Outcome) {
	t, name := o.Trial, m.called
	line, moves := m.resultLine(t), uint64(math.MaxUint64)>>(64-o.Discs)
	value, shown := t.Value, shownValue(t.Value)
	whole := strings.TrimSuffix(value.Text, ".0")
	switch printed := m.firstPrint(); {
	case t.Ending.Kind != "":
		m.explainEnding(o)
	case whole == strconv.FormatUint(moves, 10):
		o.Passed = true
	case value.Type == "NoneType" && printed != nil:
		o.fail(printed.Line, locale.M("task.count.prints", name))
	case value.Type == "NoneType":
		o.fail(line, locale.M("task.count.nothing", o.Call))
	case (value.Type == "float" || value.Type == "int" && o.Discs == solver.MaxDiscs) && isNear(value.Text, moves):
		o.fail(line, locale.M("task.count.inexact", o.Call, shown, "**"))
	case value.Type != "int" && value.Type != "float":
		o.fail(line, locale.M("task.count.not-a-number", o.Call, shown))
	case m.terms.HideMinimum:
		o.fail(line, locale.M("task.count.wrong-untold", o.Call, shown, o.Discs), m.countCause(o))
	default:
		o.fail(line, locale.M("task.count.wrong", o.Call, shown, o.Discs, moves), m.countCause(o))
	}
}

// resultLine returns the line that most likely gave a trial's value, which the trace does not
// say: that of the function's last call or, if it made none, its first return.
func (m *Marking) resultLine(t *trace.Trial) int {
	if len(t.Calls) > 0 {
		if inner := t.Children(0); len(inner) > 0 {
			return t.Calls[inner[len(inner)-1]].Line
		}
	}
	head := m.lineDefining(m.called)
	if t.Value.Type == "NoneType" {
		return head
	}
	return max(mistake.LineWith(m.Code, head, "return"), head)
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

func (m *Marking) countCause(o *Outcome) locale.Msg {
	switch {
	case m.lineWith("^") > 0:
		return locale.M("task.count.caret", "**")
	case o.Discs == 1 && firstRecursion(m.reader.Trials[len(m.reader.Trials)-1]) != trace.NoCall:
		return locale.M("task.count.base")
	case o.Discs > 1:
		return locale.M("task.count.step")
	}
	return locale.Msg{}
}

// repeatsACall reports whether a function calls itself twice in a row with the same arguments.
func repeatsACall(t *trace.Trial) bool {
	for _, call := range t.Calls {
		before := t.JustFinished(call.Moment)
		if before != trace.NoCall && call.Call != trace.NoCall && t.Calls[before].Name == call.Name && slices.Equal(t.Calls[before].Args, call.Args) {
			return true
		}
	}
	return false
}
