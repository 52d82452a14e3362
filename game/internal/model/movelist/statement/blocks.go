package statement

import (
	"bytes"

	"hanoi/game/internal/model/movelist/token"
)

// A block gathers one move that is spread over lines: a field to each, as in
// indented JSON, or "take disc 1 from A" and then "put it on C".
type block struct {
	text       []byte
	line       int
	keys       token.Set
	first      token.Meaning // value
	inBrackets bool
}

// gather holds back the line just scanned if it is part of a move, and reports whether it did.
func (p *Parser) gather(text []byte, line int) bool {
	t, b := p.Tokens, &p.block
	if len(t) == 0 {
		blank := len(bytes.Trim(text, " \t[](){},\u00a0\ufeff")) == 0
		if blank && p.Tail&(token.Open|token.Close) != 0 {
			p.endBlock()
			b.inBrackets = bytes.LastIndexAny(text, "[{") > bytes.LastIndexAny(text, "]}")
		}
		return blank
	}
	key, isField := b.keyOf(t)
	switch {
	case key == token.From || key == token.To && b.isEndedBy(t) || isField && moveParts.Has(key):
		if b.keys.Has(key) || key == token.From && !isField {
			p.endBlock()
			p.Scan(text)
		}
		b.keys |= 1 << key
	case b.inBrackets && len(b.text) < token.MaxPiece/16 && (isField && key != token.Discs || isItem(t, text)):
	default:
		b.inBrackets = p.Tail&(token.Open|token.Close) == token.Open
		return false
	}
	if len(b.text) == 0 {
		b.line, b.first = line, firstValue(p.Tokens)
	}
	b.text = append(append(b.text, bytes.TrimSpace(text)...), '\n')
	return true
}

func (p *Parser) endBlock() {
	b := &p.block
	if len(b.text) > 0 {
		text := b.text[:len(b.text)-1]
		p.Scan(text)
		p.send(text, b.line, false)
	}
	*b = block{text: b.text[:0], inBrackets: b.inBrackets}
}

// keyOf returns what the last value of a field (`"from": "A",`) or of half a sentence is.
func (b *block) keyOf(t token.Phrase) (key token.Class, isField bool) {
	at := len(t) - 2
	for t.At(at).Class == token.Peg {
		at--
	}
	label, value := t.At(at), &t[len(t)-1]
	isField = at == t.After(-1) && value.Gap&(token.Colon|token.Open) == token.Colon
	others := t[:max(at, 0)]
	switch {
	case isField && label.Meaning == token.CharacterOf('a') && b.keys.Has(token.From):
		return token.To, true
	case isField:
		return AsLabel(label.Class), true
	case !value.Class.IsValue() || others.Values() > 1 || others.Classes()&(1<<token.From|1<<token.To|1<<token.Arrow|1<<token.Discs) != 0:
		return token.Word, false
	}
	return label.Class, false
}

// isEndedBy reports whether a line says where the disc just taken goes, and no more.
func (b *block) isEndedBy(t token.Phrase) bool {
	return b.keys == 1<<token.From && (t.Values() == 1 || firstValue(t) == b.first)
}

// isItem reports whether a line is one value of an indented array.
func isItem(t token.Phrase, text []byte) bool {
	return len(t) == 1 && t[0].Gap&token.Open == 0 && t[0].Class <= token.Named && !isLetterPair(&t[0], text)
}

// firstValue returns the first value of a phrase, if it has one.
func firstValue(t token.Phrase) token.Meaning {
	for i := range t {
		if t[i].Class.IsValue() {
			return t[i].Meaning
		}
	}
	return token.Meaning{}
}
