package widget

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

func TestEditing(t *testing.T) {
	for keys, want := range map[string]string{
		"x":                                      "x",
		"End Backspace ñ":                        "un añoñ",
		"ArrowLeft Delete":                       "n años",
		"End ArrowLeft ArrowLeft Backspace":      "un aos",
		"End ctrl+Backspace":                     "un",
		"Home ctrl+shift+ArrowRight 3":           "3 años",
		"Home shift+End ctrl+x ctrl+v ctrl+v":    "un añosun años",
		"End 1 2 ctrl+z ctrl+z ctrl+z ctrl+y":    "un años1",
		"a b Escape":                             "un años",
		"End shift+ArrowLeft ctrl+c Home ctrl+v": "sun años",
	} {
		r := newRig(t, ui.Field("f", "", "un años", nil))
		r.keys("Tab " + keys + " Enter")
		r.expect("f "+want, "enter f")
	}
}

func TestAFieldKeepsNumberKeysAndSendsOnLeaving(t *testing.T) {
	r := newRig(t, stepper("4"), ui.Area("board", "", nil))
	r.click("discs")
	r.keys("1 3")
	r.expect()
	r.clickAt(sprite.Point{X: 50, Y: 200})
	r.keys("1")
	r.expect("discs 13", "down {50 200}", "up {50 200}", "key 1")
	r.click("discs")
	r.keys("Escape 3")
	r.expect("cancel {212 49}", "key 3")
}

func TestStepperStaysInRange(t *testing.T) {
	r := newRig(t, stepper("64"))
	r.click("discs/1")
	r.click("discs/-1")
	r.keys("Tab ArrowUp ArrowDown")
	r.expect("discs 63", "discs 63")
}

func TestAFieldFollowsTheGameUnlessThatLosesTyping(t *testing.T) {
	r := newRig(t, ui.Field("move", "", "1", nil))
	expect := func(value, want string) {
		t.Helper()
		r.show(ui.Field("move", "", value, nil))
		if !slices.Equal(r.drawn(), []string{want}) {
			t.Errorf("with the value %s it shows %q, want %s", value, r.drawn(), want)
		}
	}
	r.keys("Tab")
	expect("2", "2")
	r.keys("9 9")
	expect("3", "99")
	r.keys("Enter")
	expect("3", "3") // refused
	r.keys("9 9 Enter")
	expect("15", "15") // corrected
}

func TestEagerAndManyLinedFields(t *testing.T) {
	r := newRig(t, ui.Field("answer", "", "", nil).Styled(ui.Eager), ui.Field("list", "", "", nil).Styled(ui.Lines))
	r.clipboard = "1 2\r\n1 3\r\n"
	r.keys("Tab 7 Enter ctrl+v Tab ctrl+v ArrowUp End Enter")
	r.expect("answer 7", "enter answer", "answer 71 2 1 3", "list 1 2\n1 3", "list 1 2\n1 3")
	if r.editor.text != "1 2\n1 3\n\n" {
		t.Errorf("the list is %q", r.editor.text)
	}
}

func TestSelectingWithThePointer(t *testing.T) {
	r := newRig(t, ui.Field("f", "", "one two three", nil))
	after := func(text string) sprite.Point {
		return sprite.Point{X: 22 + sprite.Font{Size: textSize}.Width(text), Y: 20}
	}
	r.Press(after("on"))
	r.Release(after("one t"))
	dragged := r.editor.selected()
	r.clickAt(after("one t"))
	r.Press(after("one t"))
	if doubled := r.editor.selected(); dragged != "e t" || doubled != "two" {
		t.Errorf("dragging selects %q, and a double click %q", dragged, doubled)
	}
}

func TestALongListDrawsOnlyWhatShows(t *testing.T) {
	r := newRig(t, ui.Field("list", "", strings.Repeat("1 2\n", 50_000)+"last", nil).Styled(ui.Lines))
	r.keys("Tab ctrl+End")
	if got := r.drawn(); len(got) > 8 || !slices.Contains(got, "last") || !slices.Contains(got, "50001") {
		t.Errorf("drew %q", got)
	}
}

func TestAFieldOpensAtItsMarkedLine(t *testing.T) {
	list := ui.Field("list", "", strings.Repeat("1 2\n", 99)+"1 1\n"+strings.Repeat("1 3\n", 99), nil).Styled(ui.Lines)
	list.MarkedRow = 100
	r := newRig(t, list)
	if got := r.drawn(); !slices.Contains(got, "100") || !slices.Contains(got, "1 1") {
		t.Errorf("drew %q", got)
	}
	r.keys("Tab")
	if after := r.editor.text[r.editor.caret:]; !strings.HasPrefix(after, "1 1") {
		t.Errorf("the caret is before %.8q", after)
	}
}

func TestAPasteBeyondCapacityNeverEntersTheField(t *testing.T) {
	list := ui.Field("list", "", "ab", nil).Styled(ui.Lines)
	list.Capacity = 5
	r := newRig(t, list)
	r.clipboard = "1234"
	r.keys("Tab ArrowRight ctrl+v")
	r.expect("list a1234b")
	if r.editor.text != "ab" {
		t.Errorf("it holds %q", r.editor.text)
	}
}

func TestTextBeyondTheLimitLeavesWhatWasTyped(t *testing.T) {
	r := newRig(t, ui.Field("f", "", "", nil).Limited(3))
	r.clipboard = "1234"
	r.keys("Tab a ñ ctrl+v c d")
	r.expect("f añ1234", "f añcd") // for the game to refuse
	if r.editor.text != "añc" {
		t.Errorf("it holds %q", r.editor.text)
	}
}

func TestAListThatTheGameTakesAwayLeavesTheField(t *testing.T) {
	list := ui.Field("list", "", "", nil).Styled(ui.Lines)
	r := newRig(t, list)
	r.clipboard = "far too long"
	r.keys("Tab ctrl+v")
	r.show(list)
	if r.editor.text != "" {
		t.Errorf("it still holds %q", r.editor.text)
	}
}

func TestAnyKeysLeaveAFieldSound(t *testing.T) {
	names := strings.Fields(`a ñ → Space Enter Backspace Delete ctrl+Backspace ctrl+Delete ArrowLeft shift+ArrowLeft ctrl+ArrowRight
		ArrowUp shift+ArrowDown PageDown Home shift+End ctrl+a ctrl+x ctrl+v ctrl+z ctrl+y Escape Tab`)
	rapid.Check(t, func(rt *rapid.T) {
		style := rapid.SampledFrom([]string{"", ui.Lines, ui.Numeric}).Draw(rt, "style")
		r := newRig(t, ui.Row(ui.Field("f", "", rapid.String().Draw(rt, "value"), nil).Styled(style).Sized(70)))
		r.clipboard = rapid.String().Draw(rt, "clipboard") + " \xff\t\x01"
		r.keys("Tab")
		for _, name := range rapid.SliceOf(rapid.SampledFrom(names)).Draw(rt, "keys") {
			r.keys(name)
			r.drawn()
			if e := r.editor; e != nil && (!utf8.ValidString(e.text[:e.caret]) || !utf8.ValidString(e.text[e.anchor:])) {
				rt.Fatalf("after %s: %+v", name, e.draft)
			}
		}
	})
}
