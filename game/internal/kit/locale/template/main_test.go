package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheTemplateIsUpToDate(t *testing.T) {
	kept, err := os.ReadFile("../messages/template.pot")
	if err != nil || strings.ReplaceAll(string(kept), "\r\n", "\n") != template() {
		t.Errorf(`the English messages have changed (%v): run "make messages", and translate what is new`, err)
	}
}
