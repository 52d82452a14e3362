package movelist

import "bytes"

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

	found []statement
	pairs phrase

	// One move may be spread over lines, a field to each.
	block      []byte
	blockLine  int
	blockKeys  classSet
	inBrackets bool
}

// readLine takes a line or, if cut, the first part of a long one. It returns
// how much it used: the rest must come again with what follows.
func (p *parser) readLine(text []byte, line int, cut bool) int {
	p.scan(text)
	if !cut && !p.continued && p.gather(text, line) {
		return len(text)
	}
	if len(p.block) > 0 {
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

// gather holds back a line such as `"from": "A",` and reports whether it did.
func (p *parser) gather(text []byte, line int) bool {
	t := phrase(p.tokens)
	if len(t) == 0 && len(bytes.Trim(text, " \t[](){},\u00a0\ufeff")) == 0 {
		if p.tail&gapBracket != 0 {
			p.endBlock()
			p.inBrackets = bytes.ContainsAny(bytes.TrimSpace(text)[len(bytes.TrimSpace(text))-min(1, len(bytes.TrimSpace(text))):], "[{")
		}
		return true
	}
	key, last := t.at(0), t.at(len(t)-1)
	if key.class == pegNoun {
		key = t.at(1)
	}
	kind := key.class
	if kind == role {
		kind = [...]class{startRole: fromMark, spareRole: via, goalRole: toMark}[key.n%4]
	} else if key.is('a') && p.blockKeys.has(fromMark) {
		kind = toMark
	}
	isField := len(t) >= 2 && len(t) <= 3 && last != key && last.canNamePeg() && last.gap&gapColon != 0 && last.gap&gapOpen == 0 &&
		(len(t) == 2 || t[0].class == pegNoun || t[1].class == pegNoun)
	switch {
	case isField && (kind == fromMark || kind == toMark || kind == discNoun || kind == via):
		if p.blockKeys.has(kind) {
			inBrackets := p.inBrackets
			p.endBlock()
			p.inBrackets = inBrackets
		}
		p.blockKeys |= 1 << kind
	case !p.inBrackets || len(p.block) > 512 || kind == discsNoun:
		return false
	case !isField && (len(t) != 1 || !key.canNamePeg() || key.gap&gapOpen != 0 || isLetterPair(text[key.start]|0x20, text[key.end-1]|0x20) && key.end-key.start == 2):
		return false
	}
	if len(p.block) == 0 {
		p.blockLine = line
	}
	p.block = append(append(p.block, bytes.TrimSpace(text)...), ' ')
	return true
}

func (p *parser) endBlock() {
	if len(p.block) > 0 {
		p.scan(p.block)
		p.send(p.parse(p.block, false), p.block, p.blockLine, false)
	}
	p.block, p.blockKeys, p.inBrackets = p.block[:0], 0, false
}

const talkClasses = 1<<discsNoun | 1<<pegsNoun | 1<<movesNoun | 1<<titleWord | 1<<boundWord

// parse returns at least one statement for the line just scanned.
func (p *parser) parse(text []byte, cut bool) []statement {
	t, whole := phrase(p.tokens), blankStatement()
	asking := p.asking
	p.asking, p.inBrackets = false, p.tail&gapOpen != 0 && p.tail&gapClose == 0
	only := func() []statement {
		p.found = append(p.found[:0], whole)
		return p.found
	}
	switch {
	case len(t) == 0:
		return only()
	case p.classes.has(crashWord):
		whole.traits = isCrash
		return only()
	case p.classes.has(codeWord) && !cut && len(t) < 32:
		return only()
	case t[len(t)-1].class == number && (asking && len(t) <= 2 && t[0].class != number == (len(t) == 2) && t[0].class != letter || len(t) == 2 && t[0].is('n')):
		whole.discs, whole.traits = int(t[len(t)-1].n), isAnswer
		return only()
	}
	if p.sentences == 0 && !p.classes.has(number) && (p.header == nil || !p.sureHeader) || p.sureHeader && t[0].class > aside {
		if columns, sure := t.readHeader(); columns != nil && (sure || p.header == nil) {
			if p.header, p.sureHeader = columns, sure; sure {
				return only()
			}
			p.found = t.readRow(p.found[:0])
			return p.found
		}
	}
	rest, promptOnly := t, false
	if p.classes&talkClasses != 0 || p.classes.has(discNoun) && p.classes.has(number) {
		promptOnly = t.readCounts(&whole)
		p.asking = promptOnly && whole.discs == 0
		if p.classes&talkClasses != 0 {
			rest = t[t.preamble():]
		}
	}
	found := p.readMoves(rest, text, cut)
	first := &found[0]
	if len(found) == 1 && len(rest) < len(t) && !p.continued && (first.disc < 0 || first.form != sentence) {
		// With input piped in, the first move lands on the prompt's line.
		if first.traits |= afterPrompt; !promptOnly && first.form != board {
			if first.traits |= hasTitle; first.form == sentence {
				first.form = doubtful
			} else if first.form != doubtful {
				first.form = prose
			}
		}
	}
	if first.form != board {
		first.discs, first.pegs = whole.discs, whole.pegs
		first.traits |= whole.traits
		if whole.discs > 0 && first.form == sentence && first.disc < 0 && len(found) == 1 && !first.has(afterPrompt) {
			first.form = doubtful
		}
	}
	if len(found) > 1 && t.at(len(t)-len(rest)).class == number && whole.has(isAnswer) && rest[0].n == int32(whole.discs) && rest.at(1).gap&gapCell == 0 && first.form == row && first.width == found[1].width {
		first.discs = 0 // that number is the first move's
	}
	return found
}

// readMoves tries each form in turn.
func (p *parser) readMoves(t phrase, text []byte, cut bool) []statement {
	found := append(p.found[:0], blankStatement())
	defer func() { p.found = found }()
	if p.classes&(1<<unknown|1<<fromMark) != 0 {
		if pairs := t.splitPairs(text, p.pairs[:0]); pairs != nil {
			p.pairs = pairs
			found = pairs.readRows(found[:0], p.period, cut)
			return found
		}
	}
	if p.header != nil {
		if !p.sureHeader && t.classes().has(role) {
			p.header = []column{} // the pegs are called source and target
		} else if len(p.header) > 0 && t.readTableRow(&found[0], p.header) {
			return found
		}
		found[0] = blankStatement()
	}
	if t.showsPeg() {
		return found
	}
	isBoard := t.readBoard(&found[0], p.lists)
	t.settleSenses()
	if t.classes()&(linkClasses|1<<fromMark) != 0 {
		found = t.readSentences(found)
		if s := &found[1]; s.form != prose && (!isBoard || s.form != fragment && t.listOf(s) == 0) {
			found = append(found[:0], found[1:]...)
			return found
		}
		found = found[:1]
	}
	if isBoard {
		// A move may have the board beside it.
		outside := t[:0]
		for _, token := range t {
			if token.list != 0 {
				break
			}
			outside = append(outside, token)
		}
		if len(outside) >= 2 {
			if found = outside.readRow(found); found[1].form == row && found[1].width >= 2 && outside.at(len(outside)-1).gap&gapColon == 0 {
				found[0] = found[1]
			}
			found = found[:1]
		}
		return found
	}
	found = t.readRows(found[:0], p.period, cut)
	return found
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

// preamble returns the length of a title or prompt that shares its line with moves.
func (p phrase) preamble() int {
	end, talking, linked := 0, false, false
	for i := range min(len(p)-1, 32) {
		t := &p[i]
		if talking && t.gap&(gapColon|gapOpen) != 0 && t.gap&gapColon != 0 {
			end, talking = i, false
		}
		if t.class == discNoun && p[i+1].class.isValue() {
			break
		}
		linked = linked || t.class == arrow || t.class == backArrow
		if classSet(talkClasses).has(t.class) && !linked && (end == 0 || t.class != titleWord || p[i+1].gap&gapOpen != 0) {
			talking = true
		}
	}
	if end == 0 && talking {
		return 0
	}
	return end
}

// readCounts finds "4 discs" or "discs: 4", and the same for pegs. It reports
// whether the line asks for the number of discs.
func (p phrase) readCounts(s *statement) (asks bool) {
	aboutMoves, bounded := false, false
	for i := range p {
		t, before := &p[i], p.at(i-1)
		counted := before.class == number && t.gap&^gapDash <= gapSpace && p.at(i-2).class != asideLabel
		switch t.class {
		case verb, movesNoun:
			aboutMoves = true
		case boundWord:
			bounded = true
		case pegsNoun:
			if next := p.at(i + 1); counted && (p.at(i-1).gap&gapColon == 0 || next.gap&gapColon == 0) {
				s.pegs = int(before.n)
			} else if next.class == number && next.gap&gapColon != 0 && t.hash != hashTorres {
				s.pegs = int(next.n)
			}
		case discNoun:
			if counted && !p.at(i+1).class.isValue() && !aboutMoves && p.classes().has(titleWord) {
				s.discs = int(before.n)
			}
		case discsNoun:
			if counted && !bounded && (before.gap&gapColon == 0 || p.at(i+1).gap&gapColon == 0) {
				if p.at(i+1).class != boundWord && s.discs == 0 {
					s.discs = int(before.n)
				}
			} else if !aboutMoves && s.discs == 0 && !p.at(i+1).isMoved() {
				asks = true
				p[i+1:].readAnswer(s)
			}
		}
	}
	return asks
}

var hashTorres = hashOf([]byte("torres")) // also the puzzle's name, and a setting for discs

// isMoved reports whether a word makes "discs moved: 7" a total.
func (t *token) isMoved() bool {
	return t.class == verb && t.gap&^gapFiller == gapSpace
}

// readAnswer finds the number that follows a question's colon.
func (p phrase) readAnswer(s *statement) {
	for i := range p {
		t := &p[i]
		if t.class == number && (t.gap&gapColon != 0 || i == 0 && t.gap&gapOpen == 0 || p.at(i-1).class == arrow && i == len(p)-1) {
			s.discs, s.traits = int(t.n), s.traits|isAnswer
			return
		}
		if t.class == movesNoun || t.class == pegNoun || t.gap&gapColon != 0 {
			return
		}
	}
}
