package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game/internal/model/storage"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func game(key string) storage.Record { return storage.Record{Kind: storage.Game, Key: key} }

func load(t *testing.T, s Store, key string) string {
	t.Helper()
	data, err := s.Read(game(key))
	must(t, err)
	return data
}

func files(t *testing.T, dir string) (names []string) {
	must(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, path)
		}
		return err
	}))
	return names
}

func TestEachKeyHasItsOwnFileInsideTheFolder(t *testing.T) {
	root := t.TempDir()
	s := Store(filepath.Join(root, "config", "hanoi"))
	keys := []string{"", "discs=5", "id=../../outside", "id=A", "id=a"}
	for _, key := range keys {
		if got := load(t, s, key); got != "" {
			t.Errorf("%q starts with %q", key, got)
		}
		must(t, s.Write(game(key), "game "+key))
	}
	for _, key := range keys {
		if got := load(t, s, key); got != "game "+key {
			t.Errorf("%q holds %q", key, got)
		}
	}
	if all, inside := files(t, root), files(t, string(s)); len(all) != len(keys) || len(inside) != len(keys) {
		t.Errorf("files: %v", all)
	}
}

func TestAReaderNeverSeesHalfASave(t *testing.T) {
	s := Store(t.TempDir())
	const size = 200_000
	must(t, s.Write(game(""), strings.Repeat("0", size)))
	done := make(chan error)
	go func() {
		var err error
		for i := byte(1); i < 20 && err == nil; i++ {
			err = s.Write(game(""), strings.Repeat(string(i), size))
		}
		done <- err
	}()
	for {
		if got := []byte(load(t, s, "")); len(got) != size || bytes.Count(got, got[:1]) != size {
			t.Errorf("read a mixture, of %d bytes", len(got))
		}
		select {
		case err := <-done:
			must(t, err)
			return
		default:
		}
	}
}

func TestTheOldestSavesAndLeftoversGo(t *testing.T) {
	s := Store(t.TempDir())
	age := func(name string, minutes int) {
		must(t, os.Chtimes(filepath.Join(string(s), name), time.Time{}, time.Now().Add(-time.Duration(minutes)*time.Minute)))
	}
	must(t, s.write("saves/1.partial", nil))
	age("saves/1.partial", 5)
	for i := range maxSaves + 2 {
		must(t, s.Write(game(strconv.Itoa(i)), "game"))
		age(fileOf(game(strconv.Itoa(i))), 100-i)
	}
	if got := len(files(t, string(s))); got != maxSaves {
		t.Errorf("%d files, want %d", got, maxSaves)
	}
	if load(t, s, "1") != "" || load(t, s, "2") != "game" {
		t.Error("exactly the two oldest should have gone")
	}
}

func TestWhatIsSetAsideIsNeverReplaced(t *testing.T) {
	s := Store(t.TempDir())
	for _, content := range []string{"first", "second"} {
		must(t, s.Write(game(""), content))
		must(t, s.SetAside(game("")))
	}
	if got := load(t, s, ""); got != "" {
		t.Errorf("the save is still there: %q", got)
	}
	var kept []string
	for _, path := range files(t, string(s)) {
		content, _ := os.ReadFile(path)
		kept = append(kept, string(content))
	}
	slices.Sort(kept)
	if !slices.Equal(kept, []string{"first", "second"}) {
		t.Errorf("set aside: %q", kept)
	}
	must(t, s.Write(game(""), "third"))
	must(t, s.Write(storage.Record{Kind: storage.Preferences}, "lang=es"))
	must(t, s.Erase())
	if left := files(t, string(s)); len(left) > 0 {
		t.Errorf("after Forget: %v", left)
	}
}

func TestNoFolderIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, s := range []Store{"", Store(file)} {
		if s.Write(game(""), "") == nil {
			t.Errorf("%q claims to keep things", s)
		}
	}
}

func TestQueueKeepsOrderAndDropsSupersededJobs(t *testing.T) {
	var q Queue
	var ran []string
	gate := make(chan struct{})
	q.Put("slow", func() { <-gate })
	for _, j := range [][2]string{{"save", "old"}, {"forget", "forget"}, {"save", "new"}} {
		q.Put(j[0], func() { ran = append(ran, j[1]) })
	}
	close(gate)
	q.Wait()
	if want := []string{"forget", "new"}; !slices.Equal(ran, want) {
		t.Errorf("ran %v, want %v", ran, want)
	}
}
