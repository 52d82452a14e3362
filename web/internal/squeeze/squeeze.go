// Package squeeze makes the page's download from the compiled wasm.
//
// Ebitengine alone takes four fifths of the download budget, and browsers can
// inflate nothing better than gzip by themselves. So before gzip, two kinds of
// counter that Go's linker scatters through the file, and that gzip cannot
// predict, are taken out, and so are the line numbers. docs/performance.md gives what each step saves.
package squeeze

import (
	"bytes"
	"compress/gzip"
)

// Pack returns a gzip file. web/src/loader/restore.js turns its content into a wasm
// that behaves as the given one, but for the traces of its panics.
func Pack(wasm []byte) ([]byte, error) {
	merged, err := mergeData(wasm)
	if err != nil {
		return nil, err
	}
	squeezed := subtractCounters(merged)
	squeezed[versionAt] = squeezedVersion
	return Gzip(squeezed)
}

// A squeezed file has a version that no browser accepts, so it cannot be taken for a wasm.
const (
	versionAt       = 4
	squeezedVersion = 0x81
)

// Gzip compresses a wasm as it is, which the page also loads. The benchmark's baseline is packed so.
func Gzip(wasm []byte) ([]byte, error) { return gzipAt(gzip.BestCompression, wasm) }

// Quick is Gzip at its fastest.
func Quick(wasm []byte) ([]byte, error) { return gzipAt(gzip.BestSpeed, wasm) }

func gzipAt(level int, wasm []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, level)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(wasm); err != nil {
		return nil, err
	}
	err = writer.Close()
	return packed.Bytes(), err
}
