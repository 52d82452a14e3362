package shell

import (
	"encoding/json"
	"errors"

	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/sibling"
	"hanoi/game/internal/model/storage"
)

const marksFormat, marksVersion = "hanoi-marks", 1

// savedMarks is the record that every link with the same seed and id shares.
type savedMarks struct {
	Format  string                     `json:"format"`
	Version int                        `json:"version"`
	Marks   map[string]json.RawMessage `json:"marks"`
}

func marksKey(link settings.Settings) string { return link.Query("seed", "id") }

func (act *activity) marksRecord() storage.Record {
	return storage.Record{Kind: storage.Marks, Folder: act.folder, Key: marksKey(act.opened)}
}

// marks returns the activity's marks as a record, or "" if it has none.
func (act *activity) marks() string {
	saved := savedMarks{marksFormat, marksVersion, map[string]json.RawMessage{}}
	for _, p := range act.parts {
		if marks := p.Marks(); marks != nil {
			saved.Marks[p.field] = marks
		}
	}
	if len(saved.Marks) == 0 {
		return ""
	}
	data, _ := json.Marshal(saved) // plain data
	return string(data)
}

// mergeMarks adds the marks of a record to the activity's own.
func (act *activity) mergeMarks(record string) (err error) {
	if record == "" {
		return nil
	}
	var saved savedMarks
	if json.Unmarshal([]byte(record), &saved) != nil || saved.Format != marksFormat || saved.Version != marksVersion {
		return errors.New("the marks are damaged, or from a newer version")
	}
	for _, p := range act.parts {
		if marks := saved.Marks[p.field]; marks != nil {
			err = errors.Join(err, p.MergeMarks(marks))
		}
	}
	return err
}

// keepMarks stores the activity's new marks, and shows it those that were earned elsewhere.
func (a *App) keepMarks(act *activity) error {
	stored, err := a.keeper.store.Read(act.marksRecord())
	if err != nil || stored == act.kept.storedMarks && act.marks() == act.kept.ownMarks {
		return err
	}
	return a.storeMarks(act, act)
}

// storeMarks adds the marks of some activities to act's record. Those that were stored first stand.
func (a *App) storeMarks(act *activity, sources ...*activity) error {
	store, record := a.keeper.store, act.marksRecord()
	stored, err := store.Read(record)
	if err != nil {
		return err
	}
	all := a.newActivity(act.opened, nil, act.Link.Seed)
	unreadable := all.mergeMarks(stored) != nil
	if unreadable {
		if err := store.SetAside(record); err != nil {
			return err
		}
	}
	for _, source := range sources {
		_ = all.mergeMarks(source.marks()) // they have just been written
	}
	merged := all.marks()
	if !act.kept.fresh && merged != act.marks() {
		a.Do(func() { _ = act.mergeMarks(merged) })
	}
	if merged != "" && (merged != stored || unreadable) {
		if err := a.write(record, merged); err != nil {
			return err
		}
	}
	act.kept.storedMarks = merged
	if len(sources) == 1 && sources[0] == act {
		act.kept.ownMarks = act.marks()
	}
	return nil
}

// gatherMarks starts the record from the saves of every link with the same seed
// and id, which is where earlier releases kept marks.
func (a *App) gatherMarks(act *activity) {
	store := a.keeper.store
	if stored, err := store.Read(act.marksRecord()); stored != "" || err != nil || act.folder != storage.FirstFolder {
		return
	}
	sources := []*activity{act}
	for _, key := range store.GamesWithMarks(sibling.Keys(act.opened)) {
		if link, _ := Vocabulary.Parse(settings.FromQueries(key)); marksKey(link) != marksKey(act.opened) {
			continue
		}
		content, _ := store.Read(storage.Record{Kind: storage.Game, Key: key}) // it stays where it is, whatever happens
		if other, problem := a.readSave([]byte(content), act.opened, nil); problem.IsZero() {
			sources = append(sources, other)
		}
	}
	_ = a.storeMarks(act, sources...) // Keep reports a store that fails
}
