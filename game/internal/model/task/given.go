package task

import "slices"

// Code outlasts a change of language, so each name that a task supplies or expects works in every language.
var (
	moveNames    = []string{"move", "mover"}
	boardNames   = []string{"top", "cima", "height", "altura"}
	moveTwoNames = []string{"move_two", "mover_dos"}
	countNames   = []string{"count", "contar"}
	// The skeletons' parameters keep their meaning wherever they stand.
	parameterRoles = map[string]role{
		"n": discsRole, "source": sourceRole, "spare": spareRole, "target": targetRole,
		"origen": sourceRole, "auxiliar": spareRole, "destino": targetRole,
	}
)

const spanishNames = "mover, cima, altura = move, top, height\n"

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

// given returns the Python that runs before a task's program, and the names that the program can then use.
func given(id string) (code string, names []string) {
	names = slices.Concat(moveNames, boardNames)
	if id == Three {
		return spanishNames + moveTwo, append(names, moveTwoNames...)
	}
	return spanishNames, names
}

// IsGiven reports whether a name is that of Three's given function, in any language.
func IsGiven(name string) bool { return slices.Contains(moveTwoNames, name) }

// lineCalling returns the first line that calls one of some given functions, unless the program has its own of that name.
func (s schedule) lineCalling(names []string) int {
	for _, name := range names {
		if line := s.outline.LineWith(name, "("); line > 0 && s.outline.LineWith("def", name) == 0 {
			return line
		}
	}
	return 0
}
