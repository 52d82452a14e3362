package page

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"hanoi/game"
)

// addGuides adds each language's teachers' guide, as HTML, so that pupils download no parser.
// A language without one shows the English guide: see web/src/share/guide.js.
func (r *reader) addGuides(resources map[string]string, languages []game.Language) {
	for _, language := range languages {
		name := "docs/teachers." + language.Code + ".md"
		_, err := os.Stat(r.path(name))
		if errors.Is(err, fs.ErrNotExist) && language.Code != "en" {
			continue
		}
		resources["guide."+language.Code] = r.take(guideHTML(r.text(name)))
	}
}

// guideHTML renders Markdown to go in a dialog, which already shows a title of
// the second rank. Any HTML in the Markdown is left out.
func guideHTML(markdown string) (string, error) {
	source := []byte(markdown)
	converter := goldmark.New(goldmark.WithExtensions(extension.Table))
	document := converter.Parser().Parse(text.NewReader(source))
	title, hasTitle := document.FirstChild().(*ast.Heading)
	if hasTitle {
		document.RemoveChild(document, title)
	}
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		heading, isHeading := block.(*ast.Heading)
		if isHeading {
			heading.Level = min(heading.Level+1, 6)
		}
	}
	var html strings.Builder
	err := converter.Renderer().Render(&html, source, document)
	return html.String(), err
}
