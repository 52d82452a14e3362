//go:build !js

package game

import (
	"maps"
	"slices"

	"hanoi/game/internal/model/settings"
)

// SettingNames returns every name that a link can set, for the page's loader.
func SettingNames() []string {
	return slices.Concat(settings.Names, slices.Sorted(maps.Keys(settings.Aliases)))
}
