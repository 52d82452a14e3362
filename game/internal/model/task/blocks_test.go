package task

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
)

func TestBlocksBecomeCleanPython(t *testing.T) {
	for _, c := range []struct {
		id, text string
		lang     locale.Lang
		want     string
	}{
		{BlocksTwo, "Sm12m13 40,120:m23", locale.English, "move(1, 2)\nmove(1, 3)\n"},
		{BlocksThree, "Dw12w31 Sc12m13", locale.Spanish, "def mover_dos(origen, auxiliar, destino):\n    mover(origen, auxiliar)\n    mover(destino, origen)\n\nmover_dos(1, 3, 2)\nmover(1, 3)\n"},
		{BlocksTricks, "Tufep2s1.s2.enfo...", locale.English, `def solve():
    while not at_flag():
        if discs() % 2 == 1:
            move_smallest("right")
        else:
            move_smallest("left")
        if not at_flag():
            other_move()
`},
		{BlocksTricks, "Tun_. 0,9:nf", locale.Spanish, "def resolver():\n    while not not ...:\n        pass\n"},
	} {
		if got := ReadBlocks(c.id, c.text, c.lang); got.Python != c.want || got.Text != c.text || got.Loose != strings.Contains(c.text, ":") {
			t.Errorf("%s: %+v", c.text, got)
		}
	}
}

func TestEachLineLeadsBackToItsBlock(t *testing.T) {
	const text = "Tufep1s1.s2.info.."
	var letters string
	for line, blocks := 1, ReadBlocks(BlocksTricks, text, locale.English); blocks.At(line) > 0; line++ {
		letters += text[blocks.At(line)-1:][:2] + " "
	}
	if want := "Tu uf ep s1 ep s2 in o. "; letters != want {
		t.Errorf("the lines lead to %q, want %q", letters, want)
	}
}

func TestWhatIsNotBlocksIsReadAsTheStart(t *testing.T) {
	for _, text := range []string{"", "move(1, 2)", "Sm14", "Sm1", "T", "S S", "Sm12 ", "S 1,2:", "S 1:m12", "Suf", "Sf", "S" + strings.Repeat("m12", MaxBlocksText)} {
		if got := ReadBlocks(BlocksTwo, text, locale.English); got.Text != "Sm12" || got.Python != "move(1, 2)\n" {
			t.Errorf("%.20q: %+v", text, got)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := "T"
		for range random.IntN(9) {
			text += string("soueinfp_.12 :,"[random.IntN(15)])
		}
		if got := ReadBlocks(BlocksTricks, text, locale.English); got.Text != text && got.Text != "T" || !strings.HasPrefix(got.Python, "def solve():\n    ") {
			t.Fatalf("%q: %+v", text, got)
		}
	}
}

// The teacher may read in another language than the pupil, and has only the Python.
func TestThePythonOfBlocksIsJudgedAlikeInEveryLanguage(t *testing.T) {
	for id, texts := range map[string][]string{
		BlocksThree:  {"Dw12w13w23 Sc12m13c23", "Dm13m12m32 Sc12m13c23", "D Sw32", "Dc12 S"},
		BlocksTricks: {"Tufep1s1.s2.info..", "Tufs1ifo..", "Tufs1o."},
	} {
		for _, text := range texts {
			want := told(run(t, Attempt{Task: id, Code: Python(id, text, locale.English), Lang: locale.English}))
			for _, lang := range locale.All {
				got := told(run(t, Attempt{Task: id, Code: Python(id, text, lang), Lang: locale.English}))
				if strings.Replace(got, "resolver", "solve", 1) != want {
					t.Errorf("%s in %s: %s, want %s", text, lang, got, want)
				}
			}
		}
	}
}

func TestAFileNeedsOnlyTheEditorsOfItsTasks(t *testing.T) {
	for ids, want := range map[string]string{"": "", "two order": "editor python", "blocks-two blocks-three": "blocks python", "tower blocks-two": "blocks editor python"} {
		if got := Editors(strings.Fields(ids)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s need %v, want %s", ids, got, want)
		}
	}
}
