package judge

import (
	"os"
	"strings"
	"testing"

	"hanoi/game/internal/model/movelist"
)

var endingPrinters = []program{
	{move: "Mover de {f} a {t}"},
	{move: "{f} -> {t}"},
	{move: "{f} {t}"},
	{move: "{f} {t}", pegs: "1,2,3"},
	{move: "{f} {t}", pegs: "0,1,2"},
	{move: "{f}->{t}", pegs: "1,2,3"},
	{move: "Move disk {d} from rod {f} to rod {t}"},
	{move: "Disco {d}: {f} => {t}", pegs: "izquierda,centro,derecha"},
	{move: "({f}, {t})", pegs: "1,2,3"},
	{move: "De {f} a {t} va el disco {d}"},
	{move: "Disc {d} to {t}"},
	{move: "From the {f} peg to the {t} peg"},
	{move: "Carry disc {d} from {f} to {t}", smallest: "Smallest: {f} -> {t}"},
}

// eachEnding checks lists that are right, and others that lack their last move, with each of some endings.
func eachEnding(t *testing.T, separator string, endings ...string) {
	t.Helper()
	for _, p := range endingPrinters {
		for _, discs := range []int{2, 3, 11} {
			if p.smallest != "" && discs == 2 { // no two of its lines are alike
				continue
			}
			steps := textbook(discs, 0, 2)
			whole, _ := p.print(discs, steps)
			short, _ := p.print(discs, steps[:len(steps)-1])
			for _, ending := range endings {
				r := check(t, strings.TrimSpace(whole)+separator+ending, movelist.Options{})
				if want := outcome(Optimal, discs, len(steps), 0); summary(r) != want {
					t.Errorf("%q of %s, then %q: got %s, want %s", p.move, p.pegs, separator+ending, summary(r), want)
				}
				if discs < 11 && check(t, strings.TrimSpace(short)+separator+ending, movelist.Options{Discs: discs}).Verdict == Optimal {
					t.Errorf("%q of %s, then %q: solved without its last move", p.move, p.pegs, separator+ending)
				}
			}
		}
	}
}

func TestAConsolesWordsMayFollowTheLastMoveOnItsLine(t *testing.T) {
	eachEnding(t, "",
		"Presione una tecla para continuar . . .", "Press any key to continue . . .\n", " Process finished with exit code 0",
		`C:\Users\ana>`, `PS C:\clase\4A> `, "ana@aula-2:~/hanoi$ ", ">>> ", "[Finished in 0.1s]", "BUILD SUCCESSFUL (total time: 0 seconds)",
		"=== Code Execution Successful ===", "Tiempo: 0.002 s\nFin\n", "Drücken Sie eine beliebige Taste",
	)
	expect(t, "A->C, A->B, C->B, A->C, B->A, B->C, A->CPress any key", movelist.Options{}, "optimal 3 discs 7 moves")
}

func TestFiguresAfterTheTowerIsHomeAreNoMove(t *testing.T) {
	eachEnding(t, "\n",
		"0.002 3", "3 0.002", "0,002 3", "12 3", "5 3", "2e-05 3", "0.002s 3", "0.002 3\n0.001 3", "1.5 2.5", "(3, 0.002)", "Tiempo 0.002 3",
		"0.002 segundos, 3 movimientos por segundo", "00:00:01", "real\t0m0.002s\nuser\t0m0.001s",
	)
}

func TestAnEndingThatMayBeAMoveIsNotPassedOver(t *testing.T) {
	const home = "1 2\n1 3\n2 3\n"
	for _, figures := range []string{"2 3", "3 3", "3 2"} {
		for _, options := range []movelist.Options{{}, {Discs: 2}} {
			if r := check(t, home+figures, options); r.Verdict != Unreadable || r.Fault.Number != 4 || r.Fix != movelist.FixSkipLines {
				t.Errorf("%q: %s, with the fix %q", figures, summary(r), r.Fix)
			}
		}
	}
	expect(t, home+"2 3\n3 1\n", movelist.Options{Discs: 2}, "illegal 2 discs 3 moves line 4")
	expect(t, home+"0.002 3\n3 1\n", movelist.Options{Discs: 2}, "unreadable 2 discs 3 moves line 4")
	expect(t, "A -> B\nA -> C\nB -> C\nA -> None\n", movelist.Options{}, "illegal 3 discs 3 moves line 4")
	expect(t, "A -> B\nA -> Cielo\nB -> C\n", movelist.Options{}, "unreadable 2 discs 2 moves line 2")
	expect(t, "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> BPress a key", movelist.Options{}, "unfinished 3 discs 7 moves")
}

func TestADirectionIsNotTakenForAPeg(t *testing.T) {
	for _, words := range [][2]string{{"left", "right"}, {"izquierda", "derecha"}, {"L", "R"}} {
		for _, move := range []string{"D W", "Move disk D W", "Move disc D to the W", "disco D a la W"} {
			for _, discs := range []int{2, 3, 4} {
				var list string
				for _, s := range textbook(discs, 0, 2) {
					list += strings.NewReplacer("D", string(rune('0'+s.disc)), "W", words[(s.from-s.to+3)%3-1]).Replace(move) + "\n"
				}
				if r := check(t, list, movelist.Options{}); r.Verdict != Unreadable {
					t.Errorf("%s:\n%s", summary(r), list)
				}
			}
		}
	}
	says(t, check(t, "1 left\n2 right\n1 left\n", movelist.Options{}), "direction")
	for list, want := range map[string]Verdict{"1 2\n1 3\n1 left\n": Unreadable, "1 2\n1 3\n2 3\n1 left\n": Unreadable, "1 2\n1 3\n2 9\n": Illegal} {
		if r := check(t, list, movelist.Options{}); r.Verdict != want {
			t.Errorf("%s:\n%s", summary(r), list)
		}
	}
	expect(t, "1 middle\n2 right\n1 right\n", movelist.Options{}, "optimal 2 discs 3 moves")
}

func TestListsThatOnceGotTheWrongVerdict(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile("testdata/reported/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, row := range strings.Split(strings.TrimSpace(read("expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if r := check(t, read(cells[0]), movelist.Options{}); r.Solved() != (cells[3] == "yes") {
			t.Errorf("%s (%s): %s", cells[0], cells[4], summary(r))
		}
	}
}

func TestAnyWordForTheHeightAsksForIt(t *testing.T) {
	three := printed("{f} -> {t}", "", 3, 2)
	for _, question := range []string{"Height of the tower: ", "Altura de la torre: ", "Tower height? ", "Altura: ", "Enter the size: ", "Número de pisos: ", "How many levels? ", "How tall is the tower?\n"} {
		expect(t, question+"4\n"+three, movelist.Options{}, "unfinished 4 discs 7 moves")
		expect(t, question+"3\n"+three, movelist.Options{}, "optimal 3 discs 7 moves")
	}
}
