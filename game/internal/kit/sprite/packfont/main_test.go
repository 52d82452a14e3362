package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheOutlinesAreUpToDate(t *testing.T) {
	for _, f := range files {
		want, err := f.pack()
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile("../" + f.name)
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale (%v): run go generate ./game/internal/kit/sprite", f.name, err)
		}
	}
}
