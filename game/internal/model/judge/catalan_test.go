package judge

import (
	"strings"
	"testing"

	"hanoi/game/internal/model/movelist"
)

func TestListsInCatalan(t *testing.T) {
	for _, c := range []struct{ format, pegs string }{
		{"Mou el disc {d} de {f} a {t}", "A,B,C"},
		{"Mou el disc {d} de la torre {f} a la torre {t}", "1,2,3"},
		{"Moure disc {d} del pal {f} al pal {t}", "1,2,3"},
		{"Moc el disc {d} des de {f} fins a {t}", "A,B,C"},
		{"Moc el disc {d} des de {f} fins {t}", "A,B,C"},
		{"Moc el disc {d} des d'{f} cap a {t}", "A,B,C"},
		{"MOU EL DISC {d} DES DEL PAL {f} FINS AL PAL {t}", "A,B,C"},
		{"Mou l'anella {d} d’{f} a {t}", "A,B,C"},
		{"Porta el disc de l'{f} a l'{t}", "origen,auxiliar,arribada"},
		{"Mou de {f} a {t}", "origen,auxiliar,destí"},
		{"Mou de {f} a {t}", "inici,suport,objectiu"},
		{"Passo la peça {d} de la vareta {f} a la vareta {t}", "esquerra,central,dreta"},
		{"Col·loca al pal {t} el disc del pal {f}", "1,2,3"},
		{"Al pal {t} hi va el disc {d} des del pal {f}", "1,2,3"},
		{"Treu un disc de {f} i posa'l a {t}", "primera,segona,tercera"},
		{"{f} -> {t}", "E,C,D"},
		{"{f} -> {t}", "E,M,D"},
	} {
		t.Run(c.format+" "+c.pegs, func(t *testing.T) {
			for discs := 2; discs <= 4; discs++ {
				list := printed(c.format, c.pegs, discs, 2)
				expect(t, list, movelist.Options{}, outcome(Optimal, discs, 1<<discs-1, 0))
				first, _, _ := strings.Cut(list, "\n")
				if r := check(t, first+"\n"+list, movelist.Options{Discs: discs}); r.Solved() {
					t.Errorf("with its first move twice, it is %s", summary(r))
				}
			}
		})
	}
}

func TestWhatACatalanProgramSaysAroundItsMoves(t *testing.T) {
	three := printed("Mou de {f} a {t}", "A,B,C", 3, 2)
	for opening, want := range map[string]string{
		"Benvinguts a les torres de Hanoi\nQuants discos vols? 3\n": "optimal 3 discs 7 moves",
		"Introdueix el nombre d'anelles: 4\n":                       "unfinished 4 discs 7 moves",
		"Alçada: 4\n":                                               "unfinished 4 discs 7 moves",
		"Amb 64 discos els monjos trigarien segles\n":               "optimal 3 discs 7 moves",
		"Exercici 5\n":                                              "optimal 3 discs 7 moves",
	} {
		expect(t, opening+three+"Fet en 7 moviments\nPrem una tecla per sortir\n", movelist.Options{}, want)
	}
}

func TestAPegCalledDesIsStillTheGoal(t *testing.T) {
	expect(t, printed("Move from {f} to {t}", "src,aux,des", 3, 2), movelist.Options{}, "optimal 3 discs 7 moves")
}
