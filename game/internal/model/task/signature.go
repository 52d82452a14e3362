package task

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/mistake"
)

// A role is what a parameter stands for.
type role int

const (
	discsRole role = iota
	sourceRole
	spareRole
	targetRole
)

var usualRoles = []role{discsRole, sourceRole, spareRole, targetRole}

// A signature is one way to call a pupil's function. Books differ in the order of
// the parameters and in what they pass for a peg, so a run finds out which way works.
type signature struct {
	// Function has only a Name if the program has no def for it.
	mistake.Function
	// roles has one for each of the first parameters.
	roles []role
	// lettered passes the pegs as 'A', 'B' and 'C'.
	lettered bool
}

// call writes the call for a tower, as Python does.
func (s signature) call(t tower) string {
	args := make([]string, len(s.roles))
	for i, role := range s.roles {
		value := [...]int{t.discs, t.from, t.spare(), t.to}[role]
		args[i] = strconv.Itoa(value)
		if s.lettered && role != discsRole {
			args[i] = letteredPegs[value-1]
		}
		if i < len(s.Parameters) && s.Parameters[i].KeywordOnly {
			args[i] = s.Parameters[i].Name + "=" + args[i]
		}
	}
	return s.Name + "(" + strings.Join(args, ", ") + ")"
}

// place returns the index of the parameter with a role, or -1.
func (s signature) place(r role) int { return slices.Index(s.roles, r) }

var numberedPegs, letteredPegs = []string{"1", "2", "3"}, []string{"'A'", "'B'", "'C'"}

// pegOf returns the peg that a Python value names, or 0.
func pegOf(value string) int {
	return max(slices.Index(numberedPegs, value), slices.Index(letteredPegs, value)) + 1
}

// takes reports whether a function can be called with so many arguments.
func takes(f mistake.Function, arguments int) bool {
	isRequired := func(p mistake.Parameter) bool { return !p.Optional }
	return len(f.Parameters) >= arguments && !slices.ContainsFunc(f.Parameters[arguments:], isRequired)
}

// chooseFunction returns the function with one of the names that a task expects. Where the program has none,
// or that one only starts a recursion, it returns another that takes the task's arguments.
func chooseFunction(outline mistake.Outline, names []string, arguments int) mistake.Function {
	chosen := mistake.Function{Name: names[0]}
	functions := outline.Functions()
	for _, name := range slices.Backward(names) {
		if i := slices.IndexFunc(functions, func(f mistake.Function) bool { return f.Name == name }); i >= 0 {
			chosen = functions[i]
		} else if outline.LineWith(name, "=", "lambda") > 0 {
			return mistake.Function{Name: name}
		}
	}
	if takes(chosen, arguments) {
		return chosen
	}
	isNamed := chosen.Line > 0
	for _, f := range functions { // a helper comes before the function that uses it
		if takes(f, arguments) && (f.SelfCalls > 0 || !isNamed && chosen.SelfCalls == 0) {
			chosen = f
		}
	}
	return chosen
}

// towerSignatures returns the ways in which a program may take a tower, from the likeliest.
func towerSignatures(outline mistake.Outline) (all []signature) {
	f, roles := chooseFunction(outline, []string{"hanoi"}, len(usualRoles)), usualRoles
	if len(f.Parameters) == 3 { // it works the spare peg out
		roles = []role{discsRole, sourceRole, targetRole}
	}
	for _, lettered := range []bool{false, true} {
		for _, order := range orders(roles) {
			if s := (signature{f, order, lettered}); s.agreesWithNames() {
				all = append(all, s)
			}
		}
	}
	if len(all) == 0 {
		return []signature{{Function: f, roles: usualRoles}}
	}
	return all
}

func (s signature) agreesWithNames() bool {
	for i, p := range s.Parameters[:min(len(s.Parameters), len(s.roles))] {
		if meant, ok := parameterRoles[p.Name]; ok && meant != s.roles[i] {
			return false
		}
	}
	return true
}

// orders returns every order of some roles, starting with the one that they have.
func orders(roles []role) (all [][]role) {
	if len(roles) == 0 {
		return [][]role{nil}
	}
	for i, first := range roles {
		for _, rest := range orders(slices.Concat(roles[:i], roles[i+1:])) {
			all = append(all, append([]role{first}, rest...))
		}
	}
	return all
}
