package widget

import (
	"slices"
	"testing"

	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

func TestAClickNeedsPressAndReleaseOnOneControl(t *testing.T) {
	r := newRig(t, ui.Button("a", "a", nil), ui.Button("off", "off", nil).Enabled(false),
		&ui.Node{Kind: ui.KindFile, ID: "file", Text: "Open"})
	r.Press(r.rect("a").Centre())
	r.Release(r.rect("file").Centre())
	r.click("off")
	r.expect()
	r.click("file")
	r.Press(r.rect("a").Centre())
	r.show(ui.Button("a", "renamed while held", nil))
	r.Release(r.rect("a").Centre())
	r.expect("choose-file", "a")
}

func TestEveryGestureOnTheBoardEnds(t *testing.T) {
	r := newRig(t, ui.Area("board", "", nil), ui.Button("a", "a", nil))
	start := sprite.Point{X: 50, Y: 50}
	r.Press(start)
	r.Release(r.rect("a").Centre())
	r.expect("down {50 50}", "up {212 282}")
	r.Press(start)
	r.Release(sprite.Point{X: 900, Y: 50})
	r.expect("down {50 50}", "cancel {900 50}")
	r.Press(start)
	r.Cancel()
	r.Release(start)
	r.expect("down {50 50}", "cancel {50 50}")
}

func TestAWheelAreaTakesTheWheel(t *testing.T) {
	r := newRig(t, ui.Area("list", "", nil).Styled(ui.Wheel), ui.Area("board", "", nil))
	for _, id := range []string{"list", "board"} {
		r.Move(r.rect(id).Centre())
		r.Wheel(-48)
	}
	r.expect("scroll list -48")
}

func TestTheWheelPassesOnFromAnAreaAtItsEnd(t *testing.T) {
	r := newRig(t, ui.Area("list", "", nil).Styled(ui.Wheel).Sized(5000))
	top := r.rect("list").Y
	r.Move(sprite.Point{X: 50, Y: 100})
	r.Wheel(48)
	scrolled := r.rect("list")
	r.Wheel(-48)
	if r.Areas()[0].Y != top-48 || r.rect("list") != scrolled {
		t.Errorf("the list went from %v to %v, and then to %v", top, scrolled, r.Areas())
	}
}

func TestTabOrderAndFocusAcrossTrees(t *testing.T) {
	r := newRig(t, ui.Button("a", "a", nil), ui.Button("off", "off", nil).Enabled(false), ui.Button("b", "b", nil), ui.Button("c", "c", nil))
	r.keys("Tab Enter Tab Space Tab Tab shift+Tab 1 ctrl+z x")
	r.expect("a", "b", "key 1", "key ctrl+z")
	r.expectFocus("c")
	r.show(buttons("new", "b", "c", "d")...)
	r.expectFocus("c")
	r.show(ui.Button("b", "b", nil), ui.Button("c", "c", nil).Enabled(false), ui.Button("d", "d", nil))
	r.keys("Enter")
	r.expect()
	r.show(buttons("a", "b", "d")...)
	r.keys("Tab")
	r.expectFocus("d")
}

func TestScrolling(t *testing.T) {
	list := func() *ui.Node {
		return ui.Column(buttons("a", "b", "c", "d", "e", "f", "g", "h", "i")...).Styled(ui.Card, ui.Scroll).Named("list").Growing(1)
	}
	for name, scroll := range map[string]func(*rig){
		"focus": func(r *rig) { r.keys("shift+Tab") },
		"keys":  func(r *rig) { r.keys("PageDown") },
		"wheel": func(r *rig) { r.Move(r.rect("b").Centre()); r.Wheel(500) },
		"bar":   func(r *rig) { r.Press(r.byID["list"].thumb().Centre()); r.Release(sprite.Point{X: 0, Y: 900}) },
		"swipe": func(r *rig) { r.Press(r.rect("e").Centre()); r.Release(r.rect("a").Centre()) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, list())
			if r.inView("i") {
				t.Fatal("the list is too short to test")
			}
			scroll(r)
			r.show(list())
			if !r.inView("i") || r.inView("a") {
				t.Errorf("the last button is at %v", r.rect("i"))
			}
			r.expect()
		})
	}
}

func TestSlider(t *testing.T) {
	r := newRig(t, &ui.Node{Kind: ui.KindSlider, ID: "seek", Value: "10", Max: 30})
	r.keys("Tab ArrowLeft ArrowRight PageUp Home End")
	r.expect("seek 9", "seek 11", "seek 13", "seek 0", "seek 30")
	r.Press(r.rect("seek").Centre())
	r.Release(sprite.Point{X: 2000, Y: 200})
	r.expect("seek 15", "seek 30")
}

func TestTabsAndChoices(t *testing.T) {
	r := newRig(t, ui.Tabs("tabs", "", "b", options("a", "b", "c"), nil), ui.Choice("pick", "Pick", "y", options("x", "y", "z"), nil), ui.Button("under", "under", nil))
	r.keys("Tab ArrowRight Home Tab ArrowUp")
	r.expect("tabs c", "tabs a", "pick x")
	r.keys("Enter ArrowDown 1 Enter Space ArrowUp Escape")
	r.expect("pick z")
	r.clickAt(sprite.Point{X: 20, Y: 20})
	r.click("pick")
	r.click(menuID + "0")
	r.expect("tabs a", "pick x")
	r.click("pick")
	r.clickAt(sprite.Point{X: 20, Y: 20})
	r.expect()
	if r.menu.owner != "" {
		t.Error("a click outside left the menu open")
	}
}

func TestADialogIsModalAndGivesTheFocusBack(t *testing.T) {
	r := newRig(t, buttons("help", "other")...)
	r.keys("Tab")
	r.show(append(buttons("help", "other"), dialog(buttons("ok")...))...)
	r.keys("1 Tab Enter Tab Enter Escape")
	r.clickAt(sprite.Point{X: 20, Y: 20})
	r.expect("ok", "dialog", "dialog", "dialog")
	r.show(buttons("help", "other")...)
	r.expectFocus("help")
}

func TestALongDialogScrollsByKeyboard(t *testing.T) {
	r := newRig(t, dialog(ui.List(slices.Repeat([]string{"rule"}, 30)...), ui.Text("end").Named("end")))
	hidden := !r.inView("end")
	r.keys("End")
	if !hidden || !r.inView("end") || !r.inView("dialog/close") {
		t.Errorf("the end is at %v", r.rect("end"))
	}
}

func TestTooltips(t *testing.T) {
	r := newRig(t, ui.Row(ui.IconButton("play", ui.IconPlay, "Play", nil)))
	r.Move(r.rect("play").Centre())
	wait := r.Advance(0)
	if got := r.drawn(); len(got) > 0 || wait != tooltipDelay {
		t.Errorf("at once it draws %q and waits %v", got, wait)
	}
	if r.Advance(wait) != 0 || !r.Stale() || !slices.Equal(r.drawn(), []string{"Play"}) {
		t.Error("no tooltip after resting")
	}
	r.Advance(2 * wait)
	if r.Stale() {
		t.Error("a resting pointer keeps redrawing")
	}
	r.Leave()
	r.keys("Tab")
	if !slices.Equal(r.drawn(), []string{"Play"}) {
		t.Error("no tooltip for the keyboard")
	}
}
