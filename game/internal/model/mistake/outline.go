package mistake

import (
	"cmp"
	"slices"
)

// An Outline answers questions about a program's text, however wrong it is.
// What stands in a comment or a string does not count.
type Outline struct{ p *program }

// Read returns a program's outline.
func Read(code string) Outline { return Outline{read(code)} }

// LineWith returns the line of the first statement that has some names or signs in a row, or 0.
func (o Outline) LineWith(words ...string) int { return lineWith(o.p.statements, words...) }

// A Function is one that a program defines at its top level.
type Function struct {
	Name       string
	Line       int
	Parameters []Parameter // without *args and **kwargs
	// SelfCalls counts the statements in which it calls itself, and FirstSelfCall is the line of the first.
	SelfCalls, FirstSelfCall int
}

// A Parameter is one of a Function's.
type Parameter struct {
	Name                  string
	Optional, KeywordOnly bool
}

// Functions returns the program's, in order. A name that is defined again has only its last definition.
func (o Outline) Functions() (functions []Function) {
	for i, s := range o.p.statements {
		if s.word(0) != "def" || s.depth() > 0 {
			continue
		}
		name := s.word(1)
		functions = slices.DeleteFunc(functions, func(f Function) bool { return f.Name == name })
		f := Function{Name: name, Line: s.line, Parameters: s.parameters()}
		for _, inner := range o.p.functionAround(i)[1:] {
			if inner.has(name, "(") {
				f.SelfCalls, f.FirstSelfCall = f.SelfCalls+1, cmp.Or(f.FirstSelfCall, inner.line)
			}
		}
		functions = append(functions, f)
	}
	return functions
}

// parameters reads the brackets of a def.
func (s statement) parameters() (parameters []Parameter) {
	open, keywordOnly := 0, false
	for i, word := range s.words {
		startsOne := open == 1 && among(s.word(i-1), "( ,")
		switch {
		case among(word, "( [ {"):
			open++
		case among(word, ") ] }"):
			open--
			if open == 0 {
				return parameters
			}
		case startsOne && word == "*":
			keywordOnly = true
		case startsOne && isName(word):
			parameters = append(parameters, Parameter{Name: word, KeywordOnly: keywordOnly})
		case open == 1 && word == "=" && len(parameters) > 0:
			parameters[len(parameters)-1].Optional = true
		}
	}
	return parameters
}

// WhileAround returns the line of the innermost while loop that a line belongs to, or 0.
// A loop that asks for input is a menu, and does not count.
func (o Outline) WhileAround(line int) int {
	loop := o.p.blockAround(o.p.statementAt(line), "while")
	if loop == nil || lineWith(loop, "input", "(") > 0 {
		return 0
	}
	return loop[0].line
}

// TextGrownAt returns the variable that a line adds to, if that holds a text, or "".
func (o Outline) TextGrownAt(line int) string {
	s := o.statementAt(line)
	sign := slices.IndexFunc(s.words, func(word string) bool { return among(word, "= +=") })
	name := s.word(sign - 1)
	if (s.word(sign) == "+=" || s.has(name, "+")) && o.LineWith(name, "=", aText) > 0 {
		return name
	}
	return ""
}

// UsesVariable reports whether a line has a name that is given its value by an assignment or a for.
func (o Outline) UsesVariable(line int) bool {
	words := o.statementAt(line).words
	isUsed := func(name string) bool { return slices.Contains(words, name) }
	return slices.ContainsFunc(o.p.statements, func(s statement) bool {
		return !among(s.word(0), "def import from") && slices.ContainsFunc(s.defines(), isUsed)
	})
}

// Has reports whether the statement on a line has a name or a sign.
func (o Outline) Has(line int, word string) bool { return o.statementAt(line).has(word) }

func (o Outline) statementAt(line int) statement {
	if index := o.p.statementAt(line); index >= 0 {
		return o.p.statements[index]
	}
	return statement{}
}
