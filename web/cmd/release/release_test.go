package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// unpack returns the files of a zip or of a gzipped tar.
func unpack(t *testing.T, path string) fs.FS {
	data, err := os.ReadFile(path)
	must(t, err)
	if strings.HasSuffix(path, ".zip") {
		files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		must(t, err)
		return files
	}
	plain, err := gzip.NewReader(bytes.NewReader(data))
	must(t, err)
	files, archive := fstest.MapFS{}, tar.NewReader(plain)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		must(t, err)
		content, err := io.ReadAll(archive)
		must(t, err)
		files[header.Name] = &fstest.MapFile{Data: content, Mode: fs.FileMode(header.Mode)}
	}
}

func expectIn(t *testing.T, files fs.FS, name, want string) {
	t.Helper()
	if got, err := fs.ReadFile(files, name); err != nil || !bytes.Contains(got, []byte(want)) {
		t.Errorf("%s lacks %q: %v", name, want, err)
	}
}

// Cross-builds take minutes, so this releases for the machine's own platform.
func TestAReleaseIsWholeAndItsProgramRuns(t *testing.T) {
	dist, own := t.TempDir(), platform{runtime.GOOS, runtime.GOARCH}
	must(t, os.CopyFS(dist, fstest.MapFS{
		"hanoi.html": {Data: []byte("page")}, "hanoi-scorm.zip": {Data: []byte("course")},
		"site/index.html": {Data: []byte("index")}, "site/a/b.js": {Data: []byte("script")}, "release/stale.zip": {},
	}))
	r := release{root: "../../..", dist: dist, version: "v9", ldflags: "-s -w -X main.version=v9", platforms: []platform{own}}
	must(t, r.make())

	out := os.DirFS(filepath.Join(dist, "release"))
	names, err := fs.Glob(out, "hanoi*")
	must(t, err)
	if all, _ := fs.Glob(out, "*"); len(names) != 4 || len(all) != 5 {
		t.Errorf("the release holds %v", all)
	}
	for _, name := range names {
		data, err := fs.ReadFile(out, name)
		must(t, err)
		sum := sha256.Sum256(data)
		expectIn(t, out, "SHA256SUMS", hex.EncodeToString(sum[:])+"  "+name+"\n")
	}
	expectIn(t, out, "hanoi-scorm.zip", "course")
	site := unpack(t, filepath.Join(dist, "release", "hanoi-v9-site.zip"))
	expectIn(t, site, "a/b.js", "script")
	expectIn(t, site, noticesName, "hajimehoshi/ebiten")

	archives, err := filepath.Glob(filepath.Join(dist, "release", "*"+own.goarch+"*"))
	must(t, err)
	home := t.TempDir()
	must(t, os.CopyFS(home, unpack(t, archives[0])))
	folder := r.name(own.String())
	expectIn(t, os.DirFS(home), folder+"/"+noticesName, "atotto/clipboard")
	if version, err := exec.Command(filepath.Join(home, folder, "hanoi"), "--version").Output(); err != nil || !bytes.Contains(version, []byte("v9")) {
		t.Errorf("the program says %q: %v", version, err)
	}
}

func TestNothingIsReleasedWithoutTheSite(t *testing.T) {
	dist := t.TempDir()
	must(t, os.CopyFS(dist, fstest.MapFS{"hanoi.html": {}, "hanoi-scorm.zip": {}}))
	err := release{root: "../../..", dist: dist}.make()
	if _, missing := os.Stat(filepath.Join(dist, "release")); err == nil || !strings.Contains(err.Error(), "site") || missing == nil {
		t.Errorf("got %v", err)
	}
}
