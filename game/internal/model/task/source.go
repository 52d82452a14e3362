package task

import "strings"

// LooksLikePython reports whether a text is a program, as opposed to what one printed.
func LooksLikePython(text string) bool {
	if strings.Contains(text, "Traceback (") { // a crash quotes the program
		return false
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		word, _, _ := strings.Cut(line, " ")
		opensBlock := strings.HasSuffix(line, ":") && (word == "while" || word == "for" && strings.Contains(line, " in "))
		if opensBlock || word == "def" && strings.Contains(line, "(") || strings.HasPrefix(line, "print(") {
			return true
		}
	}
	return false
}
