package paste_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/judge"
	"hanoi/game/internal/model/movelist"
)

func resultOf(v *shelltest.Visit) *judge.Result {
	return v.Feature("program").(*program.Screen).Paste.Result
}

func open(t *testing.T, query string) *shelltest.Visit {
	return shelltest.Open(t, "screen=program&"+query, "program-tab=paste")
}

func submit(t *testing.T, query, list string) *shelltest.Visit {
	v := open(t, query)
	v.Set("program-list", list)
	v.Set("program-check", "")
	return v
}

// pasteList also agrees with the height, if it is asked about.
func pasteList(t *testing.T, query, list string) *shelltest.Visit {
	v := submit(t, query, list)
	if v.Tree().Find("program-confirm") != nil {
		v.Press("program-confirm")
	}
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
		v := shelltest.Open(t, "screen=program&discs=5&lang="+lang)
		v.Set("program-example", "")
		v.Says("verdict", verdict)
		v.IsAt(0)
		v.Wait(9000)
		v.IsAt(7)
		if v.Busy() || v.Game().Head != count.Of(0) {
			t.Error("the replay goes on, or moved the play screen's game")
		}
		// The link's five discs hold again for the pupil's own list.
		v.Set("program-edit", "")
		v.Set("program-list", string(solutionList(3)))
		v.Set("program-check", "")
		if r := resultOf(v); r.Discs != 5 || r.Verdict != judge.Unfinished {
			t.Errorf("%d discs, %s", r.Discs, r.Verdict)
		}
	}
}

func TestProgramStopsAtTheFault(t *testing.T) {
	v := pasteList(t, "", listWithFault)
	v.Says("verdict", "Line 5, move 4", "Disc c is larger than disc a")
	v.Says("announcer", "Line 5")
	v.Says("program-skipped", "1 | Hanoi!")
	v.Set("program-replay", "")
	v.IsAt(0)
	bounces := 0
	for was := 0; v.Busy(); was = v.Board().Flight.Bounce {
		v.Wait(20)
		if was == 0 && v.Board().Flight.Bounce == 2 {
			bounces++
		}
	}
	v.IsAt(3)
	if bounces != 1 {
		t.Errorf("the disc bounced off peg 2 %d times", bounces)
	}
	for _, id := range []string{"forward", "last", "solve", "undo", "peg:2", "peg:1"} {
		v.Use(id, "")
		v.IsAt(3)
	}
	if source := v.Find("program-source"); source.Rows[source.MarkedRow][0] != "5" {
		t.Errorf("the marked line is %v", source.Rows[source.MarkedRow])
	}
}

func TestProgramMarksTheLineOfEachMove(t *testing.T) {
	v := pasteList(t, "", "Hanoi!\nA -> B\n\n\nA -> C\nB -> C\nDone")
	for _, want := range []string{"2 A -> B", "5 A -> C", "6 B -> C"} {
		v.Set("forward", "")
		if source := v.Find("program-source"); strings.Join(source.Rows[source.MarkedRow], " ") != want {
			t.Errorf("the marked line is %v, want %s", source.Rows[source.MarkedRow], want)
		}
	}
}

func TestProgramDrawsEachKindOfFault(t *testing.T) {
	crosses := func(v *shelltest.Visit) (found int) {
		for _, placed := range v.Picture("board", sprite.Box(0, 0, 600, 300)) {
			if placed.Text == string(ui.IconClose) {
				found++
			}
		}
		return found
	}
	for _, fault := range []string{"2 from A to C", "2 from B to C", "2 from A to A", "2 from A to D", "3 from A to B"} {
		v := pasteList(t, "discs=3&pegs=3", "Move disc 1 from A to C\nMove disc "+fault+"\nMove disc 1 from C to B")
		atFault := crosses(v)
		v.Set("back", "")
		v.Wait(1000)
		if atFault != 1 || crosses(v) != 0 {
			t.Errorf("%s: %d crosses at the fault and %d before it", fault, atFault, crosses(v))
		}
	}
}

func TestProgramGoesToTheFirstWastedMove(t *testing.T) {
	v := pasteList(t, "", listWithWaste)
	v.Says("verdict", "The minimum is 3", "move 3, on line 3")
	v.Says("sentence", "first wasted move")
	v.IsAt(3)
	v.Set("last", "")
	v.IsAt(4)
	v.Set("program-go", "")
	v.IsAt(3)
}

func TestProgramOffersEachCorrection(t *testing.T) {
	for _, c := range []struct{ query, list, id, value string }{
		{"", "red -> green\nred -> blue\ngreen -> blue", "program-read:peg-names", "red green blue"},
		{"", "1 1 2\n2 1 3\n1 2 3", "program-read:columns", "disc, from, to"},
		{"lang=es", "1 1 2\n2 1 3\n1 2 3", "program-read:columns", "Disco origen destino"},
		{"", "A -> C\nA -> B\nC -> B", "program-read:to", "2"},
		{"", "A -> C\nA -> B\nC -> B", "program-read:to", "-1"},
		{"discs=2", "B -> A\nB -> C\nA -> C", "program-read:from", "2"},
		{"", "Move disc 10 from A to B\nMove disc 20 from A to C\nMove disc 10 from B to C", "program-read:disc-order", "ignore"},
		{"", "Move disc 1 from A to B\nMove disc 2 from A to\nMove disc 2 from A to C\nMove disc 1 from B to C", "program-skip:2", ""},
		{"", "How many discs? 99\nA -> C", "program-read:discs", "1"},
	} {
		v := pasteList(t, c.query, c.list)
		v.Set(c.id, c.value)
		if r := resultOf(v.Reload()); r.Verdict != judge.Optimal {
			t.Errorf("%s = %q: %s", c.id, c.value, locale.English.Say(r.Message))
		}
	}
}

func TestProgramRefusesBadCorrectionsAndKeepsTheVerdict(t *testing.T) {
	v := pasteList(t, "", string(solutionList(3)))
	v.Set("program-correct", "")
	for _, c := range [][3]string{
		{"peg-names", "A, A, B", "3 to 6 different names"}, {"columns", "from, from", "once each"},
		{"skip-lines", "x", "line numbers"}, {"skip-lines", "1-9223372036854775807", "line numbers"}, {"to", "1", "do not make a puzzle"},
	} {
		v.Set("program-read:"+c[0], c[1])
		v.Says("remark", c[2])
		v.Says("verdict", "Perfect!")
	}
	v.Set("program-read:discs", "5")
	v.Says("verdict", "Not finished")
	v.Set("program-read:skip-lines", "6-7")
	v.Says("program-notes", "5 discs, as chosen", "6–7")
	v.Press("program-read:reset", "program-confirm")
	v.Says("verdict", "Perfect!")
}

func TestProgramSurvivesAReload(t *testing.T) {
	v := open(t, "")
	v.Set("program-list", "A -> C\n<b>¿más?")
	v.Reload().Says("program-list", "A -> C\n<b>¿más?")

	v.OpenFile("big.txt", solutionList(14))
	v.Settle()
	v.Says("program-notes", "too long to be kept")
	if size := len(v.Save()); size > 1000 {
		t.Errorf("the save has %d bytes", size)
	}
}

func TestProgramJudgesALongListInSteps(t *testing.T) {
	v, list := shelltest.Open(t, "screen=program"), solutionList(16)
	v.OpenFile("long.txt", list)
	v.Compute()
	v.Set("program-cancel", "")
	v.Lacks("verdict", "program-progress")
	v.Says("program-held", "long.txt")

	v.Use("program-check", "")
	steps := 0
	for percent := 0; v.Computing(); steps++ {
		now, _ := strconv.Atoi(v.Find("program-progress").Value)
		if now < percent {
			t.Fatalf("progress fell from %d to %d", percent, now)
		}
		percent = now
		v.Compute()
	}
	v.Set("last", "")
	v.IsAt(65535)
	if steps < 20 || v.Board().Game.Position.TowerPeg() != 3 {
		t.Errorf("%d steps lead to %v", steps, v.Board().Game.Position)
	}
}

func TestProgramHonoursHide(t *testing.T) {
	open(t, "hide=solve").Lacks("program-example")
	v := pasteList(t, "hide=minimum,setup,solve", listWithWaste)
	v.Set("program-correct", "")
	v.Lacks("program-read:discs", "program-read:to")
	if text := v.Text("verdict"); strings.Contains(text, "minimum") || strings.Contains(text, "wasted") || !strings.Contains(text, "4 moves") {
		t.Errorf("the verdict is %q", text)
	}
	v.Set("back", "")
	v.IsAt(3)
}

func TestShowListReplaysWithItsReading(t *testing.T) {
	v := shelltest.Open(t, "discs=8")
	v.Do(func() {
		v.Show("program").(*program.Screen).ShowList("ana.txt", solutionList(3), movelist.Options{Discs: 5})
	})
	v.Settle()
	v.Says("verdict", "Not finished")
	v.Says("program-name", "ana.txt")
	v.IsAt(0)
	v.Wait(9000)
	v.IsAt(7)
}

func TestAnotherListStartsFromAnEmptyBox(t *testing.T) {
	v := pasteList(t, "", listWithFault)
	v.Press("program-edit").Says("program-list", "Hanoi!")
	v.Press("program-check", "program-new").Lacks("verdict", "board")
	if text := v.Find("program-list").Value; text != "" || v.Effect("focus").Name != "program-list" {
		t.Errorf("the box holds %q, after %v", text, v.Effects)
	}
}

func TestAGuessedHeightIsConfirmedBeforeAnyPraise(t *testing.T) {
	for _, query := range []string{"", "hide=minimum,setup"} {
		v := submit(t, query, string(solutionList(3)))
		for _, id := range []string{"verdict", "announcer"} {
			if text := v.Text(id); !strings.Contains(text, "moving 3 discs?") || strings.Contains(text, "Solved") {
				t.Errorf("%s says %q", id, text)
			}
		}
		v.IsAt(0)
		v.Set("program-height", "5")
		v.Says("verdict", "Not finished")
		v.Set("program-height", "3")
		v.Says("verdict", "Solved")
	}
	v := submit(t, "", string(solutionList(3)))
	v.Press("program-confirm").Says("verdict", "Perfect!")
	v = v.Reload()
	v.Says("verdict", "Perfect!")

	// The answer was about that list alone.
	v.Press("program-edit").Set("program-list", string(solutionList(4)))
	v.Press("program-check").Says("verdict", "moving 4 discs?")

	submit(t, "discs=3", string(solutionList(3))).Says("verdict", "Perfect!")
	submit(t, "", "3 discs\n"+string(solutionList(3))).Says("verdict", "Perfect!")
}

func TestOneOfSeveralRunsIsPicked(t *testing.T) {
	v := submit(t, "", "n = 2\n"+string(solutionList(2))+"n = 3\nA -> C\nA -> C\n")
	v.Says("verdict", "more than one run", "line 5")
	v.Set("program-read:run", "2")
	v.Says("verdict", "Line 7, move 2")
	v.Set("program-read:run", "1")
	v.Reload().Says("verdict", "Perfect!")

	v.Press("program-edit").Set("program-list", "n = 1\nA -> C")
	v.Press("program-check").Lacks("program-read:run", "program-carried")
}

func TestACorrectionForAnotherListIsOwnedUpTo(t *testing.T) {
	corrected := func() *shelltest.Visit {
		v := submit(t, "discs=2", "B -> A\nB -> C\nA -> C")
		v.Set("program-read:from", "2")
		v.Lacks("program-carried")
		return v.Press("program-edit")
	}
	v := corrected()
	v.Set("program-list", string(solutionList(2)))
	v.Says("program-carried", "starts on peg 2")
	v.Press("program-check").Reload().Says("program-carried", "starts on peg 2")
	v.Press("program-uncarry").Says("verdict", "Perfect!")
	v.Lacks("program-carried")

	// An emptied field is a new list.
	v = corrected()
	v.Set("program-list", "")
	v.Set("program-list", string(solutionList(2)))
	v.Press("program-check").Says("verdict", "Perfect!")
}

func TestTheVerdictAndTheBoardNameDiscsAlike(t *testing.T) {
	v := submit(t, "views=list", "3 discs\nMove disc 1 from A to C\nMove disc 2 from A to B\nMove disc 1 from A to B")
	v.Says("verdict", "Disc 1 is on peg C", "Disc 3 is larger than disc 2")
	var drawn []string
	for _, placed := range v.Picture("board", sprite.Box(0, 0, 600, 300)) {
		drawn = append(drawn, placed.Text)
	}
	if label := v.Find("peg:1").Label; slices.Contains(drawn, "c") || !strings.HasSuffix(label, "3") {
		t.Errorf("peg 1 is %q, in a picture of %q", label, drawn)
	}
	v.Set("back", "")
	v.Says("sentence", "1\u00a01\u00a0→\u00a03")
}

func TestEditingMarksTheFaultyLine(t *testing.T) {
	v := pasteList(t, "", listWithFault).Press("program-edit")
	v.Says("program-mending", "Line 5, move 4")
	for _, c := range []struct {
		text   string
		marked int
	}{{listWithFault, 5}, {listWithFault + "\nB -> C", 5}, {"\n" + listWithFault, 0}} {
		v.Set("program-list", c.text)
		if got := v.Find("program-list").MarkedRow; got != c.marked {
			t.Errorf("line %d of %q is marked", got, c.text)
		}
	}
	v.Lacks("program-mending")
}

func TestAPupilIsToldThePuzzleThatTheLinkSets(t *testing.T) {
	for query, want := range map[string]string{
		"pegs=3":                "prints the moves, run it",
		"discs=5&to=2":          "5 discs from peg 1 to peg 2",
		"discs=3&from=2&to=any": "from peg 2 to any peg but 2",
		"discs=3&pegs=4":        "to peg 4. There are 4 pegs",
		"discs=3&rule=cyclic":   "one way only",
		"start=132":             "3 discs on peg 3. From the largest to the smallest, they start on these pegs: 1, 3, 2",
	} {
		shelltest.Open(t, "screen=program&"+query).Says("program-intro", want)
	}
}
