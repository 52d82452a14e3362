package page

import (
	"bytes"
	"encoding/base64"
	"html"
	"image/png"
	"maps"
	"regexp"
	"strings"
	"sync"
	"testing"

	"hanoi/game"

	"pgregory.net/rapid"
)

const emptyModule = "\x00asm\x01\x00\x00\x00"

var realSources = sync.OnceValues(func() (Sources, error) { return Read("../../..") })

func build(t *testing.T, change func(*Sources)) (map[string][]byte, error) {
	t.Helper()
	sources, err := realSources()
	if err != nil {
		t.Fatal(err)
	}
	sources.resources, sources.extras = maps.Clone(sources.resources), maps.Clone(sources.extras)
	change(&sources)
	return Build(sources, []byte(emptyModule), func(content []byte) ([]byte, error) { return content, nil })
}

func mustBuild(t *testing.T, change func(*Sources)) map[string][]byte {
	t.Helper()
	files, err := build(t, change)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func unchanged(*Sources) {}

func folderOf(files map[string][]byte) string {
	return "site/" + regexp.MustCompile(`hanoi-\w{10}/`).FindString(string(files["site/index.html"]))
}

func TestTheSameSourcesGiveTheSameFiles(t *testing.T) {
	again, err := Read("../../..")
	if err != nil {
		t.Fatal(err)
	}
	if !maps.EqualFunc(mustBuild(t, unchanged), mustBuild(t, func(s *Sources) { *s = again }), bytes.Equal) {
		t.Error("two builds differ")
	}
}

func TestAnyChangeMakesANewVersion(t *testing.T) {
	before := folderOf(mustBuild(t, unchanged))
	for what, change := range map[string]func(*Sources){
		"shell":    func(s *Sources) { s.shell += " " },
		"style":    func(s *Sources) { s.style += " " },
		"loader":   func(s *Sources) { s.loader += " " },
		"game":     func(s *Sources) { s.game += " " },
		"editor":   func(s *Sources) { s.extras["editor"] += " " },
		"language": func(s *Sources) { s.extras["language-es"] += " " },
		"resource": func(s *Sources) { s.resources["licences"] += " " },
	} {
		if folderOf(mustBuild(t, change)) == before {
			t.Errorf("a change of %s keeps the folder %s", what, before)
		}
	}
}

func TestTheSingleFileHoldsTheSitesDownload(t *testing.T) {
	files := mustBuild(t, unchanged)
	var joined []byte
	for _, part := range regexp.MustCompile(`<script>hanoiPart\(\d+,"(.*?)"\)`).FindAllSubmatch(files["hanoi.html"], -1) {
		joined, _ = base64.StdEncoding.AppendDecode(joined, part[1])
	}
	if len(joined) == 0 || !bytes.Equal(joined, files[folderOf(files)+"game.bin"]) {
		t.Error("the parts do not make up the download")
	}
	for _, name := range []string{"hanoi.html", "site/index.html"} {
		if left := blank.Find(files[name]); left != nil {
			t.Errorf("%s still has %s", name, left)
		}
	}
}

func TestAScriptThatWouldEndItsTagIsRefused(t *testing.T) {
	for _, text := range []string{`"</SCRIPT>"`, `"<!--"`} {
		if _, err := build(t, func(s *Sources) { s.game += text }); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestSettingsStayText(t *testing.T) {
	single := mustBuild(t, unchanged)["hanoi.html"]
	before, after, _ := strings.Cut(string(single), `name="hanoi-settings" content=""`)
	pieces := rapid.SampledFrom([]string{"id=", `"`, "'", "&", "&amp;", "<", ">", "</script>", "$1", "{{game}}", "ñ"})
	rapid.Check(t, func(t *rapid.T) {
		query := strings.Join(rapid.SliceOf(pieces).Draw(t, "query"), "")
		first, _ := WithSettings(single, `id="earlier"`)
		file, err := WithSettings(first, query)
		value := strings.TrimSuffix(strings.TrimPrefix(string(file), before+`name="hanoi-settings" content="`), `"`+after)
		if err != nil || strings.ContainsAny(value, `"<>`) || html.UnescapeString(value) != query {
			t.Fatalf("wrote %.200q, error %v", value, err)
		}
	})
	if _, err := WithSettings([]byte("<html>"), ""); err == nil {
		t.Error("some other page was accepted")
	}
}

func TestIconsShowTheTower(t *testing.T) {
	files := mustBuild(t, unchanged)
	for _, size := range iconSizes {
		icon, err := png.Decode(bytes.NewReader(files["site/"+iconName(size)]))
		if err != nil {
			t.Fatal(err)
		}
		r, g, b, _ := icon.At(size/2, size*22/64).RGBA()
		if icon.Bounds().Dx() != size || r>>8 != 0xf2 || g>>8 != 0xb6 || b>>8 != 0x32 {
			t.Errorf("icon %d is %v, and its top disc %x %x %x", size, icon.Bounds(), r, g, b)
		}
	}
}

func TestTheLicencesNameWhatIsBundledAndNoTool(t *testing.T) {
	sources, err := realSources()
	if err != nil {
		t.Fatal(err)
	}
	licences := sources.Licences()
	for _, want := range []string{
		"\nlean-qr 2.", "David Evans", "\nfflate 0.", "\nzstddec 0.", "Yann Collet", "Arjun Barrett", "hajimehoshi/ebiten",
		"\nMicroPython, ", "Damien P. George", "\n@codemirror/view 6.", "\n@lezer/python 1.", "Marijn Haverbeke",
	} {
		if !strings.Contains(licences, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if strings.Contains(licences, "playwright") || strings.Contains(licences, "goldmark") {
		t.Error("the licences name a tool that is not in the page")
	}
}

func TestAGuideLosesItsTitleAndAnyHTML(t *testing.T) {
	got, err := guideHTML("# Guide\n\n## A **b**\n\n1 < 2 <script>alert(1)</script>\n", "Share")
	if err != nil || !strings.HasPrefix(got, "<h3>A <strong>b</strong></h3>\n<p>1 &lt; 2 ") || strings.Contains(got, "<script") {
		t.Errorf("got %q, error %v", got, err)
	}
}

func TestOnlyAPlansStepGetsAButton(t *testing.T) {
	got, err := guideHTML("1. Play. `?discs=3&title=\"`\n2. Raise `post_max_size`\n", "Share")
	want := `<ol class="plan"><li class="plan-step"><span>Play.</span> <button type="button" value="discs=3&amp;title=&quot;">Share</button>`
	if err != nil || !strings.Contains(got, want) || strings.Count(got, "<button") != 1 {
		t.Errorf("got %q, error %v", got, err)
	}
}

func TestTheShellKeepsMessagesAsTextAndRefusesAMissingOne(t *testing.T) {
	var r reader
	awkward := game.Language{Code: "es", Say: func(string, ...any) (string, error) { return "<b>&", nil }}
	got := r.shell(`<p>[[any]]</p>`, []game.Language{awkward})
	if want := `<p><span lang="es">&lt;b&gt;&amp;</span></p>`; r.err != nil || got != want {
		t.Errorf("got %q, error %v", got, r.err)
	}
	if script := r.wordsScript("xx", map[string]string{"any": "</script>"}); endsInlineText.MatchString(script) {
		t.Errorf("%s would break the single file", script)
	}
	r.loaderWords(`<p data-say="loader.nothing">`, game.Languages()[0])
	if r.err == nil {
		t.Error("a missing message was accepted")
	}
}
