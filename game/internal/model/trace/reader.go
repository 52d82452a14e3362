package trace

import (
	"strconv"
	"strings"
)

// quantum is how many records are read at a time: a few milliseconds' work in a browser.
const quantum = 2048

// A Reader reads a trace a little at a time. It passes over records that it does not know.
type Reader struct {
	// Trials holds those that were begun.
	Trials []*Trial

	rest    string
	printed strings.Builder
	// open is the innermost open call.
	open int
}

// NewReader returns a reader that has read nothing yet.
func NewReader(trace string) *Reader { return &Reader{rest: trace} }

// Step reads some records, and reports whether there are no more.
func (r *Reader) Step() bool {
	for i := 0; i < quantum && r.rest != ""; i++ {
		var line string
		line, r.rest, _ = strings.Cut(r.rest, "\n")
		kind, rest, _ := strings.Cut(line, "\t")
		r.read(kind, fields(rest))
	}
	if r.rest == "" {
		r.endTrial()
	}
	return r.rest == ""
}

// fields is the rest of a record.
type fields string

var unescape = strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n")

// next takes a field, or "" if there are no more.
func (f *fields) next() string {
	field, rest, _ := strings.Cut(string(*f), "\t")
	*f = fields(rest)
	if strings.Contains(field, `\`) {
		return unescape.Replace(field)
	}
	return field
}

// trial returns the one being read. A run that fails before any trial has its ending in the first.
func (r *Reader) trial() *Trial {
	if len(r.Trials) == 0 {
		r.beginTrial()
	}
	return r.Trials[len(r.Trials)-1]
}

func (r *Reader) beginTrial() {
	r.endTrial()
	r.Trials, r.open = append(r.Trials, &Trial{}), NoCall
	r.printed = strings.Builder{}
}

func (r *Reader) endTrial() {
	if len(r.Trials) == 0 {
		return
	}
	t := r.trial()
	t.Printed = r.printed.String()
	if t.Ending.Kind == "" {
		t.Ending.Moment = r.now("")
	}
	for _, call := range t.Stack(r.open) {
		t.Calls[call].MovesAfter = len(t.Moves)
	}
}

func (r *Reader) now(line string) Moment {
	t := r.trial()
	number, _ := strconv.Atoi(line)
	moment := Moment{Line: max(number, 0), Call: r.open, Begun: len(t.Calls), Printed: r.printed.Len()}
	if t.Untraced {
		moment.Call = NoCall
	}
	return moment
}

func (r *Reader) read(kind string, f fields) {
	switch kind {
	case "trial":
		r.beginTrial()
	case "call":
		r.readCall(f)
	case "return":
		if t := r.trial(); r.open != NoCall {
			call := &t.Calls[r.open]
			call.Finished, call.ResultLine, call.Result, call.MovesAfter = true, r.now(f.next()).Line, f.next(), len(t.Moves)
			r.open = call.Call
		}
	case "move":
		t := r.trial()
		t.Moves = append(t.Moves, Move{r.now(f.next()), f.next(), f.next()})
	case "print":
		t, line := r.trial(), f.next()
		r.printed.WriteString(f.next())
		t.Prints = append(t.Prints, r.now(line))
	case "untraced":
		r.trial().Untraced = true
	case "value":
		r.trial().Value = Value{f.next(), f.next()}
	case Input:
		r.trial().Ending = Ending{Moment: r.now(f.next()), Kind: kind, Text: f.next()}
	case Error, Limit:
		r.trial().Ending = Ending{r.now(f.next()), kind, f.next(), f.next()}
	}
}

func (r *Reader) readCall(f fields) {
	t := r.trial()
	if t.Untraced {
		return
	}
	call := Call{Moment: r.now(f.next()), Function: Function{f.next(), f.next()}, MovesBefore: len(t.Moves)}
	for f != "" {
		name, value, _ := strings.Cut(f.next(), "=")
		call.Args = append(call.Args, Arg{name, value})
	}
	r.open = len(t.Calls)
	t.Calls = append(t.Calls, call)
}
