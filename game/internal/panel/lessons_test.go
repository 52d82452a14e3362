package panel

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/app"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/scene"
)

// A desk is a pupil at the lessons, who can use only what is on screen.
type desk struct {
	*app.State
	t       *testing.T
	query   string
	effects []app.Effect
}

func sit(t *testing.T, query string, saved []byte) *desk {
	link, problems := settings.Parse(settings.FromQueries(query))
	launch := app.Launch{Settings: link, Problems: problems, Lang: locale.English, Seed: "drawn", Saved: saved}
	return &desk{State: app.New(launch), t: t, query: query}
}

func (d *desk) reload() { *d = *sit(d.t, d.query, d.Save()) }

func (d *desk) use(uses ...pupil.Use) {
	d.t.Helper()
	d.effects = nil
	for _, use := range uses {
		if node := Build(d.State).Find(use.ID); node == nil || node.Disabled {
			d.t.Fatalf("%s: %s is not on offer beside %q", d.query, use.ID, d.reads("lesson-question"))
		}
		d.Apply(app.Control(use.ID, use.Value))
		for _, effect := range d.TakeEffects() {
			if d.effects = append(d.effects, effect); effect.Kind == "focus" && Build(d.State).Find(effect.Name) == nil {
				d.t.Fatalf("%s sends the focus to %s, which is not there", use.ID, effect.Name)
			}
		}
	}
}

func (d *desk) press(ids ...string) {
	d.t.Helper()
	for _, id := range ids {
		d.use(pupil.Use{ID: id})
	}
}

func (d *desk) wait() {
	for ticks := 0; d.Busy(); ticks++ {
		if d.Apply(app.Action{Name: "tick", Value: strconv.FormatInt(d.Now+500, 10)}); ticks > 60 {
			d.t.Fatalf("%s plays for more than half a minute", d.Lessons.Step().Key)
		}
	}
}

func (d *desk) reads(id string) string {
	if node := Build(d.State).Find(id); node != nil {
		return locale.Strip(node.Text)
	}
	return ""
}

func (d *desk) expect(id, part string) {
	d.t.Helper()
	if got := d.reads(id); !strings.Contains(got, part) {
		d.t.Errorf("%s says %q, without %q", id, got, part)
	}
}

func (d *desk) effect(kind string) app.Effect {
	if i := slices.IndexFunc(d.effects, func(e app.Effect) bool { return e.Kind == kind }); i >= 0 {
		return d.effects[i]
	}
	return app.Effect{}
}

// work goes through the open lesson, leaving each question to answer.
func (d *desk) work(answer func(q *lesson.Step)) {
	for q := d.Lessons.Step(); q != nil; q = d.Lessons.Step() {
		if q.Kind != lesson.Tell {
			answer(q)
		}
		d.press("lesson-next")
	}
}

func (d *desk) rightly(q *lesson.Step) { d.use(pupil.Right(q)...) }

func (d *desk) reach(key string) *lesson.Step {
	for d.Lessons.Step().Key != key {
		d.rightly(d.Lessons.Step())
		d.press("lesson-next")
	}
	return d.Lessons.Step()
}

func TestEveryLessonCanBeFinishedWithFullMarks(t *testing.T) {
	for i, query := range []string{"", "&lang=es&hide=solve,hint,minimum,setup,views,menu"} {
		d := sit(t, "lesson=all&seed="+strconv.Itoa(i)+query, nil)
		for _, id := range lesson.IDs {
			d.press("lesson:" + id)
			d.work(func(q *lesson.Step) {
				d.rightly(q)
				d.wait()
				if head := d.Board().Game.Head; d.Reach() != head || q.Kind != lesson.Solve && head.Uint64() != q.Demo.Until {
					t.Errorf("%s stops at move %v and reaches %v", q.Key, head, d.Reach())
				}
				d.expect("announcer", locale.Strip(d.Lang.Say(q.Says("why"))))
			})
		}
		if right, asked, total, done := d.LessonScore(); right != total || asked != total || total < 60 || !done {
			t.Errorf("the score is %d of %d of %d, done: %v", right, asked, total, done)
		}
		var saved struct{ Lessons json.RawMessage }
		if err := json.Unmarshal(d.Save(), &saved); err != nil || len(saved.Lessons) < 200 || len(saved.Lessons) > 600 {
			t.Errorf("progress takes %d bytes: %v", len(saved.Lessons), err)
		}
	}
}

func TestAWrongAnswerGetsFeedbackAndCannotBeMadeGood(t *testing.T) {
	for _, id := range lesson.IDs {
		d, flawless := sit(t, "lesson="+id, nil), 0
		d.work(func(q *lesson.Step) {
			wrong := pupil.Wrong(q)
			if wrong == nil || !q.Scored() {
				if d.rightly(q); q.Scored() {
					flawless++
				}
				return
			}
			d.use(wrong...)
			d.expect("lesson-feedback", "Not yet. ")
			d.expect("lesson-feedback", d.reads("announcer"))
			d.expect("announcer", " ")
			right, asked, _ := d.Lessons.Open.Score()
			if want := fmt.Sprintf(`{"lesson":%q,"right":%d,"asked":%d,"done":false}`, id, right, asked); d.effect("event").Data != want {
				t.Errorf("%s posts %s", q.Key, d.effect("event").Data)
			}
			d.reload()
			d.rightly(q)
			d.expect("lesson-verdict", "That’s it")
		})
		d.press("lesson-again")
		d.work(d.rightly)
		if right, _, _, done := d.LessonScore(); right != flawless || !done {
			t.Errorf("%s: %d right instead of %d, done: %v", id, right, flawless, done)
		}
	}
}

func TestNobodyIsStuck(t *testing.T) {
	for _, id := range lesson.IDs {
		d := sit(t, "lesson="+id, nil)
		d.work(func(q *lesson.Step) {
			if q.Kind != lesson.Solve {
				if d.Apply(app.Action{Name: "lesson-show"}); d.Lessons.Open.Shown {
					t.Fatalf("%s shows its answer before any try", q.Key)
				}
				d.use(pupil.Wrong(q)...)
			}
			if q.Scored() {
				d.press("lesson-show")
			}
		})
		if right, _, _, done := d.LessonScore(); right != 0 || !done {
			t.Errorf("%s: %d right, done: %v", id, right, done)
		}
	}
}

// everything returns the words and the picture of the screen, but for the nodes left out.
func (d *desk) everything(except ...string) (words string, picture *sprite.Canvas) {
	picture = &sprite.Canvas{}
	Build(d.State).Walk(func(n *ui.Node) {
		if !slices.Contains(except, n.ID) && n.Kind != ui.KindPeg {
			words += fmt.Sprintln(n.Text, n.Label, n.Rows, n.Options)
		}
		if n.Kind == ui.KindArea {
			scene.Draw(picture, d.State, scene.Area{ID: n.ID, Rect: sprite.Rect{W: 800, H: 300}}, nil)
		}
	})
	return locale.Strip(words), picture
}

func TestNoAnswerIsOnScreenEarly(t *testing.T) {
	for seed := range 6 {
		d := sit(t, "lesson=all&seed="+strconv.Itoa(seed), nil)
		d.Apply(app.Action{Name: "no-canvas", Value: strconv.Itoa(seed % 2)})
		for _, id := range lesson.IDs {
			d.press("lesson:" + id)
			d.work(func(q *lesson.Step) {
				g, display := d.Board().Game, d.Display()
				for _, name := range []string{"play", "last", "forward", "hint", "solve", "seek:9", "count:9", "bit:5", "first", "undo"} {
					d.Apply(app.Control(name, ""))
					if d.wait(); g.Head.Uint64() != q.At || d.Board().Hint.Disc != 0 {
						t.Fatalf("%s: %s moves the board or gives a hint", q.Key, name)
					}
				}
				for _, hidden := range []string{"minimum", "solve", "hint", app.HideLabels, app.HideWin} {
					if !display.Hide.Has(hidden) || display.Method != "binary" || len(display.Views.InOrder(app.TabbedViews)) > 0 {
						t.Fatalf("%s is asked with %+v", q.Key, display)
					}
				}
				if Build(d.State).Find("transport") != nil || q.Kind == lesson.Paint && !display.Hide.Has(app.HideBases) {
					t.Errorf("%s is asked beside the transport or the bases", q.Key)
				}
				// Small numbers name pegs and moves, and the rhythm is there to be read.
				if q.Kind == lesson.Number && q.Answer > 8 && q.At == 0 {
					words, _ := d.everything("lesson-place", "announcer")
					written := regexp.QuoteMeta(d.Lang.Number(q.Answer))
					if regexp.MustCompile(`[^\d,^]`+written+`\b`).MatchString(words) && !coincides(q) {
						t.Errorf("seed %d, %s: %v is in\n%s", seed, q.Key, q.Answer, words)
					}
				}
				d.rightly(q)
			})
		}
	}
}

// coincides reports whether a step's answer may also be a number that it needs to show.
func coincides(q *lesson.Step) bool {
	return q.Key == "lesson.binary.earlier" && q.Answer == 16 // a bit's value
}

func TestPaintShowsOnTheBoard(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	d.reach("lesson.tricks.paint")
	_, blank := d.everything()
	d.press("peg:1", "lesson-check")
	d.expect("lesson-feedback", "Paint all three")
	if _, painted := d.everything(); len(painted.Placements) <= len(blank.Placements) {
		t.Error("paint does not show on the board")
	}
}

func TestAnUnclearNumberIsNotATry(t *testing.T) {
	d := sit(t, "lesson=growth", nil)
	q := d.reach("lesson.growth.days")
	_, before, _, _ := d.LessonScore()
	typed := strconv.FormatFloat(q.Answer, 'f', 3, 64)
	for text, reply := range map[string]string{"<b>lots</b>": "in digits", "": "in digits", typed: "two ways"} {
		d.use(pupil.Use{ID: "answer", Value: text}, pupil.Use{ID: "lesson-check"})
		d.expect("lesson-feedback", reply)
		if _, asked, _, _ := d.LessonScore(); asked != before || d.effect("event").Kind != "" {
			t.Errorf("%q was marked", text)
		}
	}
	d.use(pupil.Use{ID: "answer", Value: typed}, pupil.Use{ID: "lesson-check"})
	d.expect("lesson-reading:0", strings.Replace(typed, ".", " point ", 1))
	d.press("lesson-reading:0")
	d.expect("lesson-verdict", "first try")
}

func TestPlaybackDoesNotRepeatTheAnnouncement(t *testing.T) {
	d := sit(t, "lesson=pattern", nil)
	d.rightly(d.Lessons.Step())
	said := *Build(d.State).Find("announcer")
	if d.wait(); Build(d.State).Find("announcer").Value != said.Value {
		t.Error("the explanation is announced again")
	}
	d.press("back")
	d.expect("announcer", "Move 2: disc b")
}

func TestALinkPicksItsLessons(t *testing.T) {
	d := sit(t, "lesson=binario,nonsense,rules&hide=menu", nil)
	d.expect("notice-setting-lesson", "Using “binary,rules”")
	d.expect("lesson:binary", "1. ")
	d.expect("lesson:rules", "2. ")
	if d.Apply(app.Action{Name: "lesson", Value: "growth"}); d.Lessons.Open != nil {
		t.Error("a lesson outside the link opens")
	}
	d.press("lesson:binary")
	d.work(d.rightly)
	if _, _, _, done := d.LessonScore(); done {
		t.Error("one lesson of two finishes the activity")
	}
	d.press("lesson-copy")
	if summary := d.effect("copy").Data; !strings.Contains(summary, "Right at the first try: 8 of 8") || locale.Strip(summary) != summary {
		t.Errorf("the summary is\n%s", summary)
	}
	d.Device.Desktop = true
	if d.press("lesson-print"); d.effect("download").Name != "hanoi-binary.txt" {
		t.Errorf("the desktop asks for %v", d.effects)
	}
	d.press("lesson:rules", "lesson-list")
	d.expect("status-binary", "Done: 8 of 8")
}

func TestSavedProgressIsCheckedAndClamped(t *testing.T) {
	for saved, want := range map[string]string{
		`{"open":"rules","progress":{"rules":{"marks":"-rw","at":3},"future":{"marks":"?"}}}`: "1 2 false Step 4 of 10",
		`{"open":"future","progress":{"rules":{"marks":"r","at":999,"done":true},"x":null}}`:  "0 0 false Step 2 of 10",
		`{"progress":{"rules":{"marks":"rrrrrrrrrrrrrrrrrrrrrrr","at":-4,"done":true}}}`:      "9 9 true Step 1 of 10",
		`{"progress":{"rules":{"marks":"r<r"}}}`:                                              "damaged",
		`{"progress":{"rules":{"at":1e99}}}`:                                                  "damaged",
		`[]`:                                                                                  "damaged",
	} {
		var file map[string]json.RawMessage
		if err := json.Unmarshal(sit(t, "lesson=rules", nil).Save(), &file); err != nil {
			t.Fatal(err)
		}
		file["lessons"] = json.RawMessage(saved)
		data, _ := json.Marshal(file)
		d := sit(t, "lesson=rules", data)
		right, asked, _, done := d.LessonScore()
		got := fmt.Sprint(right, asked, done, " ", d.reads("lesson-place"))
		if d.Unreadable {
			got = "damaged"
		}
		if got != want {
			t.Errorf("%s opens as %s", saved, got)
		}
	}
}
