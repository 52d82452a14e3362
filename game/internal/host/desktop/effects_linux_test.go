package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"hanoi/game/internal/model/gradebook/classtest"
)

// withDialog makes a home folder, and a file dialog that is a shell script, or none.
func withDialog(t *testing.T, script string) (home string) {
	home = t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("PATH", home)
	if script != "" {
		if err := os.WriteFile(filepath.Join(home, "zenity"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestAGameGoesToAFileAndBack(t *testing.T) {
	home := withDialog(t, `echo "$HOME/mine.json"`)
	v := open(t, t.TempDir(), launch(""))
	v.keys("1 2")
	v.click("dialog:menu", "export")
	v.await()
	v.expectText("Saved as " + filepath.Join(home, "mine.json"))

	other := open(t, t.TempDir(), launch("discs=7"))
	other.click("dialog:menu", "open-game")
	other.await()
	other.expectPosition("1112")
}

func TestWithoutFileDialogsItSaysWhatToDo(t *testing.T) {
	home := withDialog(t, "")
	v := open(t, t.TempDir(), launch(""))
	v.click("dialog:menu", "export")
	v.await()
	v.expectText("Saved as " + filesIn(t, home, "*.json")[0])
	v.click("dialog:menu", "open-game")
	v.await()
	v.expectText("Drag the file onto this window")
	if v.Dialog != "" {
		t.Error("the menu hides the notice")
	}
}

func TestClosingTheWindowClosesItsFileDialog(t *testing.T) {
	home := withDialog(t, "exec /bin/sleep 600")
	v := open(t, t.TempDir(), launch(""))
	v.click("dialog:menu", "export")
	v.close()
	v.await()
	if len(filesIn(t, home, "*.json")) > 0 {
		t.Error("it saved a file that nobody placed")
	}
}

func TestAFailedExportNamesTheCause(t *testing.T) {
	withDialog(t, `echo "$HOME/gone/mine.json"`)
	v := open(t, t.TempDir(), launch(""))
	v.click("dialog:menu", "export")
	v.await()
	v.expectText("mine.json: there is no such file or folder.")
}

func TestSeveralFilesOfCodesAreChosenAtOnce(t *testing.T) {
	home := withDialog(t, `case "$*" in *--multiple*) echo "$HOME/a 1.txt"; echo "$HOME/gone.txt"; echo "$HOME/b.txt";; esac`)
	write(t, filepath.Join(home, "a 1.txt"), classtest.Codes(1, "pattern"))
	write(t, filepath.Join(home, "b.txt"), classtest.Codes(2, "rhythm"))
	v := open(t, t.TempDir(), launch("screen=class"))
	v.click("class-files")
	v.await()
	v.expectText("3 codes read.")
	v.expectText("gone.txt")
}
