package save

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// Items is a browser's local or session storage, which the school's whole site shares.
type Items interface {
	Get(name string) (string, error)
	// Set removes an item whose value is "".
	Set(name, value string) error
	Names() ([]string, error)
}

const (
	// prefix begins the name of every item that is ours to touch.
	prefix = "torres-de-hanoi:"
	// orderItem lists the names of the records in folders, one a line, oldest first.
	orderItem = prefix + "order"
	// folderWord comes before the name of every folder but the first.
	folderWord = "pupil:"
)

// A Browser is a Store in Items.
type Browser struct {
	Items
	// Scopes keep pages' records apart. They are written under the first, and read from the first that has them.
	Scopes []string
}

func (r Record) item(scope string) string {
	switch {
	case r.Name != "":
		return r.Name
	case !r.InFolder():
		return prefix + string(r.Kind)
	case r.Folder == FirstFolder:
		return prefix + string(r.Kind) + ":" + scope + "?" + r.Key
	}
	return prefix + folderWord + string(r.Folder) + ":" + string(r.Kind) + ":" + scope + "?" + r.Key
}

// recordOf is the reverse of item, for the records in folders.
func (b Browser) recordOf(item string) (r Record, ours bool) {
	rest, prefixed := strings.CutPrefix(item, prefix)
	rest, key, keyed := strings.Cut(rest, "?")
	folder := ""
	if after, found := strings.CutPrefix(rest, folderWord); found {
		folder, rest, _ = strings.Cut(after, ":")
	}
	kind, scope, _ := strings.Cut(rest, ":")
	r = Record{Kind: Kind(kind), Folder: Folder(folder), Key: key}
	if !slices.Contains(b.Scopes, scope) {
		r.Key, r.Name = "", item
	}
	return r, prefixed && keyed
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

func (b Browser) Write(r Record, content string) (err error) {
	if content == "" {
		for _, scope := range b.Scopes {
			err = errors.Join(err, b.Set(r.item(scope), ""))
		}
		b.setOrder(b.order())
		return err
	}
	item := r.item(b.Scopes[0])
	err = b.Set(item, content)
	if order, _ := b.Get(orderItem); err == nil && r.InFolder() && !strings.HasSuffix(order, item) {
		b.setOrder(append(slices.DeleteFunc(b.order(), func(other string) bool { return other == item }), item))
	}
	return err
}

// order returns the items in folders, oldest first. Where storage is blocked there are none.
func (b Browser) order() []string {
	items, _ := b.Names()
	order, _ := b.Get(orderItem)
	age := map[string]int{}
	for i, item := range strings.Split(order, "\n") {
		age[item] = i + 1
	}
	items = slices.DeleteFunc(items, func(item string) bool {
		_, ours := b.recordOf(item)
		return !ours
	})
	slices.SortStableFunc(items, func(x, y string) int { return age[x] - age[y] })
	return items
}

// setOrder may fail, which only makes some records seem older.
func (b Browser) setOrder(items []string) { _ = b.Set(orderItem, strings.Join(items, "\n")) }

// List returns those of the site's other pages too.
func (b Browser) List() (records []Record) {
	for _, item := range b.order() {
		r, _ := b.recordOf(item)
		records = append(records, r)
	}
	return records
}

// Memory is Items that last as long as the program.
type Memory map[string]string

// Store returns one that keeps its records here.
func (m Memory) Store() Store { return Browser{m, []string{""}} }

// InMemory returns an empty Store that outlasts nothing.
func InMemory() Store { return Memory{}.Store() }

// Get returns an item, or "".
func (m Memory) Get(name string) (string, error) { return m[name], nil }

// Set keeps or removes an item.
func (m Memory) Set(name, value string) error {
	m[name] = value
	if value == "" {
		delete(m, name)
	}
	return nil
}

// Names lists the items.
func (m Memory) Names() ([]string, error) { return slices.Sorted(maps.Keys(m)), nil }
