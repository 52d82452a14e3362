package share_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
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
	"hanoi/game/internal/model/steps"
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
	return teacher{shelltest.Open(t, query, "dialog:teachers", "dialog:share").On(func(d *device.Device) { d.Page = page })}
}

// query returns the settings in the link.
func (s teacher) query() string {
	return strings.TrimLeft(strings.TrimPrefix(s.dialog().Link(), school), "?#")
}

func (s teacher) paste(link string) teacher {
	s.T.Helper()
	s.Press("share-paste="+link, "share-open")
	return s
}

func checkLinks(t *testing.T, cases [][3]string) {
	t.Helper()
	for _, c := range cases {
		s := openShare(t, c[0], device.Page{Address: school})
		if useControls(s, c[1]); s.query() != c[2] {
			t.Errorf("%q then %q:\n got %s\nwant %s", c[0], c[1], s.query(), c[2])
		}
	}
}

func TestAUnitIsOnePressAndShowsItsAgesAndMinutes(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	for _, unit := range steps.Units {
		s.Press("share-from:"+unit.ID, "share-take:link")
		if got := s.Effect("copy").Data; got != school+"?unit="+unit.ID {
			t.Errorf("%s is copied as %s", unit.ID, got)
		}
		s.Says("share-from:"+unit.ID, fmt.Sprintf("Ages %d–%d", unit.Youngest, unit.Oldest), fmt.Sprint(steps.Plan{Steps: unit.Steps}.Minutes(), "\u00a0min"))
	}
	s.Says("share-steps", "Class 1", "Class 5")
	s.Resize(390, 760).Press("share-pane=units", "share-from:formula").Says("share-steps", "Convince a friend")
}

func TestChangingTheSteps(t *testing.T) {
	const (
		towers  = "challenge:towers-3,challenge:towers-4,challenge:towers-5,"
		formula = "share-from:formula;"
	)
	checkLinks(t, [][3]string{
		{"", "", "unit=method"},
		{"", formula + "share-remove:chapter:halves;share-up:write:2", "unit=formula&steps=" + towers + "write:1,write:2,lesson:pattern"},
		{"", formula + "share-down:write:1;share-up:write:1", "unit=formula"},
		{"", formula + "share-set:note=In pairs & quietly ", "unit=formula&note=In%20pairs%20%26%20quietly"},
		{"", formula + "share-edit:write:2;share-set:ask2=Why?", "unit=formula&ask2=Why%3F"},
		{"", formula + "share-add;share-add-question;share-set:ask3=Why;share-remove:write:3", "unit=formula"},
		{"", formula + "share-add;share-has:legend;share-has:write:1", "unit=formula&steps=" + towers + "lesson:pattern,chapter:halves,write:2,legend"},
		{"", "share-from:nothing;share-has:task:two;share-has:lesson:rules;share-add-question", "steps=task:two,lesson:rules,write:1"},
		// This unit has a tower of its own, which the game's usual one must overrule.
		{"", "share-edit:play;share-set:discs=4", "unit=method&discs=4"},
		// Looking at another unit loses nothing, and what is the class's own goes with any.
		{"", formula + "share-set:note=Hi;share-from:week;share-from:own", "unit=formula&note=Hi"},
		{"", formula + "share-set:note=Hi;share-pane=options;share-set:title= 8B: Towers ;share-set:seed= Oak ;share-from:week", "unit=week&seed=oak&title=8B%3A%20Towers"},
		// A link that leaves the other screens open goes on doing so, for as long as it can.
		{"lesson=binary", "share-add;share-has:lesson:rules;share-has:task:two", "lesson=binary,rules&task=two&lang=en"},
		{"lesson=binary", "share-add;share-has:task:two;share-add;share-up:task:two", "steps=task:two,lesson:binary&lang=en"},
		{"challenge=cyclic", "share-remove:challenge:cyclic-1", "challenge=cyclic-2,cyclic-3,cyclic-4&lang=en"},
	})
}

func TestSharingWhatIsOnScreen(t *testing.T) {
	const again = ";dialog:teachers;dialog:share"
	checkLinks(t, [][3]string{
		{"", "share-from:screen", "lang=en"},
		{"theme=projector&speed=8&move=3", "share-pane=options;share-set:lang=", "move=3"},
		// The board goes with the link: by its move on the solver's route, and otherwise by its position.
		{"discs=3", "peg:1;peg:2", "start=112&lang=en"},
		{"discs=64&move=5000000000", "", "discs=64&move=5000000000&lang=en"},
		{"discs=1", "peg:1;peg:3", "discs=1&lang=en"},
		{"", "discs=6;more;view:map;method=recursive;other-lang", "discs=6&views=rhythm,binary,map&method=recursive&lang=es"},
		{"start=132&to=2&hide=hint&id=8b", "", "start=132&to=2&hide=hint&id=8b&lang=en"},
		{"lesson=rules&challenge=four", "", "lesson=rules&challenge=four&lang=en"},
		{"screen=lessons", "", "screen=lessons&lang=en"},
		{"screen=lessons", "modal-share;lesson:binary" + again, "lesson=binary&lang=en"},
		{"screen=why", "modal-share;why-chapter=same" + again, "chapter=same&lang=en"},
		{"screen=legend", "", "screen=legend&lang=en"},
		{"screen=program&discs=5&to=2", "", "discs=5&pegs=3&to=2&screen=program&lang=en"},
	})
}

func TestSettingOneTower(t *testing.T) {
	const tower, edit = "share-from:tower;", "share-edit:play;"
	checkLinks(t, [][3]string{
		{"", tower + "share-pane=options;share-toggle:hide menu;share-toggle:hide solve", "discs=3&hide=solve,menu"},
		{"", tower + "share-use=present", "discs=3&present=1"},
		{"", tower + "share-use=paste;share-set:discs=4", "discs=4&pegs=3&to=3&screen=program"},
		{"", tower + "share-use=paste;share-use=game", "discs=3"},
		{"", tower + "share-set:from=3;share-set:to=any", "discs=3&from=3&to=any"},
		{"", tower + "share-toggle:views rhythm;share-toggle:views binary", "discs=3&views=none&reveal=0"},
		{"move=3", edit + "share-set:discs=5", "discs=5&lang=en&reveal=1"},
		{"move=3", edit + "share-set:start=", "lang=en&reveal=1"},
		{"start=random&seed=oak", edit + "share-set:discs=5", "start=random&discs=5&seed=oak&lang=en"},
		{"start=132", edit + "share-set:pegs=4", "discs=3&pegs=4&lang=en"},
		{"start=132", edit + "share-set:discs=many", "start=132&lang=en"},
		{"pegs=5&from=5&to=4", edit + "share-set:pegs=3", "from=3&lang=en"},
		{"rule=cyclic", edit + "share-set:discs=41", "discs=40&rule=cyclic&lang=en"},
		{"pegs=4", edit + "share-set:rule=adjacent", "rule=adjacent&lang=en"},
	})
}

func TestAPastedLinkSetsTheSameWork(t *testing.T) {
	for i, query := range []string{
		"unit=week", "unit=method&discs=5", "unit=formula&steps=write:2,play&discs=6&ask2=Why%3F&note=Hi&title=8B&lang=es", "discs=3&hide=solve",
		"lesson=pattern&hide=menu", "present=1&views=rhythm", "task=two,three,tower", "challenge=towers", "screen=legend", "screen=lessons",
		"screen=program", "task=all", "lesson=rules&challenge=all", "discs=5&pegs=3&to=2&screen=program", "torres=5&autoplay=1&theme=dark", "chapter=same&present=1",
	} {
		want := shelltest.Open(t, query)
		snippet := `<iframe src="` + school + "?" + strings.ReplaceAll(query, "&", "&amp;") + `" title="#1">`
		pasted := []string{" " + school + "?" + query + "&utm_source=x ", school + "#" + query, snippet, query}[i%4]
		s := openShare(t, "discs=7&title=Old", device.Page{Address: school}).paste(pasted)
		got := shelltest.Open(t, s.query())
		differs := func(name string) bool { // "all" is spelt out
			return name != "task" && name != "challenge" && got.Link.Value(name) != want.Link.Value(name)
		}
		if s.Lacks("share-problem"); !slices.Equal(got.Plan.Steps, want.Plan.Steps) || got.May != want.May || slices.ContainsFunc(settings.Names, differs) {
			t.Errorf("%s becomes %s", pasted, s.query())
		}
	}
	s := openShare(t, "", device.Page{Address: school})
	if s.paste("https://school.example/?page=2").Says("share-problem", "sets no work"); s.query() != "unit=method" {
		t.Errorf("another site's link left %s", s.query())
	}
	s.paste("steps=lesson:rules,lesson:zzz").Says("share-problem", "lesson:zzz")
}

func TestStartingFromSomethingElseLosesNoVersion(t *testing.T) {
	for _, replace := range []string{"share-from:formula;share-remove:write:1", "share-paste=steps=foo:bar;share-open"} {
		s := openShare(t, "", device.Page{Address: school})
		useControls(s, "share-from:week;share-remove:legend;share-set:note=In pairs")
		s.Lacks("share-earlier")
		mine := s.query()
		useControls(s, replace)
		other := s.query()
		for _, want := range []string{mine, other} {
			if useControls(s, "share-earlier"); s.query() != want || mine == other {
				t.Errorf("after %s, going back gives %s", replace, s.query())
			}
		}
	}
}

func TestEachLimitIsStatedAndKept(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	s.Press("share-from:nothing")
	if s.Use("share-take:link", "") || s.Use("share-try", "") || s.Use("share-way:file", "") {
		t.Error("an empty list can be given out")
	}
	for _, step := range slices.Concat(steps.Challenge.Steps(), steps.Lesson.Steps(), steps.Task.Steps())[:steps.MostSteps+1] {
		s.Lacks("share-problem")
		s.Press("share-has:" + step.String())
	}
	s.Says("share-problem", "up to 40 steps")
	s.Says("share-total", "40 steps")

	s.Press("share-from:week", "share-edit:write:1")
	for name, limit := range map[string]int{"note": settings.LongestNote, "ask1": settings.LongestAsk} {
		full := strings.Repeat("ñ", limit)
		s.Press("share-set:"+name+"="+full, "share-set:"+name+"="+full+"x").Says("too-long", fmt.Sprint(limit))
		s.Says("share-set:"+name, fmt.Sprint("up to ", limit), full)
	}
	s.Press("share-way:link").Says("share-no-qr", "too long for a QR code")
	s.Lacks("share-qr", "share-take:projector")
	if link := s.dialog().Link(); !strings.HasPrefix(link, school+"#") || shelltest.Open(t, s.query()).Link.Note != s.dialog().Shared().Note {
		t.Errorf("a long link is %s", link)
	}
}

func TestAScreenReaderFollowsTheList(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	s.Press("share-from:formula", "share-down:write:1").Says("share-status", "“Your conjecture” is now step 5 of 7")
	s.Press("share-remove:write:2").Says("share-status", "“Convince a friend” has been removed")
	if focus := s.Effect("focus").Name; focus != "share-remove:chapter:halves" || s.Use("share-up:challenge:towers-3", "") || s.Use("share-down:chapter:halves", "") {
		t.Errorf("the focus is on %s, or a step can leave the list", focus)
	}
	s.Press("share-edit:write:1").Says("share-details", "for 6 discs", "A model answer. 63.", "62, because it doubles")
	s.Press("share-set:ask1=Mine ")
	if text := s.Text("share-details"); strings.Contains(text, "model") || s.Find("share-set:ask1").Value != "Mine " {
		t.Errorf("a teacher's own question shows as %q", text)
	}
}

func TestWhatAnEarlierReleaseSavedStillOpens(t *testing.T) {
	s := openShare(t, "", device.Page{Address: "file:///hanoi.html"})
	const saved = `{"edits":{"screen":"lessons","lesson":"binary","challenge":"","task":"","title":"8B"},"game":"discs=5","place":"","address":"school.example"}`
	if err := s.dialog().Parts()[0].Replace([]byte(saved)); err != nil || s.dialog().Link() != "https://school.example?lesson=binary&lang=en&title=8B" {
		t.Errorf("it opens as %s, with %v", s.dialog().Link(), err)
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
	if s.paste("http://127.0.0.1:8080/?unit=method").dialog().Link() != "" {
		t.Error("a link to this computer was taken for a hosted copy")
	}
	useControls(s, "share-take:link;share-address= "+school+"my game.html?discs=9#x ")
	if want := school + "my%20game.html?unit=method"; s.dialog().Link() != want {
		t.Errorf("the link is %q", s.dialog().Link())
	}
	for _, bare := range []string{"www.school.example/hanoi", "school.example:8443"} {
		useControls(s, "share-address="+bare)
		if s.dialog().Link() != "https://"+bare+"?unit=method" || s.Find("share-problem") != nil {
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

func TestWhatWasTypedSurvivesAReloadAndReachesTheFile(t *testing.T) {
	const typed = "share-from:tower;share-set:discs=5;share-pane=options;share-set:title=Mine;share-set:seed=oak;share-way:link;share-address=school.example"
	s := openShare(t, "", device.Page{Address: "file:///hanoi.html"})
	useControls(s, typed)
	again := teacher{s.Reload().Press("dialog:teachers", "dialog:share", "share-way:file", "share-take:file")}
	const want = "discs=5&seed=oak&title=Mine"
	if got := again.Effect("share-file").Data; got != want || again.dialog().Link() != "https://school.example?"+want {
		t.Errorf("the file has %q, and the link is %q", got, again.dialog().Link())
	}
	if title := shelltest.Open(t, want).Tree().Document.Title; title != "Mine" {
		t.Errorf("the pupils' page is called %q", title)
	}
}

func TestASharedProgramIsJudgedAgainstTheTeachersTower(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	useControls(s, "share-from:tower;share-use=paste")
	_, query, _ := strings.Cut(s.dialog().Link(), "?")
	for _, pupil := range []*shelltest.Visit{shelltest.Open(t, query), s.Press("share-try")} {
		pupil.Press("program-list=A -> C", "program-check").Says("main", "stops")
	}
}

func TestTheCounterIsNamedAfterTheSharedRule(t *testing.T) {
	s := openShare(t, "", device.Page{Address: school})
	s.Press("share-from:tower").Says("share-toggle:views binary", "Binary")
	s.Press("share-set:rule=adjacent").Says("share-toggle:views binary", "Base 3")
	if !slices.Contains(s.Find("share-set:method").Options, ui.Option{Value: "binary", Text: "The base-3 counter"}) {
		t.Errorf("the methods are %v", s.Find("share-set:method").Options)
	}
}

func TestSnippetKeepsTypedTextAsText(t *testing.T) {
	const title = `"><script>alert('&amp')</script>`
	s := openShare(t, "discs=5", device.Page{Address: school})
	useControls(s, "share-pane=options")
	s.Press("share-set:title="+title, "share-set:id="+title)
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
	useControls(s, "dialog:teachers;dialog:share;share-from:tower;share-set:discs=5;share-pane=options;share-toggle:hide solve;share-set:title=Mine")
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
	if !bytes.Equal(s.Save(), saved) || s.Dialog != "share" || s.dialog().Link() != link || s.Find("share-set:title").Value != "Mine" || s.Device.Width != 400 {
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
		for range 20 {
			var controls []*ui.Node
			ids := map[string]bool{}
			s.Find("modal-share").Walk(func(n *ui.Node) {
				if ids[n.ID] || locale.Incomplete(n.Text+n.Label) {
					t.Fatalf("bad node %+v", n)
				}
				ids[n.ID] = true
				if n.IsControl() && strings.Contains(n.ID, ":") || n.ID == "share-pane" || n.ID == "share-use" || strings.HasPrefix(n.ID, "share-add") {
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

			if s.Find("share-try").Disabled {
				continue
			}
			got, problems := shell.Vocabulary.Parse(settings.FromQueries(builtIn, s.query()))
			want := s.dialog().Shared()
			plan, unknown := steps.Listed(&got)
			wanted, _ := steps.Listed(&want)
			if got.Position() == want.Position() && want.Start == "" {
				got.Start = ""
			}
			compared := settings.Names
			if plan.Alone && !slices.Contains(plan.Steps, steps.Step{Kind: steps.Play}) {
				compared = compared[slices.Index(compared, "screen"):] // nobody meets its tower
			}
			if got.Query(compared...) != want.Query(compared...) || !slices.Equal(plan.Steps, wanted.Steps) || len(problems)+len(unknown) > 0 {
				t.Fatalf("%s opens as %s, not %s: %v", s.query(), got.Query(), want.Query(), problems)
			}
			var listed []string
			s.Tree().Walk(func(n *ui.Node) {
				if word, isStep := strings.CutPrefix(n.ID, "share-remove:"); isStep {
					listed = append(listed, word)
				}
			})
			if listed != nil && !slices.Equal(listed, steps.Words(plan.Steps)) {
				t.Fatalf("%s is shown as %v", s.query(), listed)
			}
		}
	})
}
