package share

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/explain"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// switches returns a control for each setting that the activity uses.
func (s *Dialog) switches(d settings.Settings) []*ui.Node {
	e, kind := s.env, kindOf(d)
	language := s.choice(d, "lang", ui.Option{Text: e.Plain("share.lang-own")})
	for _, lang := range locale.All {
		language.Options = append(language.Options, ui.Option{Value: string(lang), Text: lang.Name()})
	}
	activity := ui.Choice("share-set:screen", e.T("share.screen"), kind, e.Options("share.kind", kinds), s.chooseKind)
	nodes := []*ui.Node{ui.Equal(activity, language).Named("share-what")}
	switch kind {
	case "play":
		nodes = append(append(nodes, s.puzzleSwitches(d)...),
			s.toggles("views", d.Views, s.labelled(d, "view", e.Vocabulary.Views), s.lister("views", d.Views)),
			ui.Row(
				s.methodChoice(d).Growing(1),
				s.flag("reveal", e.T("button.reveal"), d.Reveal), s.flag("present", e.T("share.present"), d.Present),
			).Named("share-display").Styled(ui.Bottom, ui.Wrap),
		)
	case pasteKind:
		nodes = append(nodes, s.puzzleSwitches(d)...)
	case "lessons":
		nodes = append(nodes, s.lessonPicker(d))
	case "why":
		nodes = append(nodes, s.chapterPicker(d))
	case "challenges":
		nodes = append(nodes, s.challengePicker(d))
	case "program":
		nodes = append(nodes, s.taskPicker(d))
	}
	return append(nodes,
		s.toggles("hide", d.Hide, e.Options("share.hide", settings.Hideable), s.lister("hide", d.Hide)),
		ui.Equal(
			ui.Field("share-set:seed", e.T("share.seed"), d.Seed, s.editor("seed")),
			ui.Field("share-set:id", e.T("share.id"), d.ID, s.editor("id")),
		).Named("share-texts"),
		ui.Text(e.T("share.seed-and-id"), ui.Small, ui.Muted),
	)
}

func (s *Dialog) puzzleSwitches(d settings.Settings) []*ui.Node {
	var pegs []ui.Option
	for peg := 1; peg <= d.Pegs; peg++ {
		pegs = append(pegs, ui.Option{Value: strconv.Itoa(peg), Text: s.env.Plain("share.peg", peg)})
	}
	goals := append(slices.Clone(pegs), ui.Option{Value: "any", Text: s.env.Plain("share.any-peg", d.From)})
	if d.Start == "" {
		goals = slices.Delete(goals, d.From-1, d.From)
	}
	from := s.choice(d, "from", pegs...).Enabled(d.Start == "" || d.To == settings.AnyPeg)
	if !d.Move.IsZero() { // it is the position after that move that pupils will meet
		d.Start = openingPosition(d).String()
	}
	return []*ui.Node{
		ui.Equal(s.stepper("discs", d.Discs, 1, d.Rule.MaxDiscs()), s.stepper("pegs", d.Pegs, solver.MinPegs, d.Rule.MaxPegs())),
		ui.Equal(from, s.choice(d, "to", goals...)),
		ui.Equal(s.choice(d, "start", s.starts(d)...), s.choice(d, "rule", s.env.Options("rule", settings.Rules)...)),
	}
}

// methodChoice offers the methods that the puzzle has, if there is a choice.
func (s *Dialog) methodChoice(d settings.Settings) *ui.Node {
	z := game.PuzzleOf(d)
	d.Method = z.Method(d.Method)
	return ui.If(len(z.Methods()) > 1, s.choice(d, "method", s.labelled(d, "method", z.Methods())...))
}

// labelled names views or methods as pupils will see them named.
func (s *Dialog) labelled(d settings.Settings, prefix string, names []string) (options []ui.Option) {
	z := game.PuzzleOf(d)
	for _, name := range names {
		options = append(options, ui.Option{Value: name, Text: s.env.Plain(explain.LabelKey(z, prefix, name))})
	}
	return options
}

func (s *Dialog) choice(d settings.Settings, name string, options ...ui.Option) *ui.Node {
	return ui.Choice("share-set:"+name, s.env.T("share."+name), d.Value(name), options, s.editor(name))
}

func (s *Dialog) flag(name, text string, on bool) *ui.Node {
	return ui.Toggle("share-set:"+name, text, on, func() { s.edit(name, settings.DigitOf(!on)) })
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
	if g := s.teacher.Game(); g.Puzzle.Pegs() <= d.Pegs && g.Puzzle.Discs() <= d.Rule.MaxDiscs() {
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

// lister returns the handler that adds a word to one of the settings that are lists, or removes it.
func (s *Dialog) lister(name string, words settings.Set) func(word string) {
	return func(word string) { s.edit(name, strings.Join(words.With(word, !words.Has(word)), ",")) }
}

func (s *Dialog) toggleRow(name string, on settings.Set, options []ui.Option, flip func(word string)) *ui.Node {
	row := ui.Row().Styled(ui.Wrap, ui.Tight)
	for _, option := range options {
		row.Add(ui.Toggle("share-toggle:"+name+" "+option.Value, option.Text, on.Has(option.Value), func() { flip(option.Value) }))
	}
	return row
}

func (s *Dialog) toggles(name string, on settings.Set, options []ui.Option, flip func(word string)) *ui.Node {
	row := s.toggleRow(name, on, options, flip).Labelled(s.env.Plain("share." + name))
	return ui.Column(ui.Heading(3, s.env.T("share."+name)), row).Named("share-" + name).Styled(ui.Tight)
}
