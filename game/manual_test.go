package game

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock    = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan     = regexp.MustCompile("`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func filesMatching(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return files
}

func proseOf(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// hasAnchor reports whether GitHub gives one of a page's headings that anchor.
func hasAnchor(t *testing.T, page, anchor string) bool {
	t.Helper()
	return slices.ContainsFunc(heading.FindAllStringSubmatch(proseOf(t, page), -1), func(found []string) bool {
		words := notInAnchor.ReplaceAllString(strings.ToLower(found[1]), "")
		return strings.ReplaceAll(words, " ", "-") == anchor
	})
}

// checkLinks returns the files that a page links to, and fails for each link that leads nowhere.
func checkLinks(t *testing.T, page string) (targets []string) {
	t.Helper()
	prose := codeSpan.ReplaceAllString(proseOf(t, page), "")
	for _, link := range markdownLink.FindAllStringSubmatch(prose, -1) {
		if strings.Contains(link[1], "://") {
			continue
		}
		file, anchor, _ := strings.Cut(link[1], "#")
		target := page
		if file != "" {
			target = filepath.Join(filepath.Dir(page), file)
		}
		if _, err := os.Stat(target); err != nil {
			t.Errorf("%s links to %s, which is not there", page, link[1])
		} else if anchor != "" && !hasAnchor(t, target, anchor) {
			t.Errorf("%s links to %s, which has no such heading", page, link[1])
		}
		targets = append(targets, target)
	}
	return targets
}

func TestTheManualsLinksLeadSomewhereAndLeaveNothingOut(t *testing.T) {
	pages := filesMatching(t, filepath.Join("..", "docs", "*.md"))
	inReadme := checkLinks(t, filepath.Join("..", "README.md"))
	linked := append(checkLinks(t, filepath.Join("..", "CONTRIBUTING.md")), inReadme...)
	for _, page := range pages {
		linked = append(linked, checkLinks(t, page)...)
		if !slices.Contains(inReadme, page) {
			t.Errorf("the README does not list %s", page)
		}
	}
	for _, picture := range filesMatching(t, filepath.Join("..", "docs", "img", "*")) {
		if !slices.Contains(linked, picture) {
			t.Errorf("no page shows %s", picture)
		}
	}
}
