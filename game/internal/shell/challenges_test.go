package shell_test

import (
	"strings"
	"testing"

	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/shell/shelltest"
)

const ladder = "screen=challenges"

// play makes some moves and then, unless they end in a comma, the shortest way to the goal.
func (v tab) play(moves string) tab {
	v.T.Helper()
	moves, pauses := strings.CutSuffix(moves, ",")
	v.Moves(moves)
	if !pauses {
		v.Finish()
	}
	return v.press()
}

func TestTabsAndLinksKeepTheBetterRecord(t *testing.T) {
	s := newSite()
	stale, busy := s.open(t, ladder).press("challenge:towers-3"), s.open(t, "challenge=towers-3")
	busy.play("")
	stale.Moves("12 21").Finish().Press("challenge-list", "challenge:tidy-3").Finish().Keep(true)
	s.open(t, ladder).press("challenge-list", "challenge-group=0").Says("side", "6 of 69 stars", "3 | 7 | 7")
}

func TestAHintInOneTabCountsInAnother(t *testing.T) {
	s := newSite()
	clean, helped := s.open(t, "challenge=towers-3").play("13,"), s.open(t, ladder).press("challenge:towers-3", "hint").play("")
	clean.press().play("").Says("headline", "one star")
	helped.press("challenge-next").play("").Says("headline", "three stars")
}

func TestTabsKeepEachOthersHalfDoneTowers(t *testing.T) {
	s := newSite()
	one, other := s.open(t, ladder).press("challenge:cyclic-1").play(""), s.open(t, ladder)
	one.press("challenge-list", "challenge:towers-4").play("12 13,")
	other.press()
	s.open(t, ladder).Shows("1132") // a tab that only looks on does not move the other's place

	other.Press("challenge-list", "challenge:four-3").Moves("14").Keep(true)
	one.Moves("23").Keep(true)
	v := s.open(t, ladder)
	v.Shows("114")
	v.press("challenge-list", "challenge:towers-4").Shows("1133")
	other.press("challenge-list", "challenge:towers-4").Shows("1133")
}

func TestATabThatWritesOverAMoveItHadNotSeenLosesNothing(t *testing.T) {
	const record = "torres-de-hanoi:link:/?challenge=towers-3"
	s := newSite()
	v := s.open(t, "challenge=towers-3").play("13,")
	stale := s.Items[record]
	v.play("12,")
	if stale == s.Items[record] {
		t.Fatal("the move is not in that record")
	}
	s.Items[record] = stale
	v.press().Shows("123")
	s.open(t, "challenge=towers-3").Shows("123")
}

func TestVersion1ChallengesOpen(t *testing.T) {
	saved := sampleSave(t, "v1-challenges.json")
	file := shelltest.Open(t, ladder, "challenge:cyclic-1").Moves("12").Press("challenge-list")
	file.OpenFile("hanoi-game.json", saved)
	file.Press("file-mine", "challenge-list", "challenge:cyclic-1").Shows("2")
	for _, v := range []*shelltest.Visit{shelltest.Resume(t, ladder, saved), file.Press("challenge-list", "challenge:tidy-4")} {
		v.Shows("1232")
		v.Says("side", "You have had a hint")
		v.Press("undo").Shows("1231")
		v.Press("challenge-list", "challenge-group=0").Says("side", "7 of 69 stars", "3 | 7 | 7", "4 | 17 | 15", "5 | 31 | 31", "6 | – | 63")
		v.Lacks("challenge-predict")
	}
	for _, forged := range [][2]string{{`"start":"1231"`, `"start":"3331"`}, {`"h1"`, `"m1"`}, {`[3,7]`, `[9,7]`}} {
		if !shelltest.Resume(t, ladder, []byte(strings.Replace(string(saved), forged[0], forged[1], 1))).Unreadable {
			t.Errorf("a save with %s was read", forged[1])
		}
	}
}

func TestThePlatformsScoreIsTheShareOfTheLinksStars(t *testing.T) {
	const link = "challenge=towers-3,cyclic-1"
	v := inPlatform(t, link).Press("challenge:towers-3").Moves("12 21")
	v = v.Relaunch(link).Finish()
	reports(t, v, 100*2.0/6, false)
	reports(t, v.Press("challenge-list", "challenge:cyclic-1", "hint").Finish(), 50, true)
}

func TestEveryStarFitsThePlatformBesideEveryLessonAndALongProgram(t *testing.T) {
	const link = "challenge=all&task=free&seed=a-question-set"
	v := tab{inPlatform(t, link).Press("screen=lessons")}.finish(strings.Join(lesson.IDs, " ")).Press("screen=challenges")
	wander := func(moves int) {
		for g := v.Board().Game; moves > 0; moves-- {
			move := g.Puzzle.Neighbours(g.Position)[0]
			v.Do(func() { v.Board().Move(move.From, move.To) })
		}
	}
	for _, c := range challenge.All {
		v.Press("challenge:"+c.ID, "challenge-minimum", "hint").Finish().Press("new")
		wander(1)
		v.Press("challenge-list")
	}
	v.Press("challenge:towers-7")
	wander(300)
	v.Relaunch(link).IsAt(301)
	wander(4000)
	for length := 2000; length < 3000; length += 100 {
		v.Press("screen=program", "task-code:free="+strings.Repeat("#", length))
		resumed := v.Relaunch(link)
		resumed.Press("screen=challenges", "challenge-list").Says("side", "23 of 69 stars")
		if right, _, total, _ := lessonsOf(resumed).Tally(); right != total {
			t.Errorf("the lessons have %d right of %d", right, total)
		}
	}
}
