package handin

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"io"
	"strings"
	"unicode"
)

// dictionary holds what pupils often write. Codes refer to places in it, so it never changes.
//
//go:embed dictionary.txt
var dictionary []byte

// longestUnpacked keeps a short forged code from filling the teacher's memory.
func longestUnpacked(packed int) int { return 16*packed + 4096 }

// texts writes some long texts together, since they compress better so.
func (w *writer) texts(texts []string) {
	for i, text := range texts {
		texts[i] = tidyLines(text)
	}
	plain := strings.TrimRight(strings.Join(texts, "\x00"), "\x00")
	packed := pack(plain, flate.BestCompression)
	if len(plain) > longestUnpacked(len(packed)) {
		packed = pack(plain, flate.HuffmanOnly) // which leaves at least a bit for each byte
	}
	w.count(uint64(len(packed)))
	for _, b := range packed {
		w.fixed(uint64(b), 8)
	}
}

func pack(plain string, level int) []byte {
	if plain == "" {
		return nil
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriterDict(&packed, level, dictionary) // the level is valid, and a buffer never fails
	_, _ = io.WriteString(packer, plain)
	_ = packer.Close()
	return packed.Bytes()
}

// texts fills in what the writer's wrote.
func (r *reader) texts(texts []*string) {
	packed := make([]byte, r.upTo(r.left()/8))
	for i := range packed {
		packed[i] = byte(r.fixed(8))
	}
	if len(packed) == 0 {
		return
	}
	most := longestUnpacked(len(packed))
	plain, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(packed), dictionary), int64(most)+1))
	if err != nil || len(plain) > most {
		r.fail(Damaged)
		return
	}
	rest := string(plain)
	for _, text := range texts {
		*text, rest, _ = strings.Cut(rest, "\x00")
		*text = tidyLines(*text)
	}
}

// tidyLines is tidy for a text whose lines and indentation matter.
func tidyLines(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && steers(r) {
			return -1
		}
		return r
	}, text)
}

// steers reports whether a character could steer a terminal, a page's direction or a message's marks.
func steers(r rune) bool {
	const nonJoiner, joiner = 0x200c, 0x200d // Persian and Indic words are spelt with them
	return r < ' ' || r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Co, r) || unicode.Is(unicode.Cf, r) && r != nonJoiner && r != joiner)
}
