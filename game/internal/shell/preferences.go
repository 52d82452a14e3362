package shell

func (a *App) preferLanguage(lang string) {
	a.Choose("lang", lang)
	a.Preferences.Lang = a.Lang
}

func (a *App) preferTheme(theme string) {
	a.Choose("theme", theme)
	a.Preferences.Theme = a.Theme
}

// SavePreferences returns the choices that hold for every link, as a query string.
func (a *App) SavePreferences() []byte { return a.saved().Preferences.Query() }
