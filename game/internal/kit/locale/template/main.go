// Command template prints the gettext template from which every translation starts. "make messages" runs it.
package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// Poedit shows a language's forms only for an entry that has a plural, so the template begins with one.
const header = `# Written by "make messages" from the folder en/. To translate it, see docs/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: Torres de Hanoi\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#. The game does not show this entry. It shows you your language's forms, in the order in which to write them in {1|move|moves}.
msgctxt "example"
msgid "move"
msgid_plural "moves"
msgstr[0] ""
msgstr[1] ""
`

// markNotes explain a mark wherever a message has it.
var markNotes = []struct {
	mark *regexp.Regexp
	note string
}{
	{regexp.MustCompile(`\{\d+\|`), "{1|…|…} picks a form by the number {1}: write each of your language's forms."},
	{regexp.MustCompile(`\[\[`), "[[…]] draws a disc's name in its colour."},
	{regexp.MustCompile(`\^\(`), "^(…) is a power."},
	{regexp.MustCompile(`\*\*`), "**…** is bold."},
}

// firstFiles hold what a pupil sees first, and so what is best translated first.
var firstFiles = []string{"language.txt", "frame.txt", "play.txt", "notation.txt", "native/loader.txt"}

var escapes = strings.NewReplacer(`\n`, `\n`, `\`, `\\`, `"`, `\"`)

func main() { fmt.Print(template()) }

func template() string {
	rank := func(o locale.Original) uint { return uint(slices.Index(firstFiles, o.File)) } // the rest wrap round to the end
	originals := slices.SortedStableFunc(slices.Values(locale.Originals()), func(a, b locale.Original) int { return cmp.Compare(rank(a), rank(b)) })
	var out strings.Builder
	out.WriteString(header)
	for _, original := range originals {
		out.WriteString("\n")
		for line := range strings.Lines(original.Note + notesOnMarks(original)) {
			out.WriteString("#. " + line)
		}
		fmt.Fprintf(&out, "msgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"\"\n", original.Key, escapes.Replace(original.Text))
	}
	return out.String()
}

func notesOnMarks(original locale.Original) (notes string) {
	if strings.HasPrefix(original.Key, "words.") {
		return "List what pupils may type in your language, with spaces between the words. Keep each |.\n"
	}
	for _, m := range markNotes {
		if m.mark.MatchString(original.Text) {
			notes += m.note + "\n"
		}
	}
	return notes
}
