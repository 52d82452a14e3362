package panel_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/panel"
	"hanoi/game/internal/scene"
)

// A visit uses a screen through its control tree, as a pupil would.
type visit struct {
	*app.State
	t     *testing.T
	query string
}

func visitScreen(t *testing.T, query string, saved []byte) *visit {
	link, problems := settings.Parse(settings.FromQueries(query))
	v := &visit{app.New(app.Launch{Settings: link, Problems: problems, Lang: locale.English, Seed: "1", Saved: saved}), t, query}
	v.settle()
	return v
}

func (v *visit) reload() *visit { return visitScreen(v.t, v.query, v.Save()) }

func (v *visit) settle() {
	for v.Working() {
		v.Apply(app.Action{Name: "work"})
	}
}

func (v *visit) find(id string) *ui.Node { return panel.Build(v.State).Find(id) }

func (v *visit) use(id, value string) {
	v.t.Helper()
	if v.find(id) == nil || !v.Apply(app.Control(id, value)) {
		v.t.Fatalf("%q cannot be used", id)
	}
	v.settle()
}

// wait passes milliseconds, a frame at a time.
func (v *visit) wait(milliseconds int64) {
	for end := v.Now + milliseconds; v.Now < end; {
		v.Apply(app.Action{Name: "tick", Value: fmt.Sprint(min(v.Now+20, end))})
	}
}

func (v *visit) text(id string) string {
	var parts []string
	if node := v.find(id); node != nil {
		node.Walk(func(n *ui.Node) {
			parts = append(append(parts, n.Text, n.Value), n.Items...)
			for _, row := range n.Rows {
				parts = append(parts, strings.Join(row, " | "))
			}
		})
	}
	return locale.Strip(strings.Join(parts, "\n"))
}

func (v *visit) says(id string, phrases ...string) {
	v.t.Helper()
	for _, phrase := range phrases {
		if text := v.text(id); !strings.Contains(text, phrase) {
			v.t.Errorf("%s does not say %q:\n%s", id, phrase, text)
		}
	}
}

func (v *visit) lacks(ids ...string) {
	v.t.Helper()
	for _, id := range ids {
		if v.find(id) != nil {
			v.t.Errorf("%s is on the screen", id)
		}
	}
}

func (v *visit) isAt(move uint64) {
	v.t.Helper()
	if head := v.Board().Game.Head; head != count.Of(move) {
		v.t.Errorf("the playhead is at %v, want %d", head, move)
	}
}

func pasteList(t *testing.T, query, list string) *visit {
	v := visitScreen(t, "screen=program&"+query, nil)
	v.use("program-list", list)
	v.use("program-check", "")
	return v
}

func solutionList(discs int) []byte {
	var list bytes.Buffer
	var hanoi func(n int, from, spare, to byte)
	hanoi = func(n int, from, spare, to byte) {
		if n > 0 {
			hanoi(n-1, from, to, spare)
			list.Write([]byte{from, ' ', '-', '>', ' ', to, '\n'})
			hanoi(n-1, spare, from, to)
		}
	}
	hanoi(discs, 'A', 'B', 'C')
	return list.Bytes()
}

const (
	listWithFault = "Hanoi!\nA -> C\nA -> B\nC -> B\nA -> B\nB -> A"
	listWithWaste = "A -> B\nA -> C\nB -> A\nA -> C"
)

func TestProgramExampleIsPerfectAndPlays(t *testing.T) {
	for lang, verdict := range map[string]string{"en": "Perfect!", "es": "¡Perfecto!"} {
		v := visitScreen(t, "screen=program&discs=5&lang="+lang, nil)
		v.use("program-example", "")
		v.says("verdict", verdict)
		v.isAt(0)
		v.wait(9000)
		if v.isAt(7); v.Busy() || v.Play.Game.Head != count.Of(0) {
			t.Error("the replay goes on, or moved the play screen's game")
		}
		// The link's five discs hold again for the pupil's own list.
		v.use("program-edit", "")
		v.use("program-list", string(solutionList(3)))
		v.use("program-check", "")
		if r := v.Program.Result; r.Discs != 5 || r.Verdict != judge.Unfinished {
			t.Errorf("%d discs, %s", r.Discs, r.Verdict)
		}
	}
}

func TestProgramStopsAtTheFault(t *testing.T) {
	v := pasteList(t, "", listWithFault)
	v.says("verdict", "Line 5, move 4", "Disc c is larger than disc a")
	v.says("announcer", "Line 5")
	v.says("program-skipped", "1 | Hanoi!")
	v.use("program-replay", "")
	v.isAt(0)
	bounces := 0
	for was := 0; v.Busy(); was = v.Board().Flight.Bounce {
		if v.wait(20); was == 0 && v.Board().Flight.Bounce == 2 {
			bounces++
		}
	}
	if v.isAt(3); bounces != 1 {
		t.Errorf("the disc bounced off peg 2 %d times", bounces)
	}
	for _, id := range []string{"forward", "last", "solve", "undo", "peg:2", "peg:1"} {
		v.Apply(app.Control(id, ""))
		v.isAt(3)
	}
	if source := v.find("program-source"); source.Rows[source.Min][0] != "5" {
		t.Errorf("the marked line is %v", source.Rows[source.Min])
	}
}

func TestProgramMarksTheLineOfEachMove(t *testing.T) {
	v := pasteList(t, "", "Hanoi!\nA -> B\n\n\nA -> C\nB -> C\nDone")
	for _, want := range []string{"2 A -> B", "5 A -> C", "6 B -> C"} {
		v.use("forward", "")
		if source := v.find("program-source"); strings.Join(source.Rows[source.Min], " ") != want {
			t.Errorf("the marked line is %v, want %s", source.Rows[source.Min], want)
		}
	}
}

func TestProgramDrawsEachKindOfFault(t *testing.T) {
	crosses := func(v *visit) (found int) {
		var canvas sprite.Canvas
		scene.Draw(&canvas, v.State, scene.Area{ID: "board", Rect: sprite.Rect{W: 600, H: 300}}, nil)
		for _, placed := range canvas.Placements {
			if placed.Text == string(ui.IconClose) {
				found++
			}
		}
		return found
	}
	for _, fault := range []string{"2 from A to C", "2 from B to C", "2 from A to A", "2 from A to D", "3 from A to B"} {
		v := pasteList(t, "discs=3&pegs=3", "Move disc 1 from A to C\nMove disc "+fault+"\nMove disc 1 from C to B")
		atFault := crosses(v)
		v.use("back", "")
		if v.wait(1000); atFault != 1 || crosses(v) != 0 {
			t.Errorf("%s: %d crosses at the fault and %d before it", fault, atFault, crosses(v))
		}
	}
}

func TestProgramGoesToTheFirstWastedMove(t *testing.T) {
	v := pasteList(t, "", listWithWaste)
	v.says("verdict", "The minimum is 3", "move 3, on line 3")
	v.says("sentence", "first wasted move")
	v.isAt(3)
	v.use("last", "")
	v.isAt(4)
	v.use("program-go", "")
	v.isAt(3)
}

func TestProgramOffersEachCorrection(t *testing.T) {
	for _, c := range []struct{ query, list, id, value string }{
		{"", "red -> green\nred -> blue\ngreen -> blue", "program-read:peg-names", "red green blue"},
		{"", "1 1 2\n2 1 3\n1 2 3", "program-read:columns", "disc, from, to"},
		{"lang=es", "1 1 2\n2 1 3\n1 2 3", "program-read:columns", "Disco origen destino"},
		{"", "A -> C\nA -> B\nC -> B", "program-read:to", "2"},
		{"", "A -> C\nA -> B\nC -> B", "program-read:to", "-1"},
		{"discs=2", "B -> A\nB -> C\nA -> C", "program-read:from", "2"},
		{"", "Move disc 2 from A to B\nMove disc 1 from A to C\nMove disc 2 from B to C", "program-read:disc-order", "largest-first"},
		{"", "Move disc 1 from A to B\nMove disc 2 from A to\nMove disc 2 from A to C\nMove disc 1 from B to C", "program-skip:2", ""},
		{"", "How many discs? 99\nA -> C", "program-read:discs", "1"},
	} {
		v := pasteList(t, c.query, c.list)
		v.use(c.id, c.value)
		if r := v.reload().Program.Result; r.Verdict != judge.Optimal {
			t.Errorf("%s = %q: %s", c.id, c.value, locale.English.Say(r.Message))
		}
	}
}

func TestProgramRefusesBadCorrectionsAndKeepsTheVerdict(t *testing.T) {
	v := pasteList(t, "", string(solutionList(3)))
	v.use("program-correct", "")
	for _, c := range [][3]string{
		{"peg-names", "A, A, B", "3 to 6 different names"}, {"columns", "from, from", "once each"},
		{"skip-lines", "x", "line numbers"}, {"skip-lines", "1-9223372036854775807", "line numbers"}, {"to", "1", "do not make a puzzle"},
	} {
		v.use("program-read:"+c[0], c[1])
		v.says("remark", c[2])
		v.says("verdict", "Perfect!")
	}
	v.use("program-read:discs", "5")
	v.says("verdict", "Not finished")
	v.use("program-read:skip-lines", "6-7")
	v.says("program-notes", "5 discs, as chosen", "6–7")
	v.use("program-read:reset", "")
	v.says("verdict", "Perfect!")
}

func TestProgramSurvivesAReload(t *testing.T) {
	v := visitScreen(t, "screen=program", nil)
	v.use("program-list", "A -> C\n<b>¿más?")
	v.reload().says("program-list", "A -> C\n<b>¿más?")

	v.Open("big.txt", solutionList(14))
	v.settle()
	v.says("program-notes", "too long to be kept")
	if size := len(v.Save()); size > 1000 {
		t.Errorf("the save has %d bytes", size)
	}
}

func TestProgramJudgesALongListInSteps(t *testing.T) {
	v, list := visitScreen(t, "screen=program", nil), solutionList(16)
	v.Open("long.txt", list)
	v.Apply(app.Action{Name: "work"})
	v.use("program-cancel", "")
	v.lacks("verdict", "program-progress")
	v.says("program-held", "long.txt")

	v.Apply(app.Control("program-check", ""))
	steps := 0
	for percent := 0; v.Working(); steps++ {
		if v.Apply(app.Action{Name: "work"}); v.Program.Percent < percent {
			t.Fatalf("progress fell from %d to %d", percent, v.Program.Percent)
		}
		percent = v.Program.Percent
	}
	v.use("last", "")
	if v.isAt(65535); steps < 20 || v.Board().Game.Position.TowerPeg() != 3 {
		t.Errorf("%d steps lead to %v", steps, v.Board().Game.Position)
	}
}

func TestProgramHonoursHide(t *testing.T) {
	visitScreen(t, "screen=program&hide=solve", nil).lacks("program-example", "program-python")
	v := pasteList(t, "hide=minimum,setup,solve", listWithWaste)
	v.use("program-correct", "")
	v.lacks("program-read:discs", "program-read:to")
	if text := v.text("verdict"); strings.Contains(text, "minimum") || strings.Contains(text, "wasted") || !strings.Contains(text, "4 moves") {
		t.Errorf("the verdict is %q", text)
	}
	v.use("back", "")
	v.isAt(3)
}

func TestShowListReplaysWithItsReading(t *testing.T) {
	v := visitScreen(t, "discs=8", nil)
	v.ShowList("ana.txt", solutionList(3), movelist.Options{Discs: 5})
	v.settle()
	v.says("verdict", "Not finished")
	v.says("program-name", "ana.txt")
	v.isAt(0)
	v.wait(9000)
	v.isAt(7)
}
