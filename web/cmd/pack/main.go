// Command pack builds the page from web/src and the compiled wasm: the folder
// "site" and the single file "hanoi.html". Run it from the top of the repository.
package main

import (
	"log"
	"os"
	"path/filepath"

	"hanoi/web/internal/page"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: pack WASM FOLDER")
	}
	if err := pack(os.Args[1], os.Args[2]); err != nil {
		log.Fatal("pack: ", err)
	}
}

func pack(wasmFile, dist string) error {
	wasm, err := os.ReadFile(wasmFile)
	if err != nil {
		return err
	}
	sources, err := page.Read(".")
	if err != nil {
		return err
	}
	files, err := page.Build(sources, wasm)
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
