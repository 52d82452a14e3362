package save

import (
	"bytes"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/settings"
)

// This file is all that knows what earlier releases stored. Their records have names of their own, and are
// merged whenever they are met but never written, so an older copy of the game on the same computer does no harm.

// The kinds of version 1: a link's whole save, and the marks for a seed and an id.
const (
	GameOfVersion1  Kind = "game"
	MarksOfVersion1 Kind = "marks"
)

func (s *Saves) homesOfVersion1(o Opening) []*home {
	return []*home{s.home(MarksOfVersion1, o.Folder, workKey(o.Link), Work), s.home(GameOfVersion1, o.Folder, LinkKey(o.Link), everyScope...)}
}

func workIDOfVersion1(link settings.Settings) string { return digest(LinkKey(link)) }

type object = map[string]json.RawMessage

// readVersion1 returns a save, a platform's record or a marks record of version 1 as a document.
func readVersion1(oldFormat string, data []byte) (d document, err error) {
	var old struct {
		Seed, Activity, Carried                   string
		Game, Marks, Challenges, Tasks            object
		Choices, Shuffles, Program, Legend, Share json.RawMessage
		Lessons                                   struct {
			Open     string
			Progress map[string]object
		}
	}
	if json.Unmarshal(data, &old) != nil {
		return d, ErrDamaged
	}
	d.Header = Header{Format: format, Version: 1, Seed: old.Seed, WorkID: old.Activity}
	switch {
	case oldFormat == "hanoi-marks":
		d.Parts = object{"lessons": old.Marks["lessons"], "stars": old.Marks["challenges"], "tasks": old.Marks["tasks"]}
	case oldFormat == format && old.Game != nil:
		old.Game["carried"] = JSON(old.Carried)
		d.Parts = object{
			"choices": old.Choices, "shuffles": old.Shuffles, "game": JSON(old.Game), "list": old.Program, "legend": old.Legend, "share": old.Share,
			"stars": pick(old.Challenges, "records", "predicted"), "challenges-place": pick(old.Challenges, "current", "open"),
			"tasks": old.Tasks["work"], "program-place": pick(old.Tasks, "open", "tab"),
		}
		var tries object
		if old.Challenges["tries"] != nil && json.Unmarshal(old.Challenges["tries"], &tries) != nil {
			return document{}, ErrDamaged
		}
		for id, try := range tries {
			d.Parts["try:"+id] = try
		}
		d.Parts["lessons"], d.Parts["lessons-place"] = lessonsOfVersion1(old.Lessons.Progress, old.Lessons.Open, old.Seed)
	default:
		return document{}, ErrDamaged
	}
	d.Changes = map[string]int{}
	for name, part := range d.Parts {
		if part != nil {
			d.Changes[name] = 1
		}
	}
	d.Worth = worthOfVersion1(d)
	return d, nil
}

// pick returns an object with only some of its fields, or nil if it has none of them.
func pick(from object, names ...string) json.RawMessage {
	picked := maps.Clone(from)
	maps.DeleteFunc(picked, func(name string, _ json.RawMessage) bool { return !slices.Contains(names, name) })
	return Encoded(func() object { return picked })(Unlimited)
}

// lessonsOfVersion1 gives each lesson its seed, and moves the place in those that are finished out of the work.
func lessonsOfVersion1(lessons map[string]object, open, seed string) (work, place json.RawMessage) {
	again := object{}
	for id, lesson := range lessons {
		if lesson != nil && lesson["seed"] == nil {
			lesson["seed"] = JSON(seed)
		}
		if lesson["done"] != nil && string(lesson["at"]) != strconv.Itoa(len(lesson["marks"])-len(`""`)) {
			again[id] = pick(lesson, "at", "shown", "done")
		}
	}
	if lessons == nil && open == "" {
		return nil, nil
	}
	return JSON(lessons), JSON(object{"open": JSON(open), "again": JSON(again)})
}

func worthOfVersion1(d document) Worth {
	var lessons map[string]struct{ Marks string }
	_ = json.Unmarshal(d.Parts["lessons"], &lessons) // there may be none
	for _, lesson := range lessons {
		if lesson.Marks != "-" { // a first page is marked as seen on opening
			return Marked
		}
	}
	moved := bytes.Contains(d.Parts["game"], []byte(`"add"`)) || bytes.Contains(d.Parts["game"], []byte(`"head"`))
	return max(WorthIf(d.Parts["stars"] != nil || d.Parts["tasks"] != nil, Marked), WorthIf(moved || d.Parts["list"] != nil, Played))
}

// gatherFirstRelease is for the release that had no pupils, and kept marks only in the save of the link that earned them.
func (s *Saves) gatherFirstRelease(p *Progress, o Opening) {
	key := workKey(o.Link)
	if o.Folder != FirstFolder || s.Has(Record{Kind: MarksOfVersion1, Key: key}) || s.Has(Record{Kind: WorkRecord, Key: key}) {
		return
	}
	for _, r := range s.store.List() {
		if r.Kind != GameOfVersion1 || r.Folder != FirstFolder || r.Name != "" {
			continue
		}
		if other, _ := (settings.Vocabulary{}).Parse(settings.FromQueries(r.Key)); workKey(other) == key {
			_ = p.merge(s.peekDocument(r), true, Work) // its own link reports one that is damaged
		}
	}
}

// LikelyKeysOfVersion1 is for a store that cannot tell its records' keys. It yields those of the links that
// differ from one in the first release's lessons and in what they hide, with its puzzle and with the usual one.
func LikelyKeysOfVersion1(link settings.Settings) iter.Seq[string] {
	return func(yield func(string) bool) {
		hides := sublists("hide", "solve hint minimum setup views menu")
		lessons := sublists("lesson", "rules pattern tricks rhythm binary recursion growth beyond")
		id, seed := link.Query("id"), link.Query("seed")
		for _, puzzle := range []string{"", link.Query("discs", "pegs", "from", "to", "start")} {
			for _, hide := range hides {
				for _, list := range lessons {
					pairs := slices.DeleteFunc([]string{puzzle, hide, list, id, seed}, func(pair string) bool { return pair == "" })
					if !yield(strings.Join(pairs, "&")) {
						return
					}
				}
			}
		}
	}
}

// sublists returns a setting with each choice of its words, in their order, and "" for none.
func sublists(name, words string) []string {
	lists := []string{""}
	for word := range strings.FieldsSeq(words) {
		for _, list := range lists {
			if list == "" {
				lists = append(lists, name+"="+word)
			} else {
				lists = append(lists, list+","+word)
			}
		}
	}
	return lists
}
