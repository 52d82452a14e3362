package share_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/steps"
	"hanoi/game/internal/shell/shelltest"
)

var (
	guideLink  = regexp.MustCompile("(?m)^\\d+\\. .* `\\?([^`]+)`$")
	buttonName = regexp.MustCompile(`\*\*(.+?)\*\*`)
)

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

func TestEachGuideHasEveryUnitWithItsAges(t *testing.T) {
	for _, lang := range []locale.Lang{"en", "es", "ca"} {
		for _, unit := range steps.Units {
			line := fmt.Sprintf(`\*%s\*, \D*%d\D+%d.*\?unit=%s`, lang.Say(unit.Title()), unit.Youngest, unit.Oldest, unit.ID)
			if !regexp.MustCompile(line).MatchString(readGuide(t, string(lang))) {
				t.Errorf("the %s guide has no line like %s", lang, line)
			}
		}
	}
}

func TestEachLinkOfTheGuidesIsSharedAsWrittenAndClosingGoesBack(t *testing.T) {
	for _, lang := range []string{"en", "es", "ca"} {
		// Nothing may linger from the teacher's screen, or from the link before.
		s := teacher{shelltest.Open(t, "discs=7&rule=cyclic&hide=hint&lang="+lang, "dialog:teachers", "dialog:guide")}
		s.On(func(d *device.Device) { d.Page = device.Page{Address: school} })
		links := guideLink.FindAllStringSubmatch(readGuide(t, lang), -1)
		if len(links) < len(steps.Units) {
			t.Errorf("the %s guide has the links %q", lang, links)
		}
		for _, link := range links {
			if s.Press("guide=" + link[1]); s.query() != link[1] {
				t.Errorf("%s is shared as %s", link[1], s.query())
			}
			s.Press("share-try", "share-back", "modal-share")
		}
		if s.Press("modal-guide", "dialog:teachers", "dialog:share", "modal-share"); s.Dialog != "" {
			t.Errorf("Share was opened from the menu, and closes to %s", s.Dialog)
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
	for _, lang := range []locale.Lang{"en", "es", "ca"} {
		names, messages := buttonName.FindAllStringSubmatch(readGuide(t, string(lang)), -1), lang.Download()
		if len(names) == 0 {
			t.Errorf("the %s guide names no button", lang)
		}
		for _, name := range names {
			if !strings.Contains(messages, " = "+name[1]+"\n") {
				t.Errorf("no %s message says %q", lang, name[1])
			}
		}
	}
}
