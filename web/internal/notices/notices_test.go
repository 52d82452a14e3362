package notices

import (
	"strings"
	"testing"
)

func TestNoticesFollowWhatIsLinked(t *testing.T) {
	const ebiten, purego = "github.com/hajimehoshi/ebiten/v2 v2.", "github.com/ebitengine/purego v"
	for _, c := range []struct {
		goos, goarch, pkg string
		want, not         []string
	}{
		{"linux", "amd64", "hanoi/solver", []string{"The Go Authors", "Bigelow & Holmes"}, []string{ebiten}},
		{"js", "wasm", "hanoi/game/internal/host/render", []string{ebiten, "Apache License", "golang.org/x/image v"}, []string{purego, "esbuild", "rapid"}},
		{"darwin", "arm64", "hanoi/game/internal/host/render", []string{ebiten, purego, "Camilla Löwy"}, []string{"esbuild", "rapid"}},
	} {
		text, err := For(c.goos, c.goarch, c.pkg)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range c.want {
			if !strings.Contains(text, want) {
				t.Errorf("%s on %s lacks %q", c.pkg, c.goos, want)
			}
		}
		for _, not := range c.not {
			if strings.Contains(text, not) {
				t.Errorf("%s on %s names %q, which it does not link", c.pkg, c.goos, not)
			}
		}
	}
}

func TestAModuleWithoutALicenceIsAnError(t *testing.T) {
	dir := t.TempDir()
	_, err := modulesIn("example.com/bare v1.0.0\t" + dir + "\t" + dir)
	if err == nil || !strings.Contains(err.Error(), "example.com/bare") {
		t.Errorf("got %v, want an error that names the module", err)
	}
}

func TestAnUnknownPackageIsAnError(t *testing.T) {
	if _, err := For("linux", "amd64", "hanoi/nowhere"); err == nil || !strings.Contains(err.Error(), "hanoi/nowhere") {
		t.Errorf("got %v, want an error that names the package", err)
	}
}
