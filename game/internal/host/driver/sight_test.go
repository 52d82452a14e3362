package driver

import (
	"strings"
	"testing"

	"hanoi/game/internal/shell/shelltest"
)

// scrollsAfter returns the nodes that are scrolled to, in order, after a change.
func (p *player) scrollsAfter(change func()) string {
	p.effects = nil
	change()
	p.show()
	var ids []string
	for _, effect := range p.effects {
		if effect.Kind == "scroll" {
			ids = append(ids, effect.Name)
		}
	}
	return strings.Join(ids, " ")
}

func onAPhone(query string) *player {
	launch := shelltest.Launch(query)
	launch.Device.Width, launch.Device.Height = 360, 600
	return newPlayer(launch)
}

func TestTheResultOfAnActionIsBroughtIntoSight(t *testing.T) {
	for _, c := range []struct{ query, controls, want string }{
		{"", "more", "side"},
		{"", "more more", ""},
		{"", "hint", "instruction board"},
		{"", "more go-to=3", "play instruction board"},
		// Check must not arrive under the finger.
		{"lesson=rules&seed=z", "lesson-next lesson-option:0", ""},
		{"", "more random", "board"},
		{"views=rhythm", "more view:binary", "binary-card"},
		{"views=map", "neighbour:0", "instruction board neighbour:0"},
		{"screen=legend&speed=1", "legend-year=soon", "remark"},
		{"screen=legend&speed=1", "legend-year=3000", "instruction board"},
		{"lesson=pattern", "answer=99 lesson-check", "lesson-feedback"},
		// The board stays under the finger, and a slider too.
		{"", "peg:1", ""},
		{"", "peg:1 peg:2", ""},
		{"reveal=1", "scrub=3", ""},
		// The note that a hint costs stars does not take the hint out of sight.
		{"challenge=towers-3", "hint", "instruction board"},
	} {
		p, got := onAPhone(c.query), ""
		for control := range strings.FieldsSeq(c.controls) {
			id, value, _ := strings.Cut(control, "=")
			got = p.scrollsAfter(func() {
				if !p.Use(id, value) {
					t.Errorf("%q has no %s", c.query, id)
				}
			})
		}
		if got != c.want {
			t.Errorf("in %q, %s scrolls to %q, want %q", c.query, c.controls, got, c.want)
		}
	}
}

func TestOnlyAPersonsActionScrolls(t *testing.T) {
	p := onAPhone("autoplay=1")
	if got := p.scrollsAfter(func() { p.wait(3); p.Seek("9"); p.Move(3, 3) }); got != "" {
		t.Errorf("time and the page API scroll to %q", got)
	}
	if got := p.scrollsAfter(func() { p.Key("ArrowLeft") }); got != "instruction board" {
		t.Errorf("a key scrolls to %q", got)
	}
}
