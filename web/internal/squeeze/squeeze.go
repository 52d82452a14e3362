// Package squeeze makes the page's download from the compiled wasm.
package squeeze

import (
	"bytes"
	"compress/gzip"
)

// Pack returns a gzip file. web/src/restore.js turns its content back into the wasm.
func Pack(wasm []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.DefaultCompression)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(wasm); err != nil {
		return nil, err
	}
	err = writer.Close()
	return packed.Bytes(), err
}
