// Package share is the dialog in which a teacher makes a link, a file, a package or a worksheet.
package share

import (
	"cmp"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/screen/share/worksheet"
)

// Dialog is the Share dialog.
type Dialog struct {
	feature.Defaults
	env     *feature.Env
	teacher Teacher
	choices

	// adjusting shows the switches in place of the presets.
	adjusting bool
	// tab is the way of sharing that is in front.
	tab string
	// refusal says what was wrong with the last edit.
	refusal locale.Msg
	copied  feature.Change
}

// A Teacher is the activity behind the dialog.
type Teacher struct {
	Game func() *game.Game
	// Page returns the page on show within the screen, such as a lesson.
	Page func() (id, title string)
	// Preview opens another activity in this one's place.
	Preview func(settings.Settings)
}

// choices is all that the teacher has decided in the dialog, which is what it saves.
type choices struct {
	// Edits holds the settings that no longer follow the teacher's screen.
	Edits settings.Values `json:"edits,omitempty"`
	// Game and Place say what was on that screen at the last edit.
	Game  string `json:"game,omitempty"`
	Place string `json:"place,omitempty"`
	// Address is that of a hosted copy, as it was typed.
	Address   string `json:"address,omitempty"`
	SheetSeed string `json:"sheetSeed,omitempty"`
}

// New returns the dialog.
func New(env *feature.Env, teacher Teacher) *Dialog {
	return &Dialog{env: env, teacher: teacher, tab: "link"}
}

// Parts returns the choices, which are checked where they are used, as a link's settings are.
func (s *Dialog) Parts() []save.Part {
	return []save.Part{{
		Name: "share", Scope: save.Link,
		Save:    save.IfRoom(func() choices { return s.choices }),
		Replace: save.Decoded(func(kept choices) error { s.choices = kept; return nil }),
	}}
}

// widthForColumns is the narrowest window in which Share has two columns.
const widthForColumns = 760

// Controls returns the dialog.
func (s *Dialog) Controls() *ui.Node {
	e, d := s.env, s.draft()
	way, content := "presets", s.presetControls(d)
	if s.adjusting {
		way, content = "switches", s.switches(d)
	}
	setup := ui.Column(
		ui.Tabs("share-way", e.Plain("share.setup"), way, e.Options("share.way", []string{"presets", "switches"}), func(way string) { s.adjusting = way == "switches" }).Styled(ui.Small),
		ui.Column(content...).Named("share-"+way),
		ui.Field("share-title", e.T("share.name"), d.Title, s.editor("title")),
	).Named("share-setup").Labelled(e.Plain("share.setup"))
	result := ui.Column(s.summary(d)).Add(s.handouts()...).Named("share-result").Labelled(e.Plain("share.take"))
	body := ui.Column(setup, result)
	if e.Device.Width >= widthForColumns {
		body = ui.Row(setup.Growing(1), result.Growing(1)).Styled(ui.Fill)
	}
	// A refusal lasts until any of the controls is used.
	body.Walk(func(n *ui.Node) {
		if use := n.OnUse; use != nil {
			n.OnUse = func(value string) {
				s.refusal = locale.Msg{}
				use(value)
			}
		}
	})
	return e.Modal(e.T("share.title"), 1120, body.Named("share-body"))
}

// pupilsTitle returns the teacher's title, or the product's in the pupils' language.
func (s *Dialog) pupilsTitle() string { return cmp.Or(s.draft().Title, s.pupilsLang().Plain("title")) }

// pupilsLang returns the language of whatever is written for the pupils.
func (s *Dialog) pupilsLang() locale.Lang { return cmp.Or(s.draft().Lang, s.env.Lang).Spoken() }

// worksheetSeed returns the seed typed for the worksheet, else the activity's, else the teacher's own.
func (s *Dialog) worksheetSeed() string {
	return cmp.Or(locale.Clean(s.SheetSeed), s.draft().Seed, s.env.Link.Seed)
}

// Worksheet returns the worksheet, or its answer key.
func (s *Dialog) Worksheet(key bool) worksheet.Sheet {
	return worksheet.New(s.pupilsLang(), s.pupilsTitle(), s.worksheetSeed(), s.worksheetLessons(), key)
}
