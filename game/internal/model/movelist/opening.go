package movelist

import (
	"slices"

	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/solver"
)

// The opening ends at either of the first two limits, so that a longer list
// takes no more memory. The third bounds the work on a text that is all prose.
const openingStatements, openingTokens, maxForms = 1024, 32 << 10, 256

// An opening is the first statements of a list, grouped into forms.
type opening struct {
	options    Options
	given      []token.Meaning // Options.PegNames
	statements []*statement.Statement
	tokens     int  // in them
	ended      bool // it is the whole list

	forms                 []*form
	boards, boardPegs     int
	statedPegs            int
	titleStart, titleGoal token.Meaning
}

func (o *opening) group() {
	o.forms, o.boards = nil, 0
	byShape := map[uint64]*form{}
	crashed := false
	for i, s := range o.statements {
		s.Shape = s.Tokens.Shape()
		if byShape[s.Shape] == nil && len(s.Tokens) > 0 && len(o.forms) < maxForms {
			byShape[s.Shape] = &form{first: i, afterCrash: crashed}
			o.forms = append(o.forms, byShape[s.Shape])
		}
		if f := byShape[s.Shape]; f != nil {
			f.lines, f.last = append(f.lines, s), i
		}
		crashed = crashed || s.Tokens.Classes().Has(token.Crash)
	}
	for i, s := range o.statements {
		if s.Board == nil {
			continue
		}
		o.boards, o.boardPegs = o.boards+1, s.Board.Pegs
		for _, line := range o.statements[max(i-solver.MaxPegs, 0):min(i+2, len(o.statements))] {
			if f := byShape[line.Shape]; f != nil && line.Line >= s.Line && line.Line <= s.Board.LastLine {
				f.inBoards++
			}
		}
	}
	var header []token.Class
	for _, f := range o.forms {
		columns := statement.ReadHeader(f.lines[0].Tokens)
		f.header = header
		f.survey(o.options.columns())
		if columns != nil && !f.varies() && !f.isAside() {
			header = columns
			f.guesses = slices.DeleteFunc(f.guesses, func(guess) bool { return !f.isBare() }) // only "source target" may be a move
		}
		o.readTitle(f)
	}
}

// readTitle looks for "4 pegs" and for "from Madrid to Lima".
func (o *opening) readTitle(f *form) {
	if o.statedPegs == 0 {
		o.statedPegs = statement.ReadCounts(f.tokens, false).Pegs
	}
	if len(f.guesses) > 0 && f.guesses[0].directed && f.talks() && !f.varies() && o.titleStart.Class != token.Named {
		if start, goal := f.tokens.At(f.guesses[0].from), f.tokens.At(f.guesses[0].to); start.Class == token.Named && goal.Class == token.Named {
			o.titleStart, o.titleGoal = start.Meaning, goal.Meaning
		}
	}
}

// markNames finds pegs' names outside the vocabulary: words that vary in two
// places of lines that are otherwise alike, where one word is seen in both.
func (o *opening) markNames(lexer *token.Lexer) {
	var names []token.Meaning
	const longest = 32
	var seen [longest + 1][longest][]token.Meaning // by a line's length and a place in it
	var previous [longest + 1]token.Phrase
	for _, s := range o.statements {
		if size := len(s.Tokens); size <= longest {
			for _, at := range differences(previous[size], s.Tokens) {
				seen[size][at] = addNew(addNew(seen[size][at], previous[size][at].Meaning), s.Tokens[at].Meaning)
			}
			previous[size] = s.Tokens
		}
	}
	for size := range seen {
		for i, a := range seen[size][:size] {
			for _, b := range seen[size][:i] {
				if overlap(a, b) && max(len(a), len(b)) <= solver.MaxPegs {
					names = append(append(names, a...), b...)
				}
			}
		}
	}
	for _, s := range o.statements {
		for i := range s.Tokens {
			if t := &s.Tokens[i]; !t.Class.IsValue() && slices.Contains(names, t.Meaning) {
				lexer.Rename(t.Meaning, token.Named)
				t.Class = token.Named
			}
		}
	}
}

// differences returns where two lines have different words, if they are the same but for a few.
func differences(a, b token.Phrase) (places []int) {
	for i := range a {
		short := a[i].Class == token.Number || a[i].Class == token.Arrow || a[i].Class == token.Letter
		if a[i].Class != b[i].Class && (short || b[i].Class == token.Number || b[i].Class == token.Letter) || i > 0 && (a[i].Gap^b[i].Gap)&token.Punctuation != 0 {
			return nil
		}
		if !short && a[i].Meaning != b[i].Meaning {
			places = append(places, i)
		}
	}
	if len(places) > min(solver.MaxPegs, len(a)/2+2) {
		return nil
	}
	return places
}
