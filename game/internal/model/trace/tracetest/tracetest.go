// Package tracetest writes the traces of programs that are given in Go, as the
// page's Python would. It is for tests, and no part of the product imports it.
package tracetest

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/model/trace"
)

// A Program is run for each of a request's calls that has only numbers, with those, or else once.
type Program func(r *Run, args ...int)

// A Run records what a Program does.
type Run struct {
	text  strings.Builder
	depth int
}

// halt is the panic that ends a trial, or with true the whole run.
type halt bool

var escape = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`)

// Record writes one record.
func (r *Run) Record(fields ...any) {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = escape.Replace(fmt.Sprint(field))
	}
	r.text.WriteString(strings.Join(texts, "\t") + "\n")
}

// Call records a call from a line, around a body that returns nothing.
func (r *Run) Call(line int, name string, args []int, body func()) {
	const deepest = 200
	if r.depth == deepest {
		r.Fail(line, "RecursionError", "maximum recursion depth exceeded")
	}
	fields := []any{"call", line, name, 0}
	for i, arg := range args {
		fields = append(fields, []string{"n", "source", "spare", "target"}[i]+"="+strconv.Itoa(arg))
	}
	r.Record(fields...)
	r.depth++
	body()
	r.depth--
	r.Record("return", line, "None")
}

// Move records a move.
func (r *Run) Move(line int, from, to any) { r.Record("move", line, from, to) }

// Fail ends the trial with an error.
func (r *Run) Fail(line int, kind, message string) {
	r.Record("error", line, kind, message)
	panic(halt(false))
}

// End ends the run with a limit or an input.
func (r *Run) End(kind string, line int, text string) {
	r.Record(kind, line, text)
	panic(halt(true))
}

// Trace returns the trace of a program, on a request's trials.
func Trace(request trace.Request, program Program) string {
	r := &Run{}
	for _, setup := range request.Trials {
		if onlyDefines := setup.Call == "" && len(request.Trials) > 1; onlyDefines || strings.Contains(setup.Call, "'") {
			r.Record("trial")
			continue
		}
		var args []int
		for _, word := range strings.FieldsFunc(setup.Call, func(c rune) bool { return c < '0' || c > '9' }) {
			n, _ := strconv.Atoi(word)
			args = append(args, n)
		}
		if r.trial(program, args) {
			break
		}
	}
	return r.text.String()
}

func (r *Run) trial(program Program, args []int) (ended halt) {
	defer func() {
		if cause := recover(); cause != nil {
			ended = cause.(halt)
		}
	}()
	r.depth = 0
	r.Record("trial")
	program(r, args...)
	return false
}

// HanoiCode has the lines of a Recursion.
const HanoiCode = `def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)
`

// A Recursion is the usual function, right or wrong. It returns at n == 0, and
// does its Steps from line 4: three of the letters s, p and t for a call, and two for a move.
type Recursion struct {
	Steps string
}

// Right is HanoiCode.
var Right = Recursion{"stp st pst"}

// Run is the Program.
func (h Recursion) Run(r *Run, args ...int) { h.call(r, 0, args) }

func (h Recursion) call(r *Run, line int, args []int) {
	r.Call(line, "hanoi", args, func() {
		if args[0] == 0 {
			return
		}
		for i, step := range strings.Fields(h.Steps) {
			inner := []int{args[0] - 1}
			for _, letter := range step {
				inner = append(inner, args[1+strings.IndexRune("spt", letter)])
			}
			if len(step) == 2 {
				r.Move(4+i, inner[1], inner[2])
			} else {
				h.call(r, 4+i, inner)
			}
		}
	})
}
