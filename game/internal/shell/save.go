package shell

import (
	"encoding/json"
	"slices"
	"strings"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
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
	// notebookField holds the pupil's code and passes.
	notebookField = "tasks"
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
	return link.Query("discs", "pegs", "from", "to", "start", "rule", "lesson", "challenge", "task", "seed", "hide", "id")
}

// SaveKey returns the key of the activity that Save writes.
func (a *App) SaveKey() string { return SaveKey(a.saved().opened) }

// Save returns the activity's progress, for storage or for a file.
func (a *App) Save() []byte { return a.saved().save(saveBudget, part.Save) }

// savedFields holds the JSON of a save's fields by name, and its header as an object under headerField.
type savedFields map[string]string

const headerField = ""

func (act *activity) save(room int, write func(part, int) json.RawMessage) []byte {
	return act.join(act.fields(room, write))
}

// fields returns the header, and what write gives for each feature. The first
// feature, whose history can be shed, gets the room that the others leave.
func (act *activity) fields(room int, write func(p part, room int) json.RawMessage) savedFields {
	header := saveHeader{Format: saveFormat, Version: saveVersion, Seed: act.Link.Seed, Shuffles: act.Shuffles, Choices: map[string][2]string{}}
	for _, name := range act.Chosen {
		header.Choices[name] = [2]string{act.Link.Value(name), act.Current().Value(name)}
	}
	start, _ := json.Marshal(header) // plain data
	fields := savedFields{headerField: string(start)}
	room -= len(start)
	for _, p := range slices.Backward(act.parts) {
		name := len(p.field) + len(`,"":`)
		if value := write(p, room-name); value != nil {
			fields[p.field], room = string(value), room-name-len(value)
		}
	}
	return fields
}

// join writes fields as a save, in the order of the features.
func (act *activity) join(fields savedFields) []byte {
	data := []byte(strings.TrimSuffix(fields[headerField], "}"))
	for _, p := range act.parts {
		if value := fields[p.field]; value != "" {
			data = append(data, `,"`+p.field+`":`+value...)
		}
	}
	return append(data, '}')
}

// readFields returns the fields of a save, or none if it is not JSON.
func readFields(data []byte) savedFields {
	var raw map[string]json.RawMessage
	_ = json.Unmarshal(data, &raw)
	fields := savedFields{}
	for name, value := range raw {
		fields[name] = string(value)
	}
	return fields
}

// readSave returns the activity of a link as a save left it, or a sentence that says why it cannot.
func (a *App) readSave(data []byte, link settings.Settings, problems []settings.Problem) (*activity, locale.Msg) {
	// The version is read alone first, because a newer one may give the other fields new types.
	var kind struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	damaged := locale.M("notice.save-damaged")
	data = textfile.AsUTF8(data)
	if len(data) > MaxSaveSize || json.Unmarshal(data, &kind) != nil || kind.Format != saveFormat || kind.Version < 1 {
		return nil, damaged
	}
	if kind.Version > saveVersion {
		return nil, locale.M("notice.save-newer")
	}
	var header saveHeader
	fields := readFields(data)
	if json.Unmarshal(data, &header) != nil || fields[gameField] == "" {
		return nil, damaged
	}
	seeded := link
	seeded.Seed = header.Seed
	act := a.newActivity(seeded, problems, "")
	act.opened, act.Shuffles = link, header.Shuffles
	for _, p := range act.parts {
		if err := restore(p, fields[p.field]); err != nil {
			return nil, damaged
		}
	}
	act.restoreChoices(header.Choices)
	return act, locale.Msg{}
}

func restore(f feature.Feature, saved string) error {
	if saved == "" {
		return nil
	}
	return f.Restore(json.RawMessage(saved))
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
		return !act.May.UseMenu || act.Link.Present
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
