// Command pack builds the page from web/src and the compiled wasm: the folder
// "site" and the single file "hanoi.html". Run it from the top of the repository.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"hanoi/game"
	"hanoi/web/internal/page"
)

func main() {
	log.SetFlags(0)
	quick := flag.Bool("quick", false, "pack quickly and loosely")
	baseline := flag.Bool("baseline", false, "pack the benchmark's empty app, with gzip")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: pack [-quick | -baseline] WASM FOLDER")
	}
	read, compress := page.Read, zstandard(tightLevel)
	switch {
	case *quick:
		compress = zstandard(quickLevel)
	case *baseline:
		read, compress = page.ReadBaseline, gzipForBaseline
	}
	for _, language := range game.Languages() {
		for _, remark := range language.Remarks {
			log.Printf("language %s: %s", language.Code, remark)
		}
	}
	sources, err := read(".")
	if err == nil {
		err = pack(sources, flag.Arg(0), flag.Arg(1), compress)
	}
	if err != nil {
		log.Fatal("pack: ", err)
	}
}

func pack(sources page.Sources, wasmFile, dist string, compress page.Compressor) error {
	wasm, err := os.ReadFile(wasmFile)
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
