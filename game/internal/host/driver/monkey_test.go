package driver

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/gradebook/classtest"
)

var (
	monkeyLinks = []string{
		"", "discs=1", "discs=3&views=rhythm,binary,recursion,map,colours,list", "discs=64&views=rhythm,binary,recursion,list",
		"discs=7&pegs=4&start=random&views=rhythm,recursion,list", "discs=9&pegs=6&to=any", "start=333", "discs=5&to=any&method=iterative&views=map",
		"discs=8&hide=solve,minimum&autoplay=1&views=rhythm,binary,recursion,map", "screen=lessons", "lesson=tricks,recursion&hide=menu",
		"lesson=pattern,beyond,variants,induction", "screen=why", "chapter=round,same&present=1", "screen=program", "screen=program&discs=3", "task=tower,free", "screen=legend&lang=es", "discs=27&speed=1000&autoplay=1&theme=dark",
		"present=1&sound=1", "present=1&discs=64&views=recursion",
		"rule=adjacent&discs=3&to=any&views=rhythm,binary,recursion,map,colours,list", "rule=adjacent&discs=40&to=2&start=random&views=rhythm,binary,map",
		"rule=cyclic&discs=3&method=iterative&views=rhythm,binary,recursion,map,list", "rule=cyclic&discs=40&start=random&views=rhythm,recursion,map,list",
		"rule=adjacent&present=1&discs=9&speed=1000",
		"unit=week&note=In+pairs", "steps=play,write:1,legend&discs=2", "lesson=rules&task=two&chapter=beat",
		"id=7b&title=Homework", "screen=class", "screen=challenges", "challenge=adjacent-1,adjacent-2,adjacent-3,cyclic-1", "challenge=cyclic-1",
	}
	monkeyValues = []string{
		"", "0", "1", "2", "3", "4", "7", "15", "64", "-1", "1,023", "2^10-1", "18446744073709551616", strings.Repeat("9", 60),
		"NaN", "1883", "31/12/1999", "<b>\x01{1}\x1b", "\xff", "1 3\n1 2\n3 2", "A -> C\nA -> C",
		classtest.Codes(3, "pattern", "induction", "challenges", "tasks", "tower"),
	}
	monkeyKeys  = strings.Fields("1 2 3 1 2 3 1 2 3 4 5 6 Escape ctrl+z ctrl+y ArrowLeft ArrowRight Home End h")
	monkeySizes = [][2]int{{1280, 720}, {834, 504}, {390, 760}, {320, 200}, {1920, 1080}, {0, 0}}
)

// A monkey uses the product as a careless person would.
type monkey struct {
	*player
	random *chance.Source
	query  string
}

func pick[T any](m *monkey, from []T) T { return from[m.random.Between(0, len(from)-1)] }

func (m *monkey) act() string {
	switch roll := m.random.Between(0, 99); {
	case roll < 45:
		return m.useControl()
	case roll < 70:
		key := pick(m, monkeyKeys)
		m.Key(key)
		return "key " + key
	case roll < 86:
		at := sprite.Point{X: float64(m.random.Between(-60, 660)), Y: float64(m.random.Between(-60, 300*len(m.areas)))}
		phases := pick(m, [][]Phase{{Down, Up}, {Down, Up}, {Down}, {Move}, {Move}, {Up}, {Cancel}})
		for _, phase := range phases {
			m.Pointer(Pointer{Phase: phase, At: at, Touch: roll%2 == 0})
		}
		return fmt.Sprint("pointer ", phases, at)
	case roll < 97:
		m.now = m.now.Add(time.Duration(m.random.Between(1, 600)) * time.Millisecond)
		return "time"
	case roll < 99:
		return m.changeDevice(roll == 98)
	}
	content := pick(m, [][]byte{m.Save(), []byte(pick(m, monkeyValues))})
	m.OpenFile("dropped", content)
	return fmt.Sprintf("file %.60q", content)
}

func (m *monkey) changeDevice(unusual bool) string {
	if !unusual {
		size := pick(m, monkeySizes)
		m.Do(func() { m.Device.Width, m.Device.Height = size[0], size[1] })
		return fmt.Sprint("size ", size)
	}
	fact, on := pick(m, []*bool{&m.Device.Dark, &m.Device.ReducedMotion, &m.Device.Printing}), m.random.Between(0, 2) == 0
	m.Do(func() { *fact = on })
	m.Scroll("list", float64(m.random.Between(-900, 900)))
	return fmt.Sprintf("device %+v", m.Device)
}

func (m *monkey) useControl() string {
	var controls []*ui.Node
	within := m.shown.root
	if m.Dialog != "" {
		within = m.shown.root.Children[len(m.shown.root.Children)-1]
	}
	within.Walk(func(n *ui.Node) {
		// Leaving is rarer than staying, so that the monkey gets deep into each screen.
		leaves := n.ID == "screen" || n.ID == "leave" || strings.HasPrefix(n.ID, "dialog:") || n.Kind == ui.KindDialog
		if n.IsControl() && !n.Disabled && (!leaves || m.random.Between(0, 5) == 0) {
			controls = append(controls, n)
		}
	})
	if len(controls) == 0 {
		m.Key("Escape")
		return "Escape"
	}
	control, value := pick(m, controls), ""
	switch control.Kind {
	case ui.KindChoice, ui.KindTabs:
		value = pick(m, control.Options).Value
	case ui.KindSlider:
		value = strconv.Itoa(m.random.Between(0, control.Max))
	case ui.KindStepper, ui.KindField, ui.KindEditor:
		value = pick(m, monkeyValues)
	}
	m.Use(control.ID, value)
	return fmt.Sprintf("%s %q", control.ID, value)
}

func (m *monkey) checkState() error {
	b := m.Board()
	if b == nil {
		return nil
	}
	g := b.Game
	if _, position := g.At(g.Head); position != g.Position || g.Total().Less(g.Head) {
		return fmt.Errorf("the board shows %v but the timeline has %v", g.Position, position)
	}
	if _, from := g.Ahead.Route.At(g.Ahead.Done); from != g.Position || !g.Puzzle.SolvedAt(g.Ahead.Route.End()) {
		return fmt.Errorf("the way on starts at %v, not at %v, or misses the goal", from, g.Position)
	}
	patterns := g.Puzzle.Patterns()
	full := patterns.Base.Place(g.Puzzle.Discs()+1) - 1
	if patterns.Base == game.Ternary && g.Ahead.Goal() == 2 {
		full /= 2
	}
	if patterns.Counter && g.Counter()+g.Ahead.Len() != full {
		return fmt.Errorf("counter %d with %d to go", g.Counter(), g.Ahead.Len())
	}
	if b.Lifted != 0 && (g.Position.Top(b.Lifted) == 0 || b.Playing) || b.Drag.Active && b.Lifted == 0 {
		return fmt.Errorf("peg %d has no disc to hold, or is held during playback", b.Lifted)
	}
	if b.Drag.Active && !m.gesture.active {
		return fmt.Errorf("a disc is stuck to a pointer that has gone")
	}
	return nil
}

func checkTree(tree *ui.Node) (err error) {
	ids := map[string]bool{}
	tree.Walk(func(n *ui.Node) {
		said := n.Text + n.Label + strings.Join(n.Items, "")
		for _, row := range n.Rows {
			said += strings.Join(row, "")
		}
		for _, option := range n.Options {
			said += option.Text
		}
		switch {
		case ids[n.ID]:
			err = fmt.Errorf("two nodes are called %q", n.ID)
		case n.IsControl() && !n.Disabled && n.OnUse == nil, n.Kind == ui.KindArea && n.Draw == nil, n.Is(ui.Wheel) && n.OnScroll == nil, n.Is(ui.Eager) && n.OnEnter == nil:
			err = fmt.Errorf("%s has no handler", n.ID)
		case locale.Incomplete(said) || strings.ContainsRune(said, '\x1b') || locale.Strip(n.Label) != n.Label:
			err = fmt.Errorf("%s says %q", n.ID, said)
		}
		ids[n.ID] = true
	})
	return err
}

func checkPicture(canvas *sprite.Canvas) error {
	for _, p := range canvas.Placements {
		if sum := p.X + p.Y + p.W + p.H + p.Radius + p.Font.Size; math.IsNaN(sum) || math.IsInf(sum, 0) || locale.Incomplete(p.Text) {
			return fmt.Errorf("cannot draw %+v", p)
		}
	}
	return nil
}

func (m *monkey) checkSave() error {
	m.Use("share-back", "") // a preview is never saved
	m.Use("class-back", "")
	m.show()
	l := shelltest.Launch(m.query)
	l.Saved, l.Reloaded = string(m.Save()), true
	reopened := newPlayer(l)
	got, want := reopened.Report(), m.Report()
	if reopened.Unreadable || got.Position != want.Position || got.Moves != want.Moves || got.ByHand != want.ByHand {
		return fmt.Errorf("the save reopens as %+v, not %+v: %.300s", got, want, l.Saved)
	}
	return nil
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	const actions = 500
	runs := 200
	if testing.Short() {
		runs = 2 * len(monkeyLinks)
	}
	for run := range runs {
		t.Run(strconv.Itoa(run), func(t *testing.T) {
			t.Parallel()
			m := monkey{random: chance.New("monkey", strconv.Itoa(run)), query: monkeyLinks[run%len(monkeyLinks)]}
			m.player = newPlayer(shelltest.Launch(m.query))
			var done []string
			defer func() {
				if t.Failed() || len(done) < actions {
					t.Logf("on %q, after: %s", m.query, strings.Join(done[max(0, len(done)-12):], "; "))
				}
			}()
			var canvas sprite.Canvas
			for step := range actions {
				done = append(done, m.act())
				// A search takes as many frames as the machine needs, so it is run out at once.
				for m.show(); m.Computing(); {
					m.show()
				}
				canvas.Reset()
				m.Draw(&canvas)
				faults := []error{m.checkState(), checkTree(m.shown.root), checkPicture(&canvas)}
				if step%100 == 99 {
					faults = append(faults, m.checkSave())
				}
				for _, err := range faults {
					if err != nil {
						t.Fatal(err)
					}
				}
			}
		})
	}
}

func TestTheMonkeyNoticesADeadControl(t *testing.T) {
	for _, dead := range []*ui.Node{ui.Button("dead", "Dead", nil), ui.Field("dead", "", "", nil), ui.Area("dead", "", nil)} {
		if err := checkTree(ui.Column(dead).Named("root")); err == nil {
			t.Errorf("a %s without a handler passes", dead.Kind)
		}
	}
}
