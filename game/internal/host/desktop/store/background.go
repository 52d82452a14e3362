package store

import (
	"maps"
	"sync"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

// Background is a Store whose writes never hold up a frame.
type Background struct {
	folder Store
	link   settings.Settings
	// changed is called in the background when writes begin or cease to fail.
	changed func()

	flushes sync.WaitGroup
	// disc is held for the whole of a flush, and mu guards the rest.
	disc, mu sync.Mutex
	// waiting holds what is on its way to the disc, or has failed to get there.
	waiting map[save.Record]string
	failure error
}

// InBackground returns the store for a window that opens a link.
func (s Store) InBackground(link settings.Settings, changed func()) *Background {
	return &Background{folder: s, link: link, changed: changed, waiting: map[save.Record]string{}}
}

// Read also reports a record that could not be written.
func (b *Background) Read(r save.Record) (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	content, waits := b.waiting[r]
	if !waits {
		return b.folder.Read(r)
	}
	if b.failure != nil {
		b.flushes.Go(b.flush) // the disc may have room by now
	}
	return content, b.failure
}

func (b *Background) Write(r save.Record, content string) error {
	// What is set aside must be safe before it is written over, and what is erased must not come back.
	if content == "" || r.Kind == save.Aside {
		b.Wait()
		delete(b.waiting, r)
		return b.folder.Write(r, content)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting[r] = content
	b.flushes.Go(b.flush)
	return nil
}

// flush writes the latest of each record that waits.
func (b *Background) flush() {
	b.disc.Lock()
	defer b.disc.Unlock()
	b.mu.Lock()
	written := maps.Clone(b.waiting)
	b.mu.Unlock()
	var failure error
	for r, content := range written {
		if err := b.folder.Write(r, content); err != nil {
			failure = err
			delete(written, r)
		}
	}
	b.mu.Lock()
	maps.DeleteFunc(b.waiting, func(r save.Record, content string) bool { return written[r] == content })
	news := (failure == nil) != (b.failure == nil)
	b.failure = failure
	b.mu.Unlock()
	if news {
		b.changed()
	}
}

// Wait returns when every write has been tried.
func (b *Background) Wait() { b.flushes.Wait() }

// List tells the keys of the first release's saves, where it can guess them.
func (b *Background) List() []save.Record {
	b.Wait()
	records := b.folder.List()
	recognise(records, save.GameOfVersion1, save.LikelyKeysOfVersion1(b.link))
	for r := range b.waiting {
		if r.InFolder() {
			records = append(records, r)
		}
	}
	return records
}

// Roomy says that a disc has no limit to speak of.
func (b *Background) Roomy() {}
