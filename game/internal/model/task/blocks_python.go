package task

import (
	"strings"

	"hanoi/game/internal/kit/locale"
)

// MaxBlocksText is the length of the longest text of blocks. The editor allows fewer blocks than would fill it.
const MaxBlocksText = 1500

// Blocks is a pupil's blocks, read as Python.
type Blocks struct {
	// Text is what they were read from.
	Text, Python string
	// Loose means that some are joined to nothing, and so are not in the Python.
	Loose bool

	// starts has, for each line, where its block starts in Text, from 1.
	starts []int
}

// At returns where the block of a line of Python starts in Text, from 1, or 0 for no line.
func (b Blocks) At(line int) int {
	if line < 1 || line > len(b.starts) {
		return 0
	}
	return b.starts[line-1]
}

// gap is the Python for a question that has been left out.
const gap = "..."

// pythonOf has each block's line or, for a question, its expression. Each # takes a digit from
// the text, and picks one of fieldWords; ? takes a question; and @ is the peg that the digits leave out.
var pythonOf = map[byte]string{
	'S': "", 'D': "def move_two(source, spare, target):", 'T': "def solve():",
	'm': "move(#, #)", 'w': "move(#, #)", 'c': "move_two(#, @, #)", 's': `move_smallest("#")`, 'o': "other_move()",
	'u': "while not ?:", 'i': "if ?:", 'e': "if ?:",
	'n': "not ?", 'f': "at_flag()", 'p': "discs() % 2 == #", '_': gap,
}

const hats, statements, questions = "SDT", "mwcsouie", "nfp_"

func fieldWords(letter byte) []string {
	switch letter {
	case 'w':
		return []string{"source", "spare", "target"}
	case 's':
		return []string{"right", "left"}
	case 'p':
		return []string{"0", "1"}
	}
	return numberedPegs
}

// ReadBlocks reads the text of a task's blocks. What is not such a text is read as the task's start.
func ReadBlocks(id, text string, lang locale.Lang) Blocks {
	r, skeleton := blockReader{Blocks: Blocks{Text: text}, bad: len(text) > MaxBlocksText}, blockTasks[id].skeleton
	var found, wanted string
	for stack := range strings.FieldsSeq(skeleton) {
		wanted += stack[:1]
	}
	for !r.bad && r.at < len(text) {
		found += r.stack()
	}
	if text != skeleton && (r.bad || found != wanted) {
		return ReadBlocks(id, skeleton, lang)
	}
	if lang.T("language.python") == "spanish" {
		r.Python = inSpanish.Replace(r.Python)
	}
	return r.Blocks
}

type blockReader struct {
	Blocks
	at  int
	bad bool
}

// take returns the next letter if it is one of some, or else 0.
func (r *blockReader) take(letters string) byte {
	if r.at == len(r.Text) || strings.IndexByte(letters, r.Text[r.at]) < 0 {
		return 0
	}
	r.at++
	return r.Text[r.at-1]
}

func (r *blockReader) need(letters string) byte {
	letter := r.take(letters)
	r.bad = r.bad || letter == 0
	return letter
}

func (r *blockReader) write(indent, line string, start int) {
	r.Python, r.starts = r.Python+indent+line+"\n", append(r.starts, start)
}

// stack reads one, and returns the letter of its hat, if it has one.
func (r *blockReader) stack() (hat string) {
	if r.at > 0 {
		r.need(" ")
	}
	switch letter := r.take(hats); letter {
	case 0:
		r.looseStack()
		return ""
	case 'S':
		if r.Python != "" {
			r.write("", "", r.at)
		}
		r.statements("")
		return "S"
	default:
		r.write("", pythonOf[letter], r.at)
		r.body("", r.at)
		return string(letter)
	}
}

// looseStack checks one, and leaves it out of the Python.
func (r *blockReader) looseStack() {
	before := r.Blocks
	for _, end := range []string{",", ":"} {
		r.need("0123456789")
		for r.take("0123456789") != 0 {
		}
		r.need(end)
	}
	if letter := r.take("nfp"); letter != 0 {
		r.expression(letter)
	} else if !r.statements("") {
		r.bad = true
	}
	r.Blocks, r.Loose = before, true
}

// statements reports whether there were any.
func (r *blockReader) statements(indent string) (some bool) {
	for letter := r.take(statements); letter != 0; letter = r.take(statements) {
		start := r.at
		r.write(indent, r.expression(letter), start)
		if strings.HasSuffix(pythonOf[letter], ":") {
			r.body(indent, start)
			r.need(".")
		}
		if letter == 'e' && r.take(".") == 0 {
			r.write(indent, "else:", start)
			r.body(indent, start)
			r.need(".")
		}
		some = true
	}
	return some
}

func (r *blockReader) body(indent string, start int) {
	indent += "    "
	if !r.statements(indent) {
		r.write(indent, "pass", start)
	}
}

func (r *blockReader) expression(letter byte) string {
	python, words, unused := pythonOf[letter], fieldWords(letter), "123"
	for strings.Contains(python, "#") {
		digit := max(r.need("123"[:len(words)]), '1')
		python, unused = strings.Replace(python, "#", words[digit-'1'], 1), strings.Replace(unused, string(digit), "", 1)
	}
	if strings.Contains(python, "?") { //nolint:staticcheck // only a block with a gap may read a question
		python = strings.Replace(python, "?", r.expression(r.need(questions)), 1)
	}
	return strings.Replace(python, "@", unused[:1], 1)
}
