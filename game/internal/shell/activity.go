package shell

import (
	"slices"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/screen"
	"hanoi/game/internal/screen/pupils"
	"hanoi/game/internal/screen/share"
	"hanoi/game/internal/view"
)

// An activity is what one link opens for one pupil: one of each feature, and what they share.
type activity struct {
	*feature.Env
	// opened is the link as it came, with no seed unless it gave one.
	opened settings.Settings
	folder save.Folder

	screens  map[string]screen.Screen
	views    *view.Set
	share    *share.Dialog
	pupils   *pupils.Dialogs
	progress *save.Progress

	// previewed and posed say why a teacher has put the activity in front of their own.
	previewed, posed bool
}

// newActivity starts afresh from a link, keeping what belongs to the device and the reader.
func (a *App) newActivity(link settings.Settings, problems []settings.Problem, seed string) *activity {
	opened := link
	plan, unknown := steps.Read(&link)
	env := &feature.Env{
		Host: a.Host, Roster: a.roster, OnePupil: a.Device.LMS, Pose: a.pose,
		Link: link, Plan: plan, Problems: slices.Concat(problems, unknown), May: link.Permissions(), Vocabulary: Vocabulary,
		Choices: feature.Choices{
			Screen: link.Screen, Views: link.Views, Method: link.Method, Speed: link.Speed, Reveal: link.Reveal,
			Present: link.Present && Vocabulary.Presented.Has(link.Screen),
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
	act := &activity{Env: env, opened: opened, folder: a.roster.Current().Folder(), screens: map[string]screen.Screen{}}
	env.Visit, env.OffTask, env.NextStep, env.Evidence = act.visit, act.offTask, act.nextStep, act.evidence
	act.views = view.NewSet(env, act.Board)
	act.share = share.New(env, share.Teacher{Game: act.Game, Page: act.openPage, Preview: a.preview})
	parts := append(act.share.Parts(), act.choicesPart())
	for _, entry := range screens {
		act.screens[entry.name] = entry.create(env, act.views)
	}
	// The home screen's undo history comes last, since it takes whatever room is left.
	for _, name := range settings.Set(Vocabulary.Screens).With(home, true) {
		parts = append(parts, act.screens[name].Parts()...)
	}
	act.progress = save.NewProgress(env.Link.Seed, parts)
	act.pupils = pupils.New(env, pupils.Shell{Follow: a.choosePupil, HasWork: a.hasWork, Erase: a.erasePupil, Rest: act.restBoard, Work: act.PupilsWork})
	env.SetsWork, env.OpenHandIn = act.setsWork(), act.pupils.OpenHandIn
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

// Board returns the board in front, or nil on a screen without one.
func (act *activity) Board() *board.Board { return act.front().Board().Front() }

func (act *activity) homeBoard() *board.Board { return act.screens[home].Board() }

// Game returns the home screen's game.
func (act *activity) Game() *game.Game { return act.homeBoard().Game }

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

// withViews returns some screens, and then the views.
func (act *activity) withViews(screens ...string) (features []feature.Feature) {
	for _, name := range slices.Concat(screens, Vocabulary.Views) {
		features = append(features, act.Feature(name))
	}
	return features
}

// inSight returns the features that are given time.
func (act *activity) inSight() []feature.Feature { return act.withViews(act.Screen) }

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
		act.Tab, act.WayBack = "", feature.WayBack{}
		act.front().Enter()
	}
}
