package movelist

import "slices"

// A parser turns lines into statements. It knows nothing of the puzzle.
type parser struct {
	lexer
	emit   func(*statement)
	period int // len(Options.Columns)

	header     []column
	sureHeader bool
	sentences  int
	asking     bool // the last line asked how many discs
	continued  bool // the last text was the start of this line

	triple  int32 // the middle letter of the last row of three
	triples int   // how often it has changed
	block   block
	shown   pegLines

	found []statement // reused from line to line
	pairs phrase
}

// readLine takes a line or, if cut, the first part of a long one. It returns
// how much it used: the rest must come again with what follows.
func (p *parser) readLine(text []byte, line int, cut bool) int {
	p.scan(text)
	if !cut && !p.continued && p.classes&^pegLineClasses == 0 && p.gatherPeg(text, line) {
		return len(text)
	}
	if p.shown.pegs > 0 && len(p.tokens) > 0 {
		p.endPegLines()
	}
	if !cut && !p.continued && p.gather(text, line) {
		return len(text)
	}
	if len(p.block.text) > 0 {
		p.endBlock()
		p.scan(text)
	}
	found, used := p.parse(text, cut), len(text)
	if cut {
		// The last few come again, so that what is left still looks like a series.
		const again = 4
		if keep := len(found) - again; keep > 0 && int(found[keep].start) > len(text)/4 {
			found, used = found[:keep], int(found[keep].start)
		} else if found[0].form == prose {
			used -= 256
		}
	}
	p.send(found, text, line, cut || p.continued)
	p.continued = cut
	return used
}

func (p *parser) send(found []statement, text []byte, line int, partial bool) {
	for i := range found {
		s := &found[i]
		s.text, s.line = text, line
		if len(found) > 1 || partial {
			s.traits |= inSeries
		} else {
			s.start, s.end = 0, int32(len(text))
		}
		if s.form == sentence {
			p.sentences++
		}
		p.emit(s)
	}
}

// parse returns at least one statement for the line just scanned.
func (p *parser) parse(text []byte, cut bool) []statement {
	t, asking := phrase(p.tokens), p.asking
	p.asking, p.block.inBrackets = false, p.tail&gapBracket == gapOpen
	p.found = append(p.found[:0], blankStatement())
	switch only := &p.found[0]; {
	case p.classes.has(crashWord):
		only.traits = isCrash
	case len(t) == 0, p.classes.has(codeWord) && len(t) < longestPreamble:
	case t.isAnswer(asking):
		only.discs, only.traits = int(t[len(t)-1].n), isAnswer
	case p.sentences == 0 && t.afterQuestion() != nil:
		t = t.afterQuestion()
		p.classes = t.classes()
		p.found = p.readMoves(t, text, cut)
	case p.takeHeader(t):
	case p.classes&talkClasses == 0:
		p.found = p.readMoves(t, text, cut)
	default:
		p.readTalk(t, text, cut)
	}
	return p.found
}

// takeHeader reports whether the line names a table's columns.
func (p *parser) takeHeader(t phrase) bool {
	if p.classes.has(number) || p.sentences > 0 && !p.sureHeader {
		return false
	}
	columns, sure := t.readHeader(p.tail)
	if columns == nil || !sure && p.header != nil {
		return false
	}
	if p.header, p.sureHeader = columns, sure; !sure {
		p.found = t.readRow(p.found[:0])
	}
	return true
}

// readTalk reads a line that has a title, a prompt or a total, and perhaps moves too.
func (p *parser) readTalk(t phrase, text []byte, cut bool) {
	var stated statement
	isPrompt := t.readCounts(&stated)
	p.asking = isPrompt && stated.discs == 0
	rest := t[t.preamble():]
	p.found = p.readMoves(rest, text, cut)
	first := &p.found[0]
	if first.form == board {
		return
	}
	first.discs, first.pegs, first.traits = stated.discs, stated.pegs, first.traits|stated.traits
	if len(p.found) > 1 || p.continued || first.disc >= 0 {
		return
	}
	if len(rest) < len(t) {
		// With input piped in, the first move lands on the prompt's line.
		if first.traits |= afterPrompt; isPrompt {
			return
		}
	} else if stated.discs == 0 {
		return
	}
	if first.traits |= hasTitle; first.form == sentence {
		first.form = doubtful
	} else if first.form != doubtful {
		first.form = prose
	}
}

// readMoves tries each form in turn.
func (p *parser) readMoves(t phrase, text []byte, cut bool) []statement {
	found := p.found[:1]
	if p.classes&(1<<unknown|1<<fromMark) != 0 {
		if pairs := t.splitPairs(text, p.pairs[:0]); pairs != nil {
			p.pairs = pairs
			return pairs.readRows(found[:0], p.period, cut)
		}
	}
	if apart := t.splitRunOn(text, p.pairs[:0]); apart != nil {
		p.pairs = apart
		return apart.readSentences(found[:0])
	}
	if len(p.header) > 0 {
		if !p.sureHeader && p.classes.has(role) {
			p.header = p.header[:0] // "source target" was a move after all
		} else if t.readTableRow(&found[0], p.header) {
			return found
		}
		found[0] = blankStatement()
	}
	if t.showsPeg(p.tail) {
		return found
	}
	if p.inTriples(t) || t.isChain() {
		return t.readRow(found[:0])
	}
	shown := blankStatement()
	isBoard := t.readBoard(&shown, p.lists)
	t.settleSenses()
	if t.classes()&(linkClasses|1<<fromMark) != 0 {
		found = t.readSentences(found[:0])
		// "[1] [2] → [3]" is a move, but "A → [3 2] B → [] C → [1]" is a board.
		if s := &found[0]; s.form != prose && (!isBoard || s.form != fragment && t.listOf(s) == 0 || s.form == sentence && len(found) == 1 && shown.discs == p.lists) {
			return found
		}
	}
	if !isBoard {
		found = t.readRows(found[:0], p.period, cut)
		if s := &found[0]; p.sureHeader && s.form == row && s.width >= 2 && int(s.width) < len(p.header) && !s.has(hasProse) {
			s.form = fragment // it lacks a cell
		}
		return found
	}
	// A move may have the board beside it.
	if beside := t[:slices.IndexFunc(t, func(t token) bool { return t.list != 0 })]; len(beside) >= 2 && t[len(beside)].gap&gapColon == 0 {
		if found = beside.readRow(found[:0]); found[0].form == row && found[0].width >= 2 {
			return found
		}
	}
	return append(found[:0], shown)
}

// isChain reports whether a line is like "A → B → C", where the arrows do not
// show which two values are the move's pegs.
func (p phrase) isChain() bool {
	return len(p) == 5 && p[1].class == arrow && p[3].class == arrow && p[0].class.isValue() && p[0].class == p[2].class && p[0].class == p[4].class
}

// inTriples reports whether a line such as "C A B" is one of many rows of three
// letters, and so not Spanish for "C to B".
func (p *parser) inTriples(t phrase) bool {
	if len(t) != 3 || p.classes != 1<<letter {
		return false
	}
	if !t[1].is('a') && p.triple != t[1].n {
		p.triple = t[1].n
		p.triples++
	}
	return p.triples >= 2
}

// listOf returns the [list] that holds a statement's destination.
func (p phrase) listOf(s *statement) uint8 {
	for i := range p {
		if p[i].start == s.values[s.to].start {
			return p[i].list
		}
	}
	return 0
}
