package share

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/task"
)

const allWord = "all"

// picker offers some ids, or all of them. The first to be pressed under "All" is
// chosen alone. whole is how the setting says "all".
func (s *Dialog) picker(name string, chosen settings.Set, ids, whole []string, title func(id string) locale.Msg) *ui.Node {
	if len(chosen) == len(ids) {
		chosen = nil
	}
	options := []ui.Option{{Value: allWord, Text: s.env.Plain("share.all")}}
	for _, id := range ids {
		options = append(options, ui.Option{Value: id, Text: locale.Strip(s.env.Lang.Say(title(id)))})
	}
	return s.toggles(name, chosen.With(allWord, len(chosen) == 0), options, func(word string) {
		words := chosen.With(word, !chosen.Has(word)).InOrder(ids)
		if word == allWord || len(words) == 0 || len(words) == len(ids) {
			words = whole
		}
		s.edit(name, strings.Join(words, ","))
	})
}

func (s *Dialog) lessonPicker(d settings.Settings) *ui.Node {
	return s.picker("lesson", d.Lessons, lesson.IDs, nil, lessonTitle)
}

func (s *Dialog) chapterPicker(d settings.Settings) *ui.Node {
	return s.picker("chapter", d.Chapters, lesson.Chapters, nil, lessonTitle)
}

func lessonTitle(id string) locale.Msg { return locale.M("lesson." + id + ".title") }

func (s *Dialog) taskPicker(d settings.Settings) *ui.Node {
	return s.picker("task", d.Tasks, task.IDs, task.IDs, task.Title)
}

// challengePicker offers each group, and beside it each of its heights.
func (s *Dialog) challengePicker(d settings.Settings) *ui.Node {
	var on settings.Set
	chosen, _ := challenge.Select(challenge.IDs(challenge.All))
	if len(d.Challenges) > 0 {
		chosen, _ = challenge.Select(d.Challenges)
	}
	if len(d.Challenges) == 0 {
		on, chosen = settings.Set{allWord}, nil
	}
	on = append(on, challenge.Words(challenge.IDs(chosen))...)
	for _, c := range chosen {
		on = append(on, c.ID)
	}
	flip := func(word string) {
		named, _ := challenge.Select([]string{word})
		next := slices.DeleteFunc(slices.Clone(challenge.All), func(c *challenge.Challenge) bool {
			if slices.Contains(named, c) {
				return on.Has(word)
			}
			return !slices.Contains(chosen, c)
		})
		if len(next) == len(challenge.All) { // "all" names them all too
			next = nil
		}
		s.edit("challenge", strings.Join(challenge.Words(challenge.IDs(next)), ","))
	}
	picker := s.toggles("challenge", on, []ui.Option{{Value: allWord, Text: s.env.Plain("share.all-challenges")}}, flip)
	for _, g := range challenge.Groups {
		name := s.env.Plain("challenges.group." + g.ID)
		options := []ui.Option{{Value: g.ID, Text: name}}
		for _, c := range g.Challenges {
			options = append(options, ui.Option{Value: c.ID, Text: strconv.Itoa(c.Discs())})
		}
		row := s.toggleRow("challenge", on, options, flip).Labelled(name)
		row.Children[0].Sized(126)
		for i, c := range g.Challenges {
			row.Children[i+1].Labelled(s.env.Plain("share.challenge-height", name, c.Discs()))
		}
		picker.Add(row)
	}
	return picker
}
