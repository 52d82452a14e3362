package mistake

import (
	"slices"

	"hanoi/game/internal/kit/locale"
)

// BaseCase says why a base case did not stop the recursive calls made on some lines,
// the outermost first. It says nothing if there is no base case.
func BaseCase(code string, calls []int) (line int, advice locale.Msg) {
	p := read(code)
	var found finding
	for _, call := range calls {
		found = p.explainRecursion(Error{Line: call})
		if found.advice.Key == "mistake.base-case-goes-on" {
			break
		}
	}
	if found.advice.Key == "mistake.recursion" || found.advice.Key == "mistake.no-base-case" {
		return 0, locale.Msg{}
	}
	return found.line, found.advice
}

// explainRecursion reads the function in which the calls ran out.
func (p *program) explainRecursion(e Error) finding {
	index := p.statementAt(e.Line)
	function := p.functionAround(index)
	if function == nil || !p.statements[index].has(function[0].word(1), "(") {
		return at(e.Line, "recursion")
	}
	def, call := function[0], p.statements[index]
	name, parameter := def.word(1), def.word(3)
	test := slices.IndexFunc(function, func(s statement) bool { return s.has("if") || s.has("while") })
	switch {
	case test < 0:
		return at(e.Line, "no-base-case", name)
	case function[test].line > call.line:
		return at(e.Line, "late-base-case", name, function[test].line)
	case call.has(name, "(", parameter, ",") || call.has(name, "(", parameter, ")"):
		return at(e.Line, "no-smaller", name, parameter)
	case fallsThrough(function, test, call):
		return at(function[test].line, "base-case-goes-on", e.Line)
	}
	return at(e.Line, "base-case-missed", name, function[test].line)
}

// fallsThrough reports whether a call comes after an if that has neither a return nor an else.
func fallsThrough(function []statement, test int, call statement) bool {
	if function[test].word(0) != "if" || call.depth() != function[test].depth() || call.line == function[test].line {
		return false
	}
	leaves := slices.IndexFunc(function[test:], func(s statement) bool { return s.has("return") })
	return leaves < 0 || function[test+leaves].line >= call.line
}
