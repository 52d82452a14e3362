package shell

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

const (
	saveFormat  = "hanoi"
	saveVersion = 1
	// saveBudget is the size in bytes above which a save sheds its oldest undo steps.
	saveBudget = 96 << 10
	// MaxSaveSize is the largest file that is read as a save.
	MaxSaveSize = 8 << 20
	// gameField is the play screen's field, which every save has.
	gameField = "game"
)

// fieldOf returns the name of a screen's field in the save.
func fieldOf(screen string) string {
	if screen == "play" {
		return gameField
	}
	return screen
}

// A saveHeader is the fields of a save that belong to no one feature. docs/saves.md describes the format.
type saveHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Seed    string `json:"seed"`
	// Choices holds, for each one that the person changed, the link's value and theirs.
	Choices  map[string][2]string `json:"choices,omitempty"`
	Shuffles int                  `json:"shuffles,omitempty"`
}

// SaveKey returns the part of a save's key that comes from the link. Hosts add
// the page's path.
func SaveKey(link settings.Settings) string {
	return link.Query("discs", "pegs", "from", "to", "start", "lesson", "seed", "hide", "id")
}

// SaveKey returns the key of the activity that Save writes.
func (a *App) SaveKey() string { return SaveKey(a.kept().opened) }

// Save returns the activity's progress, for storage or for a file.
func (a *App) Save() []byte { return a.kept().save(saveBudget, part.Save) }

// save writes the header, and what write gives for each feature. The first
// feature, whose history can be shed, gets the room that the others leave.
func (act *activity) save(room int, write func(p part, room int) json.RawMessage) []byte {
	header := saveHeader{Format: saveFormat, Version: saveVersion, Seed: act.Link.Seed, Shuffles: act.Shuffles, Choices: map[string][2]string{}}
	for _, name := range act.Chosen {
		header.Choices[name] = [2]string{act.Link.Value(name), act.Current().Value(name)}
	}
	start, _ := json.Marshal(header) // plain data
	fields := []byte("}")
	for _, p := range slices.Backward(act.parts) {
		name := `,"` + p.field + `":`
		if value := write(p, room-len(start)+1-len(name)-len(fields)); value != nil {
			fields = slices.Concat([]byte(name), value, fields)
		}
	}
	return append(start[:len(start)-1], fields...)
}

// readSave returns the activity of a link as a save left it, or a sentence that says why it cannot.
func (a *App) readSave(data []byte, link settings.Settings, problems []settings.Problem) (*activity, locale.Msg) {
	// The version is read alone first, because a newer one may give the other fields new types.
	var kind struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	damaged := locale.M("notice.save-damaged")
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(data) > MaxSaveSize || json.Unmarshal(data, &kind) != nil || kind.Format != saveFormat || kind.Version < 1 {
		return nil, damaged
	}
	if kind.Version > saveVersion {
		return nil, locale.M("notice.save-newer")
	}
	var header saveHeader
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &header) != nil || json.Unmarshal(data, &fields) != nil || fields[gameField] == nil {
		return nil, damaged
	}
	seeded := link
	seeded.Seed = header.Seed
	act := a.newActivity(seeded, problems, "")
	act.opened, act.Shuffles = link, header.Shuffles
	for _, p := range act.parts {
		if saved := fields[p.field]; saved != nil && p.Restore(saved) != nil {
			return nil, damaged
		}
	}
	act.restoreChoices(header.Choices)
	return act, locale.Msg{}
}

func (act *activity) restoreChoices(choices map[string][2]string) {
	for _, name := range settings.Names {
		// A link that now says something else beats what was chosen under the old one.
		choice, ok := choices[name]
		if ok && choice[0] == act.Link.Value(name) && !act.overrules(name) {
			act.Choose(name, choice[1])
		}
	}
}

// overrules reports whether a saved choice must give way: to the link, which
// hides its control, or to a preference, which may be more recent.
func (act *activity) overrules(name string) bool {
	switch name {
	case "screen":
		return !act.May.UseMenu
	case "views", "method":
		return !act.May.ChooseViews
	case "lang":
		return act.Preferences.Lang != "" && !act.Link.Given.Has(name)
	case "theme":
		return act.Preferences.Theme != "" && !act.Link.Given.Has(name)
	}
	return false
}

// forget starts afresh and has the host erase what it keeps.
func (a *App) forget() {
	// A seed that was drawn is replaced, so the next person gets other questions.
	seed := strconv.FormatUint(chance.New(a.Link.Seed, "forget").Uint64(), 36)
	a.Preferences, a.Theme = feature.Preferences{}, "auto"
	a.begin(a.newActivity(a.opened, nil, seed))
	a.Ask(feature.Effect{Kind: "forget"})
	a.Notify("forgotten", locale.M("notice.forgotten"))
}
