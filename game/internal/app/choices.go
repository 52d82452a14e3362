package app

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// applyChoice handles what a person chooses about how the game is shown.
func (s *State) applyChoice(a Action) bool {
	switch a.Name {
	case "screen":
		if s.Link.Hide.Has("menu") || !slices.Contains(settings.Screens, a.Value) {
			return false
		}
		s.Dialog = ""
		s.show(a.Value)
		s.ask(Effect{Kind: "top"})
	case "view":
		on := !s.Views.Has(a.Value)
		s.Views, s.chosen = s.Views.With(a.Value, on).InOrder(settings.Views), s.chosen.With("views", true)
		if on {
			s.reveal(a.Value)
		}
	case "method", "speed":
		s.choose(a.Name, a.Value)
	case "lang", "theme":
		s.choose(a.Name, a.Value)
		s.preferred[a.Name] = s.Current().Value(a.Name)
	case "other-lang":
		return s.applyChoice(Action{"lang", string(locale.All[(slices.Index(locale.All, s.Lang)+1)%len(locale.All)])})
	case "rhythm-level":
		s.RhythmLevel = max(a.Int(), 0)
	case TextViews, NoShortcuts:
		s.Switches = s.Switches.With(a.Name, !s.Switches.Has(a.Name))
	case "tab":
		s.Tab = a.Value
	case "dialog":
		s.Board().rest()
		s.Dialog = a.Value
	case "close":
		s.Dialog = ""
	case "dismiss":
		s.Notices = nil
	default:
		return false
	}
	return true
}

// reveal brings a view that was just turned on into sight. On a small screen it
// opens far from its toggle, or in its place.
func (s *State) reveal(view string) {
	tabbed := slices.Contains(TabbedViews, view)
	if tabbed {
		s.Tab = view
	}
	if tabbed && s.Device.Width < WideWidth {
		s.ask(Effect{Kind: "focus", Name: view + "-card"})
	}
	if tabbed || view == "colours" {
		s.ask(Effect{Kind: "top"})
	}
}

// WideWidth is the narrowest window in which a tall view fits beside the side panel.
const WideWidth = 1180

// TabbedViews are the views that need a tall place, and take turns in it.
var TabbedViews = []string{"recursion", "map", "list"}

// choose changes one of the Choices to a value written as in a link.
func (s *State) choose(name, value string) {
	parsed, problems := settings.Parse(settings.Values{name: value})
	if len(problems) > 0 {
		return
	}
	switch name {
	case "screen":
		s.Screen = parsed.Screen
	case "views":
		s.Views = parsed.Views
	case "method":
		s.Method = parsed.Method
	case "speed":
		s.Speed = parsed.Speed
	case "lang":
		s.Lang = parsed.Lang
	case "theme":
		s.Theme = parsed.Theme
	default:
		return
	}
	s.chosen = s.chosen.With(name, true)
}

// Current returns the link's settings with the person's choices in them.
func (s *State) Current() settings.Settings {
	current := s.Link
	current.Screen, current.Views, current.Method = s.Screen, s.Views, s.Method
	current.Speed, current.Lang, current.Theme = s.Speed, s.Lang, s.Theme
	return current
}

// applyHost handles what the host reports, and what only the host can do.
func (s *State) applyHost(a Action) bool {
	on := a.Value == "1"
	switch a.Name {
	case "size":
		size := a.Floats()
		s.Device.Width, s.Device.Height = int(size[0]), int(size[1])
	case "dark":
		s.Device.Dark = on
	case "reduced-motion":
		s.Device.ReducedMotion = on
	case "no-canvas":
		s.Device.NoCanvas = on
	case "no-fullscreen":
		s.Device.NoFullScreen = on
	case "framed":
		s.Device.Framed = on
	case "lms":
		s.Device.LMS = on
	case "notice":
		if locale.Has("notice." + a.Value) {
			s.Notify(a.Value, locale.M("notice."+a.Value))
		}
	case "fullscreen", "new-tab":
		s.Dialog = ""
		s.ask(Effect{Kind: a.Name})
	case "export":
		s.Dialog = ""
		s.ask(Effect{Kind: "download", Name: "hanoi-game.json", Data: string(s.Save())})
	case "forget":
		s.forget()
	default:
		return false
	}
	return true
}
