package movelist

import "bytes"

func (l *lexer) addCell(separator gap) {
	if l.tail&separator != 0 {
		l.tail |= gapEmpty
	}
	l.tail |= separator
}

// scanSign takes punctuation or an arrow, and returns where it ends.
func (l *lexer) scanSign(line []byte, start int, r rune, end int) int {
	direction := unknown
	switch r {
	case ',':
		l.addCell(gapComma)
	case ':', '=':
		l.tail |= gapColon
	case '?':
		l.tail |= gapColon | gapAsk
	case '.':
		l.tail |= gapDot
	case '\t':
		l.tail |= gapBar // several may pad one cell
	case ';', '|', '│', '┃', '║':
		l.addCell(gapBar)
	case '-', '–', '—', '−', '/':
		l.tail |= gapDash
	case '"', '\'', '‘', '’', '“', '”', '«', '`':
		l.tail |= gapQuote
	case '#':
		l.tail |= gapFiller
	case '[':
		if !l.inList {
			l.lists++
		}
		l.inList = true
		l.tail |= gapOpen
	case '(', '{':
		l.tail |= gapOpen
	case ']', ')', '}':
		l.inList = l.inList && r != ']'
		l.tail |= gapClose
	case 0x1b: // a terminal's colour code
		for end < len(line) && line[end]|0x20-'a' >= 26 {
			end++
		}
		return min(end+1, len(line))
	case '\\': // a string printed with its escapes
		if bytes.HasPrefix(line[end:], []byte("u2192")) {
			direction, end = arrow, end+5
		} else if l.tail |= gapBar; end < len(line) && line[end] == 'n' {
			end++
		}
	case '<', '←', '⇐', '⟵', '⬅', '◀', '⇦':
		const longestTag = 24
		if shut := bytes.IndexByte(line[end:min(end+longestTag, len(line))], '>'); r == '<' && shut > 0 && line[end+shut-1] != '-' && line[end+shut-1] != '=' {
			l.tail, l.inAngles = l.tail|gapOpen, true // <A>, or a tag such as <br>
		} else {
			direction = backArrow
		}
	case 0xfeff, 0x200b, 0xfe0f: // invisible
	default:
		if r == '>' && l.inAngles {
			l.tail, l.inAngles = l.tail|gapClose, false
		} else if r == '>' || r == '▶' || r == '►' || r >= 0x2192 && r <= 0x21ff || r >= 0x2794 && r <= 0x27ff || r >= 0x2900 && r <= 0x297f || r == '⮕' {
			direction = arrow
		} else {
			l.tail |= gapSpace
		}
	}
	if direction == unknown {
		return end
	}
	if last := l.last(); last.class == arrow || last.class == backArrow {
		last.class, last.end = direction, int32(end) // >>
	} else {
		l.tail &^= gapColon | gapDash
		l.add(meaning{class: direction}, 0, start, end)
	}
	for end < len(line) && direction == backArrow && (line[end] == '-' || line[end] == '=') {
		end++
	}
	return end
}
