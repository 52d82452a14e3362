// Package textfile reads text in whichever encoding an editor or a spreadsheet has left it.
package textfile

import (
	"bytes"
	"unicode/utf16"
)

// AsUTF8 turns UTF-16 into UTF-8, and drops a byte-order mark. Without a mark, a
// zero byte beside a first character in ASCII gives UTF-16 away.
func AsUTF8(content []byte) []byte {
	high := bytes.IndexByte(content[:min(len(content), 2)], 0)
	switch {
	case bytes.HasPrefix(content, []byte{0xfe, 0xff}):
		content, high = content[2:], 0
	case bytes.HasPrefix(content, []byte{0xff, 0xfe}):
		content, high = content[2:], 1
	case high < 0:
		return bytes.TrimPrefix(content, []byte("\ufeff"))
	}
	units := make([]uint16, len(content)/2)
	for i := range units {
		units[i] = uint16(content[2*i+high])<<8 | uint16(content[2*i+1-high])
	}
	return []byte(string(utf16.Decode(units)))
}
