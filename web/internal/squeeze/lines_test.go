package squeeze

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramRunsAndPanicsWithoutItsLineNumbers(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deep.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata/deep")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	run := func() string {
		node := exec.Command("node", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js"), path)
		node.Env = []string{}           // the program has little room for it
		out, _ := node.CombinedOutput() // it ends in a panic
		return string(out)
	}
	if whole := run(); !strings.Contains(whole, "main.go:") {
		t.Fatalf("as compiled, it printed\n%s", whole)
	}

	wasm, err := os.ReadFile(path)
	if err == nil {
		wasm, err = mergeData(wasm)
	}
	if err == nil {
		err = os.WriteFile(path, wasm, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	got := run()
	for _, want := range []string{"reached 2000", "recovered true", "panic: the end", "main.fail("} {
		if !strings.Contains(got, want) || strings.Contains(got, "main.go") {
			t.Fatalf("want %q and no file, got\n%s", want, got)
		}
	}
}
