package share

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
	"hanoi/solver"
)

// The sources that are no query.
const (
	screenSource = "my-screen"
	ownSource    = "my-version"
)

// longestLink holds every text at its limit, in any alphabet.
const longestLink = 50_000

// source returns the one chosen. Until one is, it is the teacher's screen if there is anything particular on it.
func (s *Dialog) source() string {
	switch {
	case s.Source != "":
		return s.Source
	case setsWork(s.Edits):
		return ownSource
	}
	if link := s.onScreen(); link.Query() != link.Query("lang") {
		return screenSource
	}
	return "unit=" + steps.Units[0].ID
}

// start shows the steps of a source. A tower by itself has nothing else to show, so it is unfolded.
func (s *Dialog) start(source string) {
	s.Source, s.pane, s.unfolded = source, stepsPane, steps.Step{}
	d := s.draft()
	s.adding = !d.hasSteps()
	if len(d.Steps) == 1 {
		s.unfolded = d.Steps[0]
	} else {
		s.env.ScrollTo("share-set:note")
	}
	s.news = s.length(d.Plan)
}

// sources offers the units, and the other things to start from.
func (s *Dialog) sources() *ui.Node {
	e, chosen := s.env, s.source()
	offer := func(name, source, text string) *ui.Node {
		return ui.Toggle("share-from:"+name, text, source == chosen, func() { s.start(source) }).Styled(ui.Answer)
	}
	list := s.scrolling(unitsPane)
	for _, unit := range steps.Units {
		list.Add(offer(unit.ID, "unit="+unit.ID, e.T("share.unit", unit.Title(), ages(unit), s.length(steps.Plan{Steps: unit.Steps}))))
	}
	if setsWork(s.Edits) {
		own := s.draftOf(ownSource).Plan
		list.Add(offer("own", ownSource, e.T("share.unit", locale.M("share.from-own"), locale.M("share.steps", len(own.Steps)), s.length(own))))
	}
	if s.Earlier != nil {
		list.Add(ui.Button("share-earlier", e.T("share.earlier"), func() {
			s.Edits, s.Earlier = s.Earlier, s.Edits
			s.start(ownSource)
		}).Styled(ui.Once))
	}
	paste := ui.Field("share-paste", e.T("share.paste"), s.pasted, func(text string) { s.pasted = text }).Limited(longestLink).Styled(ui.Eager)
	paste.OnEnter = s.openPasted
	return list.Add(
		ui.Row(
			offer("screen", screenSource, e.T("share.from-screen")), offer("tower", "discs=3", e.T("share.from-tower")),
			offer("nothing", "steps="+steps.NoSteps, e.T("share.from-nothing")),
		).Named("share-starts").Styled(ui.Fill, ui.Tight),
		ui.Row(paste.Growing(1), ui.Button("share-open", e.T("share.open"), s.openPasted)).Named("share-pasting").Styled(ui.Bottom, ui.Tight),
	)
}

func ages(unit *steps.Unit) locale.Msg { return locale.M("share.ages", unit.Youngest, unit.Oldest) }

func (s *Dialog) length(plan steps.Plan) locale.Msg {
	if classes := len(plan.Classes()); classes > 1 {
		return locale.M("share.classes", plan.Minutes(), classes)
	}
	return locale.M("share.minutes", plan.Minutes())
}

// openPasted edits a link, its settings alone, or the snippet that holds it.
func (s *Dialog) openPasted() {
	text := s.pasted
	if _, source, isSnippet := strings.Cut(text, `src="`); isSnippet {
		text, _, _ = strings.Cut(source, `"`)
	}
	text, fragment, _ := strings.Cut(text, "#")
	address, query, hasAddress := strings.Cut(text, "?")
	if !hasAddress {
		query = address
	}
	d, problems := s.read(settings.FromQueries(query, fragment))
	if len(d.typed) == 0 {
		s.refusal = locale.M("share.not-a-link")
		return
	}
	// A link may set work by what it leaves out, as "screen=program" does, and a draft leaves nothing out.
	if whole, _ := s.read(valuesOf(d.link, settings.Names...)); !slices.Equal(whole.Steps, d.Steps) || !d.Screens().Has(d.link.Screen) {
		d.link = steps.Setting(d.link, d.Steps, d.Alone)
	}
	if host := webHost(strings.TrimSpace(address)); s.Address == "" && host != "" && !isThisComputer(host) {
		s.Address = address
	}
	s.setAside()
	s.Edits, s.pasted, s.refusal = valuesOf(d.link, settings.Names...), "", locale.Msg{}
	s.start(ownSource)
	if len(problems) > 0 {
		s.refusal = problems[0].Message()
	}
}

// onScreen returns the settings that open what the teacher is looking at. Theme
// and speed stay behind, since they suit the teacher's screen and not a pupil's.
func (s *Dialog) onScreen() settings.Settings {
	e, d := s.env, settings.Default()
	page, _ := s.teacher.Page()
	switch step := (steps.Step{Kind: steps.KindOn(e.Screen), ID: page}); {
	case step.Kind == steps.Play:
		d = s.positionOnScreen()
		d.Views, d.Method, d.Reveal = e.Views, e.Method, e.Reveal
	case step.Kind == steps.Task && !step.Exists(): // its other page takes a program's output
		d = s.gameOnScreen()
		d.Screen = e.Screen
	case e.Link.Given.Has(string(step.Kind)):
		d = steps.Setting(d, e.Plan.Steps, false)
	case step.Exists():
		d = steps.Setting(d, []steps.Step{step}, false)
	default:
		d.Screen = e.Screen
	}
	d.Hide, d.ID, d.Title, d.Note, d.Lang = e.Link.Hide, e.Link.ID, e.Link.Title, e.Link.Note, e.Lang
	if e.Link.Given.Has("seed") {
		d.Seed = e.Link.Seed
	}
	return d
}

// gameOnScreen returns the settings that start the teacher's game from its beginning.
func (s *Dialog) gameOnScreen() settings.Settings {
	d, link, z := settings.Default(), s.env.Link, s.teacher.Game().Puzzle
	d.Discs, d.Pegs, d.From, d.To, d.Rule = z.Discs(), z.Pegs(), z.From, z.To, z.Rule
	if link.Start == settings.RandomStart && z == game.PuzzleOf(link) {
		d.Start = settings.RandomStart
	} else if z.Start.TowerPeg() != z.From || z.From == z.To {
		d.Start = z.Start.String()
	}
	return d
}

// positionOnScreen returns those that open on the teacher's board: at the same move if the solver led there,
// and otherwise with that position for a start. A tower that is finished is shared to be played again.
func (s *Dialog) positionOnScreen() settings.Settings {
	d, g := s.gameOnScreen(), s.teacher.Game()
	if g.Position == g.Puzzle.Start || g.Solved() {
		return d
	}
	moved := d
	moved.Move = g.Head
	// A random start is another for each seed, and so is its route.
	if g.HandMoves().IsZero() && d.Start != settings.RandomStart && openingPosition(moved) == g.Position {
		return moved
	}
	d.Start = g.Position.String()
	return d
}

// openingPosition returns the board on which settings open.
func openingPosition(d settings.Settings) solver.Position {
	if d.Move.IsZero() {
		return d.Position()
	}
	g := game.NewGame(game.PuzzleOf(d))
	g.Open(d.Move)
	return g.Position
}
