// Package share is the dialog in which a teacher makes a link, a file, a package or a worksheet.
package share

import (
	"slices"
	"strings"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/share/worksheet"
)

// maxTitle is the length of the longest title, in characters. SCORM allows 200.
const maxTitle = 80

// Dialog is the Share dialog.
type Dialog struct {
	feature.Defaults
	env *feature.Env
	// game returns the teacher's own, and preview opens an activity in its place.
	game    func() *game.Game
	preview func(settings.Settings)

	// tab is the way of sharing that is in front.
	tab string
	// What the teacher typed: a title, the address of a hosted copy and the worksheet's seed.
	title, address, sheetSeed string
	// refusal says what was wrong with the last edit.
	refusal locale.Msg

	// edited is nil until the activity is edited. It holds while the game on screen is still editedFrom.
	edited     *settings.Settings
	editedFrom string
	copied     feature.Change
}

// New returns the dialog.
func New(env *feature.Env, game func() *game.Game, preview func(settings.Settings)) *Dialog {
	return &Dialog{env: env, game: game, preview: preview, tab: "link"}
}

// onScreen returns the settings that open what the teacher is looking at. Theme
// and speed stay behind, since they suit the teacher's screen and not a pupil's.
func (s *Dialog) onScreen() settings.Settings {
	d, z := settings.Default(), s.game().Puzzle
	d.Discs, d.Pegs, d.From, d.To = z.Discs(), z.Pegs(), z.From, z.To
	if s.env.Link.Start == settings.RandomStart && z == game.PuzzleOf(s.env.Link) {
		d.Start = settings.RandomStart
	} else if z.Start.TowerPeg() != z.From || z.From == z.To {
		d.Start = z.Start.String()
	}
	d.Screen, d.Views, d.Method, d.Lang = s.env.Screen, s.env.Views, s.env.Method, s.env.Lang
	d.Reveal = s.env.Reveal
	d.Hide, d.Lessons, d.ID = s.env.Link.Hide, s.env.Link.Lessons, s.env.Link.ID
	if s.env.Link.Given.Has("seed") {
		d.Seed = s.env.Link.Seed
	}
	return d
}

// draft returns what the dialog's controls show: the game on screen with the
// teacher's edits. Once the game changes, only edits that it cannot show remain.
func (s *Dialog) draft() settings.Settings {
	d, edited := s.onScreen(), s.edited
	switch {
	case edited == nil:
	case s.editedFrom == d.Query():
		d = *edited
	default:
		d.Hide, d.Lessons, d.ID, d.Seed = edited.Hide, edited.Lessons, edited.ID, edited.Seed
	}
	return d
}

// Shared returns the draft without the settings that its screen does not use.
func (s *Dialog) Shared() settings.Settings {
	d := s.draft()
	names := []string{"screen", "hide", "id", "seed", "lang"}
	switch d.Screen {
	case "play":
		names, d.Lessons = nil, nil
	case "lessons":
		names = append(names, "lesson")
	default:
		d.Lessons = nil
	}
	shared, _ := s.env.Vocabulary.Parse(settings.FromQueries(d.Query(names...)))
	return shared
}

// pupilsTitle returns the teacher's title, or the product's in the pupils' language.
func (s *Dialog) pupilsTitle() string {
	if s.title != "" {
		return s.title
	}
	return s.pupilsLang().Plain("title")
}

// pupilsLang returns the language of whatever is written for the pupils.
func (s *Dialog) pupilsLang() locale.Lang {
	if lang := s.draft().Lang; lang != "" {
		return lang
	}
	return s.env.Lang
}

// worksheetSeed returns the seed typed for the worksheet, else the activity's, else the teacher's own.
func (s *Dialog) worksheetSeed() string {
	for _, seed := range []string{s.sheetSeed, s.draft().Seed} {
		if seed != "" {
			return seed
		}
	}
	return s.env.Link.Seed
}

// Worksheet returns the worksheet, or its answer key.
func (s *Dialog) Worksheet(key bool) worksheet.Sheet {
	return worksheet.New(s.pupilsLang(), s.pupilsTitle(), s.worksheetSeed(), key)
}

// parse reads settings with one more value, as a link would, and keeps any complaint about that one.
func (s *Dialog) parse(values settings.Values, name, value string) settings.Settings {
	values.Set(name, locale.Clean(value))
	parsed, problems := s.env.Vocabulary.Parse(values)
	for _, problem := range problems {
		if problem.Name == name {
			s.refusal = problem.Message()
		}
	}
	return parsed
}

func (s *Dialog) edit(name, value string) {
	d := s.draft()
	// A position belongs to one size of board.
	if name == "start" || d.Start != settings.RandomStart && (name == "discs" || name == "pegs") {
		d.Start = ""
	}
	values := settings.FromQueries(d.Query())
	values["screen"], values["reveal"] = d.Screen, d.Value("reveal")
	edited := s.parse(values, name, value)
	// An empty value unsets these two, and text that is no number changes nothing.
	if value == "" && (name == "start" || name == "lang") {
		s.refusal = locale.Msg{}
	} else if (name == "discs" || name == "pegs") && !strings.ContainsAny(value, "0123456789") {
		edited = s.draft()
	}
	s.edited, s.editedFrom = &edited, s.onScreen().Query()
}

// toggle adds a word to one of the settings that are lists, or removes it.
func (s *Dialog) toggle(name, word string) {
	d := s.draft()
	words := map[string]settings.Set{"views": d.Views, "hide": d.Hide, "lesson": d.Lessons}[name]
	words = words.With(word, !words.Has(word))
	if name == "lesson" {
		words = words.InOrder(lesson.IDs)
		if word == "all" || slices.Equal(words, lesson.IDs) {
			words = nil
		}
	}
	s.edit(name, strings.Join(words, ","))
}
