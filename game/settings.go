//go:build !js

package game

import (
	"maps"
	"slices"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

// SettingNames returns every name that a link can set, for the page's loader.
func SettingNames() []string {
	return slices.Concat(settings.Names, slices.Sorted(maps.Keys(settings.Aliases)))
}

// WorkID names the work that a link sets, for a SCORM package's manifest.
func WorkID(query string) string {
	link, _ := shell.Vocabulary.Parse(settings.FromQueries(query))
	return save.WorkID(link)
}
