package challenges_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

// detour is two wasted moves from a tower on the first peg.
const detour = "12 21"

func posted(t *testing.T, v *shelltest.Visit, id string, stars, moves int) {
	t.Helper()
	want := fmt.Sprintf(`{"challenge":%q,"moves":"%d","stars":%d}`, id, moves, stars)
	if got := v.Effect("event"); got.Name != "challenge" || got.Data != want {
		t.Errorf("the event is %+v, want %s", got, want)
	}
}

func TestTheNextStepLeadsThroughEveryChallengeAndQuestion(t *testing.T) {
	v := shelltest.Open(t, "screen=challenges")
	var path []string
	for range 27 {
		v.Press("challenge-next")
		part := v.Tree().Document.Place.Page
		path = append(path, part)
		if c := challenge.Named(part); c != nil {
			posted(t, v.Finish(), c.ID, 3, c.Minimum)
			continue
		}
		v.Press("answer=" + map[string]string{"towers": "63", "four": "17", "adjacent": "3*26+2", "cyclic": "59"}[strings.TrimPrefix(part, "predict-")])
		v.Press("challenge-check").Says("challenge-feedback", "The minimum for")
	}
	const want = `towers-3 towers-4 towers-5 predict-towers towers-6 towers-7 tidy-3 tidy-4 tidy-5 tidy-6 tidy-7
		four-3 four-4 four-5 predict-four four-6 four-7 adjacent-1 adjacent-2 adjacent-3 predict-adjacent adjacent-4
		cyclic-1 cyclic-2 cyclic-3 predict-cyclic cyclic-4`
	if !slices.Equal(path, strings.Fields(want)) {
		t.Errorf("the path is %v", path)
	}
	v.Press("challenge-next").Says("side", "69 of 69 stars", "every star")
	v.Lacks("challenge-next")
}

func TestStarsRiseWithEachBetterTryAndNeverFall(t *testing.T) {
	v := shelltest.Open(t, "challenge=towers-3,towers-4", "challenge:towers-3", "hint")
	posted(t, v.Moves(detour).Finish(), "towers-3", 1, 9)
	v.Says("challenge-next", "without hints")
	posted(t, v.Press("challenge-next").Moves(detour+detour).Finish(), "towers-3", 2, 11)
	v.Says("main", "two stars", "in fewer", "3 | 9 | ?")
	posted(t, v.Press("challenge-next").Finish(), "towers-3", 3, 7)
	v.Says("main", "three stars", "Next: 4 discs")
	posted(t, v.Press("new", "hint").Moves(detour).Finish(), "towers-3", 1, 9)
	v = v.Reload().Press("challenge-list")
	v.Says("side", "3 of 6 stars", "3 | 7 | 7")
	if label := v.Find("challenge:towers-3").Label; label != "Towers, 3 discs: 3 of 3 stars" {
		t.Errorf("the tile is called %q", label)
	}
}

func TestAJumbleIsNotCalledATower(t *testing.T) {
	shelltest.Open(t, "challenge=tidy-4").Says("headline", "Bring every disc")
	shelltest.Open(t, "challenge=towers-4").Says("headline", "Carry the tower")
}

func TestNothingLaundersAHint(t *testing.T) {
	type visit = *shelltest.Visit
	for name, launder := range map[string]func(visit) visit{
		"undo":          func(v visit) visit { return v.Press("undo") },
		"restart":       func(v visit) visit { return v.Press("new") },
		"reload":        func(v visit) visit { return v.Press("new").Reload() },
		"the ladder":    func(v visit) visit { return v.Press("new", "challenge-list").Reload().Press("challenge:towers-3") },
		"redo the win":  func(v visit) visit { return v.Finish().Press("undo", "redo", "undo") },
		"reload a win":  func(v visit) visit { return v.Finish().Reload().Press("undo") },
		"undo, restart": func(v visit) visit { return v.Press("new", "undo") },
	} {
		v := launder(shelltest.Open(t, "challenge=towers", "challenge:towers-3", "hint").Moves("13"))
		if v.Find("challenge-hinted") == nil {
			t.Errorf("after %s the hint is not mentioned", name)
		}
		posted(t, v.Finish(), "towers-3", 1, 7)
	}
	// A try that is free of hints cannot be undone into the one that had them.
	v := shelltest.Open(t, "challenge=towers-3", "hint").Finish().Press("undo", "new")
	if v.Use("undo", "") {
		t.Error("the hinted game is one Undo away")
	}
}

// everything returns all that can be read or heard, on the screen and in the board's picture.
func everything(v *shelltest.Visit) string {
	text := v.Text("root")
	v.Tree().Walk(func(n *ui.Node) { text += "\n" + n.Label })
	area := sprite.Box(0, 0, 600, 300)
	return text + strings.Join(shelltest.LinesOfText(v.Picture("board", area), area), "\n")
}

func TestNothingGivesTheMinimumOrTheWayAway(t *testing.T) {
	for _, id := range []string{"towers-5", "tidy-5", "four-7", "adjacent-3", "cyclic-3"} {
		c := challenge.Named(id)
		v := shelltest.Open(t, "reveal=1&method=colours&views=rhythm,binary,recursion,map,colours,list&challenge="+id)
		secret := regexp.MustCompile(fmt.Sprintf(`\b%d\b|closer|further|Solve\n|colour`, c.Minimum))
		for g := v.Board().Game; g.Head.Uint64() < 6; {
			move := g.Puzzle.Neighbours(g.Position)[0]
			for _, peg := range []int{move.From, move.To} {
				if leak := secret.FindString(everything(v.Moves(fmt.Sprint(peg)))); leak != "" {
					t.Errorf("%s shows %q", id, leak)
				}
			}
		}
		for _, key := range []string{"ArrowRight", "End", " "} {
			v.Key(key)
		}
		v.IsAt(6)
		v.Lacks("solve", "transport", "strip", "tall")
		v.Finish().Press("challenge-minimum").Says("challenge-records", fmt.Sprint("| ", c.Minimum))
	}
}

func TestAskingForTheMinimumCostsNoStar(t *testing.T) {
	v := shelltest.Open(t, "challenge=tidy-4")
	v.Says("side", "4 | – | ?", "costs no stars")
	v.Press("challenge-minimum").Says("announcer", "10 moves")
	v = v.Reload()
	v.Says("challenge-records", "4 | – | 10")
	posted(t, v.Finish(), "tidy-4", 3, 10)
}

func threeRows(t *testing.T, query string) *shelltest.Visit {
	v := shelltest.Open(t, query)
	for _, id := range []string{"towers-3", "towers-4", "towers-5"} {
		v.Lacks("challenge-predict", "challenge-lesson")
		v.Press("challenge:" + id).Finish().Press("challenge-list")
	}
	return v
}

func TestAPredictionGetsFeedbackAndLeadsToItsLesson(t *testing.T) {
	v := threeRows(t, "challenge=towers").Press("challenge-next")
	v.Says("main", "5 | 31 | 31", "6 | – | ?", "minimum for 6 discs?")
	v.Press("answer=many", "challenge-check").Says("announcer", "does not count")
	v.Press("answer=62", "challenge-check").Says("announcer", "more than 62", "Double a minimum")
	v.Lacks("challenge-show")
	v.Press("answer=64", "challenge-check").Says("announcer", "fewer than 64")
	v.Press("challenge-show").Says("main", "6 | – | 63", "twice the one before, plus 1")
	v.Press("challenge-lesson")
	if place := v.Tree().Document.Place; place != (ui.Place{Screen: "lessons", Page: "pattern"}) {
		t.Errorf("the lesson's button leads to %+v", place)
	}
	v = v.Reload().Press("screen=challenges")
	v.Says("side", "6 | – | 63", "Lesson: The pattern", "Next: Towers, 6 discs")
}

func TestAPredictionThatCarriesTheTableOnIsCalledAGoodGuess(t *testing.T) {
	v := shelltest.Open(t, "challenge=four")
	for discs := 3; discs <= 6; discs++ {
		if discs < 6 {
			v.Says("side", fmt.Sprintf("predict the next. You have %d of 3", discs-3))
		}
		v.Press(fmt.Sprint("challenge:four-", discs)).Finish().Press("challenge-list")
	}
	v.Press("challenge-next", "answer=21", "challenge-check", "challenge-check").Says("challenge-feedback", "A good guess", "going up by 4")
	v.Lacks("challenge-show")
	v.Press("answer=22", "challenge-check").Says("challenge-feedback", "Not yet", "more than 22")
	v.Press("answer=2⁵-7", "challenge-check").Says("challenge-feedback", "That’s it", "is 25")
}

func TestWhatALinkHidesStaysHidden(t *testing.T) {
	threeRows(t, "challenge=towers&hide=menu").Lacks("challenge-lesson")
	threeRows(t, "challenge=towers&lesson=rules&screen=challenges").Lacks("challenge-lesson")
	v := threeRows(t, "challenge=towers&hide=minimum,hint")
	v.Press("challenge-next").Lacks("hint", "challenge-minimum", "challenge-predict", "challenge-question")
	if text := v.Text("challenge-records"); strings.Contains(text, "Minimum") || v.Key("h") {
		t.Errorf("there is a hint, or a minimum in %s", text)
	}
}

func TestHalfDoneTowersSurviveAReloadAndEachOther(t *testing.T) {
	v := shelltest.Open(t, "screen=challenges", "challenge:towers-4").Moves("12 13").Reload()
	v.Shows("1132")
	v = v.Press("challenge-list", "challenge:cyclic-2").Moves("12").Press("challenge-list", "challenge:four-3", "challenge-list").Reload()
	v.Says("side", "Carry on: One way, 2 discs")
	v.Press("challenge-next").Shows("12")
	v.Press("challenge-list", "challenge:towers-4", "undo").Shows("1112")
	posted(t, v.Finish(), "towers-4", 3, 15)
	v.Moves("31").Shows("3333")
	v.Press("challenge-list", "challenge:towers-4").Shows("1111")
}

func TestBackGoesToTheLadderAndOnlyWhereTheLinkAllows(t *testing.T) {
	v := shelltest.Open(t, "challenge=four", "challenge:four-4")
	if title := v.Tree().Document.Title; title != "Four pegs, 4 discs · Tower of Hanoi" {
		t.Errorf("the title is %q", title)
	}
	for _, c := range [][2]string{{"", ""}, {"four-5", "four-5"}, {"towers-3", ""}, {"predict-four", ""}} {
		v.GoTo(ui.Place{Screen: "challenges", Page: c[0]})
		if got := v.Tree().Document.Place.Page; got != c[1] {
			t.Errorf("going to %q opens %q", c[0], got)
		}
	}
	v = shelltest.Open(t, "challenge=four-4")
	v.GoTo(ui.Place{Screen: "challenges"})
	v.Shows("1111")
	v.Lacks("challenge-list")
}

func TestAnUnknownChallengeIsReported(t *testing.T) {
	v := shelltest.Open(t, "challenge=tidy-3,knots")
	v.Says("notices", "“challenge” cannot be “tidy-3,knots”", "adjacent-1 … adjacent-4", "Using “tidy-3”")
	v.Shows("123")
	if problems := shell.Check(shelltest.Launch("challenge=towers-8").Settings); len(problems) != 1 {
		t.Errorf("the command line is told of %v", problems)
	}
}

func TestAPhoneUnfoldsOneGroupAtATime(t *testing.T) {
	v := shelltest.Open(t, "screen=challenges").Resize(390, 760)
	v.Lacks("challenge:cyclic-1")
	v.Press("challenge-group:cyclic", "challenge:cyclic-1").Finish().Press("challenge-list")
	v.Says("challenge-records", "1 | 2 | 2")
	v.Lacks("challenge:towers-3")
	v.Press("challenge-group:cyclic").Lacks("challenge:cyclic-1")
}

func TestAWinsStarsArriveOneByOneUnlessMotionIsReduced(t *testing.T) {
	filled := func(v *shelltest.Visit) (stars int) {
		for _, p := range v.Picture("board", sprite.Box(0, 0, 600, 300)) {
			if p.Shape == sprite.ShapeIcon && p.Color == v.Palette().Disc(1) {
				stars++
			}
		}
		return stars
	}
	v := shelltest.Open(t, "challenge=cyclic-1").Finish()
	var seen []int
	for ; v.Busy(); v.Wait(50) {
		seen = append(seen, filled(v))
	}
	if !slices.Equal(slices.Compact(seen), []int{0, 1, 2, 3}) {
		t.Errorf("the stars arrive as %v", seen)
	}
	v = shelltest.Open(t, "challenge=towers-3").Still().Moves(detour).Finish()
	if v.Busy() || filled(v) != 2 {
		t.Errorf("with reduced motion there are %d stars, moving: %t", filled(v), v.Busy())
	}
}

func TestAPerfectWinInPlayPointsToTheChallenges(t *testing.T) {
	shelltest.Open(t, "discs=2&hide=menu").Finish().Lacks("challenges")
	shelltest.Open(t, "discs=2").Moves(detour).Finish().Lacks("challenges")
	shelltest.Open(t, "discs=2").Finish().Press("challenges").Says("side", "0 of 69 stars")
}

func TestTheOnlyChallengeSetLeadsToHandIn(t *testing.T) {
	shelltest.Open(t, "challenge=adjacent-1").Moves("12 23").Press("challenge-next").Says("hand-in-work", "3 of 3")
	shelltest.Open(t, "challenge=adjacent-1").On(func(d *device.Device) { d.LMS = true }).Moves("12 23").Lacks("challenge-next")
}
