package desktop

import (
	"sync"

	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

// saves is the save folder with its writes in the background, so that a slow
// disc never holds up a frame.
type saves struct {
	folder store.Store
	queue  store.Queue
	link   settings.Settings
	// changed is called in the background when writes begin or cease to fail.
	changed func()

	mu sync.Mutex
	// unwritten holds what is on its way to the disc, or has failed to get there.
	unwritten map[save.Record]string
	failure   error
}

func (s *saves) Read(r save.Record) (string, error) {
	s.mu.Lock()
	content, waiting := s.unwritten[r]
	failure := s.failure
	s.mu.Unlock()
	if !waiting {
		return s.folder.Read(r)
	}
	if failure != nil {
		s.enqueue(r, content) // the disc may have room by now
	}
	return content, failure
}

func (s *saves) Write(r save.Record, content string) error {
	// What is set aside must be safe before it is written over, and what is erased must not come back.
	if content == "" || r.Kind == save.Aside {
		s.queue.Wait()
		delete(s.unwritten, r)
		return s.folder.Write(r, content)
	}
	s.mu.Lock()
	s.unwritten[r] = content
	s.mu.Unlock()
	s.enqueue(r, content)
	return nil
}

func (s *saves) enqueue(r save.Record, content string) {
	s.queue.Put(string(r.Kind)+":"+string(r.Folder)+":"+r.Key, func() {
		err := s.folder.Write(r, content)
		s.mu.Lock()
		if err == nil && s.unwritten[r] == content {
			delete(s.unwritten, r)
		}
		news := (err == nil) != (s.failure == nil) && (err != nil || len(s.unwritten) == 0)
		if news {
			s.failure = err
		}
		s.mu.Unlock()
		if news {
			s.changed()
		}
	})
}

func (s *saves) List() []save.Record {
	s.queue.Wait()
	records := s.folder.List()
	store.Recognise(records, save.GameOfVersion1, save.LikelyKeysOfVersion1(s.link))
	for r := range s.unwritten {
		if r.InFolder() {
			records = append(records, r)
		}
	}
	return records
}

// Roomy says that a disc has no limit to speak of.
func (s *saves) Roomy() {}
