package movelist

import (
	"strings"
	"sync"
)

// A class is the part that a token can play in a move.
type class uint8

const (
	unknown class = iota // any other word

	// Values: what may name a peg or a disc.
	number
	letter
	place // n is 1 to 3, from the left
	role  // n is startRole, goalRole, or something else for a spare peg
	named // a word from Options.PegNames
	aside // a value that is neither peg nor disc: a step number, a time

	ordinal
	fromMark
	toMark
	softTo // "on", "en": a toMark where the line has no other
	arrow
	backArrow
	discNoun
	discsNoun
	pegNoun
	pegsNoun
	verb
	movesNoun
	asideLabel // the number that follows is neither peg nor disc
	via
	titleWord // the line is about the solution, not part of it
	boundWord // the line's count of discs is not this tower's
	codeWord
	crashWord
	filler
)

// The words that ask for input, and those that may stand for "peg".
var promptWord, positionWord = meaning{titleWord, 1}, meaning{asideLabel, 2}

const startRole, spareRole, goalRole = 1, 2, 3

func (c class) isValue() bool { return c >= number && c <= named }
func (c class) isLink() bool  { return c == toMark || c == arrow || c == backArrow }

// A meaning is a class and, for a value, which one.
type meaning struct {
	class class
	n     int32
}

// wordLists are in lower case without accents. A final * matches any ending,
// and | moves on to the next n, which starts at 1.
var wordLists = [...]string{
	number: "one uno alpha alfa|two dos beta|three tres gamma|four cuatro|five cinco|six seis|seven siete|eight ocho",
	place: "left leftmost izquierda izquierdo izq izda|middle mid center centre central centro medio media ii|" +
		"right rightmost derecha derecho der dcha iii",
	role: "source src origin origen orig ori start initial inicio inicial ini begin beg beginning fuente salida partida|" +
		"aux* spare helper help temp tmp tempor* intermedi* inter buffer extra other pivot* apoyo ayuda puente|" +
		"dest dst destination destino target tgt goal end final fin meta objetivo llegada finish",
	ordinal:    "first primera primero primer|second segunda segundo|third tercera tercero tercer|fourth cuarta cuarto|fifth quinta quinto|sixth sexta sexto",
	fromMark:   "from frm off de del desde",
	toMark:     "to onto into toward towards hasta hacia al",
	softTo:     "on en para sobre",
	discNoun:   "disc disk disco ring anillo anilla aro plate plato piece pieza ficha block bloque",
	discsNoun:  "discs disks discos rings anillos anillas aros plates platos pieces piezas fichas blocks bloques",
	pegNoun:    "peg rod tower pole post stack pillar pin needle spindle stick column col pile torre varilla poste palo pila columna aguja eje estaca pilar barra clavija vara",
	pegsNoun:   "pegs rods towers poles posts stacks pillars columns torres varillas postes palos pilas columnas agujas ejes",
	verb:       "mov* muev* take took put place shift* transfer* pasa pasar pasamos pase llev* traslad* desplaz* coloc* pon pongo poner saca saco sacar toma tomar jugada",
	movesNoun:  "moves movements steps movimientos pasos jugadas",
	asideLabel: "step paso turn turno depth level nivel profundidad time tiempo line linea iteration iteracion remaining|position posicion",
	via:        "via using with con through usando utilizando mediante",
	titleWord: "enter input introdu* ingres* digit*|hanoi solv* solu* resol* resuel* total all todos whole entering cuant* many press puls* presion* " +
		"call* llama* recurs* return* leaving exit* entrando saliendo state estado status result* welcome bienvenid* rule* regla* subproblem*",
	boundWord: "max* least between entre would tardaria* monks monjes years",
	codeWord:  "print printf println def void cout console self file java escribir",
	crashWord: "traceback exception recursionerror rangeerror stackoverflowerror segmentation",
	filler:    "the el la los las lo un una se of number numero num nro no nr top superior size tamano height altura is es st nd rd th er br",
}

// letterSchemes are the letters that name pegs 1, 2, 3… The first that fits a
// list is taken, so the alphabet comes before initials.
const letterSchemes = "abcdef xyz wxyz pqrstu lmr lcr icd imd"

// roleInitials are initials for start, spare and goal.
const roleInitials = "sad sat shd sht std sid smd sbd sae sme ste oad oxd oid otd iaf imf iad fat fvt fut fht"

const (
	hashSeed  = 2166136261 // FNV-1a
	hashPrime = 16777619
)

func hashOf(word []byte) uint32 {
	hash := uint32(hashSeed)
	for _, b := range word {
		hash = (hash ^ uint32(b)) * hashPrime
	}
	return hash
}

var vocabulary = sync.OnceValue(func() map[string]meaning {
	words := map[string]meaning{}
	for c, list := range wordLists {
		for i, group := range strings.Split(list, "|") {
			for _, word := range strings.Fields(group) {
				words[word] = meaning{class(c), int32(i + 1)}
			}
		}
	}
	return words
})

// lookUp finds a word, or a stem of it.
func lookUp(word []byte) meaning {
	words := vocabulary()
	if m, ok := words[string(word)]; ok {
		return m
	}
	var stem [12]byte
	for length := min(len(word), len(stem)-1); length >= 3; length-- {
		copy(stem[:], word)
		stem[length] = '*'
		if m, ok := words[string(stem[:length+1])]; ok {
			return m
		}
	}
	return meaning{}
}

// compound returns where a word such as fromPeg, torreA or numDiscs divides
// in two, or 0. Letter case cannot be the guide: a list may be in capitals.
func compound(word []byte) int {
	words := vocabulary()
	if _, ok := words[string(word)]; ok {
		return 0
	}
	if len(word) > 3 && word[0] == 'n' && words[string(word[1:])].class == discsNoun {
		return 1
	}
	if isLetterToLetter(word) {
		return 1
	}
	if next := lookUp(word[1:]); word[0] <= 'd' && (next.class == verb && word[1] == 'm' || string(word[1:]) == "to") {
		return 1 // "to CMove disk", where a line break was forgotten
	}
	for cut := 2; cut < len(word); cut++ {
		head, rest := words[string(word[:cut])].class, word[cut:]
		switch {
		case head == unknown:
		case (head == pegNoun || head == fromMark) && rest[0] <= 'c' && string(rest[1:]) == "to": // rodAto
			return cut
		case (head == pegNoun || head == fromMark) && rest[0] <= 'c' && len(rest) >= 2 && rest[1] == 'a' && (len(rest) == 2 || len(rest) == 3 && rest[2] <= 'c'): // deAaC
			return len(word) - 1
		case len(rest) > 2 && words[string(rest)].class != unknown, isLetterToLetter(rest),
			len(rest) == 1 && (head == pegNoun || (head == toMark || head == fromMark) && rest[0] <= 'c'):
			return cut
		}
	}
	return 0
}

// isLetterToLetter reports whether a word is like AtoC.
func isLetterToLetter(word []byte) bool {
	return len(word) == 4 && string(word[1:3]) == "to" && word[0] <= 'c' && word[3] <= 'c'
}

// isLetterPair reports whether a word such as AC is two pegs' letters.
func isLetterPair(a, b byte) bool {
	for _, schemes := range [...]string{letterSchemes, roleInitials[:3], "oad"} {
		for scheme := range strings.SplitSeq(schemes, " ") {
			if strings.IndexByte(scheme, a) >= 0 && strings.IndexByte(scheme, b) >= 0 {
				return true
			}
		}
	}
	return false
}
