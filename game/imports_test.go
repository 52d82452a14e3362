package game

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers returns the packages of docs/architecture.md's table, in its order.
func layers(t *testing.T) (paths []string) {
	doc, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/]*[a-z])(/?)` \\|").FindAllStringSubmatch(string(doc), -1) {
		if row[2] == "" {
			row[1] = "game/internal/" + row[1]
		}
		paths = append(paths, "hanoi/"+row[1])
	}
	return paths
}

// areOtherFeatures reports whether two packages lie in different screens, or in different views.
func areOtherFeatures(a, b string) bool {
	folder := regexp.MustCompile(`/internal/(screen|view)/\w+`)
	first, second := folder.FindStringSubmatch(a), folder.FindStringSubmatch(b)
	return first != nil && second != nil && first[1] == second[1] && first[0] != second[0]
}

func TestImportsRunOneWay(t *testing.T) {
	order := layers(t)
	layerOf := func(path string) int {
		return slices.IndexFunc(order, func(layer string) bool {
			return strings.HasPrefix(path+"/", layer+"/") && (layer != "hanoi/game" || !strings.Contains(path, "/internal/"))
		})
	}
	for _, platform := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "hanoi/...")
		list.Env = append(os.Environ(), platform...)
		out, err := list.Output()
		if err != nil || len(out) == 0 {
			t.Fatalf("go list: %v", err)
		}
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			own := layerOf(paths[0])
			if own < 0 {
				t.Errorf("%s is not in the table", paths[0])
			}
			for _, imported := range paths[1:] {
				tooEarly := strings.Contains(imported, "hajimehoshi/ebiten") && own < layerOf("hanoi/game/internal/host/render") ||
					imported == "syscall/js" && own < layerOf("hanoi/game/internal/host/page") ||
					own == 0 && strings.Contains(imported, ".")
				if tooEarly || areOtherFeatures(paths[0], imported) || layerOf(imported) > own {
					t.Errorf("%s imports %s", paths[0], imported)
				}
			}
		}
	}
}
