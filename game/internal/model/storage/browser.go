package storage

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Items is a browser's local storage, which the school's whole site shares.
type Items interface {
	Get(name string) (string, error)
	Set(name, value string) error
	Remove(name string) error
	Names() ([]string, error)
}

const (
	// prefix begins the name of every item that is ours to touch.
	prefix = "torres-de-hanoi:"
	// orderItem lists the names of the saves, one a line, oldest first.
	orderItem = prefix + "order"

	// folderPrefix begins the names in every folder but the first.
	folderPrefix = prefix + "pupil:"

	// mostSaves is for each pupil, so that a class on one computer do not push out each other's.
	mostSaves = 100
	// mostCharacters is about a fifth of what a browser gives a site.
	mostCharacters = 1_000_000
)

// A Browser is a Store in local storage.
type Browser struct {
	Items
	// Scopes keep pages' saves apart. Records are written under the first, and read from the first that has them.
	Scopes []string
}

func (f Folder) prefix() string {
	if f == FirstFolder {
		return prefix
	}
	return folderPrefix + string(f) + ":"
}

func folderOf(name string) Folder {
	rest, found := strings.CutPrefix(name, folderPrefix)
	if !found {
		return FirstFolder
	}
	id, _, _ := strings.Cut(rest, ":")
	return Folder(id)
}

func (r Record) item(scope string) string {
	if r.Kind == Game || r.Kind == Marks {
		return r.Folder.prefix() + string(r.Kind) + ":" + scope + "?" + r.Key
	}
	return prefix + string(r.Kind)
}

func (b Browser) Read(r Record) (content string, err error) {
	for _, scope := range b.Scopes {
		content, err = b.Get(r.item(scope))
		if content != "" || err != nil {
			break
		}
	}
	return content, err
}

func (b Browser) Write(r Record, content string) error {
	name := r.item(b.Scopes[0])
	err := b.Set(name, content)
	if err == nil && (r.Kind == Game || r.Kind == Marks) {
		b.makeRoom(name)
	}
	return err
}

func (b Browser) SetAside(r Record) error {
	content, err := b.Read(r)
	if content == "" {
		return err
	}
	aside := r.Folder.prefix() + "aside:" + strconv.FormatInt(time.Now().UnixMilli(), 10) + ":" + b.Scopes[0] + "?" + r.Key
	if r.Kind != Game {
		aside += "#" + string(r.Kind)
	}
	if err := b.Set(aside, content); err != nil {
		return err
	}
	for _, scope := range b.Scopes {
		if err := b.Remove(r.item(scope)); err != nil {
			return err
		}
	}
	b.makeRoom(aside)
	return nil
}

// ownNames returns nothing where storage is blocked.
func (b Browser) ownNames() []string {
	names, _ := b.Names()
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

// saveNames returns the names of the items that belong to a pupil.
func (b Browser) saveNames() []string {
	return slices.DeleteFunc(b.ownNames(), func(name string) bool { return !strings.Contains(name, "?") })
}

func (b Browser) namesIn(folder Folder) []string {
	return slices.DeleteFunc(b.saveNames(), func(name string) bool { return folderOf(name) != folder })
}

func (b Browser) Folders() (folders []Folder) {
	for _, name := range b.saveNames() {
		folders = append(folders, folderOf(name))
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func (b Browser) Contents(folder Folder) (contents []string) {
	for _, name := range b.namesIn(folder) {
		contents = append(contents, b.content(name))
	}
	return contents
}

func (b Browser) EraseFolder(folder Folder) (err error) {
	for _, name := range b.namesIn(folder) {
		err = errors.Join(err, b.Remove(name))
	}
	return err
}

func (b Browser) content(name string) string {
	content, _ := b.Get(name) // what cannot be read takes no room
	return content
}

// Erase says that it is at work first, because other tabs see the items go one at a time.
func (b Browser) Erase() (err error) {
	generation := Record{Kind: Generation}.item("")
	_ = b.Set(generation, Erasing) // a full store must still be erased
	for _, name := range b.ownNames() {
		if name != generation {
			err = errors.Join(err, b.Remove(name))
		}
	}
	return errors.Join(err, b.Remove(generation))
}

func (b Browser) GamesWithMarks(iter.Seq[string]) (keys []string) {
	for _, name := range b.ownNames() {
		for _, scope := range b.Scopes {
			if key, ours := strings.CutPrefix(name, Record{Kind: Game}.item(scope)); ours && HoldsMarks(b.content(name)) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

// makeRoom records that a save is the newest, and drops those that do not fit.
func (b Browser) makeRoom(newest string) {
	order := strings.Split(b.content(orderItem), "\n")
	if order[len(order)-1] == newest && len(b.content(newest)) < mostCharacters/mostSaves {
		return // a small save is being played on, and nothing has been added
	}
	age := map[string]int{}
	for i, name := range order {
		age[name] = i + 1
	}
	names := slices.DeleteFunc(b.saveNames(), func(name string) bool { return name == newest })
	slices.SortStableFunc(names, func(a, b string) int { return age[a] - age[b] })
	names = append(names, newest)
	own := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return folderOf(name) != folderOf(newest) })
	evicted := b.evict(own, mostSaves)
	names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(evicted, name) })
	if len(own)-len(evicted) < len(names) {
		evicted = b.evict(names, len(names))
	}
	_ = b.Set(orderItem, strings.Join(slices.DeleteFunc(names, func(name string) bool { return slices.Contains(evicted, name) }), "\n"))
}

// evict removes those of some saves, oldest first, that do not fit.
func (b Browser) evict(names []string, most int) (evicted []string) {
	var entries []Entry
	for _, name := range names {
		entries = append(entries, Entry{name, 2*len(name) + len(b.content(name))})
	}
	evicted = Evictions(entries, most, mostCharacters, b.content)
	for _, name := range evicted {
		_ = b.Remove(name) // the next write tries again
	}
	return evicted
}
