package recursion

import (
	"slices"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

func (v *view) Controls() *ui.Node {
	if v.trial != nil {
		return v.trialControls()
	}
	e, b := v.Env, v.Board()
	may := b.May()
	m, depth := v.moment(b.Game)
	// The right recipe would give away the route and its length.
	breakIt := ui.If(may.Experiment && may.SeeWayOn(), e.Button("break", v.openTrial).Styled(ui.Small).Sized(86))
	if len(m.Stack) == 0 {
		return feature.Titled(e.Card(name, ui.Text(e.T("recursion.nothing"), ui.Small, ui.Muted)), breakIt)
	}
	doing := ui.Text(e.Lang.Say(explain.Doing(&m, depth, b.Game.Notation())), ui.Small).Named("doing").Sized(40)
	if b.Racing() {
		doing.Text = e.T("recursion.racing")
	} else if e.IsLatest(v.used) {
		doing.Announcing(b.Announce(doing.Text))
	}
	var picture *ui.Node
	if e.ShowsText() {
		picture = v.text(b, &m, depth)
	} else {
		summary := e.Plain("recursion.summary", len(m.Stack), locale.Rich(doing.Text))
		picture = ui.Area(name, summary, func(s *ui.Surface) { v.draw(b.Painter(s)) })
	}
	atEnd := m.Step+1 == m.Steps && b.Game.Head == b.Reach()
	up := e.IconButton("call-up", ui.IconUp, v.handler(v.pinCaller)).Enabled(len(m.Stack) > 1)
	steps := ui.Row(
		e.IconButton("call-back", ui.IconBack, v.handler(v.stepBack)).Enabled(m.Step > 0 || !b.Game.Head.IsZero()),
		e.Button("call-next", v.handler(v.stepForward)).Styled(ui.Small, ui.Primary).Enabled(!atEnd).Growing(1),
		e.Button("call-over", v.handler(v.stepOver)).Styled(ui.Small).Enabled(!atEnd).Growing(1),
		up,
	).Named("call-steps").Styled(ui.Tight)
	content := []*ui.Node{picture, doing, ui.If(may.Seek(), steps)}
	if e.Device.Fit() == device.Stacked { // the board is above, and the buttons must be in sight with it
		slices.Reverse(content)
	}
	return feature.Titled(e.Card(name, content...), ui.If(!may.Seek(), up), breakIt)
}

// text returns the listing, the stack, and the explained call's branch of the tree.
func (v *view) text(b *board.Board, m *calls.Moment, depth int) *ui.Node {
	e, seesWayOn := v.Env, b.May().SeeWayOn()
	lines, lit := explain.Listing(m, depth, seesWayOn, b.Game.Notation())
	listing := ui.Table(e.Plain("recursion.listing"), [][]string{{e.T("recursion.listing")}})
	for _, line := range lines {
		if !line.IsZero() {
			listing.Rows = append(listing.Rows, []string{e.Lang.Say(line)})
		}
	}
	listing.MarkedRow = lit + 1

	stack := ui.Table(e.Plain("recursion.stack"), [][]string{{"n", e.T("recursion.source"), e.T("recursion.spare"), e.T("recursion.target")}})
	for i := range m.Stack {
		f := &m.Stack[i]
		row := []string{strconv.Itoa(f.N()), "", "", strconv.Itoa(f.To)}
		if f.Kind != calls.Plan {
			row[1], row[2] = strconv.Itoa(f.From), strconv.Itoa(f.Spare())
		}
		stack.Rows = append(stack.Rows, row)
	}
	stack.MarkedRow = depth + 1

	branch := ui.List()
	for _, part := range m.Stack[depth].Parts(nil) {
		state := progressOf(&part, m, depth+1 < len(m.Stack) && m.Stack[depth+1].Part == part.Part)
		if state != coming || seesWayOn {
			branch.Items = append(branch.Items, e.T("recursion.part", explain.Discs(&part, b.Game.Notation()), part.To, progressNames[state]))
		}
	}
	return e.TextView(name, listing, ui.Heading(3, e.T("recursion.stack")), stack,
		ui.If(len(branch.Items) > 0, ui.Column(ui.Heading(3, e.T("recursion.branch")), branch)))
}
