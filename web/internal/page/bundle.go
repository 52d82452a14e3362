package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those of docs/embedding.md. Newer syntax is rewritten for them.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "93"},
	{Name: api.EngineFirefox, Version: "98"},
	{Name: api.EngineSafari, Version: "15.4"},
	{Name: api.EngineIOS, Version: "15.4"},
}

// A bundling says how one script differs from the usual.
type bundling struct {
	// global is the variable that gets its exports.
	global string
	// anyBrowser is for the loader, which must run in a browser that is too old for the game, to say so.
	anyBrowser bool
	// constants maps names in the script to the JSON that replaces them.
	constants map[string]string
	// conditions choose among the "imports" of web/package.json.
	conditions []string
}

// npmPackageFolder matches the innermost package's folder in a file's path.
var npmPackageFolder = regexp.MustCompile(`.*node_modules/(@[^/]+/)?[^/]+`)

// bundle returns a classic script or a style sheet, with all that it imports.
func (r *reader) bundle(entry string, how bundling) string {
	options := api.BuildOptions{
		EntryPoints: []string{entry}, AbsWorkingDir: r.root, Bundle: true, Metafile: true,
		Format: api.FormatIIFE, GlobalName: how.global, Define: how.constants, Conditions: how.conditions, Engines: oldestBrowsers,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Plugins:       []api.Plugin{gzippedDecoder},
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelWarning,
	}
	if how.anyBrowser {
		options.Target = api.ES2017
	}
	if filepath.Ext(entry) == ".js" {
		options.Loader = map[string]api.Loader{".css": api.LoaderText, ".py": api.LoaderText}
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		r.err = errors.Join(r.err, fmt.Errorf("bundling %s: %s", entry, result.Errors[0].Text))
		return ""
	}
	var report struct{ Inputs map[string]any }
	r.err = errors.Join(r.err, json.Unmarshal([]byte(result.Metafile), &report))
	for input := range report.Inputs {
		folder := npmPackageFolder.FindString(input)
		if folder != "" {
			r.npmPackages = append(r.npmPackages, r.path(folder))
		}
	}
	return strings.TrimSpace(string(result.OutputFiles[0].Contents))
}
