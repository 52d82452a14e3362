// Command packicon writes the icon as a resource for Windows's linker.
package main

import (
	"bytes"
	"log"
	"os"

	"github.com/tc-hib/winres"

	"hanoi/game/internal/host/desktop/icon"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packicon FILE")
	}
	err := pack(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
}

func pack(file string) error {
	sizes, err := winres.NewIconFromImages(icon.Images())
	if err != nil {
		return err
	}
	var resources winres.ResourceSet
	err = resources.SetIcon(winres.ID(1), sizes)
	if err != nil {
		return err
	}
	var object bytes.Buffer
	err = resources.WriteObject(&object, winres.ArchAMD64)
	if err != nil {
		return err
	}
	return os.WriteFile(file, object.Bytes(), 0o644)
}
