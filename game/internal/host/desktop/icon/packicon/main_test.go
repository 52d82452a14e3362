package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/tc-hib/winres"

	"hanoi/game/internal/host/desktop/icon"
)

// resourceOrProgram returns the Windows program. Building it compiles every library again, so a short
// run takes the resource that the linker would be given.
func resourceOrProgram(t *testing.T) string {
	if testing.Short() {
		return "../icon_windows_amd64.syso"
	}
	program := filepath.Join(t.TempDir(), "hanoi.exe")
	build := exec.Command("go", "build", "-trimpath", "-o", program, "hanoi/game/cmd/hanoi")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	file, err := os.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	resources, err := winres.LoadFromEXE(file)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := resources.GetIcon(winres.ID(1)); err != nil {
		t.Fatal(err)
	}
	return program
}

func TestTheWindowsProgramCarriesTodaysIcon(t *testing.T) {
	file, err := os.ReadFile(resourceOrProgram(t))
	if err != nil {
		t.Fatal(err)
	}
	signature := []byte("\x89PNG\r\n\x1a\n")
	var carried []image.Image
	for _, rest := range bytes.Split(file, signature)[1:] {
		if picture, err := png.Decode(bytes.NewReader(slices.Concat(signature, rest))); err == nil {
			carried = append(carried, picture)
		}
	}
	for _, want := range icon.Images() {
		if !slices.ContainsFunc(carried, func(picture image.Image) bool { return reflect.DeepEqual(picture, want) }) {
			t.Errorf("the icon of size %v is stale: run go generate ./game/internal/host/desktop/icon", want.Bounds().Size())
		}
	}
}
