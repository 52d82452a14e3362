package app

import (
	"encoding/json"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/game/internal/model/settings"
)

const (
	saveFormat  = "hanoi"
	saveVersion = 1
	// saveBudget is the size in bytes above which a save sheds its oldest undo steps.
	saveBudget = 96 << 10
	// MaxSaveSize is the largest file that is read as a save.
	MaxSaveSize = 8 << 20
)

// A save is one activity's progress. docs/saves.md describes the format.
type save struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Seed    string `json:"seed"`
	// Choices holds, for each one that the person changed, the link's value and theirs.
	Choices  map[string][2]string `json:"choices,omitempty"`
	Shuffles int                  `json:"shuffles,omitempty"`
	Game     game.Record          `json:"game"`
	Lessons  json.RawMessage      `json:"lessons,omitempty"`
	Program  json.RawMessage      `json:"program,omitempty"`
	Legend   json.RawMessage      `json:"legend,omitempty"`
}

// SaveKey returns the part of a save's key that comes from the link. Hosts add
// the page's path.
func SaveKey(link settings.Settings) string {
	return link.Query("discs", "pegs", "from", "to", "start", "lesson", "seed", "hide", "id")
}

// Key returns the SaveKey of the current activity, which Load changes.
func (s *State) Key() string { return s.key }

// Save returns the activity's progress, for storage or for a file.
func (s *State) Save() []byte { return s.SaveWithin(saveBudget) }

// SaveWithin is Save with as much of the undo history as fits in a number of
// bytes. The current game is always whole, so the result can be larger.
func (s *State) SaveWithin(size int) []byte {
	progress := save{
		Format: saveFormat, Version: saveVersion, Seed: s.Link.Seed, Shuffles: s.shuffles, Choices: map[string][2]string{},
		Lessons: s.Lessons.save(), Program: s.Program.save(), Legend: s.Legend.save(),
	}
	for _, name := range s.chosen {
		progress.Choices[name] = [2]string{s.Link.Value(name), s.Current().Value(name)}
	}
	for steps := size; ; steps = min(steps, len(progress.Game.Steps)) / 2 {
		progress.Game = s.Play.Game.Record(steps)
		if data, _ := json.Marshal(progress); len(data) <= size || steps == 0 {
			return data
		}
	}
}

// A restored save has been checked whole, and is ready to replace the state's own parts.
type restored struct {
	save
	game    *game.Game
	lessons Lessons
	program Program
	legend  Legend
}

// readSave returns the save, or a sentence that says why it cannot be read.
func readSave(data []byte, link settings.Settings) (r restored, problem locale.Msg) {
	// The version is read alone first, because a newer one may give the other fields new types.
	var header struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	damaged := locale.M("notice.save-damaged")
	data = []byte(strings.TrimPrefix(string(data), "\ufeff"))
	if len(data) > MaxSaveSize || json.Unmarshal(data, &header) != nil || header.Format != saveFormat || header.Version < 1 {
		return r, damaged
	}
	if header.Version > saveVersion {
		return r, locale.M("notice.save-newer")
	}
	if json.Unmarshal(data, &r.save) != nil {
		return r, damaged
	}
	var err error
	link.Seed = r.Seed
	if r.game, err = r.Game.Restore(); err != nil ||
		!r.lessons.restore(r.Lessons, link) || !r.program.restore(r.Program) || !r.legend.restore(r.Legend) {
		return r, damaged
	}
	return r, locale.Msg{}
}

func (s *State) resume(r restored) {
	s.Link.Seed, s.shuffles = r.Seed, r.Shuffles
	s.Play, s.Lessons, s.Program, s.Legend = NewBoard(r.game), r.lessons, r.program, r.legend
	for _, name := range settings.Names {
		// A link that now says something else beats what was chosen under the old one.
		choice, ok := r.Choices[name]
		if ok && choice[0] == s.Link.Value(name) && !s.overrules(name) {
			s.choose(name, choice[1])
		}
	}
}

// overrules reports whether a saved choice must give way: to the link, which
// hides its control, or to a preference, which may be more recent.
func (s *State) overrules(name string) bool {
	switch name {
	case "screen":
		return s.Link.Hide.Has("menu")
	case "views", "method":
		return s.Link.Hide.Has("views")
	}
	return s.preferred[name] != "" && !s.Link.Given.Has(name)
}

// forget starts afresh and has the host erase what it keeps.
func (s *State) forget() {
	link := s.Link
	// A seed that was drawn is replaced, so the next person gets other questions.
	seed := strconv.FormatUint(chance.New(link.Seed, "forget").Uint64(), 36)
	if !link.Given.Has("seed") {
		link.Seed = ""
	}
	s.preferred, s.Theme, s.Switches = settings.Values{}, "auto", nil
	s.begin(link, nil, seed)
	s.screen().enter(s)
	s.ask(Effect{Kind: "forget"})
	s.Notify("forgotten", locale.M("notice.forgotten"))
}
