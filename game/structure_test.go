package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// eachSource visits the Go files under some folders of the repository.
func eachSource(t *testing.T, folders []string, visit func(path string, content []byte)) {
	for _, folder := range folders {
		err := filepath.WalkDir(filepath.Join("..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			content, err := os.ReadFile(path)
			visit(filepath.ToSlash(path), content)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// hiddenStatements returns where an if or a switch does more than declare in its header.
func hiddenStatements(t *testing.T, path string, content []byte) (places []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, content, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(n ast.Node) bool {
		var first ast.Stmt
		switch n := n.(type) {
		case *ast.IfStmt:
			first = n.Init
		case *ast.SwitchStmt:
			first = n.Init
		}
		if assignment, ok := first.(*ast.AssignStmt); first != nil && (!ok || assignment.Tok != token.DEFINE) {
			places = append(places, files.Position(first.Pos()).String())
		}
		return true
	})
	return places
}

func TestNoStatementHidesInAHeader(t *testing.T) {
	const sample = "package p\nfunc f() {\nif x := 1; x > 0 {}\nif rest(); ok {}\nswitch n++; n {}\nif y = 2; ok {}\n}"
	if found := hiddenStatements(t, "sample.go", []byte(sample)); len(found) != 3 {
		t.Fatalf("the sample has three, not %v", found)
	}
	eachSource(t, []string{"game", "wasm", "web/cmd", "web/internal"}, func(path string, content []byte) {
		for _, place := range hiddenStatements(t, path, content) {
			t.Errorf("%s: give the statement a line of its own", place)
		}
	})
}
