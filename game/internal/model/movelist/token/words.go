package token

import (
	"bytes"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// wordKeys name the messages "words.list.NAME" that hold each class's words. A final * matches any
// ending, + joins two words that count as one, a final ' is an elision, and a word's group is its N.
var wordKeys = [...]string{
	Number: "numbers", Place: "places", Start: "start", Spare: "spare", Goal: "goal", From: "from", To: "to", Via: "via",
	Disc: "disc", Discs: "discs", Peg: "peg", Pegs: "pegs", Verb: "verb", Moves: "moves", Step: "step",
	Title: "title", Prompt: "prompt", Bound: "bound", Code: "code", filler: "fillers",
}

// everyonesWords are known in any language: what a crash prints, and the names that programs copied from abroad use.
var everyonesWords = map[Meaning]string{
	Left:       "esquerda esquerra gauche links sinistra 左 甲",
	Middle:     "meio mig milieu mitte 中 乙",
	Right:      "direita dreta droite rechts destra 右 丙",
	{Start, 1}: "origem origine depart quelle",
	{Spare, 1}: "hilf*",
	{Goal, 1}:  "destinazione arrivee ziel",
	{Discs, 1}: "dischi disques scheiben",
	{Crash, 1}: "traceback segmentation panic panicked",
}

// vocabulary also has "word+" for the first word of each pair.
var vocabulary = locale.FromWords(func() map[string]Meaning {
	words := map[string]Meaning{}
	for _, lang := range slices.Backward(locale.Understood()) {
		for class, key := range wordKeys {
			if key == "" {
				continue
			}
			for word, group := range lang.Words("words.list." + key) {
				words[word] = Meaning{Class(class), int32(group)}
				if first, _, isPair := strings.Cut(word, "+"); isPair {
					words[first+"+"] = Meaning{}
				}
			}
		}
	}
	for meaning, list := range everyonesWords {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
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
