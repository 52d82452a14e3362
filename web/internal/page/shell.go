package page

import (
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game"
)

// fallbackLanguages are those that the loader and the offline copy hold for every reader.
// Any other reaches only its own readers, so that adding one costs the rest nothing.
var fallbackLanguages = []string{"en", "es"}

func isFallback(language game.Language) bool {
	return slices.Contains(fallbackLanguages, language.Code)
}

var (
	// betweenTags matches comments and indentation. No text in the shell spans lines.
	betweenTags = regexp.MustCompile(`(?s)<!--.*?-->|\n\s*`)
	// The packer writes the messages that must show with no script, and the loader the rest.
	packersMessage = regexp.MustCompile(`\[\[.+?\]\]`)
	loadersMessage = regexp.MustCompile(`data-say="(.+?)"`)
)

// shell returns web/src/index.html with the messages that must show even if no script runs.
func (r *reader) shell(source string, languages []game.Language) string {
	return packersMessage.ReplaceAllStringFunc(betweenTags.ReplaceAllString(source, ""), func(key string) string {
		var spans []string
		for _, language := range languages {
			if isFallback(language) {
				text := r.take(language.Say(strings.Trim(key, "[]")))
				spans = append(spans, `<span lang="`+language.Code+`">`+html.EscapeString(text)+`</span>`)
			}
		}
		return strings.Join(spans, " · ")
	})
}

// firstBoardWords gives each of the first board's words its message: a key, and then the
// arguments. The script fills in "$1" and the like. Pegs are named as in the game.
var firstBoardWords = map[string][]any{
	"how": {"board.rules"}, "solved": {"loader.solved"},
	"moves": {"score.moves", 100},
	"empty": {"loader.empty"}, "larger": {"loader.larger"}, "lifted": {"loader.lifted", "$1"},
	"peg": {"peg.label", "$1", "$2", "$3"}, "start": {"role.start"}, "spare": {"role.spare"}, "goal": {"role.goal"},
	"no-discs": {"peg.empty"}, "one-disc": {"peg.discs", 1, "$1"}, "discs": {"peg.discs", 2, "$1"},
}

// loaderWords returns all that the loader says in a language, by name: see web/src/loader/words.js.
func (r *reader) loaderWords(shell string, language game.Language) map[string]string {
	messages := maps.Clone(firstBoardWords)
	for _, found := range loadersMessage.FindAllStringSubmatch(shell, -1) {
		messages[found[1]] = []any{found[1]}
	}
	words := map[string]string{}
	for name, message := range messages {
		words[name] = r.take(language.Say(message[0].(string), message[1:]...))
	}
	// A language's plural rule is not in the loader, so each number that takes another form has its own word.
	for n := range 100 {
		if form := r.take(language.Say("score.moves", n)); form != words["moves"] {
			words["moves-"+strconv.Itoa(n)] = form
		}
	}
	return words
}

// wordsScript returns the script that gives the loader a language that it does not hold.
func (r *reader) wordsScript(code string, words map[string]string) string {
	return fmt.Sprintf("hanoiWords(%q,%s)", code, r.take(asJSON(words)))
}

func asJSON(value any) (string, error) {
	written, err := json.Marshal(value)
	return string(written), err
}
