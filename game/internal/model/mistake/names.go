package mistake

import (
	"slices"
	"strings"
)

const (
	builtIn = "move top height print input range len int str float list dict set abs min max sum round sorted " +
		"reversed enumerate zip True False None return break continue pass"
	modules = "math random time sys functools itertools collections copy"
)

func (p *program) explainName(e Error) finding {
	index := p.statementAt(e.Line)
	if e.says("before assignment") {
		return p.explainLocal(e, index)
	}
	name := e.quoted(0)
	// Of a statement's several lines, MicroPython may name the first.
	if index >= 0 && p.statements[index].has(name) {
		s := p.statements[index]
		e.Line = max(e.Line, s.lines[slices.Index(s.words, name)])
	}
	defined := p.lineDefining(name)
	similar := nearest(name, slices.Concat(p.definedNames(), p.given, strings.Fields(builtIn)))
	switch {
	case name == "":
		return finding{}
	case among(name, modules):
		return at(e.Line, "import", name)
	case p.isLocalElsewhere(name, defined, e.Line):
		return at(e.Line, "elsewhere", name, defined)
	case defined > e.Line:
		return at(e.Line, "too-early", name, defined)
	case similar != "":
		return at(e.Line, "spelling", name, similar)
	// Inside a function, a small letter is more likely meant for a parameter.
	case index >= 0 && p.statements[index].has("move", "(") && (among(name, "A B C") || among(name, "a b c") && p.functionAround(index) == nil):
		return at(e.Line, "pegs")
	case e.Line == 0 || lineWith(p.statements, name, "(") > 0:
		return at(e.Line, "unknown-function", name)
	}
	return at(e.Line, "unknown", name)
}

// isLocalElsewhere reports whether a name belongs to a function that the line using it is outside.
func (p *program) isLocalElsewhere(name string, defined, used int) bool {
	function := p.functionAround(p.statementAt(defined))
	if function == nil || function[0].word(1) == name {
		return false
	}
	return used < function[0].line || used > function[len(function)-1].lastLine
}

// explainLocal has to find the variable, which MicroPython does not name.
func (p *program) explainLocal(e Error, index int) finding {
	function := p.functionAround(index)
	if function == nil {
		return finding{}
	}
	for _, name := range p.statements[index].words {
		assigns := func(s statement) bool { return slices.Contains(s.defines(), name) }
		if assigns(function[0]) || !slices.ContainsFunc(function, assigns) {
			continue
		}
		if slices.ContainsFunc(p.statements, func(s statement) bool { return s.depth() == 0 && s.word(0) == name }) {
			return at(e.Line, "global", name)
		}
		return at(e.Line, "no-value", name)
	}
	return finding{}
}

// defines returns the names that a statement gives a value.
func (s statement) defines() (names []string) {
	end := slices.IndexFunc(s.words, func(word string) bool { return among(word, "= += -= *= /=") })
	switch {
	case among(s.word(0), "def class import from"):
		end = len(s.words)
	case s.word(0) == "for":
		end = slices.Index(s.words, "in")
	case end < 0 || slices.Contains(s.words[:end], "(") || slices.Contains(s.words[:end], "["):
		return nil
	}
	for _, word := range s.words[:max(end, 0)] {
		if isName(word) {
			names = append(names, word)
		}
	}
	return names
}

func (p *program) definedNames() (names []string) {
	for _, s := range p.statements {
		names = append(names, s.defines()...)
	}
	return names
}

func (p *program) lineDefining(name string) int {
	for _, s := range p.statements {
		if slices.Contains(s.defines(), name) {
			return s.line
		}
	}
	return 0
}

// nearest returns the other name that a word is most likely a slip for, or "". Capitals do not count as slips.
func nearest(word string, names []string) (best string) {
	letters := []rune(strings.ToLower(word))
	if len(letters) > longestName {
		return ""
	}
	allowed := min(len(letters)/3, 2)
	for _, name := range names {
		if name == word || len(name) > 2*longestName {
			continue
		}
		slips := editDistance(letters, []rune(strings.ToLower(name)))
		if slips <= allowed {
			best, allowed = name, slips-1
		}
	}
	return best
}

// editDistance counts the letters added, dropped, changed or swapped with a neighbour between two words.
func editDistance(a, b []rune) int {
	width := len(b) + 1
	table := make([]int, (len(a)+1)*width)
	for cell := range table {
		i, j := cell/width, cell%width
		if i == 0 || j == 0 {
			table[cell] = i + j
			continue
		}
		changed := table[cell-width-1]
		if a[i-1] != b[j-1] {
			changed++
		}
		table[cell] = min(changed, table[cell-1]+1, table[cell-width]+1)
		if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
			table[cell] = min(table[cell], table[cell-2*width-2]+1)
		}
	}
	return table[len(table)-1]
}
