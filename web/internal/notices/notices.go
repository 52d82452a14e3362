// Package notices gathers the licences that a build must carry.
package notices

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The game embeds the outlines of the Go fonts, which come from this module.
const (
	fontModule  = "golang.org/x/image"
	fontLicence = "font/gofont/ttfs/README"
)

// MicroPython's npm package names its licence but leaves out the text.
const microPythonPackage = "@micropython/micropython-webassembly-pyscript"

//go:embed micropython.txt
var microPythonLicence string

// A work is something of other people's, with the files that give its terms.
type work struct {
	name  string
	files []string
	// text stands in for a file that the work does not come with.
	text string
}

// For returns, as plain text, the licences of Go, of the Go fonts and of every
// module linked into the package pkg when it is built for goos and goarch,
// and then those of the npm packages in the given folders.
// It runs the go command, so the working directory must be inside the module.
func For(goos, goarch, pkg string, npmFolders ...string) (string, error) {
	target := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	works, err := alwaysLinked()
	if err != nil {
		return "", err
	}
	listing, err := goCommand(target, "list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}", pkg)
	if err != nil {
		return "", err
	}
	modules, err := modulesIn(listing)
	if err != nil {
		return "", err
	}
	packages, err := npmPackagesIn(npmFolders)
	if err != nil {
		return "", err
	}
	return write(slices.Concat(works, modules, packages))
}

func npmPackagesIn(folders []string) (works []work, err error) {
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		content, err := os.ReadFile(filepath.Join(folder, "package.json"))
		if err != nil {
			return nil, err
		}
		var manifest struct{ Name, Version string }
		err = json.Unmarshal(content, &manifest)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		name, files := manifest.Name+" "+manifest.Version, licenceFiles(folder)
		if len(files) == 0 && manifest.Name == microPythonPackage {
			works = append(works, work{name: "MicroPython, " + name, text: microPythonLicence})
			continue
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", manifest.Name, folder)
		}
		works = append(works, work{name: name, files: files})
	}
	return works, nil
}

func alwaysLinked() ([]work, error) {
	toolchain, err := goCommand(nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	if _, err := goCommand(nil, "mod", "download", fontModule); err != nil {
		return nil, err
	}
	images, err := goCommand(nil, "list", "-m", "-f", "{{.Dir}}", fontModule)
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	goFiles := licenceFiles(root)
	if len(goFiles) == 0 {
		// Some systems package Go without the file. Its own modules carry the same one.
		goFiles = licenceFiles(images)
	}
	return []work{
		{name: "Go and its standard library, " + version, files: goFiles},
		{name: "The Go fonts", files: []string{filepath.Join(images, filepath.FromSlash(fontLicence))}},
	}, nil
}

// modulesIn reads lines of "module, its folder, a linked package's folder". A
// package may have terms of its own, anywhere between its folder and the module's.
func modulesIn(listing string) ([]work, error) {
	files := map[string][]string{}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		name, root := fields[0], fields[1]
		if len(licenceFiles(root)) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, root)
		}
		for dir := fields[2]; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
			files[name] = append(files[name], licenceFiles(dir)...)
		}
	}
	var works []work
	for _, name := range slices.Sorted(maps.Keys(files)) {
		slices.Sort(files[name])
		works = append(works, work{name: name, files: slices.Compact(files[name])})
	}
	return works, nil
}

func licenceFiles(dir string) (files []string) {
	entries, _ := os.ReadDir(dir) // callers report a folder without licences
	for _, entry := range entries {
		stem, extension, _ := strings.Cut(strings.ToUpper(entry.Name()), ".")
		stem, _, _ = strings.Cut(stem, "-")
		if slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE", "PATENTS"}, stem) &&
			slices.Contains([]string{"", "MD", "TXT"}, extension) && !entry.IsDir() {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}

// write gives each distinct text once, under the names of all the works it covers.
func write(works []work) (string, error) {
	var texts []string
	covered := map[string][]string{}
	add := func(name, content string) {
		text := strings.Trim(strings.ReplaceAll(content, "\r\n", "\n"), "\n")
		if covered[text] == nil {
			texts = append(texts, text)
		}
		covered[text] = append(covered[text], name)
	}
	for _, w := range works {
		if w.text != "" {
			add(w.name, w.text)
		}
		for _, file := range w.files {
			content, err := os.ReadFile(file)
			if err != nil {
				return "", fmt.Errorf("the licence of %s: %w", w.name, err)
			}
			add(w.name, string(content))
		}
	}
	var all strings.Builder
	all.WriteString("Torres de Hanói includes the following work by others.\n")
	rule := strings.Repeat("=", 72)
	for _, text := range texts {
		fmt.Fprintf(&all, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(slices.Compact(covered[text]), "\n"), rule, text)
	}
	return all.String(), nil
}

func goCommand(env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}
