package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheOutlinesAreUpToDate(t *testing.T) {
	want, err := pack()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../outlines.bin"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("outlines.bin is stale (%v): run go generate ./game/internal/kit/sprite", err)
	}
}
