package app

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// maxTitle is the length of the longest title, in characters. SCORM allows 200.
const maxTitle = 80

// Share is the state of the Share dialog.
type Share struct {
	Page Page
	// Tab is the way of sharing that is in front.
	Tab string
	// What the teacher typed: a title, the address of a hosted copy and the worksheet's seed.
	Title, Address, SheetSeed string
	// Refusal says what was wrong with the last edit.
	Refusal locale.Msg

	// draft is the edited activity. It holds while the game it began from is still base.
	draft settings.Settings
	base  string
	// copied is the Revision that followed the last copy.
	copied int
	// carried is where a game that was too long for a platform's save carries on from.
	carried string
	// teacher is the state to go back to, during a preview.
	teacher *State
}

// A Page is what the browser says about where the game is running.
type Page struct {
	Address   string // without query or fragment
	BuiltIn   string // the settings built into a single file
	Sandboxed bool
}

// SetPage records where the game is running, and reports whether that was news.
func (s *State) SetPage(page Page) bool {
	if s.Share.Page == page {
		return false
	}
	s.Share.Page = page
	s.Revision++
	return true
}

// onScreen returns the settings that open what the teacher is looking at. Theme
// and speed stay behind, since they suit the teacher's screen and not a pupil's.
func (s *State) onScreen() settings.Settings {
	d, z := settings.Default(), s.Play.Game.Puzzle
	d.Discs, d.Pegs, d.From, d.To = z.Discs(), z.Pegs(), z.From, z.To
	if s.Link.Start == settings.RandomStart && z == game.PuzzleOf(s.Link) {
		d.Start = settings.RandomStart
	} else if z.Start.TowerPeg() != z.From || z.From == z.To {
		d.Start = z.Start.String()
	}
	d.Screen, d.Views, d.Method, d.Lang = s.Screen, s.Views, s.Method, s.Lang
	d.Hide, d.Lessons, d.ID = s.Link.Hide, s.Link.Lessons, s.Link.ID
	if s.Link.Given.Has("seed") {
		d.Seed = s.Link.Seed
	}
	return d
}

// Draft returns what the dialog's controls show: the game on screen with the
// teacher's edits. Once the game changes, only edits that it cannot show remain.
func (s *State) Draft() settings.Settings {
	d, edited := s.onScreen(), s.Share.draft
	if s.Share.base == d.Query() && edited.Discs > 0 {
		return edited
	}
	if edited.Discs > 0 {
		d.Hide, d.Lessons, d.ID, d.Seed = edited.Hide, edited.Lessons, edited.ID, edited.Seed
	}
	return d
}

// Shared returns the draft without the settings that its screen does not use.
func (s *State) Shared() settings.Settings {
	d := s.Draft()
	names := []string{"screen", "hide", "id", "seed", "lang"}
	switch d.Screen {
	case "play":
		names, d.Lessons = nil, nil
	case "lessons":
		names = append(names, "lesson")
	default:
		d.Lessons = nil
	}
	shared, _ := settings.Parse(settings.FromQueries(d.Query(names...)))
	return shared
}

// ShareTitle returns the teacher's title, or the product's in the pupils' language.
func (s *State) ShareTitle() string {
	if s.Share.Title != "" {
		return s.Share.Title
	}
	return s.SharedLang().Plain("title")
}

// SharedLang returns the language of whatever is written for the pupils.
func (s *State) SharedLang() locale.Lang {
	if lang := s.Draft().Lang; lang != "" {
		return lang
	}
	return s.Lang
}

// WorksheetSeed returns the seed typed for the worksheet, else the activity's, else the teacher's own.
func (s *State) WorksheetSeed() string {
	for _, seed := range []string{s.Share.SheetSeed, s.Draft().Seed} {
		if seed != "" {
			return seed
		}
	}
	return s.Link.Seed
}

// JustCopied reports whether the latest change was a copy from the dialog.
func (s *State) JustCopied() bool { return s.Share.copied == s.Revision }

func (sh *Share) apply(s *State, a Action) bool {
	if s.Previewing() {
		return a.Name == "share-back" && s.endPreview()
	}
	if s.Dialog != "share" || s.Link.Hide.Has("menu") || !strings.HasPrefix(a.Name, "share-") {
		return false
	}
	sh.Refusal = locale.Msg{}
	name, value, _ := strings.Cut(a.Value, " ")
	switch a.Name {
	case "share-set":
		sh.edit(s, name, value)
	case "share-toggle":
		sh.toggle(s, name, value)
	case "share-tab":
		sh.Tab = a.Value
	case "share-title":
		sh.Title = locale.Excerpt(strings.TrimSpace(a.Value), maxTitle)
	case "share-address":
		sh.setAddress(a.Value)
	case "share-sheet-seed":
		sh.SheetSeed = sh.parse(settings.Values{}, "seed", a.Value).Seed
	case "share-try":
		return s.preview()
	case "share-take":
		return sh.take(s, a.Value)
	default:
		return false
	}
	return true
}

// parse reads settings with one more value, as a link would, and keeps any complaint about that one.
func (sh *Share) parse(values settings.Values, name, value string) settings.Settings {
	values.Set(name, locale.Clean(value))
	parsed, problems := settings.Parse(values)
	for _, problem := range problems {
		if problem.Name == name {
			sh.Refusal = problem.Message()
		}
	}
	return parsed
}

func (sh *Share) edit(s *State, name, value string) {
	d := s.Draft()
	// A position belongs to one size of board.
	if name == "start" || d.Start != settings.RandomStart && (name == "discs" || name == "pegs") {
		d.Start = ""
	}
	values := settings.FromQueries(d.Query())
	values["screen"] = d.Screen
	edited := sh.parse(values, name, value)
	// An empty value unsets these two, and text that is no number changes nothing.
	if value == "" && (name == "start" || name == "lang") {
		sh.Refusal = locale.Msg{}
	} else if (name == "discs" || name == "pegs") && !strings.ContainsAny(value, "0123456789") {
		edited = s.Draft()
	}
	sh.draft, sh.base = edited, s.onScreen().Query()
}

// toggle adds a word to one of the settings that are lists, or removes it.
func (sh *Share) toggle(s *State, name, word string) {
	d := s.Draft()
	words := map[string]settings.Set{"views": d.Views, "hide": d.Hide, "lesson": d.Lessons}[name]
	words = words.With(word, !words.Has(word))
	if name == "lesson" {
		if words = words.InOrder(lesson.IDs); word == "all" || slices.Equal(words, lesson.IDs) {
			words = nil
		}
	}
	sh.edit(s, name, strings.Join(words, ","))
}
