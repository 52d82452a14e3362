package shell_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/shell/shelltest"
)

func TestEveryFieldRefusesTooMuchTextAndKeepsWhatItHad(t *testing.T) {
	absurd := strings.Repeat("9", 50_000_000)
	for id, way := range map[string][]string{
		"answer":          {"lesson=pattern", "answer=12"},
		"pupil-name":      {"lesson=rules", "dialog:hand-in", "pupil-name=Ana"},
		"discs":           {"discs=5"},
		"seek":            {"discs=5&move=3"},
		"share-set:title": {"title=Week", "dialog:teachers", "dialog:share", "share-pane=options"},
		"class-text":      {"screen=class", "class-text=some"},
		"task-code:":      {"task=tower"},
		"program-list":    {"screen=program", "program-tab=paste", "program-list=1 3"},
	} {
		v := shelltest.Open(t, way[0], way[1:]...)
		var field *ui.Node
		v.Tree().Walk(func(n *ui.Node) {
			if strings.HasPrefix(n.ID, id) && n.Limit > 0 {
				field = n
			}
		})
		if field == nil {
			t.Fatalf("%v has no %s with a limit", way, id)
		}
		saved := string(v.Save())
		v.Set(field.ID, absurd)
		v.Says("too-long", "more than "+v.Lang.Number(field.Limit)+" characters")
		if v.Find(field.ID).Value != field.Value || string(v.Save()) != saved {
			t.Errorf("%s has lost %q", id, field.Value)
		}
		v.Set(field.ID, field.Value)
		v.Lacks("too-long")
	}
}

func TestALimitCountsCharactersAndNotBytes(t *testing.T) {
	v := shelltest.Open(t, "lesson=pattern", "answer="+strings.Repeat("３", 120))
	v.Lacks("too-long")
	v.Press("answer="+strings.Repeat("3", 121)).Says("too-long", "120")
}
