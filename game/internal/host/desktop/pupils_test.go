package desktop

import (
	"strings"
	"testing"
)

func (v visit) use(controls ...string) {
	v.t.Helper()
	for _, control := range controls {
		id, value, _ := strings.Cut(control, "=")
		if !v.Use(id, value) {
			v.t.Fatalf("%s cannot be used", control)
		}
		v.settle()
	}
}

func TestEachPupilHasAFolderAndTheFirstKeepsTheOldOne(t *testing.T) {
	folder := t.TempDir()
	count := func(pattern string, want int) {
		t.Helper()
		if found := filesIn(t, folder, pattern); len(found) != want {
			t.Errorf("%s has %v, want %d", pattern, found, want)
		}
	}
	v := open(t, folder, launch("discs=3"))
	v.keys("1 2")
	other := open(t, folder, launch("discs=3"))
	v.use("dialog:menu", "dialog:pupils", "pupil-add")
	v.keys("B e n Enter")
	v.keys("1 3")
	count("links/*", 1)
	count("pupils/*/links/*", 1)
	other.handle(event{kind: focused})
	other.settle()
	other.expectText("Ben")
	other.expectPosition("113")

	v = open(t, folder, launch("discs=3"))
	ben := string(v.Roster.Current().Folder())
	v.use("pupil", "pupil:")
	v.expectPosition("112")
	v.use("dialog:menu", "dialog:pupils", "pupil-remove:"+ben, "pupil-remove")
	count("pupils/*", 0)
	v.keys("Escape")
	v.use("dialog:menu", "dialog:forget", "forget")
	count("links/*", 0)
}

func TestTheCodeIsSelectedAndCannotBeTypedOver(t *testing.T) {
	v := open(t, t.TempDir(), launch("lesson=rules"))
	v.click("dialog:hand-in")
	v.keys("A n a Enter")
	v.keys("x Backspace Enter ctrl+c")
	if code := v.tree.Find("hand-in-code").Value; v.copied != code {
		t.Errorf("copied %q, and the code is %q", v.copied, code)
	}
}
