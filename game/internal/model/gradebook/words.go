package gradebook

import (
	"math"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

// Text is outside text as a message.
func Text(text string) locale.Msg { return locale.M("lessons.cell", text) }

// named returns a message, or else the id of something that only another release has.
func named(key, id string) locale.Msg {
	if locale.Has(key) {
		return locale.M(key)
	}
	return Text(id)
}

// Title names the table.
func (t *Table) Title() locale.Msg {
	if t.Kind == Lesson {
		return named("lesson."+t.ID+".title", t.ID)
	}
	return locale.M("class.table." + t.KindName())
}

// KindName is the table's kind in the keys of messages.
func (t *Table) KindName() string {
	return [...]string{"lesson", "challenges", "tasks", "tower"}[t.Kind]
}

// Heading returns a column's name.
func (t *Table) Heading(column int) locale.Msg {
	id := t.Columns[column].ID
	switch t.Kind {
	case Lesson:
		return locale.M("class.question", column+1)
	case Challenges:
		name, discs, _ := strings.Cut(id, "-")
		return locale.M("class.challenge", named("challenges.group."+name, name), discs)
	case Tasks:
		return named("task."+id+".title", id)
	}
	return locale.M("class.result")
}

// Says returns a mark in words.
func (m Mark) Says() locale.Msg {
	if m.Word == "" {
		return locale.M("class.mark.not-set")
	}
	return locale.M("class.mark." + m.Word)
}

// Date writes when some work was handed in, in a way that every spreadsheet reads alike.
func Date(w handin.Work, zone *time.Location) string {
	if w.Time.IsZero() {
		return ""
	}
	return w.Time.In(zone).Format("2006-01-02 15:04")
}

// Name returns the activity's title, or else its unit's, or else what is in it. It is numbered if an earlier one has the same.
func (a *Activity) Name(lang locale.Lang) string {
	if name := a.name(lang); a.twin > 0 || name == "" {
		return strings.TrimSpace(name + " (" + strconv.Itoa(a.twin+1) + ")")
	}
	return a.name(lang)
}

func (a *Activity) name(lang locale.Lang) string {
	switch {
	case a.Title != "":
		return a.Title
	case a.Plan.Unit != nil:
		return locale.Strip(lang.Say(a.Plan.Unit.Title()))
	}
	var titles []string
	for _, t := range Tables(a.Rows[:1]) {
		titles = append(titles, locale.Strip(lang.Say(t.Title())))
	}
	if len(titles) == 0 && len(a.Plan.Steps) > 0 {
		return locale.Strip(lang.Say(a.Plan.Title(a.Plan.Steps[0])))
	}
	return locale.Excerpt(strings.Join(titles, ", "), 48)
}

// Figure writes a mark out of 10 as the screen, the spreadsheet and the terminal all do. It is empty while nothing counts.
func Figure(m steps.Mark, lang locale.Lang) string {
	if m.OutOf == 0 {
		return ""
	}
	return Tenths(m.OutOfTen(), lang)
}

// Tenths writes a mark to one decimal place, so that a column of them lines up.
func Tenths(mark float64, lang locale.Lang) string {
	mark = math.Round(10*mark) / 10
	if mark == 10 {
		return "10"
	}
	return strings.TrimSuffix(lang.Number(mark+0.01), "1") // Number would drop a last zero
}

// Place says where a code is. A file of "" is text that was pasted or piped.
func Place(file string, line int) locale.Msg {
	if file == "" {
		return locale.M("class.line", line)
	}
	return locale.M("class.file-line", file, line)
}
