package movelist

// talkClasses are the words of titles, prompts and totals.
const talkClasses = 1<<discsNoun | 1<<pegsNoun | 1<<movesNoun | 1<<titleWord | 1<<boundWord

const longestPreamble = 32 // tokens

// isAnswer reports whether a line is "n = 4", or only a number after a question.
func (p phrase) isAnswer(asked bool) bool {
	if len(p) > 2 || p[len(p)-1].class != number {
		return false
	}
	return p[0].is('n') || asked && (len(p) == 1 || p[0].class == arrow)
}

// afterQuestion returns the move of "n: 1 3" or "Tower height? A → C". With
// input piped in, the first move lands on the prompt's line.
func (p phrase) afterQuestion() phrase {
	at := len(p) - 2
	if p.at(at).class == arrow {
		at--
	}
	if at < 1 || p[at].gap&gapColon == 0 || !p[at].class.isValue() || p[at].class != p[len(p)-1].class || p[len(p)-1].gap&(gapColon|gapCell) != 0 {
		return nil
	}
	question, forN := p[:at], p[at-1].is('n')
	if forN {
		question = p[:at-1]
	}
	const harmless = 1<<unknown | 1<<fromMark | 1<<pegNoun | 1<<titleWord
	ofTower := p[at-1].class == pegNoun && (p[0].gap|p[at].gap)&gapFiller != 0 && p[at].gap&gapSpace != 0
	if question.classes()&^harmless != 0 || !forN && !ofTower && p[at].gap&gapAsk == 0 {
		return nil
	}
	return p[at:]
}

// preamble returns the length of a title or prompt that shares its line with moves.
func (p phrase) preamble() int {
	end, talking, linked := 0, false, false
	for i := range min(len(p)-1, longestPreamble) {
		t := &p[i]
		if talking && t.gap&gapColon != 0 {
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
	return end
}

// readCounts finds "4 discs" or "discs: 4", and the same for pegs. It reports
// whether the line asks for the number of discs.
func (p phrase) readCounts(s *statement) (asks bool) {
	aboutMoves, bounded := false, p.classes().has(boundWord)
	for i := range p {
		t, before := &p[i], p.at(i-1)
		counted := before.class == number && t.gap&^gapDash <= gapSpace && p.at(i-2).class != asideLabel
		if next := p.at(i + 1); p[0].meaning == promptWord && (next.gap&gapColon != 0 || next == &noToken) {
			if t.is('n') && s.discs == 0 {
				asks = true
				p[i+1:].readAnswer(s)
			}
			asks = asks || (i == 0 || i == 1 && t.is('a')) && next.gap&gapFiller != 0 // "Enter a number:"
		}
		switch t.class {
		case verb, movesNoun:
			aboutMoves = true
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
			if counted && (p.at(i+1).gap&gapColon == 0 || before.gap&gapColon == 0 && !bounded && !p.endsRange(i-1)) {
				if !bounded && s.discs == 0 {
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

// endsRange reports whether token i is the 8 of "1 to 8" or "1-8".
func (p phrase) endsRange(i int) bool {
	return p.at(i-2).class == number && p.at(i-1).gap == gapSpace || p.at(i-1).class == number && p[i].gap&gapDash != 0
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
