package squeeze

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// An active segment for memory 0 starts "0 i32.const", and its offset ends with "end".
	segmentStart = "\x00\x41"
	offsetEnd    = "\x0b"
)

var errMalformed = errors.New("squeeze: the file is not a wasm as Go's linker writes it")

// mergeData rewrites the data section as one segment, without line numbers. The linker leaves out
// runs of zeros by cutting the data into 100,000 segments, whose addresses cost
// gzip far more than the zeros would.
func mergeData(wasm []byte) ([]byte, error) {
	r := reader{rest: wasm}
	r.expect(header)
	out := []byte(header)
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		body := r.take(r.number())
		if id == dataSection {
			memory, ok := readSegments(body)
			if !ok {
				return nil, errMalformed
			}
			dropLineNumbers(memory)
			body = binary.AppendUvarint([]byte("\x01"+segmentStart+"\x00"+offsetEnd), uint64(len(memory)))
			body = append(body, memory...)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	if r.failed {
		return nil, errMalformed
	}
	return out, nil
}

// readSegments returns the memory that a data section describes, from address 0.
func readSegments(section []byte) (memory []byte, ok bool) {
	r := reader{rest: section}
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(segmentStart)
		offset := r.number()
		r.expect(offsetEnd)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

// A reader returns zeros from its first failure on.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(size int) (taken []byte) {
	r.failed = r.failed || size > len(r.rest)
	if r.failed {
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *reader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
		r.failed = true
	}
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0 || n > 1<<30
	if r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}
