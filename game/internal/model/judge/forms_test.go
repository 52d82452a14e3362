package judge

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"

	"hanoi/game/internal/model/movelist"
)

func TestSamples(t *testing.T) {
	table, err := os.ReadFile("testdata/samples/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:]
	if len(rows) != 37 {
		t.Fatalf("%d samples, want 37", len(rows))
	}
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		t.Run(cells[0], func(t *testing.T) {
			list, err := os.ReadFile("testdata/samples/" + cells[0])
			if err != nil {
				t.Fatal(err)
			}
			discs, _ := strconv.Atoi(cells[1])
			moves, _ := strconv.Atoi(cells[3])
			line, _ := strconv.Atoi(cells[4])
			want := outcome(Verdict(cells[2]), discs, moves, line)
			expect(t, string(list), movelist.Options{Discs: discs}, want)
			switch {
			case cells[2] == string(Unreadable):
				want = outcome(Unreadable, 0, 0, line)
			case cells[0] == "crashed.txt": // nothing in it shows the height
				want = outcome(Unfinished, 1, moves, line)
			}
			expect(t, string(list), movelist.Options{}, want)
			if got := summary(Start(list, movelist.Options{Limits: movelist.PageLimits}).Result()); got != want {
				t.Errorf("as a task: got %s, want %s", got, want)
			}
		})
	}
}

func TestProgramsThatWork(t *testing.T) {
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			for _, discs := range []int{2, 3, 4, 7} {
				list, _ := p.print(discs, textbook(discs, 0, 2))
				want := outcome(Optimal, discs, 1<<discs-1, 0)
				if !t.Failed() {
					expect(t, list, movelist.Options{}, want)
				}
				if !t.Failed() {
					expect(t, list, movelist.Options{Discs: discs}, want)
				}
			}
		})
	}
}

// Eleven discs run past the opening, and past the longest piece of a line.
func TestLongOutputs(t *testing.T) {
	steps := textbook(11, 0, 2)
	for _, p := range programs {
		if p.between != "" || strings.Contains(p.name, "dumps") {
			t.Run(p.name, func(t *testing.T) {
				list, _ := p.print(11, steps)
				expect(t, list, movelist.Options{}, outcome(Optimal, 11, len(steps), 0))
			})
		}
	}
}

func TestProgramsWithMistakes(t *testing.T) {
	const discs = 4
	right := textbook(discs, 0, 2)
	changed := func(i int, s step) []step { return slices.Concat(right[:i], []step{s}, right[i+1:]) }
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			try := func(steps []step, verdict Verdict, moves int) Result {
				t.Helper()
				list, lines := p.print(discs, steps)
				line := 0
				if moves < len(steps) {
					line = lines[moves]
				}
				if t.Failed() {
					t.FailNow()
				}
				return expect(t, list, movelist.Options{Discs: discs}, outcome(verdict, discs, moves, line))
			}
			try(textbook(discs, 0, 1), OtherPeg, 15)
			try(right[:13], Unfinished, 13)
			try(changed(3, step{3, 0, 2}), Illegal, 3)
			if r := try(slices.Concat(right[:6], []step{{1, 0, 2}, {1, 2, 1}}, right[7:]), Longer, 16); r.Wasted != 7 {
				t.Errorf("first wasted move %d, want 7", r.Wasted)
			}
			if strings.Contains(p.move, "{f}") {
				try(changed(8, step{1, 0, 2}), Illegal, 8) // from an empty peg
			}
			if strings.Contains(p.move, "{f}") && (strings.Contains(p.move, "{d}") || strings.Contains(p.move, "{l}")) {
				try(changed(5, step{3, 2, 1}), WrongDisc, 5)
			}
		})
	}
}

func wide(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		out = append(out, pair...)
	}
	return string(out)
}

// windows1252 leaves alone a text that it cannot hold.
func windows1252(text string) string {
	if saved, err := charmap.Windows1252.NewEncoder().String(text); err == nil {
		return saved
	}
	return text
}

func TestAnUnreadableCharacterIsALetterOrAGap(t *testing.T) {
	for move, pegs := range map[string]string{
		"{f}–{t}": "A,B,C", "Move\u00a0disk\u00a0{d}\u00a0from\u00a0{f}\u00a0to\u00a0{t}": "A,B,C", "“{f}” a “{t}”": "A,B,C",
		"Un día más: tamaño {d}, de {f} a {t}": "A,B,C", "Cómo: de {f} a {t}": "A,B,C", "de {f} a {t}": "Logroño,Cádiz,Bogotá",
	} {
		list := windows1252(printed(move, pegs, 3, 2))
		if r := check(t, list, movelist.Options{PegNames: strings.Split(pegs, ",")}); summary(r) != outcome(Optimal, 3, 7, 0) {
			t.Errorf("%s: %s: %s", move, summary(r), english(r.Message))
		}
	}
}

func TestUTF16WithoutItsMarkIsRefusedWithTheCure(t *testing.T) {
	if r := check(t, wide(printed("{f} -> {t}", "A,B,C", 3, 2), false), movelist.Options{}); !strings.Contains(english(r.Message), "in UTF-8") {
		t.Errorf("%s: %s", summary(r), english(r.Message))
	}
}

func TestSavingChangesNothing(t *testing.T) {
	ways := map[string]func(string) string{
		"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR CR LF":     func(s string) string { return strings.ReplaceAll(s, "\n", "\r\r\n") },
		"CR":           func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"BOM":          func(s string) string { return "\ufeff" + s },
		"UTF-16":       func(s string) string { return wide("\ufeff"+strings.ReplaceAll(s, "\n", "\r\n"), false) },
		"UTF-16BE":     func(s string) string { return wide("\ufeff"+s, true) },
		"capitals":     strings.NewReplacer(`\U2192`, `\u2192`, `\N`, `\n`, "Â", "â").Replace,
		"lower":        strings.ToLower,
		"blanks":       func(s string) string { return "\n\n" + strings.ReplaceAll(s, "\n", "  \n\n") },
		"no-break":     func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
		"decomposed":   strings.NewReplacer("á", "a\u0301", "ó", "o\u0301", "ú", "u\u0301").Replace,
		"Windows-1252": windows1252,
		"Windows-1252 from a word processor": func(s string) string {
			return windows1252(strings.NewReplacer(" - ", " – ", "'", "’", `"`, "”").Replace(s))
		},
	}
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			list, _ := p.print(3, textbook(3, 0, 2))
			for name, save := range ways {
				text := list
				if name == "capitals" {
					text = strings.ToUpper(list)
				}
				if r := check(t, save(text), movelist.Options{}); summary(r) != outcome(Optimal, 3, 7, 0) {
					t.Fatalf("%s: %s: %s", name, summary(r), english(r.Message))
				}
			}
		})
	}
}

// A move that has lost its destination is reported on its own line.
func TestBrokenMovesAreNeverDropped(t *testing.T) {
	steps := textbook(4, 0, 2)
	for _, p := range programs {
		if p.between != "" || strings.Contains(p.move, "\n") || !strings.Contains(p.move, "{t}") {
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			list, lines := p.print(4, steps)
			for _, instead := range []string{"", "???"} {
				broken := p
				broken.move, broken.smallest = strings.ReplaceAll(p.move, "{t}", instead), ""
				other, _ := broken.print(4, steps)
				mixed := strings.Split(list, "\n")
				line := lines[5]
				mixed[line-1] = strings.Split(other, "\n")[line-1]
				r := check(t, strings.Join(mixed, "\n"), movelist.Options{Discs: 4})
				if r.Fault.Number != line || r.Moves != 5 {
					t.Fatalf("%q: %s: %s", mixed[line-1], summary(r), english(r.Message))
				}
			}
		})
	}
}

func TestRecursionTraces(t *testing.T) {
	for _, trace := range []struct{ call, move string }{
		{"hanoi(%d, %s, %s, %s)", "Move disk %d from %s to %s"},
		{"mover(%d, '%s', '%s', '%s')", "%[2]s %[3]s"},
		{"Move %d disks from %s to %s using %s", "Move disk %d from %s to %s"},
		{"Moving %d disk(s) from %s to %[3]s", "%[2]s -> %[3]s"},
		{"Moving tower of height %d from %s to %[3]s", "moving disk from %[2]s to %[3]s"},
		{"Move %d disk from %s to %[3]s", "Move disk %d from %s to %s"},
		{"Llamada: n=%d, origen=%s, destino=%s, auxiliar=%s", "Mover disco %d de %s a %s"},
		{"-> solve n=%d from %s to %s via %s", "disk %d: %s -> %s"},
		{"n=%d src=%s dst=%s aux=%s", "%[2]s -> %[3]s"},
		{"Turm %d: %s => %[3]s", "%[2]s -> %[3]s"},
		{"enter %[2]s %[3]s", "%[2]s -> %[3]s"},
		{"Aufruf mit %d von %s nach %[3]s", "Scheibe %d von %s nach %s"},
		{"Call: (10) move(%d, %s, %s, %s)", "Move top disk from %[2]s to %[3]s"},
	} {
		var out strings.Builder
		var recurse func(n int, from, to, spare string)
		recurse = func(n int, from, to, spare string) {
			if n == 0 {
				return
			}
			indent := strings.Repeat("  ", 4-n)
			fmt.Fprintf(&out, indent+trace.call+"\n", n, from, to, spare)
			recurse(n-1, from, spare, to)
			fmt.Fprintf(&out, indent+trace.move+"\n", n, from, to)
			recurse(n-1, spare, to, from)
		}
		recurse(4, "A", "C", "B")
		expect(t, out.String(), movelist.Options{}, outcome(Optimal, 4, 15, 0))
	}
}
