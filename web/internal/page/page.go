// Package page assembles the site and the single file.
//
// The download is the wasm with text resources in custom sections. Among them
// are the page's own files, from which a running page writes the single file
// and its offline copy without fetching anything: see web/src/engine/bundle.js.
// The editor and Python are a second download: see editor.go.
package page

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"io"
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

// Build returns the built files by their paths: "hanoi.html", and those under "site/".
// It compresses with one of package squeeze's functions. The same input always gives the same bytes.
func Build(s Sources, wasm []byte, pack func([]byte) ([]byte, error)) (map[string][]byte, error) {
	resources, err := s.withPage()
	if err != nil {
		return nil, err
	}
	packed, err := pack(withSections(wasm, resources))
	if err != nil {
		return nil, err
	}
	inflated, err := inflatedSize(packed)
	if err != nil {
		return nil, err
	}
	editor, err := s.editor.pack()
	if err != nil {
		return nil, err
	}
	parts := partsOf(packed)
	values := map[string]string{
		"version":  fmt.Sprintf("%.5x", sha256.Sum256(slices.Concat(packed, editor, []byte(s.game)))),
		"size":     strconv.Itoa(len(packed)),
		"inflated": strconv.FormatInt(inflated, 10),
		"settings": "",
		"game":     s.game,
		"gunzip":   s.gunzip,
		"editor":   base64.StdEncoding.EncodeToString(editor),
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
		versioned + "gunzip.js":    []byte(s.gunzip),
		versioned + "game.js":      []byte(s.game),
		versioned + "game.wasm.gz": packed,
	}
	for i, part := range parts {
		files[fmt.Sprintf("%spart-%d.js", versioned, i)] = []byte(part)
	}
	for name, content := range s.editor.files(editor) {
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

// withPage returns the resources together with the page's own files.
func (s Sources) withPage() (map[string]string, error) {
	for _, inline := range []string{s.loader, s.gunzip, s.game, s.style} {
		if found := endsInlineText.FindString(inline); found != "" {
			return nil, fmt.Errorf("a script or style contains %q, which would break the single file", found)
		}
	}
	icon := s.colours.iconSVG()
	resources := map[string]string{
		"page/style.css":           s.style,
		"page/loader.js":           s.loader,
		"page/gunzip.js":           s.gunzip,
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
			"tail": "<script>{{gunzip}}</script><script>{{game}}</script>\n{{parts}}\n" +
				`<script type="text/plain" id="hanoi-editor">{{editor}}</script>`,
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

func inflatedSize(packed []byte) (int64, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return 0, err
	}
	return io.Copy(io.Discard, reader)
}

func partsOf(packed []byte) (scripts []string) {
	for part := range slices.Chunk(packed, partSize) {
		scripts = append(scripts, fmt.Sprintf(`hanoiPart(%d,"%s")`, len(scripts), base64.StdEncoding.EncodeToString(part)))
	}
	return scripts
}
