package share

import (
	"maps"
	"slices"
	"strings"

	"hanoi/game/internal/kit/count"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/task"
	"hanoi/solver"
)

// The settings of each group are edited together, since one limits another.
var (
	puzzleNames = []string{"discs", "pegs", "from", "to", "start", "rule", "move"}
	workNames   = []string{"screen", "lesson", "challenge", "task", "chapter"}
	// ownNames belong to the class, whatever the activity.
	ownNames = []string{"title", "seed", "id", "lang"}
)

// pasteKind is "Your program" without tasks: pupils paste what their own program printed.
const pasteKind = "paste"

// kinds lists what can be shared. The others are named after their screens.
var kinds = []string{"play", "challenges", "why", "lessons", "program", pasteKind, "legend"}

func kindOf(d settings.Settings) string {
	if d.Screen == "program" && len(d.Tasks) == 0 {
		return pasteKind
	}
	return d.Screen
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

// takePosition has settings open on the teacher's board: at the same move if the solver led there,
// and otherwise with that position for a start. A tower that is finished is shared to be played again.
func (s *Dialog) takePosition(d *settings.Settings) {
	g := s.teacher.Game()
	if g.Position == g.Puzzle.Start || g.Solved() {
		return
	}
	moved := *d
	moved.Move = g.Head
	// A random start is another for each seed, and so is its route.
	if g.HandMoves().IsZero() && d.Start != settings.RandomStart && openingPosition(moved) == g.Position {
		*d = moved
	} else {
		d.Start = g.Position.String()
	}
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

// onScreen returns the settings that open what the teacher is looking at. Theme
// and speed stay behind, since they suit the teacher's screen and not a pupil's.
func (s *Dialog) onScreen() settings.Settings {
	d, link := s.gameOnScreen(), s.env.Link
	if s.env.Screen == "play" {
		s.takePosition(&d)
	}
	d.Views, d.Method, d.Lang, d.Reveal = s.env.Views, s.env.Method, s.env.Lang, s.env.Reveal
	d.Hide, d.ID, d.Title = link.Hide, link.ID, link.Title
	if link.Given.Has("seed") {
		d.Seed = link.Seed
	}
	s.takeWorkOnScreen(&d)
	return d
}

// takeWorkOnScreen sets the screen with the link's lists or else, in a lesson or a challenge, that one alone.
func (s *Dialog) takeWorkOnScreen(d *settings.Settings) {
	part, _ := s.teacher.Page()
	if slices.Contains(kinds, s.env.Screen) {
		d.Screen = s.env.Screen
	}
	switch link := s.env.Link; {
	case d.Screen == "program" && part == pasteKind:
	case link.ListedScreens().Has(d.Screen):
		d.Lessons, d.Challenges, d.Tasks, d.Chapters = link.Lessons, link.Challenges, link.Tasks, link.Chapters
	case d.Screen == "lessons":
		d.Lessons = strings.Fields(part)
	case d.Screen == "why":
		d.Chapters = strings.Fields(part)
	case d.Screen == "challenges":
		d.Challenges = strings.Fields(part)
	case d.Screen == "program":
		d.Tasks = task.IDs
	}
}

// standing returns the edits that still hold. Those of the puzzle lapse once
// another game is on screen, and those of the work once another page is.
func (s *Dialog) standing() settings.Values {
	edits, tower, place := settings.Values{}, s.gameOnScreen().Query(puzzleNames...), s.onScreen().Query(workNames...)
	for name, value := range s.Edits {
		newGame := slices.Contains(puzzleNames, name) && s.Game != tower
		newPlace := slices.Contains(workNames, name) && s.Place != place
		if !newGame && !newPlace {
			edits.Set(name, value)
		}
	}
	return edits
}

// valuesOf writes some settings out, those at their defaults too.
func valuesOf(d settings.Settings, names ...string) settings.Values {
	values := settings.Values{}
	for _, name := range names {
		values[name] = d.Value(name)
	}
	return values
}

// draft returns what the dialog's controls show: the teacher's screen, with the edits.
func (s *Dialog) draft() settings.Settings {
	values := valuesOf(s.onScreen(), settings.Names...)
	maps.Copy(values, s.standing())
	d, _ := s.env.Vocabulary.Parse(values) // an empty start or language is refused, which leaves it unset
	if !slices.Contains(kinds, d.Screen) {
		d.Screen = kinds[0]
	}
	if d.Screen != "play" {
		d.Move = count.Count{}
	}
	return d
}

// queryOf writes the settings that an activity of its kind uses.
func queryOf(d settings.Settings) string {
	common := append([]string{"screen", "hide"}, ownNames...)
	switch kindOf(d) {
	case "play":
		d.Lessons, d.Challenges, d.Tasks, d.Chapters = nil, nil, nil, nil
		return d.Query()
	case pasteKind, "legend":
		d.Lessons, d.Challenges, d.Chapters = nil, nil, nil
	}
	if kindOf(d) != pasteKind {
		return d.Query(append(common, workNames...)...)
	}
	// The judge infers what a link leaves out, so here nothing goes without saying.
	query := d.Query(append(common, puzzleNames...)...)
	for _, name := range []string{"pegs", "to", "discs"} {
		if _, written := settings.FromQueries(query)[name]; !written {
			query = name + "=" + d.Value(name) + "&" + query
		}
	}
	return query
}

// Shared returns what pupils will open.
func (s *Dialog) Shared() settings.Settings {
	shared, _ := s.env.Vocabulary.Parse(settings.FromQueries(queryOf(s.draft())))
	return shared
}

// parse reads settings with one more value, as a link would, and keeps any complaint about that one.
func (s *Dialog) parse(values settings.Values, name, value string) settings.Settings {
	values.Set(name, locale.Clean(value))
	parsed, problems := s.env.Vocabulary.Parse(values)
	for _, problem := range problems {
		unsets := value == "" && (name == "start" || name == "lang")
		if problem.Name == name && !unsets {
			s.refusal = problem.Message()
		}
	}
	return parsed
}

// keep adds to the edits.
func (s *Dialog) keep(values settings.Values) {
	s.Edits = s.standing()
	maps.Copy(s.Edits, values)
	s.Game, s.Place = s.gameOnScreen().Query(puzzleNames...), s.onScreen().Query(workNames...)
}

// editor returns the handler of the control for a setting.
func (s *Dialog) editor(name string) func(string) { return func(value string) { s.edit(name, value) } }

func (s *Dialog) edit(name, value string) {
	switch {
	case slices.Contains(puzzleNames, name):
		s.editPuzzle(name, value)
	case slices.Contains(workNames, name):
		s.keep(valuesOf(s.parse(valuesOf(s.draft(), workNames...), name, value), workNames...))
	default:
		s.keep(valuesOf(s.parse(settings.Values{}, name, value), name))
	}
}

func (s *Dialog) editPuzzle(name, value string) {
	d, resizes := s.draft(), name == "discs" || name == "pegs"
	// A move belongs to one puzzle, and a position to one size of board.
	d.Move = count.Count{}
	if name == "start" || resizes && d.Start != settings.RandomStart {
		d.Start = ""
	}
	// The query leaves the usual goal out, so that it follows the pegs.
	edited := s.parse(settings.FromQueries(d.Query(puzzleNames...)), name, value)
	if !resizes || strings.ContainsAny(value, "0123456789") {
		s.keep(valuesOf(edited, puzzleNames...))
	}
}

// chooseKind starts on all the work of a kind.
func (s *Dialog) chooseKind(kind string) {
	d := settings.Settings{Screen: kind}
	switch kind {
	case pasteKind:
		d.Screen = "program"
	case "program":
		d.Tasks = task.IDs
	}
	s.keep(valuesOf(d, workNames...))
}
