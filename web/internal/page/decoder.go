package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"os"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// gzippedDecoder gzips the wasm inside the Zstandard decoder's script, which nothing else can
// compress, since it unpacks all the rest. web/src/engine/unpack.js undoes it.
var gzippedDecoder = api.Plugin{Name: "gzipped-decoder", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `zstddec-stream\.mjs$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		script, err := withWasmGzipped(file.Path)
		return api.OnLoadResult{Contents: &script}, err
	})
}}

var wasmInBase64 = regexp.MustCompile(`AGFzbQ[\w+/=]+`)

func withWasmGzipped(scriptFile string) (string, error) {
	script, err := os.ReadFile(scriptFile)
	if err != nil {
		return "", err
	}
	encoded := string(wasmInBase64.Find(script))
	wasm, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || len(wasm) == 0 {
		return "", errors.New("the decoder no longer holds its wasm in base64")
	}
	packed, err := Gzip(wasm)
	return strings.Replace(string(script), encoded, base64.StdEncoding.EncodeToString(packed), 1), err
}

// Gzip compresses as tightly as gzip can.
func Gzip(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := writer.Write(content)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}
