package share

import (
	"maps"
	"slices"

	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
)

// presets holds the ready-made activities, whose words are the messages "share.preset.NAME".
var presets = []struct{ name, query string }{
	{"first", "discs=3&hide=solve"},
	{"homework", "lesson=pattern&hide=menu"},
	{"front", "present=1"},
	{"programming", "task=two,three,tower"},
}

func isOwn(name string) bool { return slices.Contains(ownNames, name) }

// activityOf returns the values that a preset decides: all but the class's own.
func activityOf(d settings.Settings) settings.Values {
	return valuesOf(d, slices.DeleteFunc(slices.Clone(settings.Names), isOwn)...)
}

// presetControls offers each preset, and the way back to what is on the teacher's screen.
func (s *Dialog) presetControls(d settings.Settings) []*ui.Node {
	var rows []*ui.Node
	matched := false
	offer := func(name string, activity settings.Settings, choose func()) {
		on := !matched && maps.Equal(activityOf(activity), activityOf(d))
		matched = matched || on
		button := ui.Toggle("share-preset:"+name, s.env.T("share.preset."+name), on, choose)
		about := ui.Text(s.env.T("share.preset."+name+".about"), ui.Small, ui.Muted)
		rows = append(rows, ui.Row(button.Sized(156), about.Growing(1)).Named("share-preset-"+name))
	}
	for _, preset := range presets {
		activity, _ := s.env.Vocabulary.Parse(settings.FromQueries(preset.query))
		offer(preset.name, activity, func() { s.keep(activityOf(activity)) })
	}
	offer("screen", s.onScreen(), func() { maps.DeleteFunc(s.Edits, func(name, _ string) bool { return !isOwn(name) }) })
	return rows
}
