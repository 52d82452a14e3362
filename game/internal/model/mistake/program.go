package mistake

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A program is a pupil's text, split into statements however wrong it is.
type program struct {
	statements []statement
	// unbalanced is the first quote or bracket that has no partner.
	unbalanced finding
	given      []string
}

// A statement may run over several lines.
type statement struct {
	line, lastLine int
	indent         string
	// words are its names, numbers and signs. Each string is the one word aText.
	words []string
	// lines has the line of each word.
	lines []int
}

const aText = `"`

const pairsOfSigns = "== != <= >= += -= *= /= ** // -> := => =< && || ++ >> <<"

func read(code string) *program {
	code = strings.TrimPrefix(code, "\ufeff")
	r := reader{rest: strings.ReplaceAll(strings.ReplaceAll(code, "\r\n", "\n"), "\r", "\n"), line: 1}
	for r.rest != "" {
		r.readStatement()
	}
	return &r.program
}

type reader struct {
	program

	rest string
	line int
	open []bracket
}

type bracket struct {
	sign string
	line int
}

func (r *reader) take(length int) string {
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	r.line += strings.Count(taken, "\n")
	return taken
}

func (r *reader) takeWhile(belongs func(rune) bool) string {
	return r.take(len(r.rest) - len(strings.TrimLeftFunc(r.rest, belongs)))
}

func (r *reader) note(f finding) {
	if r.unbalanced.line == 0 {
		r.unbalanced = f
	}
}

func isBlank(c rune) bool { return c == ' ' || c == '\t' }

func isInName(c rune) bool {
	return c == '_' || unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark)
}

func (r *reader) readStatement() {
	s := statement{line: r.line, indent: r.takeWhile(isBlank)}
	for r.rest != "" && (r.rest[0] != '\n' || len(r.open) > 0) {
		word := r.readWord()
		if word != "" {
			if r.outgrowsBracket(word, s) {
				r.noteOpenBracket()
			}
			s.words = append(s.words, word)
			s.lines = append(s.lines, r.line)
		}
	}
	s.lastLine = r.line
	r.take(min(1, len(r.rest)))
	if len(r.open) > 0 {
		r.noteOpenBracket()
	}
	if len(s.words) > 0 {
		r.statements = append(r.statements, s)
	}
}

// outgrowsBracket reports whether a word starts a line that cannot belong inside the open bracket.
// The editor closes brackets as they are typed, so a forgotten one may have its partner lines below.
func (r *reader) outgrowsBracket(word string, before statement) bool {
	if len(r.open) == 0 || r.open[len(r.open)-1].sign == "{" || len(before.words) == 0 || r.line == before.lines[len(before.lines)-1] {
		return false
	}
	return among(word, "def class elif while return pass break continue global import") || before.opensBlock() && !before.has("lambda")
}

func (r *reader) noteOpenBracket() {
	last := r.open[len(r.open)-1]
	r.note(at(last.line, "open-bracket", last.sign, partner(last.sign)))
}

// readWord returns "" for blanks and comments.
func (r *reader) readWord() string {
	first, size := utf8.DecodeRuneInString(r.rest)
	switch {
	case isBlank(first) || first == '\n':
		r.take(1)
		return ""
	case strings.HasPrefix(r.rest, "\\\n"):
		r.take(2)
		return ""
	case first == '#':
		r.takeWhile(func(c rune) bool { return c != '\n' })
		return ""
	case first == '"' || first == '\'':
		return r.readText()
	case isInName(first):
		word := r.takeWhile(isInName)
		if among(strings.ToLower(word), "f r b rf fr") && strings.IndexAny(r.rest, `"'`) == 0 {
			return r.readText()
		}
		if unicode.IsDigit(first) {
			return word
		}
		return norm.NFKC.String(word) // as Python reads a name
	case len(r.rest) > 1 && among(r.rest[:2], pairsOfSigns):
		return r.take(2)
	}
	sign := r.take(size)
	r.matchBracket(sign)
	return sign
}

func (r *reader) readText() string {
	line, quote := r.line, r.rest[:1]
	if strings.HasPrefix(r.rest, quote+quote+quote) {
		quote = r.rest[:3]
	}
	r.take(len(quote))
	for !strings.HasPrefix(r.rest, quote) {
		if r.rest == "" || r.rest[0] == '\n' && len(quote) == 1 {
			r.note(at(line, "open-quote", quote))
			return aText
		}
		if r.take(1) == `\` {
			r.take(min(1, len(r.rest)))
		}
	}
	r.take(len(quote))
	return aText
}

func partner(sign string) string {
	const brackets = "()[]{}"
	place := strings.Index(brackets, sign) ^ 1
	return brackets[place : place+1]
}

func (r *reader) matchBracket(sign string) {
	switch {
	case among(sign, "( [ {"):
		r.open = append(r.open, bracket{sign, r.line})
	case !among(sign, ") ] }"):
	case len(r.open) == 0:
		r.note(at(r.line, "extra-bracket", sign))
	default:
		if partner(r.open[len(r.open)-1].sign) != sign {
			r.noteOpenBracket()
		}
		r.open = r.open[:len(r.open)-1]
	}
}

// among reports whether a word is one of a list that has spaces between them.
func among(word, list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}

// statementAt returns the index of the last statement that starts on or before a line, or -1.
func (p *program) statementAt(line int) int {
	i := len(p.statements) - 1
	for i >= 0 && p.statements[i].line > line {
		i--
	}
	return i
}

// functionAround returns the innermost function that a statement lies in: its def, then its body.
func (p *program) functionAround(index int) []statement { return p.blockAround(index, "def") }

// blockAround returns the innermost block with a keyword that a statement lies in, from its heading on, or nil.
func (p *program) blockAround(index int, keyword string) []statement {
	for start := index; start >= 0; start-- {
		s := p.statements[start]
		if s.word(0) != keyword {
			continue
		}
		end := start + 1
		for end < len(p.statements) && p.statements[end].depth() > s.depth() {
			end++
		}
		if end > index {
			return p.statements[start:end]
		}
	}
	return nil
}

// lineWith returns the line of the first statement that has some words in a row, or 0.
func lineWith(statements []statement, words ...string) int {
	for _, s := range statements {
		if s.has(words...) {
			return s.line
		}
	}
	return 0
}

// word returns "" past either end.
func (s statement) word(i int) string {
	if i < 0 || i >= len(s.words) {
		return ""
	}
	return s.words[i]
}

func (s statement) has(words ...string) bool {
	for i := range len(s.words) - len(words) + 1 {
		if slices.Equal(s.words[i:i+len(words)], words) {
			return true
		}
	}
	return false
}

// hasOutsideBrackets reports whether one of the statement's own words is this one.
func (s statement) hasOutsideBrackets(wanted string) bool {
	open := 0
	for _, word := range s.words {
		switch {
		case among(word, "( [ {"):
			open++
		case among(word, ") ] }"):
			open--
		case open == 0 && word == wanted:
			return true
		}
	}
	return false
}

// depth is the width of the indentation, as MicroPython measures it.
func (s statement) depth() (width int) {
	const tabStop = 8
	for _, c := range s.indent {
		width++
		if c == '\t' {
			width = (width + tabStop - 1) / tabStop * tabStop
		}
	}
	return width
}

func (s statement) opensBlock() bool { return s.word(len(s.words)-1) == ":" }
