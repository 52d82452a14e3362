package program_test

import (
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/trace/tracetest"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

func isAt(v *shelltest.Visit, part string) {
	v.T.Helper()
	if got := v.Tree().Document.Place; got.Screen != "program" || got.Page != part {
		v.T.Errorf("%s is at %+v, want %s", v.Query, got, part)
	}
}

func TestEachWayInReachesItsTab(t *testing.T) {
	for query, part := range map[string]string{
		"screen=program": "two", "screen=program&discs=3": "paste", "screen=program&to=2": "paste", "screen=program&rule=cyclic": "paste",
		"task=loop": "loop", "task=count,two&discs=3": "count", "task=all": "two", "task=towr": "tower",
	} {
		isAt(shelltest.Open(t, query), part)
	}
	isAt(shelltest.Open(t, "discs=3", "screen=program"), "two")
	shelltest.Open(t, "task=zzz").Says("notices", "zzz", "two, three, four")

	const released = `{"format":"hanoi","version":1,"game":{"steps":[{"new":{"start":"1","pegs":3,"from":1,"to":3}}]},"program":{"list":"QSAtPiBD"}}`
	v := shelltest.Resume(t, "screen=program", []byte(released))
	v.Says("program-list", "A -> C")
	isAt(v.Press("program-tab=write", "task-choice=count").Reload(), "count")

	v = shelltest.Open(t, "screen=program")
	v.OpenFile("hanoi-game.json", []byte(released))
	v.Press("screen=program").Says("program-list", "A -> C")

	v = shelltest.Open(t, "task=tower")
	v.OpenFile("moves.txt", []byte("A -> C"))
	isAt(v.Reload(), "paste")

	v = shelltest.Open(t, "task=tower")
	v.Do(func() { v.Show("program").(*program.Screen).ShowList("", []byte("A -> C"), movelist.Options{}) })
	isAt(v, "paste")
}

func TestBackGoesThroughTheTabsAndTasks(t *testing.T) {
	v := shelltest.Open(t, "task=two,tower,free", "task-choice=tower", "program-tab=paste")
	for _, c := range [][2]string{{"tower", "tower"}, {"two", "two"}, {"loop", "two"}, {"paste", "paste"}} {
		v.GoTo(ui.Place{Screen: "program", Page: c[0]})
		isAt(v, c[1])
	}
}

func TestPastedCodeIsOfferedARun(t *testing.T) {
	v := shelltest.Open(t, "screen=program", "task-choice=free", "task-code:free=mine", "program-tab=paste", "program-list=A -> C")
	v.Lacks("program-is-code")
	v.Set("program-list", tracetest.HanoiCode)
	v.Press("program-check").Says("program-is-code", "looks like a Python program")
	if code := v.Press("program-run-code").Request().Code; code != tracetest.HanoiCode {
		t.Errorf("it runs %q", code)
	}
	isAt(v, "free")
	v.Press("task-more", "task-take-back").Says("task-code:free", "mine")
}

func TestTheDesktopPastesAndSaysWhereTheEditorIs(t *testing.T) {
	l := shelltest.Launch("task=tower")
	l.Device = device.Device{Desktop: true}
	v := &shelltest.Visit{App: shell.New(l), T: t}
	v.Says("notices", "web page")
	v.Says("program-editor", "web page")
	v.OpenFile("tower.py", []byte(tracetest.HanoiCode))
	v.Settle()
	v.Says("program-is-code", "web page")
	v.Lacks("program-tab", "program-run-code", "task-run")
}
