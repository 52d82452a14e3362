package shell

import (
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

// savedChoices holds, for each setting that the person changed, the link's value and theirs.
type savedChoices map[string][2]string

func (act *activity) choicesPart() save.Part {
	return save.Part{Name: "choices", Scope: save.Place, Save: save.Encoded(act.savedChoices), Replace: save.Decoded(act.restoreChoices)}
}

func (act *activity) savedChoices() savedChoices {
	choices := savedChoices{}
	for _, name := range act.Chosen {
		choices[name] = [2]string{act.Link.Value(name), act.Current().Value(name)}
	}
	return choices
}

func (act *activity) restoreChoices(choices savedChoices) error {
	for _, name := range settings.Names {
		// A link that now says something else beats what was chosen under the old one.
		choice, ok := choices[name]
		if ok && choice[0] == act.Link.Value(name) && !act.overrules(name, choice[1]) {
			act.Choose(name, choice[1])
		}
	}
	return nil
}

// overrules reports whether a saved choice must give way: to the link, which
// hides its control, or to a preference, which may be more recent.
func (act *activity) overrules(name, chosen string) bool {
	switch name {
	case "screen":
		return !act.mayShow(chosen) || act.Link.Present
	case "present": // a teacher's bookmark presents every time
		return act.Link.Present
	case "views", "method":
		return !act.May.ChooseViews
	case "lang":
		return act.Preferences.Lang != "" && !act.Link.Given.Has(name)
	case "theme":
		return act.Preferences.Theme != "" && !act.Link.Given.Has(name)
	}
	return false
}

func (a *App) preferLanguage(lang string) {
	a.Choose("lang", lang)
	a.Preferences.Lang = a.Lang
}

func (a *App) preferTheme(theme string) {
	a.Choose("theme", theme)
	a.Preferences.Theme = a.Theme
}
