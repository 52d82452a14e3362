package mistake

import (
	"slices"

	"hanoi/game/internal/kit/locale"
)

// BaseCase says why a recursion that has run past its end was not stopped, from the lines
// of its calls, the outermost first. It says nothing if it finds no base case.
func (o Outline) BaseCase(calls []int) (line int, advice locale.Msg) {
	var found finding
	for _, call := range calls {
		found = o.p.explainBaseCase(call)
		if found.advice.Key == "mistake.base-case-goes-on" {
			break
		}
	}
	return found.line, found.advice
}

// explainBaseCase reads the function that calls itself on a line.
func (p *program) explainBaseCase(line int) finding {
	index := p.statementAt(line)
	function := p.functionAround(index)
	if function == nil || !p.statements[index].has(function[0].word(1), "(") {
		return finding{}
	}
	name, call := function[0].word(1), p.statements[index]
	test := slices.IndexFunc(function, func(s statement) bool { return s.has("if") || s.has("while") })
	switch {
	case test < 0:
		return finding{}
	case function[test].line > call.line:
		return at(line, "late-base-case", name, function[test].line)
	case fallsThrough(function, test, call):
		return at(function[test].line, "base-case-goes-on", line)
	}
	return at(line, "base-case-missed", name, function[test].line)
}

// fallsThrough reports whether a call comes after an if that has neither a return nor an else.
func fallsThrough(function []statement, test int, call statement) bool {
	if function[test].word(0) != "if" || call.depth() != function[test].depth() || call.line == function[test].line {
		return false
	}
	leaves := slices.IndexFunc(function[test:], func(s statement) bool { return s.has("return") })
	return leaves < 0 || function[test+leaves].line >= call.line
}
