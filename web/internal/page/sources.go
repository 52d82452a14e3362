package page

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hanoi/game"
	"hanoi/web/internal/notices"
)

// Sources is everything in the page but the wasm, bundled and minified.
type Sources struct {
	shell, style, loader, game, worker string
	code                               codeSources
	colours                            colours
	// resources travel in the game's download, and extras each in its own.
	resources, extras map[string]string
	// wordsScripts bring the loader's words in each language that it does not hold, by code.
	wordsScripts map[string]string
}

// The style sheet and the scripts end in a mark, by which web/src/offline/worker.js
// knows that they are whole. It is code, since some hosts strip comments.
const (
	styleEnd  = "#hanoiEnd{top:0}"
	scriptEnd = "self.hanoiEnd=1"
)

// Licences returns the notices of everything by others that is in the page.
func (s Sources) Licences() string { return s.resources["licences"] }

// Read gathers the sources from the repository at root. It runs the go command,
// so the working directory must be inside the module.
func Read(root string) (Sources, error) { return read(root, game.Languages()) }

// ReadBaseline gathers those of the benchmark's empty app, which has no messages and
// which the browser itself unpacks: see "#unpack" in web/package.json.
func ReadBaseline(root string) (Sources, error) {
	languages := game.Languages()
	for i := range languages {
		languages[i].Messages = ""
	}
	return read(root, languages, "baseline")
}

func read(root string, languages []game.Language, conditions ...string) (Sources, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return Sources{}, fmt.Errorf("go env GOROOT: %w", err)
	}
	root, err = filepath.Abs(root)
	if err != nil {
		return Sources{}, err
	}
	r := reader{root: root}
	runtime := r.bundle(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"), bundling{})
	coding := r.code()
	extras := maps.Clone(coding.scripts)
	extras["python"] += coding.wasm
	shell := r.shell(r.text("web/src/index.html"), languages)
	// The loader knows every language's code, and the words of only some.
	words, wordsScripts := map[string]map[string]string{}, map[string]string{}
	var names [][2]string
	for _, language := range languages {
		code := language.Code
		names = append(names, [2]string{code, language.Name})
		words[code] = r.loaderWords(shell, language)
		if !isFallback(language) {
			wordsScripts[code], words[code] = r.wordsScript(code, words[code]), nil
		}
		extras["language-"+code] = r.language(language, wordsScripts[code])
	}
	forLoader := r.constants(map[string]any{"WORDS": words, "ALSO_READ_SPANISH": game.AlsoReadSpanish(), "SETTING_NAMES": game.SettingNames()})
	forGame := r.constants(map[string]any{
		"EXTRA_SIZES": extraSizes(extras), "SCRIPT_SIZES": extraSizes(coding.scripts), "LANGUAGE_NAMES": names, "FALLBACK_LANGUAGES": fallbackLanguages,
	})
	script := r.bundle(r.path("web/src/main.js"), bundling{global: "main", constants: forGame, conditions: conditions})
	s := Sources{
		code:         coding,
		extras:       extras,
		wordsScripts: wordsScripts,
		shell:        shell,
		style:        r.bundle(r.path("web/src/styles/loader.css"), bundling{}) + styleEnd,
		loader:       r.bundle(r.path("web/src/loader/main.js"), bundling{anyBrowser: true, constants: forLoader}) + scriptEnd,
		// As one function, the script can give its own text to the single file.
		game:      "hanoiGame(function(){" + runtime + script + scriptEnd + ";return main})",
		worker:    r.bundle(r.path("web/src/offline/worker.js"), bundling{}),
		colours:   coloursOf(r.text("game/internal/kit/theme/themes.css")),
		resources: map[string]string{"imsmanifest.xml": r.text("web/src/share/imsmanifest.xml")},
	}
	s.resources["main.css"] = r.bundle(r.path("web/src/styles/main.css"), bundling{})
	s.resources["licences"] = r.take(notices.For("js", "wasm", "hanoi/wasm", r.npmPackages...))
	return s, r.err
}

// A reader reads files of the repository, and collects the errors.
type reader struct {
	root string
	err  error
	// npmPackages holds the folders of those that have gone into a bundle.
	npmPackages []string
}

func (r *reader) take(text string, err error) string {
	r.err = errors.Join(r.err, err)
	return text
}

// constants writes each value as JSON, for a bundling.
func (r *reader) constants(values map[string]any) map[string]string {
	written := map[string]string{}
	for name, value := range values {
		written[name] = r.take(asJSON(value))
	}
	return written
}

func (r *reader) path(name string) string { return filepath.Join(r.root, filepath.FromSlash(name)) }

func (r *reader) bytes(name string) string {
	content, err := os.ReadFile(r.path(name))
	return r.take(string(content), err)
}

func (r *reader) text(name string) string { return strings.ReplaceAll(r.bytes(name), "\r\n", "\n") }
