package main

// A cut changes one file of Ebitengine. Its edits are pairs: a regular expression that must match, and what replaces it.
type cut struct {
	file  string
	edits []string
}

// cuts free Ebitengine of the libraries that it needs only for debugging, for other systems or for a line or two.
// An import that is left in keeps some of its library, even if nothing calls it.
var cuts = []cut{
	// Debug logs: go/build, go/doc, os/exec and log/slog.
	{"internal/debug/caller.go", []string{`"go/build"`, ``, `(?s)pkg, err := build\..*?pkg\.Dir\)`, ``}},
	{"internal/thread/thread.go", []string{
		`"fmt"|"log/slog"|".*/internal/debug"`, ``,
		`(?s)if !slog\..*slog\.Debug\(.*?\n`, ``,
	}},
	{"internal/atlas/gpuresources.go", []string{`"log/slog"`, ``, `slog\.Debug\(.*`, ``, `slog\.Error\(`, `println(`}},

	// Screenshots, which an environment variable turns on: the writers of PNG and zip files.
	{"gameforui.go", []string{`g\.imageDumper\.\w+\(.*\);`, `error(nil);`}},

	// Running as another process's guest: net and encoding/gob.
	{"internal/ui/ui_other.go", []string{`".*/internal/vmguest"|vmguest\.MarkGuest\(false\)`, ``}},

	// Kinds of shader that the game has none of: go/printer.
	{"internal/legacyshader/legacyshader.go", []string{`convertToPixels\(fragmentSrc\)`, `nil, fmt.Errorf("the page has no shaders in texels")`}},
	{"internal/legacyshader/convert.go", []string{`(?s)import \(.*`, ``}},
	{"internal/colormshader/shader.go", []string{`(?s)import \(.*?\)`, ``, `(?s)var \(\s*shaders .*`,
		`func ShaderSource(Filter, Address) []byte { panic("the page has no shader for a ColorM") }`}},

	// The template of the one shader becomes the if statements that it stands for. Besides its own weight,
	// text/template looks methods up by name, which makes the linker keep every exported method of every type.
	{"internal/builtinshader/shader.go", []string{
		`"fmt"|"text/template"`, ``,
		`var tmpl = .*Parse\(`, `func write(buf *bytes.Buffer, Filter Filter, Address Address) { buf.WriteString(`,
		`{{if eq \.(\w+) \.(\w+)}}`, "`); if $1 == $2 { buf.WriteString(`",
		`{{else if eq \.(\w+) \.(\w+)}}`, "`) } else if $1 == $2 { buf.WriteString(`",
		`{{else}}`, "`) } else { buf.WriteString(`",
		`{{end}}`, "`) }; buf.WriteString(`",
		"`\\)\\)", "`) }",
		`(?s)if err := tmpl\.Execute.*?failed.*?}`, `write(&buf, filter, address)`,
	}},

	// Two prefixes and some blank lines: regexp, with the tables of every script in Unicode.
	{"internal/graphics/shader.go", []string{
		`"regexp"|var reUnit = .*`, ``,
		`reUnit\.FindSubmatch\(line\)`, `bytes.Fields(line)`,
		`if m == nil`, `if len(m) != 2 || string(m[0]) != "//kage:unit"`,
	}},
	{"internal/shader/expr.go", []string{
		`"regexp"|var textureVariableRe = .*`, ``,
		`m := textureVariableRe\.FindStringSubmatch\(e\.Name\); m != nil`,
		`m := strings.SplitN(e.Name, "__t", 2); len(m) == 2 && m[0] == "" && m[1] != "" && strings.Trim(m[1], "0123456789") == ""`,
	}},
	{"internal/shaderir/glsl/glsl.go", []string{`"regexp"|nls := regexp.*|.s = nls\.ReplaceAllString.*`, ``}},
}
