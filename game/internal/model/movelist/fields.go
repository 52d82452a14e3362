package movelist

import "bytes"

// A block gathers one move that is spread over lines, a field to each, as in
// indented JSON or YAML.
type block struct {
	text       []byte
	line       int
	keys       classSet
	inBrackets bool
}

// gather holds back a line such as `"from": "A",` and reports whether it did.
func (p *parser) gather(text []byte, line int) bool {
	t, b := phrase(p.tokens), &p.block
	if len(t) == 0 {
		blank := len(bytes.Trim(text, " \t[](){},\u00a0\ufeff")) == 0
		if blank && p.tail&gapBracket != 0 {
			p.endBlock()
			b.inBrackets = bytes.LastIndexAny(text, "[{") > bytes.LastIndexAny(text, "]}")
		}
		return blank
	}
	key := t.fieldKey(b.keys)
	switch word := &t[0]; {
	case key == fromMark || key == toMark || key == discNoun || key == via:
		if inBrackets := b.inBrackets; b.keys.has(key) {
			p.endBlock()
			b.inBrackets = inBrackets
		}
		b.keys |= 1 << key
	case !b.inBrackets || len(b.text) > maxPiece/16 || key == discsNoun:
		return false
	case key == filler && (len(t) != 1 || !word.canNamePeg() || word.gap&gapOpen != 0 || word.isPair(text)):
		return false // neither a field nor one item of a pair
	}
	if len(b.text) == 0 {
		b.line = line
	}
	b.text = append(append(b.text, bytes.TrimSpace(text)...), ' ')
	return true
}

// fieldKey returns the class of the key in "key: value", or filler for any other line.
func (p phrase) fieldKey(earlier classSet) class {
	key, last := p.at(p.after(-1)), &p[len(p)-1]
	withNoun := len(p) == 3 && (p[0].class == pegNoun || p[1].class == pegNoun)
	switch {
	case len(p) != 2 && !withNoun, key == last, !last.canNamePeg(), last.gap&(gapColon|gapOpen) != gapColon:
		return filler
	case key.class == role:
		return key.asLabel()
	case key.is('a') && earlier.has(fromMark):
		return toMark
	}
	return key.class
}

func (p *parser) endBlock() {
	b := &p.block
	if len(b.text) > 0 {
		p.scan(b.text)
		p.send(p.parse(b.text, false), b.text, b.line, false)
	}
	*b = block{text: b.text[:0]}
}
