package squeeze

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions: pcHeader and _func in the runtime package.
const (
	// tableMagic is that of Go 1.20 and later, with wasm's sizes of an instruction and a pointer.
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Fields of the header. All but the first are offsets from it.
	functionCountAt, unitsAt, runsAt, functionsAt = 8, 40, 56, 64

	// Fields of a function. The first three, and the further runs, are offsets into the runs.
	stackRunAt, fileRunAt, lineRunAt, furtherCountAt, unitAt, firstLineAt, furtherRunsAt = 16, 20, 24, 28, 32, 36, 44
)

// dropLineNumbers blanks what maps code to files and lines, which only a panic's
// trace reads. That then names its functions alone. A table in a later format is
// left as it is, which only makes the download larger, as the size test reports.
func dropLineNumbers(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	table, word := memory[start:], binary.LittleEndian.Uint32
	runs, functions := table[word(table[runsAt:]):], table[word(table[functionsAt:]):]

	// The linker stores equal runs once, so one that holds lines may hold something else too.
	needed, lengths := map[uint32]bool{0: true}, map[uint32]int{}
	for i := range word(table[functionCountAt:]) {
		function := functions[word(functions[8*i+4:]):]
		needed[word(function[stackRunAt:])] = true
		for j := range word(function[furtherCountAt:]) {
			needed[word(function[furtherRunsAt+4*j:])] = true
		}
		for _, field := range []int{fileRunAt, lineRunAt} {
			run := word(function[field:])
			lengths[run] = runLength(runs[run:])
		}
		for _, field := range []int{fileRunAt, lineRunAt, unitAt, firstLineAt} {
			clear(function[field:][:4])
		}
	}
	for run, length := range lengths {
		if !needed[run] {
			clear(runs[run:][:length])
		}
	}
	// The names of the files follow the units that list them.
	clear(table[word(table[unitsAt:]):word(table[runsAt:])])
}

// runLength returns the size of a run: pairs of varints, up to a zero that begins any but the first.
func runLength(run []byte) (length int) {
	for length == 0 || run[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(run[length:])
			length += size
		}
	}
	return length + 1
}
