// Package shelltest uses the product through its control tree, as a person
// would. It is for tests, and no part of the product imports it.
package shelltest

import (
	"slices"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

// T is what *testing.T and *rapid.T have in common.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// A Visit is one opening of a link.
type Visit struct {
	*shell.App
	T     T
	Query string
	// Launch is set where a test reloads a tab.
	Launch shell.Launch
	// Platform is nil outside one.
	Platform *Platform
	// Effects holds what the last call of Set or Press asked of the host.
	Effects []effect.Effect
}

// Launch returns the launch of a link by an English reader.
func Launch(query string) shell.Launch {
	link, problems := shell.Vocabulary.Parse(settings.FromQueries(query))
	return shell.Launch{Settings: link, Problems: problems, Lang: locale.English, Seed: "drawn"}
}

// Open opens a link, and presses some controls.
func Open(t T, query string, presses ...string) *Visit {
	t.Helper()
	return Resume(t, query, nil).Press(presses...)
}

// Resume opens a link that has a save.
func Resume(t T, query string, saved []byte) *Visit {
	l := Launch(query)
	l.Saved = string(saved)
	v := &Visit{App: shell.New(l), T: t, Query: query}
	v.Settle()
	return v
}

// Reload returns the next visit to the same link.
func (v *Visit) Reload() *Visit { return Resume(v.T, v.Query, v.Save()) }

// Settle finishes any long work.
func (v *Visit) Settle() {
	for v.Computing() {
		v.Compute()
	}
}

// Set uses a control, which must be on offer, with a value.
func (v *Visit) Set(id, value string) {
	v.T.Helper()
	v.TakeEffects()
	if !v.Use(id, value) {
		v.T.Fatalf("%s: %q cannot be used with %q", v.Query, id, value)
	}
	v.Settle()
	v.Effects = v.TakeEffects()
	for _, effect := range v.Effects {
		if effect.Kind == "focus" && v.Find(effect.Name) == nil {
			v.T.Fatalf("%s sends the focus to %s, which is not there", id, effect.Name)
		}
	}
}

// Press uses controls that are written "id", or "id=value".
func (v *Visit) Press(controls ...string) *Visit {
	v.T.Helper()
	for _, control := range controls {
		id, value, _ := strings.Cut(control, "=")
		v.Set(id, value)
	}
	return v
}

// Moves taps pegs, written in pairs such as "13 12".
func (v *Visit) Moves(pairs string) *Visit {
	v.T.Helper()
	for _, peg := range strings.ReplaceAll(pairs, " ", "") {
		v.Press("peg:" + string(peg))
	}
	return v
}

// Effect returns the first of Effects that is of a kind, or the zero Effect.
func (v *Visit) Effect(kind string) effect.Effect {
	if i := slices.IndexFunc(v.Effects, func(e effect.Effect) bool { return e.Kind == kind }); i >= 0 {
		return v.Effects[i]
	}
	return effect.Effect{}
}

// On changes what the host says about its device.
func (v *Visit) On(describe func(*device.Device)) *Visit {
	v.Do(func() { describe(&v.Device) })
	return v
}

// Resize changes the window's size.
func (v *Visit) Resize(width, height int) *Visit {
	return v.On(func(d *device.Device) { d.Width, d.Height = width, height })
}

// Still asks for reduced motion, so that no disc is ever in the air.
func (v *Visit) Still() *Visit { return v.On(func(d *device.Device) { d.ReducedMotion = true }) }

// AsText has the views show their text equivalents.
func (v *Visit) AsText() *Visit {
	v.Do(func() { v.Preferences.TextViews = true })
	return v
}

// Wait passes milliseconds, a frame at a time.
func (v *Visit) Wait(milliseconds int64) {
	for end := v.Now + milliseconds; v.Now < end; {
		v.Tick(min(v.Now+20, end))
	}
}

// Find returns a node, or nil.
func (v *Visit) Find(id string) *ui.Node { return v.Tree().Find(id) }

// Text returns all that a node and those under it say and hold, a line each.
func (v *Visit) Text(id string) string {
	var lines []string
	if node := v.Find(id); node != nil {
		node.Walk(func(n *ui.Node) {
			lines = append(append(lines, n.Text), n.Items...)
			if n.IsControl() {
				lines = append(lines, n.Value)
			}
			for _, row := range n.Rows {
				lines = append(lines, strings.Join(row, " | "))
			}
		})
	}
	return locale.Strip(strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n"))
}

// Says checks that a node's Text has some phrases.
func (v *Visit) Says(id string, phrases ...string) {
	v.T.Helper()
	for _, phrase := range phrases {
		if text := v.Text(id); !strings.Contains(text, phrase) {
			v.T.Errorf("%s does not say %q:\n%s", id, phrase, text)
		}
	}
}

// Lacks checks that some nodes are not in the tree.
func (v *Visit) Lacks(ids ...string) {
	v.T.Helper()
	for _, id := range ids {
		if v.Find(id) != nil {
			v.T.Errorf("%s is on the screen", id)
		}
	}
}

// IsAt checks the playhead of the board in front.
func (v *Visit) IsAt(move uint64) {
	v.T.Helper()
	if head := v.Board().Game.Head; head != count.Of(move) {
		v.T.Errorf("the playhead is at %v, want %d", head, move)
	}
}

// Shows checks the position on the board in front.
func (v *Visit) Shows(position string) {
	v.T.Helper()
	if got := v.Board().Game.Position.String(); got != position {
		v.T.Errorf("the board shows %s, want %s", got, position)
	}
}

// Finish taps the shortest way to the goal, on the board in front.
func (v *Visit) Finish() *Visit {
	v.T.Helper()
	for g := v.Board().Game; !g.Solved(); {
		move := g.Ahead.Next()
		v.Press(board.PegID(move.From), board.PegID(move.To))
	}
	return v
}
