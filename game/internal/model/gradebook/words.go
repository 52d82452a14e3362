package gradebook

import (
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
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

// Heading returns a column's name in full, the little that fits above it, and the group that it is in, if any.
func (t *Table) Heading(column int) (full, short, group locale.Msg) {
	id := t.Columns[column].ID
	switch t.Kind {
	case Lesson:
		return locale.M("class.question", column+1), Text(strconv.Itoa(column + 1)), group
	case Challenges:
		name, discs, _ := strings.Cut(id, "-")
		group = named("challenges.group."+name, name)
		return locale.M("class.challenge", group, discs), Text(discs), group
	case Tasks:
		full = named("task."+id+".title", id)
		return full, full, group
	}
	return locale.M("class.result"), locale.M("class.result"), group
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

// ActivityName names the activity of a row: by its title, or else by what is in it.
func (r *Row) ActivityName(lang locale.Lang) string {
	if r.Title != "" {
		return r.Title
	}
	var titles []string
	for _, t := range tablesOf([]*Row{r}) {
		titles = append(titles, locale.Strip(lang.Say(t.Title())))
	}
	return locale.Excerpt(strings.Join(titles, ", "), 48)
}

// Place says where a code is. A file of "" is text that was pasted or piped.
func Place(file string, line int) locale.Msg {
	if file == "" {
		return locale.M("class.line", line)
	}
	return locale.M("class.file-line", file, line)
}
