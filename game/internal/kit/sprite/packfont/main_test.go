package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheOutlinesAreUpToDate(t *testing.T) {
	for i, name := range []string{"outlines.bin", "mono.bin"} {
		want, err := pack(families[i])
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile("../" + name)
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale (%v): run go generate ./game/internal/kit/sprite", name, err)
		}
	}
}
