package shell

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/challenges"
	"hanoi/game/internal/screen/class"
	"hanoi/game/internal/screen/legend"
	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/screen/play"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/screen/why"
	"hanoi/game/internal/screen/written"
	"hanoi/game/internal/view"
)

// screens is the one list of screens. A name is a value of the "screen" setting, and the message "screen.NAME" labels its tab.
var screens = []struct {
	name   string
	create func(*feature.Env, *view.Set) screen.Screen
}{
	{home, play.New},
	{"challenges", challenges.New},
	{feature.WhyScreen, why.New},
	{"lessons", lessons.New},
	{"program", program.New},
	{"legend", legend.New},
	{"write", written.New},
	{"class", class.New},
}

// home is the screen that a link opens on unless it says otherwise, and whose game the page API plays.
const home = "play"

// teachersScreens have no tab in the header, and are no pupil's: the Teachers menu leads to them.
var teachersScreens = settings.Set{"class"}

// Vocabulary reads settings, knowing every screen and view.
var Vocabulary = func() settings.Vocabulary {
	v := settings.Vocabulary{Views: view.Names(), Presented: settings.Set{home, feature.WhyScreen}}
	for _, s := range screens {
		v.Screens = append(v.Screens, s.name)
	}
	return v
}()
