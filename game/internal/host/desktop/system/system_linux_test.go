package system

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"hanoi/game/internal/kit/locale"
)

func TestLanguage(t *testing.T) {
	for _, c := range []struct {
		language, all, lang string
		want                locale.Lang
	}{
		{"", "", "", locale.English},
		{"", "", "es_MX.UTF-8", locale.Spanish},
		{"", "en_GB.UTF-8", "es_ES.UTF-8", locale.English},
		{"oc:es:en", "", "oc_ES.UTF-8", locale.Spanish},
		{"", "", "ca_ES.UTF-8@valencia", "ca"},
		{"", "", "eu_ES.UTF-8", locale.Spanish},
		{"gl:en", "", "gl_ES@euro", locale.Spanish},
		{"es", "C", "es_ES.UTF-8", locale.English},
		{"", "", "fr_FR.UTF-8", locale.English},
	} {
		t.Setenv("LANGUAGE", c.language)
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := Language(); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

// only makes a shell script the one program that can be found.
func only(t *testing.T, program, script string) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if err := os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
}

func TestFileDialogs(t *testing.T) {
	t.Setenv("HOME", "/nowhere")
	for _, c := range []struct {
		program, script, want string
		err                   error
	}{
		{"zenity", `echo "$5"`, "--filename=/nowhere/a b.json", nil},
		{"kdialog", `echo "$4"`, "/nowhere/a b.json", nil},
		{"zenity", "exit 1", "", nil},
		{"zenity", "exit 127", "", ErrNoDialog},
		{"other", "", "", ErrNoDialog},
	} {
		only(t, c.program, c.script)
		if got, err := ChooseDestination(t.Context(), "Save", "../a b.json"); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s (%s) gives %q, %v", c.program, c.script, got, err)
		}
	}
}

func TestReducedMotion(t *testing.T) {
	for script, want := range map[string]bool{"echo false": true, "echo true": false, "exit 1": false} {
		if only(t, "gsettings", script); ReducedMotion() != want {
			t.Errorf("%s: want %v", script, want)
		}
	}
}

func TestDownloadsNeverReplaceAFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	names := []string{"game.json", "game-2.json", "game-3.json"}
	for _, name := range names {
		if path, err := SaveToDownloads("game.json", []byte(name)); err != nil || path != filepath.Join(home, name) {
			t.Errorf("got %s, %v; want %s", path, err, name)
		}
	}
	for _, name := range names {
		if got, _ := os.ReadFile(filepath.Join(home, name)); string(got) != name {
			t.Errorf("%s holds %q", name, got)
		}
	}
}
