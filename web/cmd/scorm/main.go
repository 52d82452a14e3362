// Command scorm packs the single file as a SCORM 1.2 package with every lesson.
// Share makes the same package in the browser, from the same manifest.
package main

import (
	"archive/zip"
	"bytes"
	"html"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/web/internal/page"
)

const query = "screen=lessons"

// title gives the product's name and its translations, since the package speaks each pupil's language.
func title() (string, error) {
	names := []string{"Torres de Hanói"}
	for _, language := range game.Languages() {
		name, err := language.Say("title")
		if err != nil {
			return "", err
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " · "), nil
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: scorm MANIFEST SINGLE-FILE ZIP")
	}
	if err := pack(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal("scorm: ", err)
	}
}

func pack(manifestFile, singleFile, zipFile string) error {
	template, err := os.ReadFile(manifestFile)
	if err != nil {
		return err
	}
	single, err := os.ReadFile(singleFile)
	if err != nil {
		return err
	}
	single, err = page.WithSettings(single, query+"&scorm") // see PACKAGE_MARK in web/src/browser/device.js
	if err != nil {
		return err
	}
	names, err := title()
	if err != nil {
		return err
	}
	blanks := strings.NewReplacer("{id}", game.WorkID(query), "{title}", html.EscapeString(names))

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range [][2]string{{"imsmanifest.xml", blanks.Replace(string(template))}, {"index.html", string(single)}} {
		// A fixed date, so that the same source gives the same package.
		entry, err := archive.CreateHeader(&zip.FileHeader{
			Name: file[0], Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC),
		})
		if err != nil {
			return err
		}
		if _, err := entry.Write([]byte(file[1])); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(zipFile, out.Bytes(), 0o666)
}
