package task

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/trace"
)

// The kinds of Question. The last is for a program whose trace shows no recursion to ask about.
const (
	firstCall = "call" // which call does a line make first?
	openCalls = "open" // how many calls are open at a move?
	whichMove = "move" // which pegs does a move use?
)

// A Question is about what a program that has passed Tower does. It is saved, so that it can be asked without another run.
type Question struct {
	Kind string `json:"kind"`
	// About is the line or the move that it names.
	About int `json:"about"`
	// Call is the one that starts the program, and Function the one whose calls are asked about.
	Call     string `json:"call"`
	Function string `json:"function,omitempty"`
	// Options is empty if Right is a number to type.
	Options []string `json:"options,omitempty"`
	Right   string   `json:"right"`
}

// Says returns one of the question's messages: "ask", "hint" or "why".
func (q Question) Says(name string) locale.Msg {
	unbroken := strings.NewReplacer(" ", "\u00a0").Replace
	return locale.M("task.question."+q.Kind+"."+name, q.About, unbroken(q.Call), q.Function, unbroken(q.Right))
}

// Line returns the line that the question names, or 0.
func (q Question) Line() int {
	if q.Kind == firstCall {
		return q.About
	}
	return 0
}

// DescribeAnswer tells a teacher what a pupil was asked about their program, and how it went.
func DescribeAnswer(q handin.ProgramQuestion) locale.Msg {
	asked, went := "task.question."+q.Kind+".teacher", "task.question.went."+q.Outcome.String()
	if !locale.Has(asked) { // it is from a later version
		asked = "task.question.teacher"
	}
	if q.Answer != "" && q.Outcome > handin.FirstTry {
		went = "task.question.went.answered"
	}
	return locale.M(went, locale.M(asked, q.About), locale.Excerpt(q.Answer, longestCall))
}

// longestCall is the most characters that an option has room for.
const longestCall = 48

// questions returns two about a program that has passed. They use towers that the replay does not show.
func (m *Marking) questions() []Question {
	random := chance.New("questions", strconv.Itoa(m.Seed))
	tried := func(t tower) *Outcome { return m.outcomes[slices.Index(m.towers, t)] }
	// With five discs or more, the smaller tower's height cannot be taken for a peg.
	towers := []tower{stacked(4, 3, 2), stacked(5, 2, 3), stacked(6, 3, 1)}
	short := tried(towers[0])
	first, ok := m.askFirstCall(tried(towers[random.Between(1, 2)]), random)
	if !ok {
		first = askMove(short, random.Between(2, 6))
	}
	second, ok := m.askOpenCalls(tried(towers[random.Between(0, 2)]), 1<<random.Between(1, 3))
	if !ok {
		second = askMove(short, random.Between(9, 14))
	}
	return []Question{first, second}
}

// innerCall returns the first call of a function from within itself that is given two pegs
// or more, and the indexes of those arguments. Without one it returns trace.NoCall.
func innerCall(t *trace.Trial) (call int, pegs []int) {
	for i, c := range t.Calls {
		var seen [4]bool
		pegs = nil
		for arg := range c.Args {
			if peg := pegOf(c.Args[arg].Value); peg != 0 && !seen[peg] {
				seen[peg], pegs = true, append(pegs, arg)
			}
		}
		if len(pegs) >= 2 && openOf(t, c.Function, c.Call) > 0 {
			return i, pegs
		}
	}
	return trace.NoCall, nil
}

// openOf counts a function's calls among one call and those that it lies within.
func openOf(t *trace.Trial, f trace.Function, call int) (open int) {
	for _, outer := range t.Stack(call) {
		if t.Calls[outer].Function == f {
			open++
		}
	}
	return open
}

// nameOf returns the name that a pupil knows a function by, or "" for a lambda that is not the task's.
func (m *Marking) nameOf(t *trace.Trial, f trace.Function) string {
	switch {
	case !strings.Contains(f.Name, "lambda"):
		return f.Name
	case f == t.Calls[0].Function:
		return m.called.Name
	}
	return ""
}

func (m *Marking) askFirstCall(o *Outcome, random *chance.Source) (q Question, ok bool) {
	t := o.Trial
	index, pegs := innerCall(t)
	if index == trace.NoCall {
		return q, false
	}
	c := t.Calls[index]
	q = Question{Kind: firstCall, About: c.Line, Call: o.Call, Function: m.nameOf(t, c.Function)}
	// The options differ only in their pegs, so that none stands out.
	for _, order := range orders([]role{0, 1, 2}) {
		var args []string
		for i, arg := range c.Args {
			if names := numberedPegs; slices.Contains(pegs, i) {
				if !slices.Contains(names, arg.Value) {
					names = letteredPegs
				}
				arg.Value = names[order[pegOf(arg.Value)-1]]
			}
			if strings.Contains(o.Call, "=") {
				arg.Value = arg.Name + "=" + arg.Value
			}
			args = append(args, arg.Value)
		}
		q.Options = append(q.Options, q.Function+"("+strings.Join(args, ", ")+")")
	}
	q.Right = q.Options[0]
	for len(q.Options) > 4 {
		wrong := random.Between(1, len(q.Options)-1)
		q.Options = slices.Delete(q.Options, wrong, wrong+1)
	}
	slices.Sort(q.Options)
	// A decorator's line has already made the outermost call.
	isFirst := !slices.ContainsFunc(t.Calls[:index], func(e trace.Call) bool { return e.Line == c.Line && e.Function == c.Function })
	return q, isFirst && q.Function != "" && len(q.Right) <= longestCall && !strings.ContainsAny(q.Right, "…<[{")
}

func (m *Marking) askOpenCalls(o *Outcome, move int) (q Question, ok bool) {
	t := o.Trial
	index, _ := innerCall(t)
	if index == trace.NoCall {
		return q, false
	}
	f := t.Calls[index].Function
	open := openOf(t, f, t.Moves[move-1].Call)
	q = Question{Kind: openCalls, About: move, Call: o.Call, Function: m.nameOf(t, f), Right: strconv.Itoa(open)}
	// Moves that are printed on one line all have the moment of the first.
	sameLine := func(a, b trace.Move) bool { return a.Printed == b.Printed }
	sharesMoment := m.readings != nil && len(slices.CompactFunc(slices.Clone(t.Moves), sameLine)) < len(t.Moves)
	return q, open > 0 && q.Function != "" && !sharesMoment
}

func askMove(o *Outcome, move int) Question {
	names := numberedPegs
	if strings.Contains(o.Call, "'") {
		names = letteredPegs
	}
	written := func(from, to int) string { return names[from-1] + " → " + names[to-1] }
	q := Question{Kind: whichMove, About: move, Call: o.Call, Right: written(o.Replay.At(move - 1))}
	for _, order := range orders([]role{1, 2, 3}) {
		q.Options = append(q.Options, written(int(order[0]), int(order[1])))
	}
	return q
}
