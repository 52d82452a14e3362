package page

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// planStep matches a list item that ends in a link's settings, such as `?discs=3`.
var planStep = regexp.MustCompile(`<li>(.*) <code>\?([^<]*)</code></li>`)

// guideHTML renders Markdown to go in a dialog, which already shows a title of
// the second rank. Any HTML in the Markdown is left out. Each step of a plan gets
// a button, with the word share on it.
func guideHTML(markdown, share string) (string, error) {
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
	var rendered strings.Builder
	err := converter.Renderer().Render(&rendered, source, document)
	step := `<li class="plan-step"><span>$1</span> <button type="button" value="$2">` + html.EscapeString(share) + `</button><code>?$2</code></li>`
	withSteps := planStep.ReplaceAllString(rendered.String(), step)
	return strings.ReplaceAll(withSteps, "<ol>\n"+`<li class="plan-step">`, `<ol class="plan"><li class="plan-step">`), err
}
