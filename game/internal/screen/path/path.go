// Package path is the pupil's way through set work: where they are, what is done, what comes next, and the teacher's note.
package path

import (
	"slices"
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
)

const (
	// NextID names the one button that leads on. A screen may show it, and otherwise the path does.
	NextID = "step-next"
	// SideWidth is that of the list beside the screen.
	SideWidth = 236
	// RowHeight is about what the strip takes, and the note.
	RowHeight = device.ControlSize + device.Gap
	// ListDialog is the value of Env.Dialog that asks for the whole list.
	ListDialog = "steps"
)

// A Path shows Env.Plan as it stands just now.
type Path struct {
	env *feature.Env
	// results has one for each step, and at is the place of the one on show, or -1.
	results []steps.Result
	at      int
}

// New returns the path of a pupil who is at a page of the screen in front.
func New(env *feature.Env, results []steps.Result, page string) Path {
	p := Path{env: env, at: env.Plan.At(env.Screen, page)}
	for _, r := range results {
		if r.Kind != steps.Explain {
			p.results = append(p.results, r)
		} else if task := &p.results[len(p.results)-1]; !r.Done {
			task.Done = false
		}
	}
	return p
}

// Subject changes with the step.
func (p Path) Subject() string { return strconv.Itoa(p.at) }

// FitsAtSide reports whether the whole list has room beside the screen in front. An editor needs the width more.
func FitsAtSide(e *feature.Env) bool {
	const width, widthBesideEditor = 1150, 1600
	d := e.Device
	return d.Fit() != device.Stacked && (d.Width >= widthBesideEditor || d.Width >= width && e.Screen != steps.Task.Screen())
}

// Side returns the whole list, over the way on if the screen does not show that.
func (p Path) Side(next *ui.Node) *ui.Node {
	list := ui.Column(p.list("step:")...).Named("step-list").Labelled(p.Place()).Styled(ui.Scroll, ui.Tight)
	return p.navigation(ui.Column(list.Growing(1), next)).Styled(ui.Card, ui.Slim).Sized(SideWidth)
}

// Place says which step is on show, unless a lesson is saying that of its own steps.
func (p Path) Place() string {
	if p.at < 0 || !p.env.Plan.Alone {
		return p.env.T("path.title")
	}
	return p.env.T("path.place", p.at+1, len(p.results))
}

// Strip is Side on a line of some width. It has every step's number or, where they do not fit, the nearest and a way to the list.
func (p Path) Strip(width int, next *ui.Node) *ui.Node {
	const placeAndNext, chipWidth, fewest = 290, device.ControlSize + 4, 3
	e, fit := p.env, (width-placeAndNext)/chipWidth
	place := ui.Text(p.Place(), ui.Small, ui.Muted).ClippedTo(1)
	if fit < len(p.results) {
		place = ui.Button("dialog:"+ListDialog, p.Place(), func() {
			e.Dialog = ListDialog
			e.Focus("listed-step:" + e.Plan.Steps[max(p.at, 0)].String())
		}).Styled(ui.Quiet, ui.Small, ui.Expands)
		place.Icon = ui.IconDown
	}
	strip := ui.Row(place).Styled(ui.Tight)
	first := max(min(p.at-fit/2, len(p.results)-fit), 0)
	for i := first; i < min(first+fit, len(p.results)) && fit >= min(fewest, len(p.results)); i++ {
		chip := p.button("step:", i)
		chip.Text = ""
		strip.Add(chip)
	}
	return p.navigation(strip.Add(ui.Spacer(), next))
}

func (p Path) navigation(group *ui.Node) *ui.Node {
	return group.Named("steps").Labelled(p.env.Plain("path.title")).Styled(ui.Nav)
}

// Dialog returns the whole list.
func (p Path) Dialog() *ui.Node {
	return p.env.Modal(p.env.T("path.title"), 420, ui.Column(p.list("listed-step:")...).Styled(ui.Tight))
}

// list returns a button for each step, under a heading for each class if there are several.
func (p Path) list(prefix string) (nodes []*ui.Node) {
	classes, i := p.env.Plan.Classes(), 0
	for number, class := range classes {
		if len(classes) > 1 {
			nodes = append(nodes, ui.Heading(2, p.env.T("path.class", number+1)).Styled(ui.Small, ui.Muted))
		}
		for range class {
			nodes, i = append(nodes, p.button(prefix, i)), i+1
		}
	}
	return nodes
}

func (p Path) button(prefix string, i int) *ui.Node {
	e, r := p.env, p.results[i]
	title := e.Plan.Title(r.Step)
	button := ui.Button(prefix+r.String(), e.Lang.Say(title), func() { p.open(r.Step) }).Styled(ui.Step)
	button.Value, button.On, button.Label = strconv.Itoa(i+1), i == p.at, e.Plain("path.step", i+1, title, r.Says())
	if r.Done {
		button.Styled(ui.Good)
	}
	return button
}

func (p Path) open(step steps.Step) {
	p.env.CloseDialog()
	p.env.Visit(step.Kind.Screen(), step.ID)
	p.env.WayBack = feature.WayBack{}
	if FitsAtSide(p.env) {
		p.env.ScrollTo("step:" + step.String())
	} else {
		p.env.ScrollToTop() // the focus has scrolled past the path
	}
}

// NextButton leads to the next step, and from the last to Hand in. It stands out once the step on show is done.
// A learning platform needs no hand-in, so there it leads to whatever is left, and is nil if nothing is.
func (p Path) NextButton() *ui.Node {
	e, next := p.env, p.at+1
	if isLast := next == len(p.results); p.at < 0 || isLast && e.Device.LMS {
		next = slices.IndexFunc(p.results, func(r steps.Result) bool { return !r.Done })
	}
	var button *ui.Node
	switch {
	case next >= 0 && next < len(p.results) && next != p.at:
		button = ui.Button(NextID, e.T("path.next"), func() { p.open(p.results[next].Step) })
	case e.Device.LMS:
		return nil
	default:
		button = ui.Button(NextID, e.T("path.finish"), e.OpenHandIn)
	}
	if p.at >= 0 && p.results[p.at].Done {
		button.Styled(ui.Primary)
	}
	return button
}
