// Package textfile is the one place where a file's bytes become text. They are
// UTF-8, unless a byte-order mark says UTF-16. Nothing is guessed: a byte that is
// neither, such as an accented letter of Windows-1252, becomes Unreadable.
package textfile

import (
	"bytes"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Unreadable stands for a character that could not be decoded.
const Unreadable = '\ufffd'

func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// AsUTF8 returns a whole file's text.
func AsUTF8(content []byte) []byte {
	text, _, _ := transform.Bytes(decoder(), content) // it replaces what it cannot decode
	return text
}

// NewReader returns a reader of a file's text.
func NewReader(file io.Reader) io.Reader { return transform.NewReader(file, decoder()) }

// NewWriter returns a writer that takes a file's bytes and passes its text on. Close passes the last of it.
func NewWriter(text io.Writer) io.WriteCloser { return transform.NewWriter(text, decoder()) }

// StartSize is how much of a file IsText needs.
const StartSize = 256

// signatures begin the files that people take for text: zip (Word, Excel), PDF, RTF, pictures and programs.
var signatures = []string{"PK\x03\x04", "%PDF", "{\\rt", "\x89PNG", "\xff\xd8\xff", "\xd0\xcf\x11\xe0", "\x7fELF", "\xca\xfe\xba\xbe", "\x1f\x8b"}

// IsText reports whether a file that starts with these bytes is plain text. It allows the
// few stray control characters that a program may print.
func IsText(start []byte) bool {
	start = start[:min(len(start), StartSize)]
	controls := 0
	for _, b := range AsUTF8(start) {
		if b < '\a' || b > '\r' && b < 0x1a {
			controls++
		}
	}
	begins := func(signature string) bool { return bytes.HasPrefix(start, []byte(signature)) }
	return controls <= 8+len(start)/64 && !slices.ContainsFunc(signatures, begins)
}
