package share

import (
	"maps"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
)

var (
	// puzzleNames are edited together, since one limits another.
	puzzleNames = settings.Set{"discs", "pegs", "from", "to", "start", "rule", "move"}
	// classNames belong to the class, whatever the work.
	classNames = settings.Set{"title", "seed", "id", "lang"}
)

// A draft is a link that is being made, with the steps that it sets.
type draft struct {
	link settings.Settings
	steps.Plan
	// typed holds the settings before they were read, so that a field keeps the space at the end of a word.
	typed settings.Values
}

func (d draft) hasSteps() bool { return len(d.Steps) > 0 }

// isPaste reports whether pupils paste what their own program printed for the link's tower.
func (d draft) isPaste() bool { return !d.Alone && d.link.WantsList() }

// hasTower reports whether a step is done on the link's own puzzle.
func (d draft) hasTower(step steps.Step) bool {
	return step.Kind == steps.Play || step.Kind == steps.Task && d.isPaste()
}

func (s *Dialog) read(values settings.Values) (draft, []settings.Problem) {
	given := settings.Values{}
	for name, value := range values {
		given.Set(name, value)
	}
	link, problems := s.env.Vocabulary.Parse(given)
	plan, unknown := steps.Listed(&link)
	return draft{link, plan, values}, append(problems, unknown...)
}

// valuesOf writes some settings out, those at their defaults too.
func valuesOf(link settings.Settings, names ...string) settings.Values {
	values := settings.Values{}
	for _, name := range names {
		values[name] = link.Value(name)
	}
	return values
}

// draft returns what the dialog shows.
func (s *Dialog) draft() draft { return s.draftOf(s.source()) }

func (s *Dialog) draftOf(source string) draft {
	base, _ := s.read(settings.FromQueries(source))
	if source == screenSource || source == ownSource {
		base.link = s.onScreen()
	}
	values := valuesOf(base.link, settings.Names...)
	for name, value := range s.Edits {
		if source == ownSource || classNames.Has(name) {
			values[name] = value
		}
	}
	d, _ := s.read(values) // an empty start or language is refused, which leaves it unset
	return d
}

// Shared returns what pupils will open.
func (s *Dialog) Shared() settings.Settings {
	shared, _ := s.env.Vocabulary.Parse(settings.FromQueries(s.queryOf(s.draft(), "")))
	return shared
}

// keep changes some settings. Any but the class's make the draft the teacher's own version.
func (s *Dialog) keep(values settings.Values) {
	edits := settings.Values{}
	maps.Copy(edits, s.Edits)
	s.Source = s.source()
	if setsWork(values) {
		if s.Source != ownSource {
			s.setAside()
		}
		edits, s.Source = s.draft().typed, ownSource
	}
	maps.Copy(edits, values)
	s.Edits = edits
}

// setAside keeps the teacher's own version before another takes its place.
func (s *Dialog) setAside() {
	if setsWork(s.Edits) {
		s.Earlier = s.Edits
	}
}

func setsWork(values settings.Values) bool {
	return slices.ContainsFunc(settings.Names, func(name string) bool {
		_, given := values[name]
		return given && !classNames.Has(name)
	})
}

// setSteps reports whether the list is short enough to be set.
func (s *Dialog) setSteps(d draft, list []steps.Step) bool {
	link := steps.Setting(d.link, list, d.Alone)
	if len(link.Steps) > steps.MostSteps {
		s.refusal = locale.M("share.most-steps", steps.MostSteps)
		return false
	}
	s.keep(valuesOf(link, settings.Names...))
	return true
}
