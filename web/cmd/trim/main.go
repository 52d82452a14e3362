// Command trim writes an overlay for "go build" that leaves out of the wasm what
// Ebitengine never uses on the page. Run it from the top of the repository.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: trim FOLDER")
	}
	if err := writeOverlay(os.Args[1]); err != nil {
		log.Fatal("trim: ", err)
	}
}

// writeOverlay makes the folder afresh, with overlay.json and the files that it names.
func writeOverlay(folder string) error {
	source, err := download(ebitengine)
	if err != nil {
		return err
	}
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		return err
	}
	// Go allows no overlay in its module cache, so the module is reached through a link.
	link := filepath.Join(folder, "ebitengine")
	files := map[string]string{"go.mod": fmt.Sprintf("%s\nreplace %s => ./%s\n", goMod, ebitengine, filepath.ToSlash(link))}
	for _, cut := range cuts {
		text, err := os.ReadFile(filepath.Join(source, cut.file))
		if err != nil {
			return err
		}
		files[filepath.Join(link, cut.file)], err = cut.apply(string(text))
		if err != nil {
			return err
		}
	}

	err = errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o777), os.Symlink(source, link))
	replace := map[string]string{}
	for path, text := range files {
		replace[path] = filepath.Join(folder, strings.ReplaceAll(filepath.ToSlash(path), "/", "-")+".txt")
		err = errors.Join(err, os.WriteFile(replace[path], []byte(text), 0o666))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace}) // strings cannot fail
	return errors.Join(err, os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o666))
}

// download returns a module's folder.
func download(module string) (string, error) {
	command := exec.Command("go", "mod", "download", "-json", module)
	command.Stderr = os.Stderr
	report, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("downloading %s: %w\n%s", module, err, report)
	}
	var found struct{ Dir string }
	err = json.Unmarshal(report, &found)
	return found.Dir, err
}

// apply keeps every line where it was, so that a panic's trace can be followed in Ebitengine's own source.
func (c cut) apply(text string) (string, error) {
	for edit := range slices.Chunk(c.edits, 2) {
		pattern := regexp.MustCompile(edit[0])
		if !pattern.MatchString(text) {
			return "", fmt.Errorf("%s of Ebitengine no longer matches %#q: bring web/cmd/trim/cuts.go up to date", c.file, edit[0])
		}
		text = pattern.ReplaceAllStringFunc(text, func(found string) string {
			return pattern.ReplaceAllString(found, edit[1]) + strings.Repeat("\n", strings.Count(found, "\n"))
		})
	}
	return text, nil
}
