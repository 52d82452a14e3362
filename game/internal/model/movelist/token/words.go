package token

import (
	"bytes"
	"strings"
	"sync"

	"hanoi/game/internal/kit/letters"
)

// wordLists are compared without capitals or accents. A final * matches any ending,
// and | moves on to the next N, which starts at 1.
var wordLists = [...]string{
	Number: "one uno alpha alfa first primera primero primer|two dos beta second segunda segundo|three tres gamma third tercera tercero tercer|four cuatro fourth cuarta cuarto|five cinco fifth quinta quinto|six seis sixth sexta sexto|seven siete|eight ocho",
	Place:  "left leftmost izquierda izquierdo izq izda esquerda esquerra gauche links sinistra 左 甲|middle mid center centre central centro medio media meio mig milieu mitte ii 中 乙|right rightmost derecha derecho der dcha direita dreta droite rechts destra iii 右 丙",
	Start:  "source src origin origen origem origine orig ori start initial inicio inicial ini init begin beg beginning fuente salida partida depart quelle",
	Spare:  "aux* spare helper help temp tmp tempor* intermedi* inter buffer extra other pivot* apoyo ayuda puente hilf*",
	Goal:   "dest des dst destination destinazione destino desti target tgt goal end final fin meta objetivo llegada finish arrivee ziel",
	From:   "from frm off de del desde",
	To:     "to onto into toward towards hasta hacia al on en para sobre",
	Via:    "via using with con through usando utilizando mediante",
	Disc:   "disc disk disco ring anillo anilla aro plate plato piece pieza ficha block bloque size tamaño tamano",
	Discs:  "discs disks discos rings anillos anillas aros plates platos pieces piezas fichas blocks bloques dischi disques scheiben height altura tall levels niveles pisos",
	Peg:    "peg rod tower pole post stack pillar pin needle spindle stick column col pile position torre varilla poste palo pila columna aguja eje estaca pilar barra clavija vara posicion",
	Pegs:   "pegs rods towers poles posts stacks pillars columns varillas postes palos pilas columnas agujas ejes torres",
	Verb:   "mov* muev* take took put place shift* transfer* pasa pasar pasamos pase llev* traslad* desplaz* coloc* pon pongo poner saca saco sacar toma tomar jugada",
	Moves:  "moves movements steps movimientos pasos jugadas",
	Step:   "step paso turn turno depth level nivel profundidad time tiempo line linea iteration iteracion remaining ejercicio practica exercise lab problem problema tarea task",
	Title:  "hanoi solv* solu* resol* resuel* total all todos whole entering press puls* presion* call* llama* recurs* return* leaving exit* entrando saliendo state estado status result* welcome bienvenid* rule* regla* subproblem*",
	Prompt: "enter input introdu* ingres* digit* cuant* many",
	Bound:  "max* least between entre would tardaria* monks monjes years",
	Code:   "print printf println def void cout console self file java escribir",
	Crash:  "traceback segmentation panic panicked",
	filler: "the el la los las lo un una se of number numero num nro no nr top superior is es st nd rd th er br",
}

var vocabulary = sync.OnceValue(func() map[string]Meaning {
	words := map[string]Meaning{}
	for class, list := range wordLists {
		for i, group := range strings.Split(list, "|") {
			for word := range strings.FieldsSeq(letters.Fold(group)) {
				words[word] = Meaning{Class(class), int32(i + 1)}
			}
		}
	}
	return words
})

// identity is a word's own N: most of its FNV-1a hash.
func identity(word []byte) int32 {
	hash := uint32(2166136261)
	for _, b := range word {
		hash = (hash ^ uint32(b)) * 16777619
	}
	return int32(hash >> 6)
}

// meaningOf gives a word that is not a value, or is a spare peg, an N of its own.
func meaningOf(word []byte) Meaning {
	m := lookUp(word)
	if !m.Class.IsValue() || m.Class == Spare {
		m.N = identity(word)
	}
	return m
}

// lookUp finds a word, or a stem of it.
func lookUp(word []byte) Meaning {
	words := vocabulary()
	if m, ok := words[string(word)]; ok {
		return m
	}
	if bytes.HasSuffix(word, []byte("exception")) || len(word) > len("terror") && bytes.HasSuffix(word, []byte("error")) {
		return Meaning{Class: Crash}
	}
	var stem [12]byte
	for length := min(len(word), len(stem)-1); length >= 3; length-- {
		copy(stem[:], word)
		stem[length] = '*'
		if m, ok := words[string(stem[:length+1])]; ok {
			return m
		}
	}
	return Meaning{}
}

// compound returns where a word such as fromPeg, torreA or CMove divides in
// two, or 0. Letter case cannot be the guide: a list may be in capitals.
func compound(word []byte) int {
	words := vocabulary()
	if _, ok := words[string(word)]; ok {
		return 0
	}
	rest := word[1:]
	nDiscs := word[0] == 'n' && words[string(rest)].Class == Discs
	pegThenMove := isPeg(word[0]) && len(rest) > 0 && rest[0] == 'm' && lookUp(rest).Class == Verb
	if nDiscs || pegThenMove || isPegThen("to", word) {
		return 1
	}
	for cut := 2; cut < len(word); cut++ {
		head, rest := words[string(word[:cut])].Class, word[cut:]
		leadsToPeg := head == Peg || head == From
		switch {
		case head == Word:
		case leadsToPeg && isPegThen("a", rest):
			return len(word) - 1
		case len(rest) > 2 && lookUp(rest).Class != Word, isPegThen("to", rest):
			return cut
		case len(rest) == 1 && (head == Peg || (head == To || head == From) && isPeg(rest[0])):
			return cut
		}
	}
	return 0
}

// Words whose class does not say enough.
var (
	Left, Middle, Right = Meaning{Place, 1}, Meaning{Place, 2}, Meaning{Place, 3}
	De                  = Meaning{From, identity([]byte("de"))}
	Torres              = Meaning{Pegs, identity([]byte("torres"))}
)

// isPegThen reports whether a word is like "Ato", "AtoC" or, in Spanish, "AaC".
func isPegThen(to string, word []byte) bool {
	rest, ok := bytes.CutPrefix(word[1:], []byte(to))
	return ok && isPeg(word[0]) && (len(rest) == 0 || len(rest) == 1 && isPeg(rest[0]))
}

func isPeg(letter byte) bool { return letter <= 'c' || letter >= 'x' && letter <= 'z' }
