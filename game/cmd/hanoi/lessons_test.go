//go:build window

package main

import (
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// reach saves a lesson that has been answered up to one of its steps.
func (d *desk) reach(query, step string) {
	l := shelltest.Launch(query)
	l.Store = store.Store(filepath.Join(d.home, ".config", "hanoi"))
	v := &shelltest.Visit{App: shell.New(l), T: d.t}
	for s := v.Feature("lessons").(*lessons.Screen); !strings.HasSuffix(s.Step().Key, step); v.Press("lesson-next") {
		for _, use := range pupil.Right(s.Step()) {
			v.Set(use.ID, use.Value)
		}
	}
	v.Keep(true)
}

func TestTheFocusFollowsAProofsLineAsItMoves(t *testing.T) {
	const query = "lesson=induction&seed=7b"
	d := newDesk(t)
	d.reach(query, ".order")
	g := d.open(query)
	step := g.state().Feature("lessons").(*lessons.Screen).Step()
	const mine = "whose-continue" // set work in a new window asks first
	palette := g.state().Palette()
	expectFill := func(id string, fill color.NRGBA, after ...string) {
		g.eventually("whether "+id+" is ready", "true", func() string { return fmt.Sprint(g.screenshot().count(g.find(id, after...), fill) > 1000) })
	}
	expectFill(mine, palette.Card)
	g.click(mine)
	g.click(fmt.Sprint("lesson-down:", step.Jumbled.Line(0)), mine)
	expectFill("lesson-check", palette.Accent, mine)
	g.press("Return space Return")
	g.click("lesson-check", mine)
	want := step.Jumbled[1:5] + step.Jumbled[:1] + step.Jumbled[5:]
	g.eventually("whether the wrong answer is "+string(want), "true", func() string {
		return fmt.Sprint(strings.Contains(string(g.state().Save()), `"`+string(want)+`"]`))
	})
}
