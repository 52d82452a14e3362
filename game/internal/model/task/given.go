package task

import (
	"slices"
	"strings"

	"hanoi/game/internal/model/trace"
)

// Code outlasts a change of language, so each name that a task supplies or expects works in every language.
var (
	moveNames   = []string{"move", "mover"}
	boardNames  = []string{"top", "cima", "height", "altura"}
	pegOfNames  = []string{"peg_of", "varilla_de"}
	gatherNames = []string{"gather", "reunir"}
	countNames  = []string{"count", "contar"}
	// carriedBy has the given functions that carry a tower, and its height.
	carriedBy = map[string]int{"move_two": 2, "mover_dos": 2, "move_three": 3, "mover_tres": 3}
	// The skeletons' parameters keep their meaning wherever they stand.
	parameterRoles = map[string]role{
		"n": discsRole, "source": sourceRole, "spare": spareRole, "target": targetRole,
		"origen": sourceRole, "auxiliar": spareRole, "destino": targetRole,
	}
)

// inSpanish gives the names in the Python that we write as Spanish has them. No name comes after one that begins it.
var inSpanish = strings.NewReplacer(
	"move_two", "mover_dos", "move_smallest", "mover_menor", "other_move", "otro_movimiento", "move", "mover",
	"source", "origen", "spare", "auxiliar", "target", "destino", "solve", "resolver",
	"right", "derecha", "left", "izquierda", "at_flag", "en_la_bandera", "discs", "discos",
)

const spanishNames = "mover, cima, altura = _h_mover, top, height\n"

const moveTwo = `
def move_two(source, spare, target):
    move(source, spare)
    move(source, target)
    move(spare, target)

def mover_dos(origen, auxiliar, destino):
    mover(origen, auxiliar)
    mover(origen, destino)
    mover(auxiliar, destino)
`

const moveThree = `
def move_three(source, spare, target):
    move_two(source, target, spare)
    move(source, target)
    move_two(spare, source, target)

def mover_tres(origen, auxiliar, destino):
    mover_dos(origen, destino, auxiliar)
    mover(origen, destino)
    mover_dos(auxiliar, origen, destino)
`

// given returns the Python that runs before a task's program, and the names that the program can then use.
func given(id string) (code string, names []string) {
	names = slices.Concat(moveNames, boardNames)
	switch id {
	case Three:
		return spanishNames + moveTwo, append(names, "move_two", "mover_dos")
	case Four:
		return spanishNames + moveTwo + moveThree, append(names, "move_three", "mover_tres", "move_two", "mover_dos")
	case BlocksTricks:
		return spanishNames + tricks, names
	case Tidy:
		return spanishNames + "peg_of, varilla_de = _h_peg_of, _h_varilla_de\n", append(names, pegOfNames...)
	}
	return spanishNames, names
}

// IsGiven reports whether a name is that of a given function that carries a tower, in any language.
func IsGiven(name string) bool { return carriedBy[name] > 0 }

// buildsOnGiven reports whether the task is to carry a tower with a function that carries one disc fewer.
func (a Attempt) buildsOnGiven() bool { return a.Task == Three || a.Task == Four }

// usesOfGiven counts the calls of that function that carried their discs.
func (a Attempt) usesOfGiven(t *trace.Trial) (uses int) {
	discs := fixedDiscs[a.Task] - 1
	for _, call := range t.Calls {
		if carriedBy[call.Name] == discs && call.MovesAfter-call.MovesBefore == 1<<discs-1 {
			uses++
		}
	}
	return uses
}

// lineCalling returns the first line that calls one of some given functions, unless the program has its own of that name.
func (s schedule) lineCalling(names []string) int {
	for _, name := range names {
		if line := s.outline.LineWith(name, "("); line > 0 && s.outline.LineWith("def", name) == 0 {
			return line
		}
	}
	return 0
}
