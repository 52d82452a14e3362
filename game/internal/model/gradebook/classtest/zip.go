package classtest

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
)

// Zip packs files, each given as its path and then its content.
func Zip(files ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	var err error
	for i := 0; i < len(files) && err == nil; i += 2 {
		var file io.Writer
		file, err = w.Create(files[i])
		if err == nil {
			_, err = io.WriteString(file, files[i+1])
		}
	}
	if err := errors.Join(err, w.Close()); err != nil {
		panic(err)
	}
	return packed.String()
}
