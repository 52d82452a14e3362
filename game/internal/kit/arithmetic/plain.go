package arithmetic

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// raised holds what the dead key ^ makes of the next key, and the letters of a pasted exponent.
const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵏⁿᴷᴺ"

// signs are those of other keyboards, calculators and LaTeX that Unicode does not equate with ASCII's.
var signs = strings.NewReplacer(
	"×", "*", "·", "*", "⋅", "*", "•", "*", "∗", "*", "÷", "/", ":", "/", "−", "-", "–", "-", "—", "-", "‐", "-",
	"’", "'", "≈", " ", "~", " ", "ˆ", "^", "{", "(", "[", "(", "}", ")", "]", ")", "**", "^",
)

// Plain returns a typed sum or formula in small letters and the signs + - * / ^ ( ), with no spaces
// beside those. In "T(5) = 2·15 + 1 = 31", it is what comes last.
func Plain(text string) string {
	text = signs.Replace(strings.ToLower(lower(text)))
	text = strings.Join(strings.Fields(text[strings.LastIndex(text, "=")+1:]), " ")
	for _, sign := range strings.Split("+-*/^()", "") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, " "+sign, sign), sign+" ", sign)
	}
	// A dead key that is pressed twice may type itself twice.
	for strings.Contains(text, "^^") {
		text = strings.ReplaceAll(text, "^^", "^")
	}
	return strings.TrimRight(text, " .")
}

// lower writes exponents after a ^, and other forms of a character, such as ３, as the usual one.
func lower(text string) string {
	var plain strings.Builder
	for letters := []rune(text); len(letters) > 0; {
		length := 0
		for length < len(letters) && strings.ContainsRune(raised, letters[length]) {
			length++
		}
		switch exponent := norm.NFKC.String(string(letters[:length])); {
		case length > 1 && exponent[0] != '(' && strings.Trim(exponent, "0123456789") != "":
			plain.WriteString("^(" + exponent + ")")
		case length > 0: // the dead key raises one key alone, so 2¹0 and 2⁽k+1) go on below
			plain.WriteString("^" + exponent)
		case len(letters) > 1 && letters[1] == '\u0302': // or puts a hat on a letter
			plain.WriteString("^" + string(letters[0]))
			length = 2
		case unicode.Is(unicode.No, letters[0]): // 1½ and 101₂ are not longer numbers
			plain.WriteRune(letters[0])
		default:
			plain.WriteString(norm.NFKC.String(string(letters[0])))
		}
		letters = letters[max(length, 1):]
	}
	return plain.String()
}
