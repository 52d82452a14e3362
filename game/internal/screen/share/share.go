// Package share is the dialog in which a teacher sets work as a list of steps, and gives it out as a link, a file, a package or paper.
package share

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
)

// Dialog is the Share dialog.
type Dialog struct {
	feature.Defaults
	env     *feature.Env
	teacher Teacher
	choices
	// Behind names the dialog that this one was opened from, if closing goes back to it.
	Behind string

	// pane is the tab in front, way the way of giving the work that is unfolded, and unfolded the step that is.
	pane, way string
	unfolded  steps.Step
	// adding shows every step that there is, in place of the list.
	adding bool
	pasted string
	// refusal says what was wrong with the last edit, and news what it did, for a screen reader.
	refusal, news locale.Msg
	copied        feature.Change
}

// A Teacher is the activity behind the dialog.
type Teacher struct {
	Game func() *game.Game
	// Page returns the page on show within the screen, such as a lesson.
	Page func() (id, title string)
	// Preview opens another activity in this one's place.
	Preview func(settings.Settings)
}

// choices is all that the teacher has decided in the dialog, which is what it saves.
type choices struct {
	// Source is what the draft comes from: a link's query, screenSource or ownSource.
	Source string `json:"source,omitempty"`
	// Edits holds the teacher's own version. Those of classNames hold for any source.
	Edits settings.Values `json:"edits,omitempty"`
	// Earlier is the version that Edits replaced, so that starting from something else loses nothing.
	Earlier settings.Values `json:"earlier,omitempty"`
	// Address is that of a hosted copy, as it was typed.
	Address   string `json:"address,omitempty"`
	SheetSeed string `json:"sheetSeed,omitempty"`
}

// New returns the dialog.
func New(env *feature.Env, teacher Teacher) *Dialog { return &Dialog{env: env, teacher: teacher} }

// Parts returns the choices, which are checked where they are used, as a link's settings are.
func (s *Dialog) Parts() []save.Part {
	return []save.Part{{
		Name: "share", Scope: save.Link,
		Save:    save.IfRoom(func() choices { return s.choices }),
		Replace: save.Decoded(func(kept choices) error { s.choices = kept; return nil }),
	}}
}

// The panes.
const (
	unitsPane   = "units"
	stepsPane   = "steps"
	optionsPane = "options"
	waysPane    = "ways"
)

// Controls returns the dialog, which fills the window.
func (s *Dialog) Controls() *ui.Node {
	e, d := s.env, s.draft()
	try := ui.Button("share-try", e.T("share.try"), func() { s.teacher.Preview(s.Shared()) })
	actions := ui.Row(try.Enabled(d.hasSteps()), s.copyButton(d, "link")).Named("share-actions").Styled(ui.Fill)
	// The page's notices and its announcer are behind the dialog, so it has its own.
	problem := cmp.Or(e.NewNotice(), e.Lang.Say(s.refusal), e.Lang.Say(s.addressProblem()))
	status := &ui.Node{Kind: ui.KindText, ID: "share-status", Text: cmp.Or(problem, e.Lang.Say(s.news))}
	dialog := e.Modal(e.T("share.title"), 1500,
		actions, ui.Text(problem, ui.Note, ui.Bad, ui.Small).Named("share-problem"), s.panes(d).Growing(1), status.Styled(ui.Unseen, ui.Live),
	).Pressing(func() { e.Dialog = s.Behind })
	// A refusal lasts until any of the controls is used.
	dialog.Walk(func(n *ui.Node) {
		if use := n.OnUse; use != nil {
			n.OnUse = func(value string) {
				s.refusal, s.news = locale.Msg{}, locale.Msg{}
				use(value)
			}
		}
	})
	return dialog
}

// panes gives the units and the ways a column each where there is room. The rest are behind tabs.
func (s *Dialog) panes(d draft) *ui.Node {
	e, tabs := s.env, settings.Set{unitsPane, stepsPane, optionsPane, waysPane}
	var left, right *ui.Node
	if e.Device.Width >= device.WidthForColumns {
		tabs, left = tabs[1:], s.sources().Sized(min(e.Device.Width*3/8, 320))
	}
	if e.Device.Width >= device.WideWidth {
		tabs, right = tabs[:2], ui.Column(ui.Heading(2, e.T("share.other-ways")), s.ways(d).Growing(1)).Styled(ui.Card).Sized(300)
		if s.way == "worksheet" || s.way == "department" {
			right.Growing(1)
		}
	}
	pane := s.pane
	if !tabs.Has(pane) {
		pane = tabs[0]
	}
	content := map[string]func(draft) *ui.Node{
		unitsPane: func(draft) *ui.Node { return s.sources() }, stepsPane: s.stepControls, optionsPane: s.options, waysPane: s.ways,
	}[pane](d)
	chooser := ui.Tabs("share-pane", e.Plain("share.title"), pane, e.Options("share.pane", tabs), func(pane string) { s.pane = pane })
	middle := ui.Column(chooser, content.Growing(1)).Named("share-middle").Styled(ui.Card).Growing(1)
	return ui.Row(left, middle, right.Named("share-right")).Named("share-body").Styled(ui.Fill)
}

func (s *Dialog) scrolling(pane string, content ...*ui.Node) *ui.Node {
	return ui.Column(content...).Named("share-" + pane).Labelled(s.env.Plain("share.pane." + pane)).Styled(ui.Scroll)
}

// textField edits a setting that is the teacher's own words, and states its limit.
func (s *Dialog) textField(d draft, name, caption string, limit int) *ui.Node {
	id, take := "share-set:"+name, func(typed string) { s.keep(settings.Values{name: typed}) }
	caption = s.env.T("share.limited", s.env.Plain(caption), limit)
	if limit > settings.LongestTitle {
		return ui.ProseField(id, caption, d.typed[name], 2, take).Limited(limit)
	}
	return ui.Field(id, caption, d.typed[name], take).Limited(limit)
}

// options holds what belongs to no one step.
func (s *Dialog) options(d draft) *ui.Node {
	e := s.env
	language := s.choice(d, "lang", ui.Option{Text: e.Plain("share.lang-own")})
	for _, lang := range locale.All {
		language.Options = append(language.Options, ui.Option{Value: string(lang), Text: lang.Name()})
	}
	return s.scrolling(optionsPane,
		s.textField(d, "title", "share.name", settings.LongestTitle), language,
		s.textField(d, "seed", "share.seed", settings.LongestID), ui.Text(e.T("share.about-seed"), ui.Small, ui.Muted),
		s.textField(d, "id", "share.id", settings.LongestID), ui.Text(e.T("share.about-id"), ui.Small, ui.Muted),
		s.toggles("hide", d.link.Hide, e.Options("share.hide", settings.Set(settings.Hideable).With("menu", !d.Alone))),
	)
}
