package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/tc-hib/winres"

	"hanoi/game/internal/host/desktop/icon"
)

func TestTheWindowsProgramCarriesTodaysIcon(t *testing.T) {
	program := filepath.Join(t.TempDir(), "hanoi.exe")
	build := exec.Command("go", "build", "-trimpath", "-o", program, "hanoi/game/cmd/hanoi")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	file, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	resources, err := winres.LoadFromEXE(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	_, err = resources.GetIcon(winres.ID(1))
	if err != nil {
		t.Fatal(err)
	}
	carried := map[image.Rectangle]image.Image{}
	resources.WalkType(winres.RT_ICON, func(_ winres.Identifier, _ uint16, data []byte) bool {
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		carried[picture.Bounds()] = picture
		return true
	})
	for _, want := range icon.Images() {
		if !reflect.DeepEqual(carried[want.Bounds()], want) {
			t.Errorf("the icon of size %v is stale: run go generate ./game/internal/host/desktop/icon", want.Bounds().Size())
		}
	}
}
