package desktop

import (
	"bytes"
	"errors"
	"time"

	"hanoi/game/internal/host/desktop/store"
	"hanoi/game/internal/shell"
)

// playbackSaveInterval spares the disc while the game changes by itself.
const playbackSaveInterval = 500 * time.Millisecond

// A keeper writes the state to the store whenever it differs from what is there.
type keeper struct {
	store  store.Store
	queue  store.Queue
	failed func(error) // called in the background

	// Neither a save that could not be opened, nor one that made no sense, is ever
	// replaced. Once the queue has started, only its jobs touch these.
	unopened, unreadable bool

	revision          int
	save, preferences []byte
	writtenAt         time.Time
}

// accept takes the state as it stands to need no writing.
func (k *keeper) accept(s *shell.App) {
	k.revision, k.save, k.preferences = s.Revision, s.Save(), s.SavePreferences()
}

// expectWrite makes the next call of keep write, whether the state has changed or not.
func (k *keeper) expectWrite() { k.revision, k.save = -1, nil }

func (k *keeper) keep(s *shell.App, now time.Time) {
	if s.Revision == k.revision {
		return
	}
	save, preferences, key := k.save, k.preferences, s.SaveKey()
	k.accept(s)
	k.writtenAt = now
	if changed := k.save; !bytes.Equal(changed, save) {
		k.later("save", func() error { return k.write(key, changed) })
	}
	if changed := k.preferences; !bytes.Equal(changed, preferences) {
		k.later("preferences", func() error { return k.store.SavePreferences(changed) })
	}
}

func (k *keeper) write(key string, save []byte) error {
	if k.unopened {
		return errors.New("the last save could not be opened")
	}
	if k.unreadable {
		if _, err := k.store.SetAside(key); err != nil {
			return err
		}
		k.unreadable = false
	}
	return k.store.Save(key, save)
}

func (k *keeper) forget(s *shell.App) {
	k.accept(s)
	k.later("forget", func() error {
		k.unreadable = false // it goes with the rest
		return k.store.Forget()
	})
}

func (k *keeper) later(name string, write func() error) {
	k.queue.Put(name, func() {
		if err := write(); err != nil {
			k.failed(err)
		}
	})
}
