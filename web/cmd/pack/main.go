// Command pack builds the page from web/src and the compiled wasm.
package main

import (
	"bytes"
	"compress/gzip"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func bundle(entry string) []byte {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: api.FormatIIFE, LogLevel: api.LogLevelWarning,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		os.Exit(1)
	}
	return result.OutputFiles[0].Contents
}

func main() {
	wasm, site := os.Args[1], filepath.Join(os.Args[2], "site")
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	var packed bytes.Buffer
	writer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(writer.Write(must(os.ReadFile(wasm))))
	must(0, writer.Close())
	must(0, os.MkdirAll(site, 0o755))
	for name, content := range map[string][]byte{
		"hanoi.wasm.gz": packed.Bytes(),
		"hanoi.js":      append(bundle(goRoot+"/lib/wasm/wasm_exec.js"), bundle("web/src/main.js")...),
		"hanoi.css":     bundle("web/src/main.css"),
		"index.html":    must(os.ReadFile("web/src/index.html")),
	} {
		must(0, os.WriteFile(filepath.Join(site, name), content, 0o644))
	}
}
