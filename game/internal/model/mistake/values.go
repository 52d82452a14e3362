package mistake

import (
	"slices"
	"strconv"
	"strings"
)

// plainAdvice pairs words of MicroPython's messages with the advice that needs nothing more. The first match counts.
var plainAdvice = [][2]string{
	{"invalid syntax for integer", "not-a-number"},
	{"invalid syntax for number", "not-a-number"},
	{"not float", "fraction"},
	{"convert float to int", "fraction"},
	{"'function' object isn't subscriptable", "square-brackets"},
	{"'function' object has no attribute", "function-attribute"},
	{"'function'", "not-called"},
	{"'int' object isn't iterable", "loop-over-number"},
	{"index out of range", "index"},
	{"pop from empty", "empty"},
	{"divide by zero", "zero"},
	{"values to unpack", "unpack"},
	{"there is no peg", "pegs"},
	{"overflow converting", "overflow"},
}

// explainValue is for the errors of a program that Python could read.
func (p *program) explainValue(e Error) finding {
	var s statement
	index := p.statementAt(e.Line)
	if index >= 0 {
		s = p.statements[index]
	}
	switch {
	case e.Type == "KeyError":
		return at(e.Line, "key", e.Message)
	case e.Type == "AssertionError":
		return at(e.Line, "assertion")
	case e.says("no module named"):
		return at(e.Line, "module", e.quoted(0))
	case s.has("raise"):
		return at(e.Line, "raised")
	case e.says("positional arguments but"):
		return p.explainArguments(e, s)
	case e.says("unexpected keyword argument"):
		return at(e.Line, "keyword-argument", e.quoted(0))
	case e.says("NoneType"):
		return p.explainNone(e, s)
	case e.says("isn't callable"):
		return p.explainNotCallable(e, s)
	case e.says("'str'") && (e.says("'int'") || e.says("'float'")) || e.says("convert str to"):
		return p.explainTextAndNumber(e, s)
	}
	for _, known := range plainAdvice {
		if e.says(known[0]) {
			return at(e.Line, known[1])
		}
	}
	if e.says("has no attribute") {
		return at(e.Line, "attribute", e.quoted(0), e.quoted(1))
	}
	return finding{}
}

// explainArguments reads "hanoi() takes 4 positional arguments but 3 were given".
func (p *program) explainArguments(e Error, call statement) finding {
	words := statement{words: strings.Fields(e.Message)}
	name, isNamed := strings.CutSuffix(words.word(0), "()")
	wanted, given := words.word(2), words.word(6)
	defined := lineWith(p.statements, "def", name, "(")
	switch {
	case (name == "move" || name == "mover") && defined == 0:
		return at(e.Line, "move-arguments", given)
	case slices.Contains(p.given, name) && defined == 0:
		count, _ := strconv.Atoi(wanted)
		return at(e.Line, "given-arguments", name, count, given)
	case !isNamed || defined == 0:
		return at(e.Line, "some-arguments")
	case (call.has(".", name) || name == "__init__") && !p.statements[p.statementAt(defined)].has("self"):
		return at(defined, "self", name)
	case call.has(".", name) || name == "__init__" || p.statements[p.statementAt(defined)].has("="):
		// Python's counts take in self, or leave out the parameters that have defaults.
		return at(e.Line, "other-arguments", name, defined)
	case e.Line == 0:
		return at(defined, "arguments", name, wanted, given, defined)
	}
	return at(e.Line, "arguments", name, wanted, given, defined)
}

// explainNone blames the pupil's function that the statement calls, or that gave one of its variables its value.
func (p *program) explainNone(e Error, s statement) finding {
	sources := []statement{s}
	for _, other := range p.statements {
		if other.word(1) == "=" && s.has(other.word(0)) {
			sources = append(sources, other)
		}
	}
	for index, def := range p.statements {
		if def.word(0) == "def" && lineWith(sources, def.word(1), "(") > 0 {
			return explainMissingReturn(p.functionAround(index))
		}
	}
	return at(e.Line, "none")
}

func explainMissingReturn(function []statement) finding {
	name, last := function[0].word(1), function[len(function)-1]
	bare := slices.IndexFunc(function, func(s statement) bool { return s.word(len(s.words)-1) == "return" })
	switch {
	case bare >= 0:
		return at(function[bare].line, "bare-return", name)
	case !last.has("return"):
		return at(last.line, "no-return", name)
	}
	return at(function[0].line, "no-return", name)
}

func (p *program) explainNotCallable(e Error, s statement) finding {
	for i, name := range s.words {
		assigned := lineWith(p.statements, name, "=")
		isFunction := among(name, builtIn) || lineWith(p.statements, "def", name) > 0
		if s.word(i+1) == "(" && isFunction && assigned > 0 {
			return at(assigned, "hidden", name)
		}
	}
	if among(e.quoted(0), "int float") {
		return at(e.Line, "times")
	}
	return at(e.Line, "not-a-function")
}

func (p *program) explainTextAndNumber(e Error, s statement) finding {
	if e.says("__add__") && s.has(aText) {
		return at(e.Line, "text-plus-number")
	}
	for _, other := range p.statements {
		if other.has("input", "(") && !other.has("int", "(") && (other.line == s.line || !s.has(aText)) {
			return at(other.line, "input")
		}
	}
	return at(e.Line, "text-and-number")
}
