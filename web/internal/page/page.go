// Package page assembles the site and the single file.
//
// The download is the wasm with text resources in custom sections. Among them
// are the page's own files, from which a running page writes the single file
// and its offline copy without fetching them again: see web/src/engine/bundle.js.
// Each language is a download of its own, and so are Python and each editor: see extras.go.
package page

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// partSize is how many bytes of the download go in one script, where it cannot
// be fetched. Each is a step of the progress bar. web/src/loader/parts.js has the same.
const partSize = 300_000

// folder holds the files that change between versions, so that two are never mixed.
const folder = "hanoi-{{version}}/"

// A Compressor writes what web/src/engine/unpack.js reads.
type Compressor func([]byte) ([]byte, error)

// Build returns the built files by their paths: "hanoi.html", and those under "site/".
// The same input always gives the same bytes.
func Build(s Sources, wasm []byte, compress Compressor) (map[string][]byte, error) {
	resources, err := s.withPage()
	if err != nil {
		return nil, err
	}
	module := withSections(wasm, resources)
	packed, err := compress(module)
	if err != nil {
		return nil, err
	}
	extras, err := packExtras(s.extras, compress)
	if err != nil {
		return nil, err
	}
	parts, extraTags := partsOf(packed), s.wordsTags()+extras.tags()
	values := map[string]string{
		"version":  fmt.Sprintf("%.5x", sha256.Sum256(slices.Concat(packed, []byte(extraTags), []byte(s.game)))),
		"size":     strconv.Itoa(len(packed)),
		"unpacked": strconv.Itoa(len(module)),
		"settings": "",
		"game":     s.game,
		"extras":   extraTags,
		"parts":    "<script>" + strings.Join(parts, "</script>\n<script>") + "</script>",
	}
	versioned := "site/" + fill(folder, values)
	files := map[string][]byte{
		"hanoi.html":               []byte(fill(resources["page/single.html"], values)),
		"site/index.html":          []byte(fill(resources["page/index.html"], values)),
		"site/hanoi-worker.js":     []byte(s.worker),
		"site/hanoi-manifest.json": []byte(resources["page/hanoi-manifest.json"]),
		"site/hanoi-icon.svg":      []byte(resources["page/hanoi-icon.svg"]),
		versioned + "style.css":    []byte(s.style),
		versioned + "loader.js":    []byte(s.loader),
		versioned + "game.js":      []byte(s.game),
		versioned + "game.bin":     packed,
	}
	// A Content Security Policy forbids running these from their downloads.
	for name, script := range s.code.scripts {
		files[versioned+name+".js"] = []byte(script)
	}
	for i, part := range parts {
		files[fmt.Sprintf("%spart-%d.js", versioned, i)] = []byte(part)
	}
	for code, script := range s.wordsScripts {
		files[versioned+"words-"+code+".js"] = []byte(script)
	}
	for name, content := range extras.files() {
		files[versioned+name] = content
	}
	for _, size := range iconSizes {
		files["site/"+iconName(size)], err = s.colours.iconPNG(size)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// wordsTags returns the loader's further languages as the single file holds them.
func (s Sources) wordsTags() (tags string) {
	for _, code := range slices.Sorted(maps.Keys(s.wordsScripts)) {
		tags += "<script>" + s.wordsScripts[code] + "</script>"
	}
	return tags
}

// withPage returns the resources together with the page's own files.
func (s Sources) withPage() (map[string]string, error) {
	for _, inline := range []string{s.loader, s.game, s.style} {
		if found := endsInlineText.FindString(inline); found != "" {
			return nil, fmt.Errorf("a script or style contains %q, which would break the single file", found)
		}
	}
	icon := s.colours.iconSVG()
	resources := map[string]string{
		"page/style.css":           s.style,
		"page/loader.js":           s.loader,
		"page/hanoi-icon.svg":      icon,
		"page/hanoi-manifest.json": s.colours.manifest(),
		"page/index.html": fill(s.shell, map[string]string{
			"head": `<link rel="icon" href="hanoi-icon.svg"><link rel="apple-touch-icon" href="` + iconName(iconSizes[0]) + `">` +
				`<link rel="stylesheet" href="` + folder + `style.css">` +
				`<script src="` + folder + `loader.js"></script><script defer src="` + folder + `game.js"></script>`,
			"tail": "",
		}),
		"page/single.html": fill(s.shell, map[string]string{
			"head": `<link rel="icon" href="data:image/svg+xml,` + forDataURL.Replace(icon) + `">` +
				"<style>" + s.style + "</style><script>" + s.loader + "</script>",
			"tail": "{{extras}}<script>{{game}}</script>\n{{parts}}\n",
		}),
	}
	maps.Copy(resources, s.resources)
	return resources, nil
}

var (
	endsInlineText = regexp.MustCompile(`(?i)</script|</style|<!--`)
	forDataURL     = strings.NewReplacer(`"`, "'", "#", "%23", "<", "%3C", ">", "%3E")
	blank          = regexp.MustCompile(`\{\{\w+\}\}`)
	settingsTag    = regexp.MustCompile(`<meta name="hanoi-settings" content="[^"]*">`)
)

// fill replaces each {{name}} that has a value. It does not look inside the values.
func fill(template string, values map[string]string) string {
	return blank.ReplaceAllStringFunc(template, func(found string) string {
		if value, ok := values[strings.Trim(found, "{}")]; ok {
			return value
		}
		return found
	})
}

// WithSettings returns the single file, dist/hanoi.html, with a query such as
// "discs=5&lang=es" built in, in place of any that it had.
func WithSettings(single []byte, query string) ([]byte, error) {
	at := settingsTag.FindIndex(single)
	if at == nil {
		return nil, errors.New("this is not the game's single file: it has no hanoi-settings tag")
	}
	tag := `<meta name="hanoi-settings" content="` + html.EscapeString(query) + `">`
	return slices.Concat(single[:at[0]], []byte(tag), single[at[1]:]), nil
}

// withSections appends each resource to the module as a custom section.
func withSections(wasm []byte, resources map[string]string) []byte {
	wasm = slices.Clone(wasm)
	// Like names go together, so the page's files are near their copies in the single file and compress to little.
	for _, name := range slices.Sorted(maps.Keys(resources)) {
		section := append(binary.AppendUvarint(nil, uint64(len(name))), name+resources[name]...)
		wasm = append(binary.AppendUvarint(append(wasm, 0), uint64(len(section))), section...)
	}
	return wasm
}

func partsOf(packed []byte) (scripts []string) {
	for part := range slices.Chunk(packed, partSize) {
		scripts = append(scripts, fmt.Sprintf(`hanoiPart(%d,"%s")`, len(scripts), base64.StdEncoding.EncodeToString(part)))
	}
	return scripts
}
