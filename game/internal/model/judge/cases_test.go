package judge

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"hanoi/game/internal/model/movelist"
)

func printed(move, pegs string, discs, to int) string {
	list, _ := program{move: move, pegs: pegs}.print(discs, textbook(discs, 0, to))
	return list
}

func TestCases(t *testing.T) {
	triples := printed("{d} {f} {t}", "1,2,3", 3, 2)
	pairs := strings.TrimSpace(printed("{f} {t}", "1,2,3", 4, 2))
	backwards := strings.NewReplacer("disk 1", "disk 3", "disk 3", "disk 1").Replace(printed("Move disk {d} from {f} to {t}", "", 3, 2))
	cities := printed("de {f} a {t}", "Lima,Quito,Bogotá", 3, 2)
	for _, c := range []struct {
		name, list string
		options    movelist.Options
		want       string
		says, fix  string
	}{
		{name: "one disc", list: "Move disk 1 from A to C", want: "optimal 1 discs 1 moves"},
		{name: "one pair", list: "1 3", want: "optimal 1 discs 1 moves"},
		{name: "one counted pair", list: "1\n1 3\n", want: "optimal 1 discs 1 moves"},
		{name: "one disc under a title", list: "Solución con 1 disco (A -> C)\nMover disco 1 de A a C\n", want: "optimal 1 discs 1 moves"},
		{name: "seven moves for five discs", list: printed("{f} {t}", "", 3, 2), options: movelist.Options{Discs: 5}, want: "unfinished 5 discs 7 moves", says: "It needs 24 more"},
		{name: "stated beats named", list: "5 discs\n" + printed("disc {d}: {f} to {t}", "", 3, 2), want: "unfinished 5 discs 7 moves", says: "as line 1 says"},
		{name: "flag beats stated", list: "5 discs\n" + printed("{f} to {t}", "", 3, 2), options: movelist.Options{Discs: 3}, want: "optimal 3 discs 7 moves"},
		{name: "stated at the end", list: printed("{f} to {t}", "", 3, 1) + "Total for 2 disks: 7\n", want: "illegal 2 discs 3 moves line 4", says: "Peg A is empty"},
		{name: "stated far from the start", list: printed("{f} to {t}", "", 12, 2) + "Done with 11 disks\n", want: "illegal 11 discs 2047 moves line 2048"},
		{name: "a running count", list: "A->B\n2 disks left on A\nA->C\n1 disks left on A\nB->C\nA->B\n", want: "unfinished 3 discs 4 moves"},
		{name: "second answer", list: "Discs? 100\nToo many\nDiscs? 2\nA->B\nA->C\nB->C\n", want: "optimal 2 discs 3 moves"},
		{name: "too many discs", list: "Discs? 100\nA->B\nA->C\nB->C\n", want: "unreadable 0 discs 0 moves line 1", says: "100 discs", fix: movelist.FixDiscs},
		{name: "there and back", list: "A->B\nB->A\n", want: "unfinished 1 discs 2 moves"},
		{name: "goes on after solving", list: "1 3\n3 2\n2 3\n", want: "longer 1 discs 3 moves", says: "move 2, on line 2"},

		{name: "same peg", list: "Mover de A a B\nMover de A a A\nMover de A a C\n", want: "illegal 2 discs 1 moves line 2", says: "starts and ends on peg A"},
		{name: "no such letter", list: "A -> B\nA -> Q\nB -> C\n", want: "illegal 2 discs 1 moves line 2", says: "no peg “Q”"},
		{name: "no fourth peg", list: "1 2\n1 4\n2 4\n", options: movelist.Options{Pegs: 3}, want: "illegal 2 discs 1 moves line 2", says: "no peg “4”"},
		{name: "a stray zero", list: "1 2\n1 3\n2 0\n", want: "illegal 2 discs 2 moves line 3"},
		{name: "a negative peg", list: "from 1 to 2\nfrom 1 to -3\nfrom 2 to 3\n", want: "illegal 2 discs 1 moves line 2", says: "“-3”"},
		{name: "None", list: "Move disk 1 from A to B\nMove disk 2 from A to None\nMove disk 1 from B to C\n", want: "illegal 2 discs 1 moves line 2", says: "“None”"},
		{name: "illegal beats wrong disc", list: "disk 1: A->B\ndisk 1: A->B\n", options: movelist.Options{Discs: 2}, want: "illegal 2 discs 1 moves line 2"},
		{name: "first fault wins", list: "disk 2: A->B\ndisk 1: A->\ndisk 1: C->A\n", want: "wrong-disc 2 discs 0 moves line 1", fix: movelist.FixDiscOrder},
		{name: "buried disc", list: "Disk 1 to B\nDisk 3 to C\nDisk 1 to C\n", want: "wrong-disc 3 discs 1 moves line 2"},
		{name: "broken first line", list: "Move disk 1 from A to\nMove disk 2 from A to C\nMove disk 1 from B to C\n", want: "unreadable 2 discs 0 moves line 1", fix: movelist.FixSkipLines},
		{name: "broken last line", list: "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 fr", want: "unreadable 2 discs 2 moves line 3"},
		{name: "misspelt middle line", list: "Move disk 1 from A to B\nMove disk 2 form A ot C\nMove disk 1 from B to C\n", want: "optimal 2 discs 3 moves"},
		{name: "broken within a line", list: "A->B, A->, B->C, A->B", want: "unreadable 2 discs 1 moves line 1"},
		{name: "broken tuple", list: "[(1,2), (1,3), (2,), (1,2), (3,1)]", want: "unreadable 3 discs 2 moves line 1"},
		{name: "a disc without a number", list: `[{"disk": null, "from": "A", "to": "B"},` + "\n" + `{"disk": 2, "from": "A", "to": "C"},` + "\n" + `{"disk": 1, "from": "B", "to": "C"}]`, want: "optimal 2 discs 3 moves"},
		{name: "odd steps in a table", list: "paso;disco;de;a\n#DIV/0!;1;1;2\n2E+00;2;1;3\nn/a;1;2;3\n", want: "optimal 2 discs 3 moves"},
		{name: "a table without a column", list: "step,disk,from,to\n1,1,A,\n2,2,A,\n3,1,B,\n", want: "unreadable 0 discs 0 moves"},
		{name: "a table without destinations", list: "step,disk,from\n1,1,1\n2,2,1\n3,1,2\n", want: "unreadable 0 discs 0 moves"},
		{name: "the puzzle's name after a number", list: "Clase 4 Discos de Hanoi\nA->B\nA->C\nB->C\n", want: "optimal 2 discs 3 moves"},
		{name: "boards of another tower", list: "[2] [1] []\n[] [1] [2]\n[] [] [2 1]\n[1] [] []\n", want: "unreadable 2 discs 3 moves line 4"},
		{name: "a count is no disc", list: printed("lleva 1 cosa xx{f} -> {t}", "", 4, 2), want: "unreadable 0 discs 0 moves"},
		{name: "lists for pegs", list: "1 de [3, 2] a [1]\n2 de [3] a [2]\n1 de [] a [2, 1]\n3 de [] a [3]\n1 de [2] a [1]\n2 de [] a [3, 2]\n1 de [] a [3, 2, 1]\n", want: "unreadable 0 discs 0 moves line 2", says: "may be a move"},
		{name: "a header alone", list: "paso;disco;origen;destino\n", want: "unreadable 0 discs 0 moves"},
		{name: "an empty cell in the first row", list: "paso;disco;de;a\n;1;1;2\n2;2;1;3\n3;1;2;3\n", want: "unreadable 2 discs 0 moves line 2"},
		{name: "a table without origins", list: "step,disk,to\n1,1,2\n2,2,3\n3,1,3\n", want: "optimal 2 discs 3 moves"},
		{name: "a pair among arrows", list: "A -> B\nA C\nB -> C\n", want: "optimal 2 discs 3 moves"},
		{name: "typed by hand", list: "A to B\nthen A -> C\nand finally move B to C\n", want: "optimal 2 discs 3 moves"},
		{name: "line left out", list: "A->B\nA->\nA->C\nB->C\n", options: movelist.Options{SkipLines: []int{2}}, want: "optimal 2 discs 3 moves", says: "not a move: 2"},
		{name: "boards that jump", list: "[2] [1] []\n[] [] [2 1]\n", want: "unreadable 2 discs 1 moves line 2", says: "not one move away"},

		{name: "discs and moves first", list: "4 15\n" + pairs, want: "optimal 4 discs 15 moves", says: "as line 1 says"},
		{name: "and too few moves after", list: "5 31\n" + pairs, want: "unfinished 5 discs 15 moves"},
		{name: "discs and pegs first", list: "4 3\n" + pairs, want: "optimal 4 discs 15 moves"},
		{name: "discs and four pegs first", list: "5 4\n1 2\n1 3\n1 4\n", want: "unfinished 5 discs 3 moves"},
		{name: "counts above letters", list: "2 3\nA B\nA C\nB C\n", want: "optimal 2 discs 3 moves"},
		{name: "stacks without names", list: printed("[{a}]\n[{b}]\n[{c}]", "", 4, 2), want: "optimal 4 discs 15 moves", says: "from the boards"},
		{name: "discs and moves last", list: pairs + "\n4 15\n", want: "optimal 4 discs 15 moves"},
		{name: "but not in the middle", list: pairs + "\n4 15\n1 2\n", options: movelist.Options{Discs: 4}, want: "unreadable 4 discs 15 moves line 16"},
		{name: "counts beyond pegs from 0", list: "2 3\n0 1\n0 2\n1 2\n", want: "optimal 2 discs 3 moves"},
		{name: "counts or a move", list: "2 3\n1 2\n1 3\n2 3\n", want: "unreadable 0 discs 0 moves line 1", says: "may be a move", fix: movelist.FixSkipLines},
		{name: "a move, when told", list: "2 3\n1 2\n1 3\n2 3\n", options: movelist.Options{Discs: 2, Columns: []string{"from", "to"}}, want: "illegal 2 discs 0 moves line 1"},
		{name: "a wrong first pair", list: "2 1\n1 2\n1 3\n2 3\n", options: movelist.Options{Discs: 2}, want: "illegal 2 discs 0 moves line 1"},
		{name: "a count above digits", list: "15\n" + strings.ReplaceAll(pairs, " ", ""), want: "optimal 4 discs 15 moves"},
		{name: "n answered", list: "Enter n: 5\n" + pairs, want: "unfinished 5 discs 15 moves"},
		{name: "letters run on", list: "A->BA->CB->C", want: "optimal 2 discs 3 moves"},
		{name: "numbers run on", list: "1 -> 21 -> 32 -> 3", want: "optimal 2 discs 3 moves"},
		{name: "sentences run on", list: "Mover de A a BMover de A a CMover de B a C", want: "optimal 2 discs 3 moves"},
		{name: "pop and push", list: printed("pop {d} from {f}\npush {d} to {t}", "", 3, 2), want: "optimal 3 discs 7 moves"},
		{name: "forgotten f", list: strings.Repeat("Move disk {n} from {source} to {target}\n", 7), options: movelist.Options{Discs: 3}, want: "unreadable 3 discs 0 moves line 1", says: "put an f"},
		{name: "pegs in braces", list: "{A} -> {C}", want: "optimal 1 discs 1 moves"},
		{name: "a chain", list: printed("{f} -> {v} -> {t}", "", 3, 2), want: "unreadable 0 discs 0 moves line 1", fix: movelist.FixColumns},
		{name: "a chain, when told", list: printed("{f} -> {v} -> {t}", "", 3, 2), options: movelist.Options{Columns: []string{"from", "skip", "to"}}, want: "optimal 3 discs 7 moves"},
		{name: "peg lines are counted", list: "A->C\nA:\n\nB:\nC: 1\n", want: "optimal 1 discs 1 moves", says: "not moves: 2, 4–5"},

		{name: "goal B", list: printed("{f}->{t}", "", 3, 1), want: "other-peg 3 discs 7 moves", fix: movelist.FixTo},
		{name: "a title sets no goal", list: "3 discs from A to B\n" + printed("{f}->{t}", "", 3, 1), want: "other-peg 3 discs 7 moves"},
		{name: "goal given", list: printed("{f}->{t}", "", 3, 1), options: movelist.Options{To: 2}, want: "optimal 3 discs 7 moves"},
		{name: "any goal", list: printed("{f}->{t}", "", 4, 1), options: movelist.Options{To: movelist.AnyPeg}, want: "optimal 4 discs 15 moves"},
		{name: "starts elsewhere", list: "C->B\nC->A\nB->A\n", want: "illegal 1 discs 0 moves line 1", fix: movelist.FixFrom},
		{name: "start given", list: "C->B\nC->A\nB->A\n", options: movelist.Options{From: 3}, want: "optimal 2 discs 3 moves"},
		{name: "roles follow the puzzle", list: printed("{f} -> {t}", "source,aux,target", 3, 2), options: movelist.Options{From: 2, To: 1}, want: "optimal 3 discs 7 moves", says: "target, source, aux"},
		{name: "position given", list: "2 1\n", options: movelist.Options{Start: "112", To: 1}, want: "optimal 3 discs 1 moves"},
		{name: "four pegs", list: "A-B A-C A-D C-D B-D", want: "optimal 3 discs 5 moves", says: "A, B, C, D"},
		{name: "four pegs, two spares", list: "src->aux2\nsrc->aux1\nsrc->dst\naux1->dst\naux2->dst\n", want: "optimal 3 discs 5 moves", says: "src, aux1, aux2, dst"},
		{name: "four pegs, three used", list: printed("{f} {t}", "1,2,4", 3, 2), want: "longer 3 discs 7 moves", says: "minimum is 5. The first wasted move is move 1"},
		{name: "pegs stated", list: "2 discs, 5 pegs\n1 2\n1 3\n2 3\n", want: "other-peg 2 discs 3 moves", says: "The 5 pegs"},

		{name: "three bare numbers", list: triples, want: "unreadable 0 discs 0 moves line 1", says: "has 3 values", fix: movelist.FixColumns},
		{name: "columns given", list: triples, options: movelist.Options{Columns: []string{"disc", "from", "to"}}, want: "optimal 3 discs 7 moves"},
		{name: "other columns given", list: triples, options: movelist.Options{Columns: []string{"from", "to", "disc"}}, want: "illegal 3 discs 0 moves line 1"},
		{name: "too few columns", list: triples, options: movelist.Options{Columns: []string{"from", "to"}}, want: "unreadable 0 discs 0 moves line 1", fix: movelist.FixColumns},
		{name: "a fourth disc shows the column", list: printed("{d} {f} {t}", "1,2,3", 4, 2), want: "optimal 4 discs 15 moves"},
		{name: "and at the end", list: printed("{f},{t},{d}", "1,2,3", 4, 2), want: "optimal 4 discs 15 moves"},
		{name: "disc or peg", list: printed("Move disk {f} -> {t}", "1,2,3", 3, 2), want: "optimal 3 discs 7 moves", says: "as: from peg 1"},
		{name: "peg, when told", list: printed("Move disk {f} -> {t}", "1,2,3", 3, 2), options: movelist.Options{Columns: []string{"from", "to"}}, want: "optimal 3 discs 7 moves"},
		{name: "plainly a disc", list: printed("Move disk {d} -> {t}", "1,2,3", 3, 2), want: "optimal 3 discs 7 moves"},
		{name: "three letters", list: printed("{f} {v} {t}", "", 3, 2), want: "unreadable 0 discs 0 moves line 1", fix: movelist.FixColumns},
		{name: "pairs are never turned round", list: printed("{t} {f}", "1,2,3", 3, 2), want: "illegal 3 discs 0 moves line 1"},
		{name: "unless told", list: printed("{t} {f}", "1,2,3", 3, 2), options: movelist.Options{Columns: []string{"to", "from"}}, want: "optimal 3 discs 7 moves"},
		{name: "names without an order", list: cities, want: "unreadable 0 discs 0 moves line 1", says: "Lima, Bogotá, Quito", fix: movelist.FixPegNames},
		{name: "names given", list: cities, options: movelist.Options{PegNames: []string{"lima", "Quito", "BOGOTA"}}, want: "optimal 3 discs 7 moves"},
		{name: "names in another order", list: cities, options: movelist.Options{PegNames: []string{"Lima", "Bogotá", "Quito"}}, want: "other-peg 3 discs 7 moves"},
		{name: "bare names given", list: printed("{f} {t}", "red,green,blue", 3, 2), options: movelist.Options{PegNames: []string{"red", "green", "blue"}}, want: "optimal 3 discs 7 moves"},
		{name: "names of two words", list: printed("from {f} to {t}", "New York,Los Angeles,San Diego", 3, 2), options: movelist.Options{PegNames: []string{"New York", "Los Angeles", "San Diego"}}, want: "optimal 3 discs 7 moves"},
		{name: "letters reordered", list: printed("{f}->{t}", "", 3, 1), options: movelist.Options{PegNames: []string{"A", "C", "B"}}, want: "optimal 3 discs 7 moves"},
		{name: "letters without an order", list: printed("{f}->{t}", "K,G,N", 3, 2), want: "unreadable 0 discs 0 moves line 1", fix: movelist.FixPegNames},
		{name: "largest disc is 1", list: backwards, want: "optimal 3 discs 7 moves", says: "Disc 3 is the smallest"},
		{name: "unless told otherwise", list: backwards, options: movelist.Options{DiscOrder: movelist.FromOne}, want: "wrong-disc 3 discs 0 moves line 1", fix: movelist.FixDiscOrder},
		{name: "when told so", list: backwards, options: movelist.Options{DiscOrder: movelist.LargestFirst}, want: "optimal 3 discs 7 moves", says: "Disc 3 is the smallest"},
		{name: "discs ignored", list: backwards, options: movelist.Options{DiscOrder: movelist.IgnoreDiscs}, want: "optimal 3 discs 7 moves"},

		{name: "empty", want: "unreadable 0 discs 0 moves", says: "No moves"},
		{name: "only a title", list: "Solving 3 discs from A to C\n", want: "unreadable 0 discs 0 moves", says: "No moves"},
		{name: "only prose", list: "Dear teacher, I went to the dentist.\nI will try to send it from home.\n", want: "unreadable 0 discs 0 moves"},
		{name: "python source", list: "def hanoi(n, a, b, c):\n    if n == 1:\n        print('Move disk 1 from', a, 'to', c)\n        return\n    hanoi(n-1, a, c, b)\nhanoi(3, 'A', 'B', 'C')\n", want: "unreadable 0 discs 0 moves"},
		{name: "java source", list: "static void mover(int n, char a, char b, char c) {\n  if (n > 0) {\n    mover(n - 1, a, c, b);\n    System.out.println(a + \" -> \" + c);\n    mover(n - 1, b, a, c);\n  }\n}\n", want: "unreadable 0 discs 0 moves"},
		{name: "a Word file", list: "PK\x03\x04 1 3\n", want: "unreadable 0 discs 0 moves", says: "not a plain text"},
		{name: "not text at all", list: strings.Repeat("\x01A>B\x02\x00\n", 99), want: "unreadable 0 discs 0 moves", says: "not a plain text"},
		{name: "crash", list: "A->B\nTraceback (most recent call last):\n", options: movelist.Options{Discs: 2}, want: "unfinished 2 discs 1 moves", says: "see line 2"},
		{name: "bad options", list: "1 3", options: movelist.Options{Pegs: 9}, want: "unreadable 0 discs 0 moves"},
		{name: "at the move limit", list: "1 2\n1 3\n2 3\n", options: movelist.Options{Limits: movelist.Limits{Moves: 3, Bytes: 12}}, want: "optimal 2 discs 3 moves"},
		{name: "past the move limit", list: "1 2\n1 3\n2 3\n", options: movelist.Options{Limits: movelist.Limits{Moves: 2, Bytes: 12}}, want: "unreadable 0 discs 0 moves", says: "limit is 2 moves"},
		{name: "past the size limit", list: strings.Repeat("\n", 1<<20+1), options: movelist.Options{Limits: movelist.Limits{Moves: 9, Bytes: 1 << 20}}, want: "unreadable 0 discs 0 moves", says: "limit is 1 MiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := expect(t, c.list, c.options, c.want)
			if text := english(r.Message) + english(r.Notes...); !strings.Contains(text, c.says) {
				t.Errorf("%q lacks %q", text, c.says)
			}
			if c.fix != "" && r.Fix != c.fix {
				t.Errorf("fix %q, want %q", r.Fix, c.fix)
			}
		})
	}
}

func TestResultCanBeReplayed(t *testing.T) {
	r := check(t, "Hello\nA->B\nA->C\nC->B\n", movelist.Options{KeepMoves: true})
	p := r.Start
	for i := range r.Replay {
		var err error
		if p, err = p.Move(r.Replay.At(i)); err != nil {
			t.Fatal(err)
		}
	}
	got := fmt.Sprint(r.Start, p, r.End, r.Goal, r.FaultMove, r.Fault, r.Skipped, r.Inferred, r.Minimum, r.Exact)
	if want := "11 32 32 3 {2 3 2} {4 C->B} [{1 Hello}] [discs pegs] 3 true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestQuotedTextIsSafe(t *testing.T) {
	r := check(t, "A -> B\nA -> B \x07\x1b]0;title\u202e"+strings.Repeat("!", 500), movelist.Options{})
	if strings.ContainsAny(r.Fault.Text, "\x07\x1b\u202e") || len(r.Fault.Text) > 200 || r.Fault.Number != 2 {
		t.Errorf("fault %+q", r.Fault.Text)
	}
}

type endless struct{ text string }

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(e.text, len(p)/len(e.text))), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for text, says := range map[string]string{"1 2\n2 1\n": "10,000 moves", "1->2, 2->1, ": "10,000 moves", "x": "1 MiB", "7": "1 MiB", "hello\n": "1 MiB"} {
		r, err := Check(endless{text}, 0, movelist.Options{Limits: movelist.Limits{Moves: 10_000, Bytes: 1 << 20}})
		if err != nil || r.Verdict != Unreadable || !strings.Contains(english(r.Message), says) {
			t.Errorf("%q: %v %s %v", text, r.Verdict, english(r.Message), err)
		}
	}
}

func TestKnownSizeIsRefusedUnread(t *testing.T) {
	r, err := Check(iotest.ErrReader(io.ErrNoProgress), 1<<30+1, movelist.Options{})
	if err != nil || !strings.Contains(english(r.Message), "1,024 MiB") {
		t.Errorf("%s %v", english(r.Message), err)
	}
	if _, err := Check(iotest.ErrReader(io.ErrNoProgress), 0, movelist.Options{}); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got error %v", err)
	}
}

func TestTaskShowsProgress(t *testing.T) {
	// Nine discs on five pegs take 27 moves, which only a search can prove.
	for list, want := range map[string]string{printed("{f} -> {t}", "", 14, 2): "optimal 16383 true", printed("{f} {t}", "1,2,5", 9, 2): "longer 27 true"} {
		task := Start([]byte(list), movelist.Options{Limits: movelist.PageLimits})
		var shares []float64
		for !task.Step() {
			shares = append(shares, task.Progress())
		}
		if len(shares) < 5 || !slices.IsSorted(shares) || task.Progress() != 1 {
			t.Errorf("progress %v", shares)
		}
		if r := task.Result(); fmt.Sprint(r.Verdict, " ", r.Minimum, r.Exact) != want {
			t.Errorf("got %s %d %t, want %s", r.Verdict, r.Minimum, r.Exact, want)
		}
	}
}

func TestUnprovedCountIsNotCalledTheMinimum(t *testing.T) {
	r := check(t, printed("{f} {t}", "1,2,6", 13, 2), movelist.Options{})
	if text := english(r.Message); r.Verdict != Longer || r.Exact || r.Minimum != 41 || strings.Contains(text, "minimum") || r.Wasted != 0 {
		t.Errorf("%s: %s", r.Verdict, text)
	}
}
