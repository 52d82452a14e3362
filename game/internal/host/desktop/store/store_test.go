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

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func game(key string) save.Record { return save.Record{Kind: save.LinkRecord, Key: key} }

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

func TestRecordsAreListedOldestFirstAndLeftoversGo(t *testing.T) {
	s := Store(t.TempDir())
	records := []save.Record{game("b"), {Kind: save.WorkRecord, Folder: "ben"}, game("a"), {Kind: save.LinkRecord, Name: "1.partial"}}
	for i, r := range records {
		must(t, s.Write(r, strconv.Itoa(i)))
		must(t, os.Chtimes(s.pathOf(r), time.Time{}, time.Now().Add(time.Duration(i-10)*time.Minute)))
	}
	must(t, s.Write(save.Record{Kind: save.Preferences}, "lang=es"))
	var contents []string
	for _, r := range s.List() {
		content, err := s.Read(r)
		must(t, err)
		contents = append(contents, content)
		must(t, s.Write(r, ""))
	}
	if left, _ := os.ReadDir(string(s)); !slices.Equal(contents, []string{"0", "1", "2"}) || len(left) != 1 {
		t.Errorf("listed %v, and left %v", contents, left)
	}
}

func TestNoFolderIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, s := range []Store{"", Store(file)} {
		if s.Write(game(""), "game") == nil {
			t.Errorf("%q claims to keep things", s)
		}
	}
}

func TestTheLatestWriteStandsAndNothingErasedComesBack(t *testing.T) {
	s := Store(t.TempDir())
	b := s.InBackground(settings.Default(), func() { t.Error("a write has failed") })
	for i := range 20 {
		must(t, b.Write(game("kept"), strconv.Itoa(i)))
		must(t, b.Write(game("erased"), strconv.Itoa(i)))
	}
	if got, _ := b.Read(game("kept")); got != "19" {
		t.Errorf("read %q while it was being written", got)
	}
	must(t, b.Write(game("erased"), ""))
	b.Wait()
	if kept, erased := load(t, s, "kept"), load(t, s, "erased"); kept != "19" || erased != "" {
		t.Errorf("the disc has %q and %q", kept, erased)
	}
}

func TestAWriteThatFailsIsTriedAgain(t *testing.T) {
	s, changes := Store(filepath.Join(t.TempDir(), "hanoi")), 0
	must(t, os.WriteFile(string(s), nil, 0o600)) // in the folder's way
	b := s.InBackground(settings.Default(), func() { changes++ })
	must(t, b.Write(game(""), "game"))
	b.Wait()
	must(t, os.Remove(string(s)))
	got, err := b.Read(game(""))
	b.Wait()
	if got != "game" || err == nil || load(t, s, "") != "game" || changes != 2 {
		t.Errorf("read %q and %v, and was told %d times", got, err, changes)
	}
}
