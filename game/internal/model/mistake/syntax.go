package mistake

import (
	"strings"
	"unicode"
)

const (
	headers  = "def if elif else for while class try except finally with"
	keywords = headers + " and as assert break continue del from global import in is lambda nonlocal not or pass raise return yield"
)

// lookalikes pairs what a word processor writes with what Python needs.
const lookalikes = `“" ”" „" «" »" ‘' ’' ´' –- —- −- ×* ÷/ ≤<= ≥>= ≠!=`

// foreignWords pairs what other languages write with Python's word for it.
const foreignWords = "&& and || or ! not =< <= => >= ++ +=1 elseif elif elsif elif function def"

// explainSyntax has little but the line to go on, since MicroPython calls nearly every slip "invalid syntax".
func (p *program) explainSyntax(e Error) finding {
	switch {
	case e.says("(U+") || e.says("non-printable"):
		return explainCharacter(e)
	case e.says("tabs and spaces"):
		return at(e.Line, "tabs")
	case e.says("outside function"):
		return at(e.Line, "outside-function", e.quoted(0))
	case e.says("outside loop"):
		return at(e.Line, "outside-loop")
	case e.says("can't assign"):
		return at(e.Line, "backwards")
	case p.unbalanced.line > 0 && p.unbalanced.line <= e.Line:
		return p.unbalanced
	}
	index := p.statementAt(e.Line)
	indentation, faulty := p.explainIndentation()
	// For an indentation that matches no other, MicroPython names the line before.
	if indentation.line > 0 && (faulty <= e.Line || e.Type == "IndentationError") {
		return indentation
	}
	if index < 0 {
		return at(e.Line, "syntax")
	}
	s := p.statements[index]
	for _, explain := range []func(statement) finding{explainForeign, explainStart, explainHeader, explainNeighbours} {
		found := explain(s)
		if found.line > 0 {
			return found
		}
	}
	if p.isOrphan(index) {
		return at(s.line, "orphan", s.word(0))
	}
	return at(min(e.Line, s.lastLine), "syntax")
}

func explainCharacter(e Error) finding {
	if e.says("non-printable") {
		return at(e.Line, "invisible")
	}
	sign := e.quoted(0)
	for pair := range strings.FieldsSeq(lookalikes) {
		wanted, found := strings.CutPrefix(pair, sign)
		switch {
		case found && among(wanted, `" '`):
			return at(e.Line, "curly-quotes", sign, wanted)
		case found:
			return at(e.Line, "lookalike", sign, wanted)
		}
	}
	return at(e.Line, "character", sign)
}

// explainIndentation finds the first fault of indentation, and the line at which Python would notice it.
func (p *program) explainIndentation() (found finding, noticed int) {
	levels := []int{0}
	var previous statement
	for _, s := range p.statements {
		deeper := s.depth() > previous.depth()
		for levels[len(levels)-1] > s.depth() {
			levels = levels[:len(levels)-1]
		}
		indents := previous.indent + s.indent
		switch {
		case previous.opensBlock() && deeper:
			levels = append(levels, s.depth())
			previous = s
			continue
		case !previous.opensBlock() && levels[len(levels)-1] == s.depth():
			previous = s
			continue
		case strings.Contains(indents, "\t") && strings.Contains(indents, " "):
			found = at(s.line, "tabs")
		case previous.opensBlock():
			found = at(s.line, "indent", previous.lastLine)
		case deeper:
			found = at(s.line, "too-indented")
		default:
			found = at(s.line, "unaligned")
		}
		return found, s.line
	}
	if previous.opensBlock() {
		return at(previous.lastLine, "no-body"), previous.lastLine + 1
	}
	return finding{}, 0
}

// isOrphan reports whether an else or elif follows nothing that it could belong to.
func (p *program) isOrphan(index int) bool {
	s := p.statements[index]
	if !among(s.word(0), "else elif") {
		return false
	}
	for index--; index >= 0; index-- {
		before := p.statements[index]
		if before.depth() <= s.depth() {
			return before.depth() < s.depth() || !among(before.word(0), "if elif for while except")
		}
	}
	return true
}

func explainForeign(s statement) finding {
	switch {
	case s.word(0) == ">>":
		return at(s.line, "prompt")
	case s.word(0) == "//":
		return at(s.line, "foreign", "//", "#")
	case s.has("else", "if") && s.word(0) == "else":
		return at(s.line, "foreign", "else if", "elif")
	case s.has(")", "{") || s.has("else", "{"):
		return at(s.line, "braces")
	case s.word(0) == "match" && s.opensBlock():
		return at(s.line, "match")
	}
	pairs := strings.Fields(foreignWords)
	for i := 0; i < len(pairs); i += 2 {
		if s.word(0) == pairs[i] || !isName(pairs[i]) && s.has(pairs[i]) {
			return at(s.line, "foreign", pairs[i], pairs[i+1])
		}
	}
	return finding{}
}

// explainStart is for a statement that does not start with a keyword.
func explainStart(s statement) finding {
	first, second := s.word(0), s.word(1)
	switch {
	case among(first, keywords) && second == "=":
		return at(s.line, "keyword", first)
	case !isName(first):
	case among(strings.ToLower(first), keywords) && second != "=":
		return at(s.line, "spelling", first, strings.ToLower(first))
	case second == "(" && s.opensBlock():
		return at(s.line, "no-def")
	case among(first, "print move") && isValue(second):
		return at(s.line, "call-brackets", first)
	case isValue(second) || s.opensBlock():
		keyword := nearest(first, strings.Fields(keywords))
		if keyword != "" {
			return at(s.line, "spelling", first, keyword)
		}
	}
	return finding{}
}

func explainHeader(s statement) finding {
	first := s.word(0)
	switch {
	case !among(first, headers):
	case first == "def" && s.word(2) != "(":
		return at(s.line, "def")
	case first == "else" && len(s.words) > 2 && s.word(1) != ":":
		return at(s.line, "else")
	case among(first, "if elif while") && s.word(1) == ":":
		return at(s.line, "no-condition", first)
	case !s.hasOutsideBrackets(":"):
		return at(s.lastLine, "colon", first)
	case among(first, "if elif while") && s.opensBlock() && s.has("="):
		return at(s.line, "equals")
	case first == "def":
		for i, word := range s.words {
			if among(word, keywords) && among(s.word(i-1), "( ,") {
				return at(s.line, "keyword", word)
			}
		}
	}
	return finding{}
}

// explainNeighbours looks for two values with nothing between them.
func explainNeighbours(s statement) finding {
	for i, word := range s.words {
		next := s.word(i + 1)
		name := strings.TrimLeft(word, "0123456789")
		switch {
		case name != word && strings.HasPrefix(name, "ⁿ"):
			return at(s.lines[i], "power", "2 ** n")
		case name != word && isName(name) && !strings.ContainsAny(name[1:], "0123456789"):
			return at(s.lines[i], "times")
		case (isValue(word) || word == ")") && isValue(next) && word+next != aText+aText:
			return at(s.lines[i], "comma")
		}
	}
	return finding{}
}

func isName(word string) bool {
	return isValue(word) && word != aText && !unicode.IsDigit(rune(word[0]))
}

// isValue reports whether a word is a name, a number or a text.
func isValue(word string) bool {
	return word == aText || strings.IndexFunc(word, isInName) == 0 && !among(word, keywords)
}
