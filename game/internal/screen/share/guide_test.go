package share_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"
)

var (
	planStep   = regexp.MustCompile("^\\d+\\. \\*(\\d+) min\\.\\* .* `\\?([^`]+)`$")
	planAges   = regexp.MustCompile(`^## \D*(\d+)\D+(\d+)`)
	buttonName = regexp.MustCompile(`\*\*(.+?)\*\*`)
)

// A step is one line of a plan in the teachers' guide.
type step struct {
	// class counts the headings above the step.
	class            int
	youngest, oldest int
	minutes          int
	query            string
}

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func readGuide(t *testing.T, lang string) string {
	t.Helper()
	return readText(t, "../../../../docs/teachers."+lang+".md")
}

func readPlans(t *testing.T, lang string) (steps []step) {
	t.Helper()
	guide := readGuide(t, lang)
	var next step
	for line := range strings.SplitSeq(guide, "\n") {
		if strings.HasPrefix(line, "#") {
			next.class++
		}
		if ages := planAges.FindStringSubmatch(line); ages != nil {
			next.youngest, _ = strconv.Atoi(ages[1])
			next.oldest, _ = strconv.Atoi(ages[2])
		}
		if found := planStep.FindStringSubmatch(line); found != nil {
			next.minutes, _ = strconv.Atoi(found[1])
			next.query = found[2]
			steps = append(steps, next)
		}
	}
	if links := strings.Count(guide, "`?"); links == 0 || links != len(steps) {
		t.Fatalf("the %s guide has %d links, and %d steps with minutes and a link", lang, links, len(steps))
	}
	return steps
}

func TestBothGuidesHaveTheSamePlans(t *testing.T) {
	if english, spanish := readPlans(t, "en"), readPlans(t, "es"); !slices.Equal(english, spanish) {
		t.Errorf("English: %v\nSpanish: %v", english, spanish)
	}
}

func TestEachPlanFillsItsClassWithLessonsForItsAges(t *testing.T) {
	minutes := map[int]int{}
	for _, s := range readPlans(t, "en") {
		minutes[s.class] += s.minutes
		link, _ := shell.Vocabulary.Parse(settings.FromQueries(s.query))
		for _, id := range link.Lessons {
			if age := lesson.New(id, "").Age(); age > (s.youngest+s.oldest)/2 {
				t.Errorf("%s is for %d and over, in a plan for %d to %d", id, age, s.youngest, s.oldest)
			}
		}
	}
	for class, total := range minutes {
		if total != 50 {
			t.Errorf("the class under heading %d takes %d minutes", class, total)
		}
	}
}

func TestEachLinkOfTheGuidesParsesAndIsSharedAsWritten(t *testing.T) {
	for _, lang := range []string{"en", "es"} {
		// Nothing may linger from the teacher's screen, or from the step before.
		s := teacher{shelltest.Open(t, "discs=7&rule=cyclic&hide=hint&lang="+lang)}
		s.On(func(d *device.Device) { d.Page = device.Page{Address: school} })
		for _, each := range readPlans(t, lang) {
			values := settings.FromQueries(each.query + "&lang=" + lang)
			want, problems := shell.Vocabulary.Parse(values)
			// A link's unknown names are ignored, so a misspelt one is no problem to the parser.
			if len(problems) > 0 || len(want.Given) != strings.Count(each.query, "=")+1 {
				t.Errorf("%s gives %v, with the problems %v", each.query, want.Given, problems)
			}
			s.Press("dialog:teachers", "dialog:guide", "guide="+each.query)
			if got := s.dialog().Link(); got != school+"?"+want.Query() {
				t.Errorf("%s is shared as %s", each.query, got)
			}
			s.Press("share-try")
			if s.Screen != want.Screen {
				t.Errorf("%s opens %s", each.query, s.Screen)
			}
			s.Press("share-back")
			s.Do(s.CloseDialog)
		}
	}
}

func TestTheGuideDoesNotLeadToAShareThatIsHidden(t *testing.T) {
	v := shelltest.Open(t, "lesson=pattern&hide=menu", "dialog:menu", "dialog:guide")
	if v.Find("guide").Value != "en" || v.Use("guide", "discs=3") {
		t.Error("the guide offers Share")
	}
}

func TestWhatTheGuidesPutInBoldIsTheGamesOwnWord(t *testing.T) {
	for _, lang := range []string{"en", "es"} {
		files, _ := filepath.Glob("../../kit/locale/messages/" + lang + "/*.txt") // the pattern is valid
		var messages strings.Builder
		for _, file := range files {
			messages.WriteString(readText(t, file))
		}
		names := buttonName.FindAllStringSubmatch(readGuide(t, lang), -1)
		if len(names) == 0 {
			t.Errorf("the %s guide names no button", lang)
		}
		for _, name := range names {
			if !strings.Contains(messages.String(), " = "+name[1]+"\n") {
				t.Errorf("no %s message says %q", lang, name[1])
			}
		}
	}
}
