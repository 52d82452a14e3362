package desktop

import (
	"iter"
	"maps"
	"sync"

	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/model/storage"
)

// saves is the save folder with its writes in the background, so that a slow
// disc never holds up a frame.
type saves struct {
	folder store.Store
	queue  store.Queue
	// changed is called in the background when writes begin or cease to fail.
	changed func()

	mu sync.Mutex
	// unwritten holds what is on its way to the disc, or has failed to get there.
	unwritten map[storage.Record]string
	failure   error
}

func (s *saves) Read(r storage.Record) (string, error) {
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

func (s *saves) Write(r storage.Record, content string) error {
	s.mu.Lock()
	s.unwritten[r] = content
	s.mu.Unlock()
	s.enqueue(r, content)
	return nil
}

func (s *saves) enqueue(r storage.Record, content string) {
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

func (s *saves) SetAside(r storage.Record) error {
	s.queue.Wait()
	return s.folder.SetAside(r)
}

func (s *saves) Erase() error {
	s.queue.Wait()
	clear(s.unwritten)
	s.failure = nil
	return s.folder.Erase()
}

func (s *saves) Folders() []storage.Folder {
	s.queue.Wait()
	return s.folder.Folders()
}

func (s *saves) Contents(folder storage.Folder) []string {
	s.queue.Wait()
	contents := s.folder.Contents(folder)
	for r, content := range s.unwritten {
		if r.IsIn(folder) {
			contents = append(contents, content)
		}
	}
	return contents
}

func (s *saves) EraseFolder(folder storage.Folder) error {
	s.queue.Wait()
	maps.DeleteFunc(s.unwritten, func(r storage.Record, _ string) bool { return r.IsIn(folder) })
	return s.folder.EraseFolder(folder)
}

func (s *saves) GamesWithMarks(guesses iter.Seq[string]) []string {
	return s.folder.GamesWithMarks(guesses)
}
