package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"hanoi/game/internal/host/cli"
	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/host/desktop/widget"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/shell"
)

func launch(query string) cli.Launch {
	link, _ := shell.Vocabulary.Parse(settings.FromQueries(query))
	return cli.Launch{Settings: link, Lang: locale.English}
}

// A visit is one opening of the window, without the window.
type visit struct {
	*session
	t *testing.T
}

func open(t *testing.T, folder string, l cli.Launch) visit {
	t.Helper()
	s, err := newSession(l, store.Store(folder), func() {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.saves.Wait)
	s.resize(1280, 720)
	s.step(time.Now())
	v := visit{s, t}
	v.settle()
	return v
}

// settle waits for the disc, and passes a frame.
func (v visit) settle() {
	v.saves.Wait()
	v.step(v.now.Add(time.Second / 60))
	v.saves.Wait()
}

// await waits for background work, and takes in its results.
func (v visit) await() {
	v.inbox.pending.Wait()
	v.settle()
}

func (v visit) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		name, ctrl := strings.CutPrefix(name, "ctrl+")
		v.handle(event{kind: keyed, key: widget.Key{Name: name, Ctrl: ctrl}})
	}
	v.settle()
}

func (v visit) centre(id string) sprite.Point {
	v.t.Helper()
	rect, ok := v.screen.Bounds(id)
	if !ok {
		v.t.Fatalf("%s is not on the screen", id)
	}
	return rect.Centre()
}

func (v visit) click(ids ...string) {
	v.t.Helper()
	for _, id := range ids {
		at := v.centre(id)
		v.handle(event{kind: pressed, at: at})
		v.handle(event{kind: released, at: at})
	}
	v.settle()
}

func (v visit) expectPosition(want string) {
	v.t.Helper()
	if got := v.Board().Game.Position.String(); got != want {
		v.t.Errorf("the position is %s, want %s", got, want)
	}
}

func (v visit) expectText(want string) {
	v.t.Helper()
	var texts []string
	v.tree.Walk(func(n *ui.Node) { texts = append(texts, locale.Strip(n.Text)) })
	if all := strings.Join(texts, " "); !strings.Contains(all, want) || locale.Incomplete(all) {
		v.t.Errorf("%q is not in %q", want, all)
	}
}

func filesIn(t *testing.T, folder, pattern string) []string {
	names, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func write(t *testing.T, path, content string) string {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachChangeIsKeptWithoutClosing(t *testing.T) {
	folder := t.TempDir()
	first := open(t, folder, launch("discs=3"))
	first.click("peg:1", "peg:3", "other-lang")
	first.keys("1 2")

	second := open(t, folder, launch("discs=3"))
	second.expectPosition("123")
	second.expectText("Nueva partida")
	second.keys("ctrl+z")
	second.expectPosition("113")

	open(t, folder, launch("discs=3&id=other")).expectPosition("111")
}

func TestOpeningAtAMoveLeavesTheSaveUntilSomethingChanges(t *testing.T) {
	folder := t.TempDir()
	open(t, folder, launch("discs=3")).keys("1 2")
	look := open(t, folder, launch("discs=3&move=7"))
	look.expectPosition("333")
	look.close()
	open(t, folder, launch("discs=3")).expectPosition("112")
}

func TestARandomStartIsKeptAtOnce(t *testing.T) {
	folder, l := t.TempDir(), launch("discs=30&start=random")
	start := open(t, folder, l).Report().Position
	open(t, folder, l).expectPosition(start)
}

func TestAnUnreadableSaveIsSetAside(t *testing.T) {
	for content, notice := range map[string]string{
		`{"format":"hanoi","vers`:         "notice.save-damaged",
		`{"format":"hanoi","version":99}`: "notice.save-newer",
	} {
		folder := t.TempDir()
		open(t, folder, launch(""))
		write(t, filesIn(t, folder, "links/*")[0], content)

		v := open(t, folder, launch(""))
		v.expectText(locale.English.Plain(notice))
		v.keys("1 2")
		open(t, folder, launch("")).expectPosition("1112")
		aside := filesIn(t, folder, "set-aside/*")
		if len(aside) != 1 {
			t.Fatalf("set aside: %v", aside)
		}
		if got, _ := os.ReadFile(aside[0]); string(got) != content {
			t.Errorf("it now holds %q", got)
		}
	}
}

func TestASaveThatCannotBeSetAsideIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	open(t, folder, launch(""))
	save := write(t, filesIn(t, folder, "links/*")[0], "damaged")
	write(t, filepath.Join(folder, "set-aside"), "a file where the folder should be")
	v := open(t, folder, launch(""))
	v.keys("1 2")
	v.expectText(locale.English.Plain("notice.not-kept"))
	if got, _ := os.ReadFile(save); string(got) != "damaged" {
		t.Errorf("it now holds %q", got)
	}
}

func TestWithoutAFolderTheGameRunsAndSaysSoOnce(t *testing.T) {
	for _, folder := range []string{"", write(t, filepath.Join(t.TempDir(), "file"), "")} {
		v := open(t, folder, launch(""))
		v.expectText(locale.English.Plain("notice.not-kept"))
		v.click("dismiss")
		v.keys("1 2")
		v.expectPosition("1112")
		if len(v.Notices) > 0 {
			t.Errorf("it nags: %v", v.Notices)
		}
	}
}

func TestForgettingLeavesNoFileOfThatPupils(t *testing.T) {
	folder := t.TempDir()
	open(t, folder, launch("discs=5")).keys("1 2")
	v := open(t, folder, launch(""))
	v.keys("1 3")
	v.click("other-lang", "dialog:menu", "dialog:forget", "forget")
	v.close()
	if left := filesIn(t, folder, "links/*"); len(left) > 0 {
		t.Errorf("left: %v", left)
	}
}

func TestADroppedOrNamedGameOpens(t *testing.T) {
	source := open(t, t.TempDir(), launch("discs=3"))
	source.keys("1 2")
	exported := source.Save()

	dropped := open(t, t.TempDir(), launch(""))
	dropped.drop(fstest.MapFS{"game.json": {Data: exported}})
	dropped.await()
	dropped.expectPosition("112")
	dropped.drop(fstest.MapFS{"photos/1.png": {}})
	dropped.await()
	dropped.expectText("Could not read photos: it is a folder.")

	folder, named := t.TempDir(), launch("")
	named.SaveFile = write(t, filepath.Join(t.TempDir(), "game.json"), string(exported))
	open(t, folder, named).expectPosition("112")
	open(t, folder, launch("")).expectPosition("112")
}

func TestAListIsShownAsTheCommandLineReadIt(t *testing.T) {
	l := launch("")
	l.ListName, l.List, l.Reading = "ana.txt", []byte("1 3\n"), movelist.Options{Discs: 5}
	v := open(t, t.TempDir(), l)
	if r := v.Feature("program").(*program.Screen).Paste.Result; r == nil || r.Verdict != judge.Unfinished || r.Discs != 5 {
		t.Errorf("the result is %+v", r)
	}
	v.expectText("ana.txt")
}

func TestBadArgumentsAreUsageErrors(t *testing.T) {
	missing, notAGame := launch(""), launch("")
	missing.SaveFile = filepath.Join(t.TempDir(), "gone.json")
	notAGame.SaveFile = write(t, filepath.Join(t.TempDir(), "list.txt"), "1 2")
	for want, l := range map[string]cli.Launch{"15": launch("move=16"), "no such file": missing, "list.txt": notAGame} {
		folder := t.TempDir()
		_, err := newSession(l, store.Store(folder), func() {})
		if !errors.As(err, &cli.UsageError{}) || !strings.Contains(err.Error(), want) || len(filesIn(t, folder, "*")) > 0 {
			t.Errorf("got %v, want a usage error with %q and no files", err, want)
		}
	}
}

func TestAnInterruptedDragLeavesNoDiscStuck(t *testing.T) {
	for _, end := range []event{{kind: blurred}, {kind: released, at: sprite.Point{X: 800, Y: -5}}} {
		v := open(t, t.TempDir(), launch(""))
		v.handle(event{kind: pressed, at: v.centre("peg:1")})
		v.handle(event{kind: moved, at: v.centre("peg:3")})
		lifted := v.Board().Lifted
		v.handle(end)
		v.expectPosition("1111")
		if lifted != 1 || v.Board().Lifted != 0 {
			t.Errorf("lifted %d, and then %d", lifted, v.Board().Lifted)
		}
	}
}

func TestAnIdleSessionAsksForNothing(t *testing.T) {
	v := open(t, t.TempDir(), launch(""))
	v.click("peg:1", "peg:2")
	for range 180 {
		v.settle()
		v.draw(&sprite.Canvas{})
	}
	v.settle()
	if v.busy || v.needsDrawing() || v.wait() != 0 {
		t.Errorf("busy %v, needs drawing %v, waits %v", v.busy, v.needsDrawing(), v.wait())
	}
}

func TestAWindowCatchesUpWhenItComesToTheFront(t *testing.T) {
	folder := t.TempDir()
	stale, busy := open(t, folder, launch("discs=3")), open(t, folder, launch("discs=3"))
	busy.keys("1 2 1 3")
	stale.handle(event{kind: focused})
	stale.expectPosition("132")
	busy.keys("2 3")
	stale.click("reveal")
	open(t, folder, launch("discs=3")).expectPosition("133")
}

func TestMarksInAReleasedSaveReachOtherLinks(t *testing.T) {
	folder := t.TempDir()
	sample, err := os.ReadFile("../../shell/testdata/saves/v1-screens.json")
	if err == nil {
		err = store.Store(folder).Write(save.Record{Kind: save.GameOfVersion1, Key: "hide=hint,menu&lesson=pattern&seed=sample"}, string(sample))
	}
	if err != nil {
		t.Fatal(err)
	}
	v := open(t, folder, launch("lesson=rules,pattern&seed=sample"))
	v.click("whose-continue")
	v.expectText("first try: 1 of 2")
}

func TestADoubleClickStopsShortOfWhatTheFirstHasBroughtThere(t *testing.T) {
	v := open(t, t.TempDir(), launch(""))
	at := v.centre("dialog:menu")
	for range 2 {
		v.handle(event{kind: pressed, at: at})
		v.handle(event{kind: released, at: at})
	}
	if v.Dialog != "menu" {
		t.Error("the second click closed the menu")
	}
}

func TestAClassesFilesAreDroppedTogetherAndKept(t *testing.T) {
	folder, files := t.TempDir(), fstest.MapFS{}
	for code := range strings.Lines(classtest.Codes(3, "pattern")) {
		files[strings.Repeat("folder/", len(files))+strconv.Itoa(len(files))+".txt"] = &fstest.MapFile{Data: []byte(code)}
	}
	first := open(t, folder, launch("screen=class"))
	first.drop(files)
	first.await()
	first.expectText("3 codes read.")
	first.use("class-keep-here")
	first.close()
	open(t, folder, launch("screen=class")).expectText("3 handed in")
}
