package widget

import (
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

func TestGrowSizeAndPadding(t *testing.T) {
	r := newRig(t,
		ui.Row(ui.IconButton("icon", ui.IconPlay, "Play", nil), ui.Button("one", "1", nil).Growing(1), ui.Button("three", "3", nil).Growing(3)),
		ui.Row(ui.Area("board", "", nil), ui.Column(ui.Button("inside", "x", nil)).Styled(ui.Card).Named("side").Sized(100)).Styled(ui.Fill).Growing(1),
		ui.Text("for screen readers", ui.Unseen).Named("unseen"),
	)
	r.expectRect("icon", 12, 4, 44, 44)
	r.expectRect("one", 64, 4, 85, 44)
	r.expectRect("three", 157, 4, 255, 44)
	r.expectRect("board", 12, 56, 292, 248)
	r.expectRect("side", 312, 56, 100, 248)
	r.expectRect("inside", 324, 68, 76, 44)
	if _, shown := r.Bounds("unseen"); shown {
		t.Error("an unseen text takes room")
	}
}

func TestRowsAlignAndWrap(t *testing.T) {
	wide := func(id string) *ui.Node { return ui.Button(id, id, nil).Sized(150) }
	r := newRig(t,
		ui.Row(wide("a"), wide("b"), wide("c")).Styled(ui.Wrap, ui.Tight),
		ui.Row(wide("d"), ui.Text("middle").Named("middle").Sized(100)),
		ui.Row(wide("e"), ui.Text("low").Named("low").Sized(100)).Styled(ui.Bottom),
	)
	r.expectRect("b", 166, 4, 150, 44)
	r.expectRect("c", 12, 52, 150, 44)
	r.expectRect("middle", 170, 115, 100, 22)
	r.expectRect("low", 170, 178, 100, 22)
}

func TestPegsShareTheirAreaAndOtherChildrenFloat(t *testing.T) {
	peg := func(id string) *ui.Node { return &ui.Node{Kind: ui.KindPeg, ID: id} }
	r := newRig(t, ui.Area("board", "", nil).Add(peg("p1"), ui.Text("You win", ui.Note).Named("banner"), peg("p2")))
	r.expectRect("p2", 212, 4, 200, 300)
	if banner := r.rect("banner"); banner.Y != 12 || banner.Centre().X < 211 || banner.Centre().X > 213 {
		t.Errorf("the banner is at %v", banner)
	}
	r.clickAt(r.rect("p2").Centre())
	r.keys("Tab Tab Enter")
	r.expect("down {312 154}", "up {312 154}", "p2")
}

func TestLabelsShrinkAndThenWrapButAreNeverCut(t *testing.T) {
	for width, lines := range map[int]int{200: 1, 105: 1, 70: 2, 44: 2} {
		r := newRig(t, ui.Row(ui.Button("b", "Nueva partida", nil).Sized(width)))
		got, font := r.byID["b"].widget.(button).label()
		if len(got) != lines || strings.Join(got, " ") != "Nueva partida" || font.Width(got[len(got)-1]) > float64(width-2*leastLabelMargin) {
			t.Errorf("at %d wide: %q in %v", width, got, font)
		}
	}
}

func TestCodeShrinksBeforeItWraps(t *testing.T) {
	code := "def hanoi(n):\n    print(" + strings.Repeat("disc, ", 8) + ")"
	if lines := newRig(t, ui.Text(code, ui.Code)).drawn(); len(lines) != 2 {
		t.Errorf("drew %q", lines)
	}
}

func TestARootThatCannotFitScrolls(t *testing.T) {
	r := newRig(t, append(buttons("a", "b", "c", "d", "e", "f", "g"), ui.Area("board", "", nil).Sized(100))...)
	before := r.Areas()[0].Rect
	r.Move(r.rect("a").Centre())
	r.Wheel(1000)
	if after := r.Areas()[0].Rect; before.Y != 368 || after.Bottom() != 304 {
		t.Errorf("the board went from %v to %v", before, after)
	}
}

func TestEveryKindIsDrawn(t *testing.T) {
	r := newRig(t, ui.Row(
		ui.Column(ui.Heading(3, "caption"), ui.List("item"), ui.Table("", [][]string{{"head"}, {"cell"}}), ui.Progress("p", "", 0.5)),
		ui.Column(&ui.Node{Kind: ui.KindFile, Text: "file"}, ui.Toggle("t", "toggle", true, nil)),
		ui.Column(ui.Choice("c", "pick", "y", options("x", "y"), nil), ui.Tabs("tabs", "", "m", options("m", "n"), nil), ui.Field("f", "type", "typed", nil), stepper("5")),
	))
	want := strings.Fields("CAPTION item head cell file toggle pick y m n type typed Discs 5")
	if got := r.drawn(); !slices.Equal(got, want) {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestCodeAndListsOfMovesLineUpInColumns(t *testing.T) {
	const lines = "iiii\nW  M"
	for _, node := range []*ui.Node{ui.Text(lines, ui.Code), ui.Field("list", "", lines, nil).Styled(ui.Lines)} {
		var canvas sprite.Canvas
		newRig(t, node).Draw(&canvas, func(*sprite.Canvas) {})
		widths := map[string]float64{}
		for _, p := range canvas.Placements {
			widths[p.Text] = p.W
		}
		if widths["iiii"] == 0 || widths["iiii"] != widths["W  M"] {
			t.Errorf("a %s draws %v", node.Kind, widths)
		}
	}
}
