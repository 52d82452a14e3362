package share_test

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/screen/share"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
)

const school = "https://school.example/hanoi/"

// A teacher has the Share dialog open.
type teacher struct{ *shelltest.Visit }

func (s teacher) dialog() *share.Dialog { return s.Feature("share").(*share.Dialog) }

// useControls presses controls that are separated by ";".
func useControls(s teacher, controls string) {
	s.T.Helper()
	s.Press(strings.FieldsFunc(controls, func(r rune) bool { return r == ';' })...)
}

func openShare(t shelltest.T, query string, page device.Page) teacher {
	return teacher{shelltest.Open(t, query, "dialog:teachers", "dialog:share", "share-way=switches").On(func(d *device.Device) { d.Page = page })}
}

func TestShareLinks(t *testing.T) {
	for _, c := range []struct{ opened, controls, want string }{
		{"", "", "lang=en"},
		{"theme=projector&speed=8&move=3", "share-set:lang=", "move=3"},
		// The board goes with the link: by its move on the solver's route, and otherwise by its position.
		{"discs=3", "peg:1;peg:2;share-way=presets;share-preset:first;share-preset:screen", "start=112&lang=en"},
		{"discs=64&move=5000000000", "", "discs=64&move=5000000000&lang=en"},
		{"move=3", "share-set:discs=5", "discs=5&lang=en&reveal=1"},
		{"move=3", "share-set:start=", "lang=en&reveal=1"},
		{"move=3", "share-set:screen=paste", "discs=4&to=3&pegs=3&screen=program&lang=en"},
		{"discs=1", "peg:1;peg:3", "discs=1&lang=en"},
		{"", "share-set:discs=5;peg:1;peg:2", "discs=5&lang=en"},
		{"", "discs=6;more;view:map;method=recursive;other-lang", "discs=6&views=rhythm,binary,map&method=recursive&lang=es"},
		{"start=132&to=2&hide=hint&id=8b", "", "to=2&start=132&hide=hint&id=8b&lang=en"},
		{"start=random&seed=oak", "share-set:discs=5", "discs=5&start=random&seed=oak&lang=en"},
		{"start=132", "share-set:start=", "discs=3&lang=en"},
		{"start=132", "share-set:pegs=4", "discs=3&pegs=4&lang=en"},
		{"start=132", "share-set:discs=many", "start=132&lang=en"},
		{"pegs=5&from=5&to=4", "share-set:pegs=3", "from=3&lang=en"},
		{"", "share-set:from=3;share-set:to=any", "from=3&to=any&lang=en"},
		{"", "share-toggle:views rhythm;share-toggle:views binary;share-toggle:hide menu;share-toggle:hide solve", "views=none&hide=solve,menu&lang=en&reveal=0"},
		{"hide=hint", "share-toggle:hide hint", "lang=en"},
		{"discs=7", "share-set:screen=lessons", "screen=lessons&lang=en"},
		{"", "share-set:screen=lessons;share-toggle:lesson binary;share-toggle:lesson rules", "lesson=rules,binary&lang=en"},
		{"lesson=binary", "share-toggle:lesson all", "screen=lessons&lang=en"},
		{"lesson=binary", "share-set:screen=play;share-set:discs=2", "discs=2&lang=en"},
		{"", `share-set:id=2º B&hide="#;share-set:seed= Oak `, "id=2%C2%BA%20b%26hide%3D%22%23&seed=oak&lang=en"},
		{"rule=cyclic", "share-set:discs=41", "discs=40&rule=cyclic&lang=en"},
		{"pegs=4", "share-set:rule=adjacent;share-set:present", "rule=adjacent&lang=en&present=1"},
		{"", "share-title= 8B: Towers ", "lang=en&title=8B%3A%20Towers"},
		{"lesson=rules&challenge=four", "", "lesson=rules&challenge=four&lang=en"},
		{"screen=lessons", "modal-share;lesson:binary;dialog:teachers;dialog:share", "lesson=binary&lang=en"},
		{"", "share-set:screen=challenges", "screen=challenges&lang=en"},
		{"", "share-set:screen=challenges;share-toggle:challenge tidy;share-toggle:challenge towers-4", "challenge=towers-4,tidy&lang=en"},
		{"challenge=cyclic", "share-toggle:challenge cyclic-1", "challenge=cyclic-2,cyclic-3,cyclic-4&lang=en"},
		{"challenge=four-3", "share-toggle:challenge four", "challenge=four&lang=en"},
		{"challenge=four", "share-toggle:challenge all", "screen=challenges&lang=en"},
		{"", "share-set:screen=program;share-toggle:task loop;share-toggle:task two", "task=two,loop&lang=en"},
		{"task=loop", "share-toggle:task loop", "task=two,three,four,order,tower,tidy,count,loop,adjacent,free,blocks-two,blocks-three,blocks-tricks&lang=en"},
		{"", "share-set:screen=paste", "discs=4&to=3&pegs=3&screen=program&lang=en"},
		{"screen=program&discs=5&to=2", "", "pegs=3&discs=5&to=2&screen=program&lang=en"},
		// What was edited outlasts a change of view or of language, and the rest follows the screen.
		{"", "share-set:discs=5;modal-share;more;view:map;other-lang", "discs=5&views=rhythm,binary,map&lang=es"},
		{"", "share-set:lang=;modal-share;other-lang", ""},
		{"", "share-set:screen=lessons;modal-share;screen=legend", "screen=legend&lang=en"},
		// A new game on screen replaces the edited tower, but not what only Share can set.
		{"", "share-set:discs=9;share-toggle:hide solve;modal-share;discs=5;dialog:teachers;dialog:share", "discs=5&hide=solve&lang=en"},
	} {
		s := openShare(t, c.opened, device.Page{Address: school})
		useControls(s, c.controls)
		if got, want := s.dialog().Link(), strings.TrimSuffix(school+"?"+c.want, "?"); got != want {
			t.Errorf("%q then %q:\n got %s\nwant %s", c.opened, c.controls, got, want)
		}
	}
}

func TestShareNeedsAHostedCopy(t *testing.T) {
	for address, want := range map[string]string{
		"file:///e:/hanoi.html": "file", "about:srcdoc": "file", "blob:https://a.example/1": "file",
		"http://localhost:8080/": "computer", "http://127.0.0.1/": "computer", "https://localhost.example/": "", school: "",
	} {
		s := openShare(t, "", device.Page{Address: address})
		if got := s.dialog().Unhosted(); got != want || (s.dialog().Link() == "") != (want == "file") {
			t.Errorf("%s: %q with the link %q", address, got, s.dialog().Link())
		}
	}
	s := openShare(t, "", device.Page{Address: "file:///hanoi.html"})
	useControls(s, "share-address= "+school+"my game.html?discs=9#x ")
	if want := school + "my%20game.html?lang=en"; s.dialog().Link() != want {
		t.Errorf("the link is %q", s.dialog().Link())
	}
	for _, bare := range []string{"www.school.example/hanoi", "school.example:8443"} {
		useControls(s, "share-address="+bare)
		if s.dialog().Link() != "https://"+bare+"?lang=en" || s.Find("share-problem") != nil {
			t.Errorf("%q gave %q", bare, s.dialog().Link())
		}
	}
	for _, bad := range []string{"javascript:alert(1)", "javascript:a.b", "hanoi", "hanoi.html", `e:\b.c`, "https://", school + strings.Repeat("x", 500)} {
		useControls(s, "share-address="+bad)
		if !strings.Contains(s.Text("share-problem"), "not a web address") || s.dialog().Link() != "" || s.Find("share-address").Value != bad {
			t.Errorf("%q gave %q and %v", bad, s.dialog().Link(), s.Text("share-problem"))
		}
	}
}

func TestEachPresetIsOnePressAndKeepsWhatIsTheClasssOwn(t *testing.T) {
	s := openShare(t, "discs=7&hide=hint", device.Page{Address: school})
	useControls(s, "share-set:seed=oak;share-title=Mine;share-way=presets")
	s.Lacks("share-set:discs")
	for _, c := range [][2]string{
		{"first", "discs=3&hide=solve&seed=oak&lang=en"},
		{"homework", "hide=menu&lesson=pattern&seed=oak&lang=en"},
		{"front", "seed=oak&lang=en&present=1"},
		{"programming", "task=two,three,tower&seed=oak&lang=en"},
		{"screen", "discs=7&hide=hint&seed=oak&lang=en"},
	} {
		s.Press("share-preset:" + c[0])
		var on []string
		s.Find("share-presets").Walk(func(n *ui.Node) {
			if n.On {
				on = append(on, n.ID)
			}
		})
		if got := s.dialog().Link(); got != school+"?"+c[1]+"&title=Mine" || !slices.Equal(on, []string{"share-preset:" + c[0]}) {
			t.Errorf("%s gives %s, with %v on", c[0], got, on)
		}
	}
}

func TestWhatWasTypedSurvivesAReloadAndReachesTheFile(t *testing.T) {
	const typed = "share-set:discs=5;share-title=Mine;share-set:seed=oak;share-address=school.example"
	s := openShare(t, "", device.Page{Address: "file:///hanoi.html"})
	useControls(s, typed)
	again := teacher{s.Reload().Press("dialog:teachers", "dialog:share", "share-tab=files", "share-take:file")}
	const want = "discs=5&seed=oak&lang=en&title=Mine"
	if got := again.Effect("share-file").Data; got != want || again.dialog().Link() != "https://school.example?"+want {
		t.Errorf("the file has %q, and the link is %q", got, again.dialog().Link())
	}
	if title := shelltest.Open(t, want).Tree().Document.Title; title != "Mine" {
		t.Errorf("the pupils' page is called %q", title)
	}
}

func TestASharedProgramIsJudgedAgainstTheTeachersTower(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	useControls(s, "share-set:screen=paste")
	_, query, _ := strings.Cut(s.dialog().Link(), "?")
	for _, pupil := range []*shelltest.Visit{shelltest.Open(t, query), s.Press("share-try")} {
		pupil.Press("program-list=A -> C", "program-check").Says("main", "stops")
	}
}

func TestTheCounterIsNamedAfterTheSharedRule(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	s.Says("share-toggle:views binary", "Binary")
	s.Press("share-set:rule=adjacent").Says("share-toggle:views binary", "Base 3")
	if !slices.Contains(s.Find("share-set:method").Options, ui.Option{Value: "binary", Text: "The base-3 counter"}) {
		t.Errorf("the methods are %v", s.Find("share-set:method").Options)
	}
}

func TestSnippetKeepsTypedTextAsText(t *testing.T) {
	const title = `"><script>alert('&amp')</script>`
	s := openShare(t, "discs=5", device.Page{Address: school})
	useControls(s, "share-title="+title+";share-set:id="+title)
	var frame struct {
		Source string `xml:"src,attr"`
		Title  string `xml:"title,attr"`
		Inside string `xml:",innerxml"`
	}
	if err := xml.Unmarshal([]byte(s.dialog().Snippet()), &frame); err != nil || frame.Title != title || frame.Source != s.dialog().Link() || frame.Inside != "" {
		t.Errorf("%s reads as %+v, %v", s.dialog().Snippet(), frame, err)
	}
}

func TestPreviewKeepsTheTeachersGame(t *testing.T) {
	s := openShare(t, "discs=3", device.Page{Address: school})
	s.Move(1, 3)
	useControls(s, "dialog:teachers;dialog:share;share-set:discs=5;share-toggle:hide solve;share-title=Mine")
	saved, link := s.Save(), s.dialog().Link()

	useControls(s, "share-try;other-lang")
	s.Move(1, 2)
	if got := s.Report(); got.Position != "11112" || s.Dialog != "" || s.Use("solve", "") {
		t.Errorf("the preview is %+v", got)
	}
	s.Keep(true)
	if !bytes.Equal(s.Save(), saved) || s.Saves.Has(save.Record{Kind: save.Preferences}) {
		t.Errorf("the preview changed the preferences, or what is saved: %s", s.Save())
	}
	s.Resize(400, 700).Press("share-back")
	if !bytes.Equal(s.Save(), saved) || s.Dialog != "share" || s.dialog().Link() != link || s.Find("share-title").Value != "Mine" || s.Device.Width != 400 {
		t.Errorf("back from the preview with %s and %s", s.Save(), s.dialog().Link())
	}
}

// Whatever is done in the dialog, its link opens without complaint as exactly
// what the dialog shows, even on a page with other settings built in.
func TestAnyDraftSurvivesItsLink(t *testing.T) {
	builtIns := []string{"", "discs=6&pegs=4&from=2&hide=solve&id=a&seed=b&move=2&autoplay=1", "start=random&to=any&views=map", "start=213", "lesson=binary", "screen=legend", "rule=cyclic&title=T", "challenge=tidy&task=two"}
	rapid.Check(t, func(t *rapid.T) {
		builtIn := rapid.SampledFrom(builtIns).Draw(t, "built in")
		s := openShare(t, builtIn, device.Page{Address: school, BuiltIn: builtIn})
		s.Resize(rapid.SampledFrom([]int{320, 834, 1280}).Draw(t, "width"), 720)
		for range 12 {
			var controls []*ui.Node
			ids := map[string]bool{}
			s.Find("modal-share").Walk(func(n *ui.Node) {
				if ids[n.ID] || locale.Incomplete(n.Text+n.Label) {
					t.Fatalf("bad node %+v", n)
				}
				ids[n.ID] = true
				if strings.Contains(n.ID, ":") || n.ID == "share-tab" || n.ID == "share-way" {
					controls = append(controls, n)
				}
			})
			control, value := controls[rapid.IntRange(0, len(controls)-1).Draw(t, "control")], ""
			if control.Kind == ui.KindField || control.Kind == ui.KindStepper {
				value = rapid.OneOf(rapid.String(), rapid.StringMatching(`[0-9]{1,2}`)).Draw(t, "typed")
			} else if len(control.Options) > 0 {
				value = rapid.SampledFrom(control.Options).Draw(t, "option").Value
			}
			s.Use(control.ID, value)

			_, query, _ := strings.Cut(s.dialog().Link(), "?")
			got, problems := shell.Vocabulary.Parse(settings.FromQueries(builtIn, query))
			want := s.dialog().Shared()
			if got.Position() == want.Position() && want.Start == "" {
				got.Start = ""
			}
			if got.Query() != want.Query() || len(problems) > 0 {
				t.Fatalf("%s opens as %s, not %s: %v", query, got.Query(), want.Query(), problems)
			}
		}
	})
}
