package handin

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"io"
	"strings"
	"sync"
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

// unpackers are used again, since each is far larger than a code.
var unpackers = sync.Pool{New: func() any { return flate.NewReader(nil) }}

// texts fills in what the writer's wrote.
func (r *reader) texts(texts []*string) {
	packed := make([]byte, r.upTo(r.left()/8))
	for rest := packed; len(rest) > 0; rest = rest[min(len(rest), 8):] {
		size := min(len(rest), 8)
		for value := r.fixed(8 * size); size > 0; value, size = value>>8, size-1 {
			rest[size-1] = byte(value)
		}
	}
	if len(packed) == 0 {
		return
	}
	most := longestUnpacked(len(packed))
	unpacker := unpackers.Get().(io.Reader)
	defer unpackers.Put(unpacker)
	_ = unpacker.(flate.Resetter).Reset(bytes.NewReader(packed), dictionary) // it never fails
	plain := bytes.NewBuffer(make([]byte, 0, 3*len(packed)+bytes.MinRead))
	if size, err := plain.ReadFrom(io.LimitReader(unpacker, int64(most)+1)); err != nil || size > int64(most) {
		r.fail(Damaged)
		return
	}
	rest := plain.String()
	for _, text := range texts {
		*text, rest, _ = strings.Cut(rest, "\x00")
		*text = tidyLines(*text)
	}
}

// tidyLines is tidy for a text whose lines and indentation matter.
func tidyLines(text string) string {
	for i, r := range text {
		if (r < ' ' && r != '\n' && r != '\t' || r > '~') && steers(r) {
			return text[:i] + strings.Map(func(r rune) rune {
				if r != '\n' && r != '\t' && steers(r) {
					return -1
				}
				return r
			}, text[i:])
		}
	}
	return text
}

// steers reports whether a character could steer a terminal, a page's direction or a message's marks.
func steers(r rune) bool {
	const nonJoiner, joiner = 0x200c, 0x200d // Persian and Indic words are spelt with them
	return r < ' ' || r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Co, r) || unicode.Is(unicode.Cf, r) && r != nonJoiner && r != joiner)
}
