package statement

import "hanoi/game/internal/model/movelist/token"

// Counts are what a title, a prompt or a total says of the puzzle. Zero is unsaid.
type Counts struct {
	Discs, Pegs int
	IsAnswer    bool // Discs answers a question, as in "Discs: 4", and is not merely mentioned
	Asks        bool // the number of discs may be on the next line
}

// CountsIn reads a line that stands alone, and also returns the classes of its words.
func CountsIn(line string) (Counts, token.Set) {
	var lexer token.Lexer
	lexer.Scan([]byte(line))
	return ReadCounts(lexer.Tokens, false), lexer.Tokens.Classes()
}

// ReadCounts reads a line that is not a move. Asked is the last line's Asks.
func ReadCounts(t token.Phrase, asked bool) (c Counts) {
	if lone := len(t) == 1 || len(t) == 2 && t[0].Class == token.Arrow; lone && asked && t[len(t)-1].Class == token.Number {
		return Counts{Discs: int(t[len(t)-1].N), IsAnswer: true}
	}
	classes := t.Classes()
	aboutMoves := false
	for i := range t {
		switch class := t[i].Class; {
		case class == token.Verb || class == token.Moves:
			aboutMoves = true
		case class == token.Pegs:
			c.Pegs = max(c.Pegs, pegsAt(t, i))
		case c.Discs > 0:
		case isCounted(t, i) && (class == token.Discs || class == token.Disc && t[i-1].N > 1 && !aboutMoves && !t.At(i+1).Class.IsValue()):
			if !classes.Has(token.Bound) {
				c.Discs = int(t[i-1].N)
			}
		case asksAt(t, i) && !aboutMoves:
			c.Discs = answerIn(t[i+1:])
			c.IsAnswer = c.Discs > 0
			c.Asks = c.Discs == 0
		}
	}
	return c
}

// isCounted reports whether noun i is like "4 discs" or "4-disc", but not
// "step 4 discs", "task 4 - discs" or "1 to 4 discs".
func isCounted(t token.Phrase, i int) bool {
	number, before := t.At(i-1), t.At(i-2)
	if number.Class != token.Number || t[i].Gap != token.Space && t[i].Gap != token.Dash && t[i].Gap != 0 || before.Class == token.Step {
		return false
	}
	linked := before.Class == token.To || before.Meaning == token.CharacterOf('a') || before.Meaning == token.CharacterOf('y')
	endsRange := linked && t.At(i-3).Class == token.Number || before.Class == token.Number && number.Gap&token.Dash != 0
	lastAnswer := number.Gap&token.Colon != 0 && t.At(i+1).Gap&token.Colon != 0 // "pegs: 3 discs: 4"
	isName := t.At(i+1).Meaning == token.De && t.At(i+2).Class == token.Title   // "Clase 4 Discos de Hanói"
	return !endsRange && !lastAnswer && !isName
}

// asksAt reports whether token i is what a question about the height asks for.
func asksAt(t token.Phrase, i int) bool {
	next := t.At(i + 1)
	switch {
	case t[i].Class == token.Discs:
		return next.Class != token.Verb // "discs moved: 7"
	case t[i].Class == token.Disc: // "Enter the size: 4"
		return t[0].Class == token.Prompt && !t.Classes().Has(token.Verb)
	case t[i].Meaning == token.CharacterOf('n'):
		return len(t) == 2 && i == 0 || next.Gap&token.Colon != 0 && i+2 == len(t) || next.Class == token.Edge && t[0].Class == token.Prompt
	}
	return i == 0 && t[0].Class == token.Prompt && len(t) <= 3 && t.At(len(t)-1).Gap&token.Filler != 0 // "Enter a number: 4"
}

// answerIn returns the number that follows a question's colon, or 0.
func answerIn(t token.Phrase) int {
	for i := range t {
		answered := t[i].Gap&token.Colon != 0 || i == 0 && t[i].Gap&(token.Open|token.Comma) == 0 || i == len(t)-1 && t.At(i-1).Class == token.Arrow
		if t[i].Class == token.Number && answered && t.At(i+1).Class != token.Moves {
			return int(t[i].N)
		}
		namesPeg := t[i].Class == token.Peg && t.At(i+1).Class.IsValue() && t.At(i+1).Gap&token.Colon == 0
		if t[i].Class == token.Moves || namesPeg || t[i].Class == token.To && i == 0 || t[i].Gap&token.Colon != 0 {
			break
		}
	}
	return 0
}

// pegsAt reads "4 pegs" or "pegs: 4".
func pegsAt(t token.Phrase, i int) int {
	if isCounted(t, i) {
		return int(t[i-1].N)
	}
	// "Torres" is also the puzzle's name, which a count of discs may follow.
	if next := t.At(i + 1); next.Class == token.Number && next.Gap&token.Colon != 0 && t[i].Meaning != token.Torres && t.At(i+2).Class != token.Number {
		return int(next.N)
	}
	return 0
}
