package page

import (
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strings"

	"hanoi/game"
)

// betweenTags matches comments and indentation. No text in the shell spans lines.
var betweenTags = regexp.MustCompile(`(?s)<!--.*?-->|\n\s*`)

// translateShell returns web/src/index.html with its words in every language.
func translateShell(source string, languages []game.Language) (string, error) {
	say := func(key string) (template.HTML, error) {
		var spans []string
		for _, language := range languages {
			text, err := language.Say(key)
			if err != nil {
				return "", err
			}
			spans = append(spans, `<span lang="`+language.Code+`">`+html.EscapeString(text)+`</span>`)
		}
		return template.HTML(strings.Join(spans, " ")), nil
	}
	shell, err := template.New("index.html").Delims("[[", "]]").Funcs(template.FuncMap{"say": say}).Parse(betweenTags.ReplaceAllString(source, ""))
	if err != nil {
		return "", err
	}
	var page strings.Builder
	err = shell.Execute(&page, languages)
	return page.String(), err
}

// oneLanguageStyle hides all of the shell's languages but the page's. Until the
// loader sets a theme they all show, since it may never run.
func oneLanguageStyle(languages []game.Language) string {
	var selectors []string
	for _, language := range languages {
		selectors = append(selectors, fmt.Sprintf(`[data-theme]:not([lang=%s]) #shell [lang=%[1]s]`, language.Code))
	}
	return strings.Join(selectors, ",") + "{display:none}"
}

// loaderWords gives each of the loader's words its message: a key, and then the
// arguments. The script fills in "$1" and the like. Pegs are named as in the game.
var loaderWords = map[string][]any{
	"title": {"title"}, "how": {"board.rules"}, "solved": {"loader.solved"},
	"moves": {"score.moves", 2}, "one-move": {"score.moves", 1},
	"empty": {"loader.empty"}, "larger": {"loader.larger"}, "lifted": {"loader.lifted", "$1"},
	"peg": {"peg.label", "$1", "$2", "$3"}, "start": {"role.start"}, "spare": {"role.spare"}, "goal": {"role.goal"},
	"no-discs": {"peg.empty"}, "one-disc": {"peg.discs", 1, "$1"}, "discs": {"peg.discs", 2, "$1"},
}

// wordsByLanguage returns the loader's words by language and name, as a script writes them.
func wordsByLanguage(languages []game.Language) (string, error) {
	words := map[string]map[string]string{}
	for _, language := range languages {
		words[language.Code] = map[string]string{}
		for name, message := range loaderWords {
			text, err := language.Say(message[0].(string), message[1:]...)
			if err != nil {
				return "", err
			}
			words[language.Code][name] = text
		}
	}
	return asJSON(words)
}

func asJSON(value any) (string, error) {
	written, err := json.Marshal(value)
	return string(written), err
}
