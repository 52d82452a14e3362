// Release packs the built page and cross-builds the desktop program, into the
// folder "release" inside the folder of built files. Run it with "make release".
package main

import (
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/web/internal/notices"
	"hanoi/web/internal/page"
)

const (
	desktopPackage = "hanoi/game/cmd/hanoi"
	noticesName    = "THIRD-PARTY-NOTICES.txt"
)

//go:embed README.txt
var readme []byte

type platform struct{ goos, goarch string }

func (p platform) String() string {
	return strings.Replace(p.goos, "darwin", "macos", 1) + "-" + p.goarch
}

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

type release struct {
	root, dist, version, ldflags string
	platforms                    []platform
}

func main() {
	r := release{root: ".", platforms: platforms}
	flag.StringVar(&r.dist, "dist", "dist", "the folder of built files")
	flag.StringVar(&r.version, "version", "dev", "the version, for the archives' names")
	flag.StringVar(&r.ldflags, "ldflags", "", "the linker's flags")
	flag.Parse()
	log.SetFlags(0)
	if err := r.make(); err != nil {
		log.Fatal("release: ", err)
	}
}

// make writes nothing until everything is built, so a failure leaves no half release.
func (r release) make() (err error) {
	products := map[string][]byte{}
	for _, name := range []string{"hanoi.html", "hanoi-scorm.zip"} {
		products[name], err = os.ReadFile(filepath.Join(r.dist, name))
		if err != nil {
			return err
		}
	}
	products[r.name("site")+".zip"], err = r.site()
	if err != nil {
		return err
	}
	for _, p := range r.platforms {
		log.Printf("building for %s", p)
		name, archive, err := r.desktop(p)
		if err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
		products[name] = archive
	}
	products["SHA256SUMS"] = checksums(products)
	return replaceFolder(filepath.Join(r.dist, "release"), products)
}

func (r release) name(what string) string {
	return "hanoi-" + strings.ReplaceAll(r.version, "/", "-") + "-" + what
}

// site has index.html at its top, where hosts that take a zip look for it.
func (r release) site() ([]byte, error) {
	sources, err := page.Read(r.root)
	if err != nil {
		return nil, err
	}
	files := []file{{name: noticesName, data: []byte(sources.Licences())}}
	site := os.DirFS(filepath.Join(r.dist, "site"))
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return nil, fmt.Errorf("the site is not built: %w", err)
	}
	err = fs.WalkDir(site, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == noticesName {
			return err
		}
		data, err := fs.ReadFile(site, path)
		files = append(files, file{name: path, data: data})
		return err
	})
	if err != nil {
		return nil, err
	}
	return zipOf(files)
}

func (r release) desktop(p platform) (name string, archive []byte, err error) {
	program, err := r.compile(p)
	if err != nil {
		return "", nil, err
	}
	licences, err := notices.For(p.goos, p.goarch, desktopPackage)
	if err != nil {
		return "", nil, err
	}
	folder := r.name(p.String())
	files := []file{
		{name: folder + "/hanoi", data: program, executable: true},
		{name: folder + "/README.txt", data: readme},
		{name: folder + "/" + noticesName, data: []byte(licences)},
	}
	if p.goos == "windows" {
		files[0].name += ".exe"
		archive, err = zipOf(files)
		return folder + ".zip", archive, err
	}
	archive, err = tarOf(files)
	return folder + ".tar.gz", archive, err
}

func (r release) compile(p platform) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "hanoi-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "hanoi")
	build := exec.Command("go", "build", "-trimpath", "-ldflags", r.ldflags, "-o", program, desktopPackage)
	build.Env, build.Stderr = append(os.Environ(), "GOOS="+p.goos, "GOARCH="+p.goarch, "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// checksums returns a list that "sha256sum --check" reads.
func checksums(products map[string][]byte) (list []byte) {
	for _, name := range slices.Sorted(maps.Keys(products)) {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(products[name]), name)
	}
	return list
}

func replaceFolder(dir string, files map[string][]byte) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := os.WriteFile(filepath.Join(dir, name), files[name], 0o666); err != nil {
			return err
		}
		log.Printf("%9d  %s", len(files[name]), filepath.Join(dir, name))
	}
	return nil
}
