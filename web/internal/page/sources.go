package page

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"hanoi/web/internal/notices"
)

// Sources is everything in the page but the wasm, bundled and minified.
type Sources struct {
	shell, style, loader, game, worker string
	colours                            colours
	resources                          map[string]string
}

// Read gathers the sources from the repository at root. It runs the go command,
// so the working directory must be inside the module.
func Read(root string) (Sources, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return Sources{}, fmt.Errorf("go env GOROOT: %w", err)
	}
	licences, err := Licences(root)
	if err != nil {
		return Sources{}, err
	}
	r := reader{root: root}
	runtime := r.bundle(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"), api.ES2020, "")
	s := Sources{
		shell: betweenTags.ReplaceAllString(r.text("web/src/index.html"), ""),
		style: r.bundle(r.path("web/src/styles/main.css"), api.ESNext, ""),
		// The loader must run in a browser that is too old for the game, to say so.
		loader: r.bundle(r.path("web/src/loader/main.js"), api.ES2017, ""),
		// As one function, the script can give its own text to the single file.
		game:      "hanoiGame(function(){" + runtime + r.bundle(r.path("web/src/main.js"), api.ES2020, "main") + "return main})",
		worker:    r.bundle(r.path("web/src/offline/worker.js"), api.ES2020, ""),
		colours:   coloursOf(r.text("game/internal/kit/theme/themes.css")),
		resources: map[string]string{"licences": licences},
	}
	r.addResources(s.resources)
	return s, r.err
}

// betweenTags matches comments and indentation. No text in the shell spans lines.
var betweenTags = regexp.MustCompile(`(?s)<!--.*?-->|\n\s*`)

// Licences returns the notices of everything by others that is in the page.
func Licences(root string) (string, error) {
	licences, err := notices.For("js", "wasm", "hanoi/wasm")
	r := reader{root: root, err: err}
	rule := strings.Repeat("=", 72)
	for _, name := range r.matching("web/third_party/*/LICENSE") {
		licences += fmt.Sprintf("\n%s\n%s\n%s\n\n%s\n", rule, path.Base(path.Dir(name)), rule, strings.TrimSpace(r.text(name)))
	}
	return licences, r.err
}

// A reader reads files of the repository, and collects the errors.
type reader struct {
	root string
	err  error
}

func (r *reader) path(name string) string { return filepath.Join(r.root, filepath.FromSlash(name)) }

func (r *reader) matching(pattern string) []string {
	names, err := fs.Glob(os.DirFS(r.root), pattern)
	r.err = errors.Join(r.err, err)
	return names
}

func (r *reader) text(name string) string {
	content, err := os.ReadFile(r.path(name))
	r.err = errors.Join(r.err, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

// addResources adds the files in web/resources and those that web/resources.txt
// names, one path from the top of the repository a line. Each goes by its base name.
func (r *reader) addResources(resources map[string]string) {
	files := r.matching("web/resources/[^.]*")
	for _, list := range r.matching("web/resources.txt") {
		for line := range strings.Lines(r.text(list)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				files = append(files, line)
			}
		}
	}
	for _, file := range files {
		if _, taken := resources[path.Base(file)]; taken {
			r.err = errors.Join(r.err, fmt.Errorf("%s: another resource has the same name", file))
		}
		resources[path.Base(file)] = r.text(file)
	}
}

// bundle returns a classic script, whose exports are in the variable global, or a style sheet.
func (r *reader) bundle(entry string, target api.Target, global string) string {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: api.FormatIIFE, GlobalName: global, Target: target,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		r.err = errors.Join(r.err, fmt.Errorf("bundling %s: %s", entry, result.Errors[0].Text))
		return ""
	}
	return strings.TrimSpace(string(result.OutputFiles[0].Contents))
}
