package panel

import (
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/calls"
	"hanoi/game/internal/model/explain"
)

// titled puts controls on the line of a view's title.
func titled(card *ui.Node, controls ...*ui.Node) *ui.Node {
	card.Children[0] = ui.Row(card.Children[0].Growing(1)).Add(controls...).Styled(ui.Tight)
	return card
}

func (p *page) recursionView() *ui.Node {
	if p.Recursion.Trial != nil && p.Screen == "play" {
		return p.trialView()
	}
	m, chosen := p.Calls()
	breakIt := ui.If(p.CanBreak(), p.button("break").Styled(ui.Small))
	if len(m.Stack) == 0 {
		return titled(p.viewCard("recursion", ui.Text(p.t("recursion.nothing"), ui.Small, ui.Muted)), breakIt)
	}
	doing := p.Lang.Say(explain.Doing(&m, chosen))
	if p.Racing() {
		doing = p.t("recursion.racing")
	} else if p.Recursion.Stepped {
		p.announcement = doing
	}
	var picture *ui.Node
	if p.showsText() {
		picture = p.recursionText(&m, chosen)
	} else {
		picture = ui.Area("recursion", p.plain("recursion.summary", len(m.Stack), locale.Rich(doing)))
	}
	atEnd := m.Step+1 == m.Steps && p.game.Head == p.Reach()
	steps := ui.Row(
		p.iconButton("call-back", ui.IconBack).Enabled(m.Step > 0 || !p.game.Head.IsZero()),
		p.button("call-next").Styled(ui.Small, ui.Primary).Enabled(!atEnd).Growing(1),
		p.button("call-over").Styled(ui.Small).Enabled(!atEnd).Growing(1),
	).Named("call-steps").Styled(ui.Tight)
	card := p.viewCard("recursion", picture, ui.Text(doing, ui.Small).Named("doing").Sized(40), ui.If(p.display.Steers(), steps))
	return titled(card, p.iconButton("call-up", ui.IconUp).Enabled(len(m.Stack) > 1), breakIt)
}

// recursionText returns the listing, the stack, and the chosen call's branch of the tree.
func (p *page) recursionText(m *calls.Moment, chosen int) *ui.Node {
	lines, lit := explain.Listing(m, chosen, p.ShowsWayOn())
	listing := ui.Table(p.plain("recursion.listing"), [][]string{{p.t("recursion.listing")}})
	for _, line := range lines {
		if !line.IsZero() {
			listing.Rows = append(listing.Rows, []string{p.Lang.Say(line)})
		}
	}
	listing.Min = lit + 1

	stack := ui.Table(p.plain("recursion.stack"), [][]string{{"n", p.t("recursion.source"), p.t("recursion.spare"), p.t("recursion.target")}})
	for i := range m.Stack {
		f := &m.Stack[i]
		row := []string{strconv.Itoa(f.N()), "", "", strconv.Itoa(f.To)}
		if f.Kind != calls.Plan {
			row[1], row[2] = strconv.Itoa(f.From), strconv.Itoa(f.Spare())
		}
		stack.Rows = append(stack.Rows, row)
	}
	stack.Min = chosen + 1

	branch := ui.List()
	for _, part := range m.Stack[chosen].Parts(nil) {
		state := "recursion.finished"
		if active := chosen+1 < len(m.Stack); active && m.Stack[chosen+1].Part == part.Part {
			state = "recursion.active"
		} else if part.End > m.Done {
			state = "recursion.coming"
		}
		if state != "recursion.coming" || p.ShowsWayOn() {
			branch.Items = append(branch.Items, p.t("recursion.part", explain.Discs(&part, p.game.Puzzle.Discs()), part.To, locale.M(state)))
		}
	}
	return p.textView("recursion", listing, ui.Heading(3, p.t("recursion.stack")), stack,
		ui.If(len(branch.Items) > 0, ui.Column(ui.Heading(3, p.t("recursion.branch")), branch)))
}
