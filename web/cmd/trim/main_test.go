package main

import (
	"strings"
	"testing"
)

func TestACutKeepsEveryLineWhereItWas(t *testing.T) {
	got, err := cut{"a.go", []string{`(?s)slow\((\w+),.*?\)`, `quick($1)`}}.apply("one\nslow(x,\ny,\nz)\nfive")
	if want := "one\nquick(x)\n\n\nfive"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestACutThatNoLongerMatchesStopsTheBuild(t *testing.T) {
	_, err := cut{"a.go", []string{`one`, ``, `gone`, ``}}.apply("only this one")
	if err == nil || !strings.Contains(err.Error(), "a.go") || !strings.Contains(err.Error(), "gone") {
		t.Errorf("got %v", err)
	}
}
