package share

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
	"hanoi/solver"
)

// towerControls edits the link's own puzzle, and what is shown beside it.
func (s *Dialog) towerControls(d draft) *ui.Node {
	e, link := s.env, d.link
	link.Seed = cmp.Or(link.Seed, e.Link.Seed)
	opening := openingPosition(link).String()
	if !link.Move.IsZero() { // it is the position after that move that pupils will meet
		d.link.Start = opening
	}
	var pegs []ui.Option
	for peg := 1; peg <= link.Pegs; peg++ {
		pegs = append(pegs, ui.Option{Value: strconv.Itoa(peg), Text: e.Plain("share.peg", peg)})
	}
	goals := append(slices.Clone(pegs), ui.Option{Value: "any", Text: e.Plain("share.any-peg", link.From)})
	if link.Start == "" {
		goals = slices.Delete(goals, link.From-1, link.From)
	}
	board := &ui.Node{Kind: ui.KindEmbed, ID: "share-board", Value: link.Value("pegs") + " " + opening + " " + link.Value("to")}
	controls := ui.Column(
		ui.Equal(board, ui.If(len(d.Steps) == 1 && d.Unit == nil, s.useChoice(d))).Named("share-use-row"),
		ui.Equal(s.stepper("discs", link.Discs, 1, link.Rule.MaxDiscs()), s.stepper("pegs", link.Pegs, solver.MinPegs, link.Rule.MaxPegs())),
		ui.Equal(s.choice(d, "from", pegs...).Enabled(link.Start == "" || link.To == settings.AnyPeg), s.choice(d, "to", goals...)),
		ui.Equal(s.choice(d, "start", s.starts(d.link)...), s.choice(d, "rule", e.Options("rule", settings.Rules)...)),
	)
	if d.isPaste() {
		return controls
	}
	z := game.PuzzleOf(link)
	d.link.Method = z.Method(link.Method)
	method := ui.If(len(z.Methods()) > 1, s.choice(d, "method", s.labelled(z, "method", z.Methods())...))
	reveal := ui.Toggle("share-set:reveal", e.T("button.reveal"), link.Reveal, func() { s.edit("reveal", settings.DigitOf(!link.Reveal)) })
	return controls.Add(
		s.toggles("views", link.Views, s.labelled(z, "view", e.Vocabulary.Views)),
		ui.Row(method.Growing(1), reveal).Named("share-display").Styled(ui.Bottom, ui.Wrap),
	)
}

// useChoice says what a tower that is set by itself is for.
func (s *Dialog) useChoice(d draft) *ui.Node {
	use := "game"
	if d.isPaste() {
		use = "paste"
	} else if d.link.Present {
		use = "present"
	}
	return ui.Choice("share-use", s.env.T("share.use"), use, s.env.Options("share.use", []string{"game", "present", "paste"}), func(use string) {
		link := steps.Setting(d.link, steps.Play.Steps(), false)
		link.Present = use == "present"
		if use == "paste" {
			link.Screen, link.Move = steps.Task.Screen(), count.Count{}
		}
		s.keep(valuesOf(link, settings.Names...))
		s.unfolded = s.draft().Steps[0]
	})
}

// labelled names views or methods as pupils will see them named.
func (s *Dialog) labelled(z game.Puzzle, prefix string, names []string) (options []ui.Option) {
	for _, name := range names {
		options = append(options, ui.Option{Value: name, Text: s.env.Plain(explain.LabelKey(z, prefix, name))})
	}
	return options
}

// starts offers a tower, a random position, and the positions of the teacher's own game.
func (s *Dialog) starts(link settings.Settings) []ui.Option {
	options := []ui.Option{{Text: s.env.Plain("share.start-tower")}, {Value: settings.RandomStart, Text: s.env.Plain("share.start-random")}}
	offer := func(digits, key string) {
		if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == digits }) {
			options = append(options, ui.Option{Value: digits, Text: s.env.Plain(key)})
		}
	}
	if g := s.teacher.Game(); g.Puzzle.Pegs() <= link.Pegs && g.Puzzle.Discs() <= link.Rule.MaxDiscs() {
		if g.Puzzle.Start.TowerPeg() == 0 {
			offer(g.Puzzle.Start.String(), "share.start-game")
		}
		if g.Position.TowerPeg() == 0 {
			offer(g.Position.String(), "share.start-board")
		}
	}
	offer(link.Start, "share.start-game")
	return options
}

func (s *Dialog) choice(d draft, name string, options ...ui.Option) *ui.Node {
	return ui.Choice("share-set:"+name, s.env.T("share."+name), d.link.Value(name), options, func(value string) { s.edit(name, value) })
}

func (s *Dialog) stepper(name string, value, low, high int) *ui.Node {
	return ui.Stepper("share-set:"+name, s.env.T("setup."+name), value, low, high, s.env.Steps("setup."+name), func(typed string) { s.edit(name, typed) })
}

// toggles edits one of the settings that are sets of words.
func (s *Dialog) toggles(name string, on settings.Set, options []ui.Option) *ui.Node {
	row := ui.Row().Labelled(s.env.Plain("share."+name)).Styled(ui.Wrap, ui.Tight)
	for _, o := range options {
		flip := func() { s.edit(name, strings.Join(on.With(o.Value, !on.Has(o.Value)), ",")) }
		row.Add(ui.Toggle("share-toggle:"+name+" "+o.Value, o.Text, on.Has(o.Value), flip))
	}
	return ui.Column(ui.Heading(3, row.Label), row).Named("share-" + name).Styled(ui.Tight)
}

// edit changes a setting, and those of the puzzle that follow from it.
func (s *Dialog) edit(name, value string) {
	if !puzzleNames.Has(name) {
		s.keep(settings.Values{name: value})
		return
	}
	link, resizes := s.draft().link, name == "discs" || name == "pegs"
	// A move belongs to one puzzle, and a position to one size of board.
	link.Move = count.Count{}
	if name == "start" || resizes && link.Start != settings.RandomStart {
		link.Start = ""
	}
	values := settings.FromQueries(link.Query(puzzleNames...)) // it leaves the usual goal out, so that that follows the pegs
	values.Set(name, locale.Clean(value))
	edited, problems := s.env.Vocabulary.Parse(values)
	if i := slices.IndexFunc(problems, func(p settings.Problem) bool { return p.Name == name }); i >= 0 && resizes {
		s.refusal = problems[i].Message()
	}
	if !resizes || strings.ContainsAny(value, "0123456789") {
		s.keep(valuesOf(edited, puzzleNames...))
	}
}
