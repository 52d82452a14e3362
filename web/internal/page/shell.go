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

// titlesByLanguage returns the loader's TITLES, as a script writes it.
func titlesByLanguage(languages []game.Language) (string, error) {
	titles := map[string]string{}
	for _, language := range languages {
		title, err := language.Say("title")
		if err != nil {
			return "", err
		}
		titles[language.Code] = title
	}
	written, err := json.Marshal(titles)
	return string(written), err
}
