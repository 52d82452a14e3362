package token

import (
	"bytes"
	"strings"
)

var signs = [...]struct {
	runes string
	gap   Gap
}{
	{"-–—−/", Dash}, {",、", Comma}, {":=?", Colon}, {".。", Dot}, {"([{", Open}, {")]}", Close}, {"\"'‘’“”«`", Quote},
	{";|│┃║\\", Bar}, {"\t", Tab}, {"#", Filler}, {"\ufeff\u200b\ufe0f", 0},
}

// scanSign takes the punctuation or arrow r, and returns where it ends.
func (l *Lexer) scanSign(line []byte, start int, r rune, end int) int {
	const escapedArrow = `\u2192`
	switch {
	case r == '[' && !l.inList:
		l.Lists, l.inList = append(l.Lists, struct{ Start, End int }{len(l.Tokens), len(l.Tokens)}), true
	case r == ']':
		l.inList = false
	case r == '<' && opensTag(line[end:]):
		r, l.inAngles = '(', true
	case r == '>' && l.inAngles:
		r, l.inAngles = ')', false
	case r == 0x1b: // a terminal's colour code, which a letter ends
		for end < len(line) && line[end]|0x20-'a' >= 26 {
			end++
		}
		return min(end+1, len(line))
	case bytes.HasPrefix(line[start:], []byte(`\n`)): // a string printed with its escapes
		end++
	case bytes.HasPrefix(line[start:], []byte(escapedArrow)):
		return l.addArrow(Arrow, start, start+len(escapedArrow))
	case strings.ContainsRune("<←⇐⟵⬅◀⇦", r):
		return l.addArrow(BackArrow, start, len(line)-len(bytes.TrimLeft(line[end:], "-=")))
	case strings.ContainsRune(">▶►⮕", r) || r >= '→' && r <= 0x21ff || r >= 0x2794 && r <= 0x27ff || r >= 0x2900 && r <= 0x297f:
		return l.addArrow(Arrow, start, end)
	}
	for i := range signs {
		if strings.ContainsRune(signs[i].runes, r) {
			l.Tail |= signs[i].gap
			return end
		}
	}
	l.Tail |= Space
	return end
}

// opensTag reports whether what follows a < makes it <A> or <br>, and not an arrow.
func opensTag(rest []byte) bool {
	const longestTag = 24
	shut := bytes.IndexByte(rest[:min(longestTag, len(rest))], '>')
	return shut == 0 || shut > 0 && rest[shut-1] != '-' && rest[shut-1] != '='
}

// addArrow returns end. The - or = before an arrow is its shaft, and >> is one arrow.
func (l *Lexer) addArrow(direction Class, start, end int) int {
	l.Tail &^= Colon | Dash
	if last := l.last(); last.Class == Arrow || last.Class == BackArrow {
		last.Class, last.End = direction, int32(end)
	} else {
		l.add(Meaning{Class: direction}, start, end)
	}
	return end
}
