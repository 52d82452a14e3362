package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"

	"hanoi/web/internal/page"
)

// Above 19, the browser would need far more memory to unpack.
const quickLevel, tightLevel = 3, 19

// zstandard runs the reference encoder, since those in Go leave the download a fifth larger.
func zstandard(level int) page.Compressor {
	return func(content []byte) ([]byte, error) {
		encoder := exec.Command("node", "web/cmd/pack/zstandard.js", strconv.Itoa(level))
		encoder.Stdin, encoder.Stderr = bytes.NewReader(content), os.Stderr
		packed, err := encoder.Output()
		if err != nil {
			return nil, fmt.Errorf("compressing with Node.js: %w", err)
		}
		return packed, nil
	}
}

// gzipForBaseline writes what web/bench/baseline/unpack.js reads: the byte by which the page knows a download, and then gzip.
func gzipForBaseline(content []byte) ([]byte, error) {
	packed, err := page.Gzip(content)
	return append([]byte{0x28}, packed...), err
}
