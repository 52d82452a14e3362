package share

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// widthForColumns is the narrowest window in which Share has two columns.
const widthForColumns = 760

// Controls returns the dialog.
func (s *Dialog) Controls() *ui.Node {
	d := s.draft()
	setup := ui.Column(s.setup(d)...).Named("share-setup").Labelled(s.env.Plain("share.setup"))
	result := ui.Column(s.summary(d)).Add(s.handouts()...).Named("share-result").Labelled(s.env.Plain("share.take"))
	body := ui.Column(setup, result)
	if s.env.Device.Width >= widthForColumns {
		body = ui.Row(setup.Growing(1), result.Growing(1)).Styled(ui.Fill)
	}
	// A refusal lasts until any of the controls is used.
	body.Walk(func(n *ui.Node) {
		if use := n.OnUse; use != nil {
			n.OnUse = func(value string) {
				s.refusal = locale.Msg{}
				use(value)
			}
		}
	})
	return s.env.Modal(s.env.T("share.title"), 1120, body.Named("share-body"))
}

// editor returns the handler of the control for a setting.
func (s *Dialog) editor(name string) func(string) { return func(value string) { s.edit(name, value) } }

func (s *Dialog) setup(d settings.Settings) []*ui.Node {
	choice := func(name string, options ...ui.Option) *ui.Node {
		return ui.Choice("share-set:"+name, s.env.T("share."+name), d.Value(name), options, s.editor(name))
	}
	language := choice("lang", ui.Option{Text: s.env.Plain("share.lang-own")})
	for _, lang := range locale.All {
		language.Options = append(language.Options, ui.Option{Value: string(lang), Text: lang.Name()})
	}
	nodes := []*ui.Node{ui.Equal(choice("screen", s.env.Options("screen", s.env.Vocabulary.Screens)...), language).Named("share-what")}
	switch d.Screen {
	case "play":
		var pegs []ui.Option
		for peg := 1; peg <= d.Pegs; peg++ {
			pegs = append(pegs, ui.Option{Value: strconv.Itoa(peg), Text: s.env.Plain("share.peg", peg)})
		}
		goals := append(slices.Clone(pegs), ui.Option{Value: "any", Text: s.env.Plain("share.any-peg", d.From)})
		if d.Start == "" {
			goals = slices.Delete(goals, d.From-1, d.From)
		}
		discs, size := s.stepper("discs", d.Discs, 1, solver.MaxDiscs), s.stepper("pegs", d.Pegs, solver.MinPegs, solver.MaxPegs)
		start, method := choice("start", s.starts(d)...), choice("method", s.env.Options("method", settings.Methods)...)
		from, to := choice("from", pegs...).Enabled(d.Start == "" || d.To == settings.AnyPeg), choice("to", goals...)
		reveal := ui.Toggle("share-set:reveal", s.env.T("button.reveal"), d.Reveal, func() { s.edit("reveal", settings.DigitOf(!d.Reveal)) })
		nodes = append(nodes, ui.Equal(discs, size), ui.Equal(from, to), ui.Equal(start, method), ui.Row(reveal))
	case "lessons":
		lessons, chosen := []ui.Option{{Value: "all", Text: s.env.Plain("share.all")}}, settings.Set(d.Lessons)
		for _, id := range lesson.IDs {
			lessons = append(lessons, ui.Option{Value: id, Text: s.env.Plain("lesson." + id + ".title")})
		}
		nodes = append(nodes, s.toggles("lesson", chosen.With("all", len(chosen) == 0), lessons))
	}
	return append(nodes,
		s.toggles("hide", d.Hide, s.env.Options("share.hide", settings.Hideable)),
		ui.If(d.Screen == "play", s.toggles("views", d.Views, s.env.Options("view", s.env.Vocabulary.Views))),
		ui.Equal(
			ui.Field("share-title", s.env.T("share.name"), s.title, func(typed string) { s.title = locale.Excerpt(strings.TrimSpace(typed), maxTitle) }),
			ui.Field("share-set:seed", s.env.T("share.seed"), d.Seed, s.editor("seed")),
			ui.Field("share-set:id", s.env.T("share.id"), d.ID, s.editor("id")),
		).Named("share-texts"),
		ui.Text(s.env.T("share.seed-and-id"), ui.Small, ui.Muted),
	)
}

func (s *Dialog) stepper(name string, value, low, high int) *ui.Node {
	return ui.Stepper("share-set:"+name, s.env.T("setup."+name), value, low, high, s.env.Steps("setup."+name), s.editor(name))
}

// starts offers a tower, a random position, and the positions of the teacher's own game.
func (s *Dialog) starts(d settings.Settings) []ui.Option {
	options := []ui.Option{{Text: s.env.Plain("share.start-tower")}, {Value: settings.RandomStart, Text: s.env.Plain("share.start-random")}}
	offer := func(digits, key string) {
		if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == digits }) {
			options = append(options, ui.Option{Value: digits, Text: s.env.Plain(key)})
		}
	}
	if g := s.game(); g.Puzzle.Pegs() <= d.Pegs {
		if g.Puzzle.Start.TowerPeg() == 0 {
			offer(g.Puzzle.Start.String(), "share.start-game")
		}
		if g.Position.TowerPeg() == 0 {
			offer(g.Position.String(), "share.start-board")
		}
	}
	offer(d.Start, "share.start-game")
	return options
}

func (s *Dialog) toggles(name string, on settings.Set, options []ui.Option) *ui.Node {
	row := ui.Row().Styled(ui.Wrap, ui.Tight).Labelled(s.env.Plain("share." + name))
	for _, option := range options {
		row.Add(ui.Toggle("share-toggle:"+name+" "+option.Value, option.Text, on.Has(option.Value), func() { s.toggle(name, option.Value) }))
	}
	return ui.Column(ui.Heading(3, s.env.T("share."+name)), row).Named("share-" + name).Styled(ui.Tight)
}

// summary says what pupils will meet, and offers the real thing.
func (s *Dialog) summary(d settings.Settings) *ui.Node {
	var board *ui.Node
	summary := []locale.Msg{locale.M("share.opens", locale.M("screen."+d.Screen))}
	switch d.Screen {
	case "play":
		shown := d
		if shown.Seed == "" {
			shown.Seed = s.env.Link.Seed
		}
		board = &ui.Node{Kind: ui.KindEmbed, ID: "share-board", Value: d.Value("pegs") + " " + shown.Position().String() + " " + d.Value("to")}
		summary[0] = locale.M("share.opens-game", d.Discs, d.Pegs)
	case "lessons":
		count := len(d.Lessons)
		if count == 0 {
			count = len(lesson.IDs)
		}
		summary[0] = locale.M("share.opens-lessons", count, 5*count, 10*count)
	}
	if d.Screen == "lessons" || d.Screen == "play" && d.Start == settings.RandomStart {
		key := "share.same"
		if d.Seed == "" {
			key = "share.varied"
		}
		summary = append(summary, locale.M(key))
	}
	var hidden []string
	for _, word := range d.Hide.InOrder(settings.Hideable) {
		hidden = append(hidden, s.env.Plain("share.hide."+word))
	}
	if len(hidden) > 0 {
		summary = append(summary, locale.M("share.hidden", strings.Join(hidden, ", ")))
	}
	words := ui.Column(ui.Text(s.env.Lang.Join(summary...), ui.Small).Named("share-summary"), ui.Button("share-try", s.env.T("share.try"), func() { s.preview(s.Shared()) }))
	return ui.Row(board.Growing(1), words.Growing(1)).Named("share-preview").Labelled(s.env.Plain("share.preview")).Styled(ui.Note)
}
