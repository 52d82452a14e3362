package class_test

import (
	"errors"
	"strconv"
	"testing"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
)

func TestCodesThatCouldNotBeStoredOutlastAnotherTabsChange(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class").paste(code(1, "Ana"))
	s.Full = true
	v.paste(code(2, "Ben"))
	s.Full = false
	s.open(t, "screen=class").paste(code(3, "Eva"))
	v.Keep(true)
	v.lists("Ana", "Ben", "Eva")
	v.paste(code(4, "Luz"))
	s.open(t, "screen=class").lists("Ana", "Ben", "Eva", "Luz")
}

// long returns a code of about 220,000 characters.
func long(n int) string {
	random, text := chance.New("long"), make([]byte, 180_000)
	for i := range text {
		text[i] = byte(random.Between('0', 'z'))
	}
	work := answered(n, "Pupil "+strconv.Itoa(n), "Because.")
	work.Tasks = []handin.Task{{ID: "two", Code: string(text)}}
	return handin.Encode(work) + "\n"
}

func TestCodesThatTheBrowserHasNoRoomForAreNotLostInSilence(t *testing.T) {
	s, text := newSite(), ""
	for n := 1; n <= 10; n++ {
		text += long(n)
	}
	v := s.open(t, "screen=class").paste(text)
	v.Says("class-unkept", "no room", "Save the table")
	v.Press("class-tab=written", "class-judge:3", "class-save-unkept")
	file := v.Effect("download")
	if size := len(s.Items["torres-de-hanoi:class"]); size > 1_510_000 || size < 1_200_000 {
		t.Errorf("%d characters are stored", size)
	}
	v = s.open(t, "screen=class")
	v.Says("class-warnings", strconv.Itoa(10-len(v.names()))+" codes are missing")
	v.OpenFile(file.Name, []byte(file.Data))
	v.Settle()
	v.Lacks("class-warnings")
	v.Says("class-start", "Read 9 written answers")
}

// tight is a store that others have nearly filled.
type tight struct {
	save.Memory
	room int
}

func (s tight) Set(name, value string) error {
	if len(value) > s.room {
		return errors.New("full")
	}
	return s.Memory.Set(name, value)
}

func TestANearlyFullStoreKeepsWhatItHadAndTheJudgements(t *testing.T) {
	store := tight{save.Memory{}, 300_000}
	open := func() teacher { return openOn(t, store, "screen=class") }
	v := open().paste(long(1)).paste(long(2))
	v.Says("class-unkept", "no room")
	v.Press("class-tab=written", "class-judge:3", "class-judge:3")
	v = open()
	v.lists("Pupil 1")
	v.Says("class-warnings", "1 code is missing")
	v.Lacks("class-start-reading")
	v.Press("class-dismiss")
	open().Lacks("class-warnings")

	store.Memory, store.room = save.Memory{}, 100
	v = open().paste(long(1))
	v.Says("class-unkept", "cannot be kept")
	v.Says("class-keeping", "Keep it on this computer")
}

func TestARefusedFileIsNamedAfterAReloadUntilItsPupilIsHeardFrom(t *testing.T) {
	s := newSite()
	v := s.open(t, "screen=class").paste(code(1, "Ana"))
	v.OpenFile("Bea_7_assignsubmission_file/scan.pdf", []byte("%PDF-1.4"))
	v.Settle()
	v = s.open(t, "screen=class")
	v.Says("class-warnings", "“Bea/scan.pdf” was not read")
	v.paste(code(2, "Bea")).Lacks("class-warnings")
}
