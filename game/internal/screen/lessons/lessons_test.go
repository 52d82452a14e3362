package lessons_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
)

// A desk is a pupil at the lessons.
type desk struct{ *shelltest.Visit }

func sit(t *testing.T, query string, saved []byte) *desk {
	return &desk{shelltest.Resume(t, query, saved)}
}

func (d *desk) lessons() *lessons.Screen { return d.Feature("lessons").(*lessons.Screen) }

func (d *desk) reload() { d.Visit = d.Reload() }

func (d *desk) use(uses ...pupil.Use) {
	d.T.Helper()
	for _, use := range uses {
		d.Set(use.ID, use.Value)
	}
}

func (d *desk) wait() {
	for ticks := 0; d.Busy(); ticks++ {
		if ticks > 60 {
			d.T.Fatalf("%s plays for more than half a minute", d.lessons().Step().Key)
		}
		d.Tick(d.Now + 500)
	}
}

// work goes through the open lesson, leaving each question to answer.
func (d *desk) work(answer func(q *lesson.Step)) {
	for q := d.lessons().Step(); q != nil; q = d.lessons().Step() {
		if q.Kind != lesson.Tell {
			answer(q)
		}
		d.Press("lesson-next")
	}
}

func (d *desk) rightly(q *lesson.Step) { d.use(pupil.Right(q)...) }

func (d *desk) reach(key string) *lesson.Step {
	for d.lessons().Step().Key != key {
		d.rightly(d.lessons().Step())
		d.Press("lesson-next")
	}
	return d.lessons().Step()
}

func TestEveryLessonCanBeFinishedWithFullMarks(t *testing.T) {
	for i, query := range []string{"", "&lang=es&hide=solve,hint,minimum,setup,views,menu"} {
		d := sit(t, "lesson=all&seed="+strconv.Itoa(i)+query, nil)
		for _, id := range lesson.IDs {
			d.Press("lesson:" + id)
			d.work(func(q *lesson.Step) {
				d.rightly(q)
				d.wait()
				if head := d.Board().Game.Head; d.Board().Reach() != head || q.Kind != lesson.Solve && head.Uint64() != q.Demo.Until {
					t.Errorf("%s stops at move %v and reaches %v", q.Key, head, d.Board().Reach())
				}
				d.Says("announcer", locale.Strip(d.Lang.Say(q.Says("why"))))
			})
		}
		if right, asked, total, done := d.lessons().Tally(); right != total || asked != total || total < 60 || !done {
			t.Errorf("the score is %d of %d of %d, done: %v", right, asked, total, done)
		}
		var saved struct {
			Parts struct{ Lessons json.RawMessage }
		}
		if err := json.Unmarshal(d.Save(), &saved); err != nil || len(saved.Parts.Lessons) < 200 || len(saved.Parts.Lessons) > 900 {
			t.Errorf("progress takes %d bytes: %v", len(saved.Parts.Lessons), err)
		}
	}
}

func TestAWrongAnswerGetsFeedbackAndCannotBeMadeGood(t *testing.T) {
	for _, id := range lesson.IDs {
		d, flawless := sit(t, "lesson="+id, nil), 0
		d.work(func(q *lesson.Step) {
			wrong := pupil.Wrong(q)
			if wrong == nil || !q.Scored() {
				d.rightly(q)
				if q.Scored() {
					flawless++
				}
				return
			}
			d.use(wrong...)
			d.Says("lesson-feedback", "Not yet. ")
			d.Says("lesson-feedback", d.Text("announcer"))
			d.Says("announcer", " ")
			right, asked, _ := d.lessons().Open().Score()
			if want := fmt.Sprintf(`{"lesson":%q,"right":%d,"asked":%d,"done":false}`, id, right, asked); d.Effect("event").Data != want {
				t.Errorf("%s posts %s", q.Key, d.Effect("event").Data)
			}
			d.reload()
			d.rightly(q)
			d.Says("lesson-verdict", "That’s it")
		})
		d.Press("lesson-again")
		d.work(d.rightly)
		if right, _, _, done := d.lessons().Tally(); right != flawless || !done {
			t.Errorf("%s: %d right instead of %d, done: %v", id, right, flawless, done)
		}
	}
}

func TestNobodyIsStuck(t *testing.T) {
	for _, id := range lesson.IDs {
		d := sit(t, "lesson="+id, nil)
		d.work(func(q *lesson.Step) {
			if q.Kind == lesson.Solve {
				d.Press("lesson-show", "lesson-show-anyway")
				return
			}
			if d.Find("lesson-show") != nil {
				t.Fatalf("%s shows its answer before any try", q.Key)
			}
			d.use(pupil.Wrong(q)...)
			if q.Scored() {
				d.Press("lesson-show")
			}
		})
		if right, _, _, done := d.lessons().Tally(); right != 0 || !done {
			t.Errorf("%s: %d right, done: %v", id, right, done)
		}
	}
}

// everything returns the words and the picture of the screen, but for the nodes left out.
func (d *desk) everything(except ...string) (words string, picture *sprite.Canvas) {
	picture = &sprite.Canvas{}
	d.Tree().Walk(func(n *ui.Node) {
		if !slices.Contains(except, n.ID) && n.Kind != ui.KindPeg {
			words += fmt.Sprintln(n.Text, n.Label, n.Rows, n.Options)
		}
		if n.Kind == ui.KindArea {
			n.Paint(picture, sprite.Box(0, 0, 800, 300), d.Palette(), ui.Pointer{})
		}
	})
	return locale.Strip(words), picture
}

func TestNoAnswerIsOnScreenEarly(t *testing.T) {
	for seed := range 6 {
		d := sit(t, "lesson=all&seed="+strconv.Itoa(seed), nil)
		if seed%2 == 1 {
			d.AsText()
		}
		for _, id := range lesson.IDs {
			d.Press("lesson:" + id)
			d.work(func(q *lesson.Step) {
				g, display := d.Board().Game, d.Board().Display()
				for _, key := range []string{" ", "End", "ArrowRight", "h", "Home", "ctrl+z"} {
					if d.Key(key) {
						t.Fatalf("%s: the key %q works", q.Key, key)
					}
				}
				// A view can ask for a count that is behind the playhead, or ahead of it.
				for _, value := range []uint64{0, 9, 31} {
					d.Do(func() { d.Board().SeekCounter(value) })
					d.wait()
					if g.Head.Uint64() != q.At {
						t.Fatalf("%s: the count %d moves the board", q.Key, value)
					}
				}
				d.Lacks("hint", "solve", "undo", "tall")
				if may := display.May; may.SeeMinimum || may.Solve || may.Hint || may.SeeLabels || may.SeeWin || display.Method != "binary" {
					t.Fatalf("%s is asked with %+v", q.Key, display)
				}
				if d.Tree().Find("transport") != nil || q.Kind == lesson.Paint && display.May.SeeBases {
					t.Errorf("%s is asked beside the transport or the bases", q.Key)
				}
				// Small numbers name pegs and moves, and the rhythm is there to be read.
				if q.Kind == lesson.Number && q.Answer.Number > 8 && q.At == 0 {
					words, _ := d.everything("lesson-place", "announcer")
					written := regexp.QuoteMeta(d.Lang.Number(q.Answer.Number))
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
	return q.Key == "lesson.binary.earlier" && q.Answer.Number == 16 // a bit's value
}

func TestPaintShowsOnTheBoard(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	d.reach("lesson.tricks.paint")
	_, blank := d.everything()
	d.Press("peg:1", "lesson-check")
	d.Says("lesson-feedback", "Paint all three")
	if _, painted := d.everything(); len(painted.Placements) <= len(blank.Placements) {
		t.Error("paint does not show on the board")
	}
}

func TestAnUnclearNumberIsNotATry(t *testing.T) {
	d := sit(t, "lesson=growth", nil)
	q := d.reach("lesson.growth.days")
	_, before, _, _ := d.lessons().Tally()
	typed := strconv.FormatFloat(q.Answer.Number, 'f', 3, 64)
	for text, reply := range map[string]string{"<b>lots</b>": "in digits", "": "in digits", typed: "two ways"} {
		d.use(pupil.Use{ID: "answer", Value: text}, pupil.Use{ID: "lesson-check"})
		d.Says("lesson-feedback", reply)
		if _, asked, _, _ := d.lessons().Tally(); asked != before || d.Effect("event").Kind != "" {
			t.Errorf("%q was marked", text)
		}
	}
	d.use(pupil.Use{ID: "answer", Value: typed}, pupil.Use{ID: "lesson-check"})
	d.Says("lesson-reading:0", strings.Replace(typed, ".", " point ", 1))
	d.Press("lesson-reading:0", "lesson-check")
	d.Says("lesson-verdict", "first try")
}

func TestPlaybackDoesNotRepeatTheAnnouncement(t *testing.T) {
	d := sit(t, "lesson=pattern", nil)
	d.rightly(d.lessons().Step())
	said := *d.Tree().Find("announcer")
	d.wait()
	if d.Tree().Find("announcer").Value != said.Value {
		t.Error("the explanation is announced again")
	}
	d.Press("back")
	d.Says("announcer", "Move 2: disc b")
}

func TestALinkPicksItsLessons(t *testing.T) {
	d := sit(t, "lesson=binario,nonsense,rules&hide=menu", nil)
	d.Says("notice-setting-lesson", "Using “binary,rules”")
	d.Says("lesson:binary", "1. ")
	d.Says("lesson:rules", "2. ")
	if d.Find("lesson:growth") != nil {
		t.Error("a lesson outside the link opens")
	}
	d.Press("lesson:binary")
	d.work(d.rightly)
	if _, _, _, done := d.lessons().Tally(); done {
		t.Error("one lesson of two finishes the activity")
	}
	d.Press("lesson-copy")
	if summary := d.Effect("copy").Data; !strings.Contains(summary, "Right at the first try: 8 of 8") || locale.Strip(summary) != summary {
		t.Errorf("the summary is\n%s", summary)
	}
	d.On(func(device *device.Device) { device.Desktop = true })
	d.Press("lesson-print")
	if d.Effect("download").Name != "hanoi-binary.txt" {
		t.Errorf("the desktop asks for %v", d.Effects)
	}
	d.Press("lesson:rules", "lesson-list")
	d.Says("status-binary", "8 of 8 at the first try")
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
		d := sit(t, "lesson=rules", []byte(`{"format":"hanoi","version":1,"game":{"steps":[{"new":{"start":"1","pegs":3,"from":1,"to":3}}]},"lessons":`+saved+`}`))
		right, asked, _, done := d.lessons().Tally()
		got := fmt.Sprint(right, asked, done, " ", d.Text("lesson-place"))
		if d.Unreadable {
			got = "damaged"
		}
		if got != want {
			t.Errorf("%s opens as %s", saved, got)
		}
	}
}

func TestABasesButtonPaintsIt(t *testing.T) {
	d := sit(t, "lesson=tricks", nil)
	q := d.reach("lesson.tricks.paint")
	for i, colour := range q.Answer.Bases {
		for range colour {
			d.Press("lesson-paint:" + strconv.Itoa(i+1))
		}
	}
	d.Press("lesson-check").Says("lesson-verdict", "first try")
}

func TestStartingAgainPutsTheTowerBackAndCostsNoMark(t *testing.T) {
	d := sit(t, "lesson=rules", nil)
	q := d.reach("lesson.rules.three")
	d.Moves("12 13").Press("lesson-restart").Shows("111")
	d.rightly(q)
	d.Says("lesson-verdict", "first try")
}

func TestTheSummaryAndShowMeStayInReach(t *testing.T) {
	d := sit(t, "lesson=pattern", nil)
	d.use(pupil.Wrong(d.lessons().Step())...)
	d.reload()
	d.Press("lesson-show", "lesson-next").Lacks("lesson-show", "lesson-to-summary")
	d.work(d.rightly)
	d.Press("lesson-again")
	d.reload()
	d.Press("lesson-to-summary").Says("lesson-summary", "Lesson complete")
}

func TestDaysAreRightOnlyToTheTenth(t *testing.T) {
	for typed, reply := range map[string]string{
		"12.1": "first try", "12,14": "first try", "1048575/86400": "first try", "12.2": "Not yet", "12.0": "Not yet", "12": "one decimal",
	} {
		d := sit(t, "lesson=growth&seed=s14", nil)
		d.reach("lesson.growth.days")
		d.Press("answer="+typed, "lesson-check").Says("side", reply)
	}
}

func TestEqualPlansAreCalledATie(t *testing.T) {
	d := sit(t, "lesson=beyond&seed=s14", nil)
	q := d.reach("lesson.beyond.park")
	if question := d.Text("lesson-question"); strings.Contains(question, "better") {
		t.Error(question)
	}
	d.rightly(q)
	d.Says("side", "they tie, at 25")
}

func TestOnAPhoneNothingAboveTheBoardChangesWhileItIsWorked(t *testing.T) {
	above := func(d *desk) (all string) {
		for _, node := range d.Find("main").Children {
			if node.ID == "board" {
				return all + strconv.Itoa(node.Size)
			}
			written, _ := json.Marshal(node)
			all += string(written)
		}
		return all
	}
	for _, id := range lesson.IDs {
		d := sit(t, "lang=es&seed=r6ox7w&lesson="+id, nil)
		d.Resize(360, 720)
		d.work(func(q *lesson.Step) {
			before := above(d)
			for _, peg := range "1213231" {
				if q.Kind == lesson.Order { // it has no board
					break
				}
				d.Press("peg:" + string(peg))
				if !d.lessons().Open().Shown && above(d) != before {
					t.Fatalf("%s: %s became %s", q.Key, before, above(d))
				}
			}
			d.reload()
			d.Resize(360, 720)
			if !d.lessons().Open().Shown {
				d.rightly(q)
			}
		})
	}
}

func TestACopyIsSaidToWorkOnlyOnceItHas(t *testing.T) {
	d := sit(t, "lesson=rules", nil)
	d.work(d.rightly)
	d.Press("lesson-copy").Warn("not-copied")
	if strings.Contains(d.Text("main"), "ready to paste") {
		t.Error("a refused copy is ready to paste")
	}
	d.Press("lesson-copy").Confirm()
	d.Says("lesson-feedback", "ready to paste")
	d.Lacks("notices")
}

func TestAPupilWhoCannotWriteAnAnswerIsNeverStuck(t *testing.T) {
	for _, id := range lesson.IDs {
		d, offered := sit(t, "lesson="+id, nil), 0
		d.work(func(q *lesson.Step) {
			if check := d.Find("lesson-check"); check == nil || check.Disabled {
				d.rightly(q)
				return
			}
			d.Press("lesson-check", "lesson-check").Lacks("lesson-show")
			d.Press("lesson-check", "lesson-show", "lesson-show-anyway")
			offered++
		})
		if right, asked, _ := d.lessons().Open().Score(); offered == 0 || right != asked-offered {
			t.Errorf("%s: %d of %d are right, though %d were shown", id, right, asked, offered)
		}
	}
}
