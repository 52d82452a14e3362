// Command pack builds the page from web/src and the compiled wasm: the folder
// "site" and the single file "hanoi.html". Run it from the top of the repository.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"hanoi/web/internal/page"
	"hanoi/web/internal/squeeze"
)

func main() {
	log.SetFlags(0)
	plain := flag.Bool("plain", false, "only gzip the wasm")
	quick := flag.Bool("quick", false, "pack quickly and loosely")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: pack [-plain | -quick] WASM FOLDER")
	}
	compress := squeeze.Pack
	if *plain {
		compress = squeeze.Gzip
	}
	if *quick {
		compress = squeeze.Quick
	}
	if err := pack(flag.Arg(0), flag.Arg(1), compress); err != nil {
		log.Fatal("pack: ", err)
	}
}

func pack(wasmFile, dist string, compress func([]byte) ([]byte, error)) error {
	wasm, err := os.ReadFile(wasmFile)
	if err != nil {
		return err
	}
	sources, err := page.Read(".")
	if err != nil {
		return err
	}
	files, err := page.Build(sources, wasm, compress)
	if err != nil {
		return err
	}
	// The files of an earlier version have other names.
	if err := os.RemoveAll(filepath.Join(dist, "site")); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(dist, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
