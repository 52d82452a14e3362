package judge

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
)

var fuzzOptions = []movelist.Options{
	{},
	{Discs: 3},
	{Pegs: 4, To: movelist.AnyPeg},
	{Start: "2131", To: 2},
	{From: 3, DiscOrder: movelist.LargestFirst},
	{PegNames: []string{"red", "B", "3"}, SkipLines: []int{2}},
	{Columns: []string{"to", "disc", "from"}, DiscOrder: movelist.IgnoreDiscs},
	{Columns: []string{"to", "from"}, DiscOrder: movelist.FromZero},
}

func FuzzReader(f *testing.F) {
	samples, _ := filepath.Glob("testdata/samples/*.txt")
	for _, name := range samples {
		list, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(list, uint8(0))
	}
	for i, p := range programs {
		list, _ := p.print(2, textbook(2, 0, 2))
		f.Add([]byte(list), uint8(i))
	}
	f.Fuzz(func(t *testing.T, list []byte, choice uint8) {
		checkAnyList(t, list, fuzzOptions[int(choice)%len(fuzzOptions)])
	})
}

// Random bytes seldom make words, so this mixes the pieces that lists are made of.
func TestJumbledLists(t *testing.T) {
	pieces := strings.Split("1|2|3|0|12|A|B|C|a|y|n|T1|AC|de|from|to|en|->|<-|disk|discs|pegs|move|moves|step|peg|origen|destino|aux|left|2nd|"+
		"red|via|hanoi|,|;|:|?|-|.|[|]|[]|(|)|{|}|\"|#|\t|\n|\n|\n|\n|A -> B\n|1 3\n|from,to\n|disk 1 from A to C\n|[2] [1] []\n|to: 2\n", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		var list []byte
		for range 1 + random.IntN(6) {
			var line []byte
			for range 1 + random.IntN(14) {
				line = append(append(line, pieces[random.IntN(len(pieces))]...), " "[:min(random.IntN(5), 1)]...)
			}
			list = append(list, bytes.Repeat(append(line, '\n'), 1+2*random.IntN(2))...)
		}
		if checkAnyList(t, list, fuzzOptions[max(random.IntN(2*len(fuzzOptions))-len(fuzzOptions), 0)]); t.Failed() {
			t.Fatalf("%q", list)
		}
	}
}

// A count, a move and a board can look alike, so this tries every short list of such lines.
func TestLinesThatLookAlike(t *testing.T) {
	lines := []string{"", "3\n", "15\n", "12\n", "2 3\n", "4 15\n", "1 2\n", "A: 1\nB:\nC:\n", "disk,to\n", "disk,from\n", "from,via,to\n", "1 2 3\n", "12\n13\n23\n"}
	n := len(lines)
	for i := range n * n * n {
		checkAnyList(t, []byte(lines[i%n]+lines[i/n%n]+lines[i/n/n]), fuzzOptions[max(i%(2*len(fuzzOptions))-len(fuzzOptions), 0)])
	}
}

func checkAnyList(t *testing.T, list []byte, options movelist.Options) {
	defer func() {
		if failure := recover(); failure != nil {
			t.Fatalf("%q: %v\n%s", list, failure, debug.Stack())
		}
	}()
	options.KeepMoves = true
	r := check(t, string(list), options)
	for _, text := range []string{r.Fault.Text, english(r.Message), english(r.Notes...)} {
		if text != locale.Clean(text) {
			t.Errorf("unsafe text %q", text)
		}
	}
	if lines := 1 + bytes.Count(list, []byte("\n")) + bytes.Count(list, []byte("\r")); r.Fault.Number > lines {
		t.Errorf("fault on line %d of %d", r.Fault.Number, lines)
	}
	if trickled, _ := Check(iotest.OneByteReader(bytes.NewReader(list)), 0, options); fmt.Sprint(trickled) != fmt.Sprint(r) {
		t.Errorf("a byte at a time:\n%v\nall at once:\n%v", trickled, r)
	}
	if r.Goal != 0 {
		checkReplay(t, r)
	}
}

func checkReplay(t *testing.T, r Result) {
	p := r.Start
	for i := range r.Replay {
		var err error
		if p, err = p.Move(r.Replay.At(i)); err != nil {
			t.Fatalf("move %d: %v", i+1, err)
		}
	}
	solved := r.Verdict == Optimal || r.Verdict == Longer
	switch {
	case p != r.End || uint64(len(r.Replay)) != r.Moves || p.Discs() != r.Discs || p.Pegs() != r.Pegs:
		t.Errorf("%d moves end at %v, but the result is %v", len(r.Replay), p, r)
	case solved && p.TowerPeg() != r.Goal, solved && r.Exact && r.Moves < r.Minimum:
		t.Errorf("%s at %v after %d moves", r.Verdict, p, r.Moves)
	case r.Verdict == Illegal && p.Legal(r.FaultMove.From, r.FaultMove.To):
		t.Errorf("%v is legal at %v", r.FaultMove, p)
	case r.Verdict == Longer && r.Pegs == 3 && r.Wasted == 0:
		t.Error("no wasted move")
	}
}

// Pieces of a long line are read apart, so any text must survive being cut anywhere.
func TestAnyTextMayBeCut(t *testing.T) {
	for _, p := range programs {
		list, _ := p.print(2, textbook(2, 0, 2))
		list = strings.ReplaceAll(list, "\n", " ")
		if r := check(t, strings.Repeat(list, 16<<10/len(list)), movelist.Options{KeepMoves: true}); r.Goal != 0 {
			checkReplay(t, r)
		}
	}
}
