package shell

import (
	"cmp"
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/storage"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/screen/play"
	"hanoi/game/internal/screen/program"
	"hanoi/game/internal/screen/pupils"
	"hanoi/game/internal/screen/share"
	"hanoi/game/internal/view"
)

// An activity is what one link opens: one of each feature, and what they share.
type activity struct {
	*feature.Env
	// opened is the link as it came, with no seed unless it gave one.
	opened settings.Settings
	// folder is that of the pupil whose work it is.
	folder storage.Folder

	screens map[string]screen.Screen
	views   *view.Set
	// parts holds every screen and then every view, in the order of their lists, the pupil's notebook and Share.
	parts []part

	share  *share.Dialog
	pupils *pupils.Dialogs
	// posed is set in the activity that puts one question in front of a class.
	posed *lessons.Screen

	kept keptState
}

// A part is a feature, with the name of its field in the save.
type part struct {
	feature.Feature
	field string
}

// newActivity starts afresh from a link, keeping what belongs to the device and the reader.
func (a *App) newActivity(link settings.Settings, problems []settings.Problem, seed string) *activity {
	env := &feature.Env{
		Host: a.Host, Roster: a.keeper.roster, OnePupil: a.Device.LMS,
		Link: link, Problems: problems[:len(problems):len(problems)], May: link.Permissions(), Vocabulary: Vocabulary,
		Choices: feature.Choices{
			Screen: link.Screen, Views: link.Views, Method: link.Method, Speed: link.Speed, Reveal: link.Reveal,
			Present: link.Present && link.Screen == "play",
			Lang:    a.Lang, Theme: a.Theme, Sound: a.Preferences.Sound, Preferences: a.Preferences,
		},
	}
	if link.Seed == "" {
		env.Link.Seed = seed
	}
	if link.Lang != "" {
		env.Lang = link.Lang
	}
	if link.Given.Has("theme") {
		env.Theme = link.Theme
	}
	if link.Given.Has("sound") {
		env.Sound = link.Sound
	}
	act := &activity{Env: env, opened: link, folder: a.keeper.folder, screens: map[string]screen.Screen{}}
	env.Visit, env.OffTask = act.visit, act.offTask
	act.views = view.NewSet(env, act.Board)
	for _, entry := range screens {
		act.screens[entry.name] = entry.create(env, act.views)
		act.parts = append(act.parts, part{act.screens[entry.name], fieldOf(entry.name)})
	}
	// After the game, so that the other features have had their room in a save before the pupil's code does.
	act.parts = slices.Insert(act.parts, 1, part{act.program().Notebook, notebookField})
	for _, name := range Vocabulary.Views {
		act.parts = append(act.parts, part{act.views.Named(name), "view-" + name})
	}
	act.share = share.New(env, share.Teacher{Game: act.Game, Part: act.openPart, Preview: a.preview})
	act.parts = append(act.parts, part{act.share, shareDialog})
	act.pupils = pupils.New(env, pupils.Keeper{Follow: a.followRoster, HasWork: a.hasWork, Remove: a.removePupil, Rest: act.restBoard, Work: act.PupilsWork})
	env.SetsWork, env.OpenHandIn = act.setsWork(), act.pupils.OpenHandIn
	act.class().Pose = a.pose
	for _, problem := range env.Problems {
		env.Notify("setting-"+problem.Name, problem.Notice()...)
	}
	return act
}

// begin puts an activity in front.
func (a *App) begin(act *activity) {
	a.activity = act
	act.front().Enter()
}

// Check returns the problems of settings that only the screens can see, for the command line to refuse.
func Check(link settings.Settings) []settings.Problem { return New(Launch{Settings: link}).Problems }

func (act *activity) front() screen.Screen { return act.screens[act.Screen] }

// The shell has business of its own with two screens: the page API, and files.
func (act *activity) play() *play.Screen       { return act.screens["play"].(*play.Screen) }
func (act *activity) program() *program.Screen { return act.screens["program"].(*program.Screen) }

func (act *activity) part(field string) *part {
	return &act.parts[slices.IndexFunc(act.parts, func(p part) bool { return p.field == field })]
}

// replace makes a screen, or Share, anew from a field of a save that has been checked. Views keep their own state.
func (act *activity) replace(field, saved string) {
	if field == shareDialog {
		_ = act.share.Restore([]byte(cmp.Or(saved, "{}")))
	}
	if field == "program" { // its editor is no part of that field
		act.program().ReplaceList([]byte(saved))
		return
	}
	for _, entry := range screens {
		if fieldOf(entry.name) != field {
			continue
		}
		made := entry.create(act.Env, act.views)
		_ = restore(made, saved)
		act.screens[entry.name], act.part(field).Feature = made, made
		if entry.name == act.Screen {
			made.Enter()
		}
	}
}

// Board returns the board in front, or nil on a screen without one.
func (act *activity) Board() *board.Board { return act.front().Board().Front() }

// Game returns the play screen's game.
func (act *activity) Game() *game.Game { return act.play().Board().Game }

// Feature returns the screen, view or dialog of a name, or nil.
func (act *activity) Feature(name string) feature.Feature {
	switch {
	case name == shareDialog:
		return act.share
	case act.screens[name] != nil:
		return act.screens[name]
	}
	return act.views.Named(name)
}

// inSight returns the features that are given time: the screen in front, and then the views.
func (act *activity) inSight() []feature.Feature {
	features := []feature.Feature{act.front()}
	for _, name := range Vocabulary.Views {
		features = append(features, act.views.Named(name))
	}
	return features
}

func (act *activity) restBoard() {
	if b := act.Board(); b != nil {
		b.Rest()
	}
}

// show brings a screen to the front.
func (act *activity) show(name string) {
	if name != act.Screen {
		act.restBoard()
		act.Choose("screen", name)
		act.Tab = ""
		act.front().Enter()
	}
}
