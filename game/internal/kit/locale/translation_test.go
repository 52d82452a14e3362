package locale

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"
)

// polishHeader is as Poedit writes it.
const polishHeader = `msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"
`

func entry(key, translation string) string {
	english := Originals()[slices.IndexFunc(Originals(), func(o Original) bool { return o.Key == key })].Text
	return fmt.Sprintf("\nmsgctxt %q\nmsgid %q\nmsgstr %q\n", key, english, translation)
}

// addLanguage puts one more file beside Spanish, for the length of a test.
func addLanguage(t *testing.T, name, content string) Lang {
	t.Helper()
	spanish, err := embedded.ReadFile("messages/es.po")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { useFiles(embedded) })
	useFiles(fstest.MapFS{"messages/es.po": {Data: spanish}, "messages/" + name: {Data: []byte(content)}})
	return All[2]
}

func TestAFileIsALanguage(t *testing.T) {
	addLanguage(t, "pt_BR.po", polishHeader)
	if got := Codes(); !slices.Equal(got, []string{"es", "pt-br", "en"}) || Match("pt-PT") != "pt-br" || All[2].Name() != "pt-br" {
		t.Errorf("the languages are %v, and the new one is called %q", got, All[2].Name())
	}
}

func TestPolishCountsInThreeForms(t *testing.T) {
	polish := addLanguage(t, "pl.po", polishHeader+entry("language.number", "12\u00a0345,6")+
		entry("judge.optimal", "{1} {1|krążek|krążki|krążków}, {2} {2|ruch|ruchy|ruchów}")+entry("score.moves", "{1|one|few|many}"))
	if got := polish.Plain("judge.optimal", 3, 7); got != "3 krążki, 7 ruchów" {
		t.Errorf("got %q", got)
	}
	for _, start := range []int{0, 12_000, 1_048_500} {
		for n := start; n < start+300; n++ {
			want := "many"
			if n == 1 {
				want = "one"
			} else if n%10 >= 2 && n%10 <= 4 && n/10%10 != 1 {
				want = "few"
			}
			if got := polish.Plain("score.moves", n); got != want {
				t.Fatalf("%d takes %q, want %q", n, got, want)
			}
		}
	}
}

func TestPluralHeaders(t *testing.T) {
	for header, want := range map[string]string{
		"nplurals=1; plural=0;":                                                            "000000000000",
		"nplurals=2; plural=(n > 1);":                                                      "001111111111",
		"nplurals=2; plural=n != 1;":                                                       string(oneOrMore[:12]),
		"nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;":                          "201112222222",
		"nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;":              string(oneOrMore[:12]),
		"nplurals=3; plural=(n == 1) ? 0 : ((n != 0 && n % 1000000 == 0) ? 1 : 2);":        string(oneOrMore[:12]),
		"nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100>0 && n%100<20)) ? 1 : 2);":         "101111111111",
		"nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);": "301223333333",
		"nplurals=INTEGER; plural=EXPRESSION;":                                             "",
		"nplurals=2; plural=(n % 0 == 1);":                                                 "",
		"nplurals=2; plural=(n != ;":                                                       "",
		"nplurals=2; plural=(n==1 ? 0 : ;":                                                 "",
		"":                                                                                 "",
	} {
		rule, err := readPluralRule(header)
		if got := string(rule[:min(12, len(rule))]); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q (%v), want %q", header, got, err, want)
		}
	}
}

func TestAnUnusableEntryFallsBackAlone(t *testing.T) {
	const key = "score.hints"
	good := entry(key, "{1} {1|a|b|c}")
	for _, c := range []struct{ entry, fault string }{
		{"", ""},
		{entry(key, ""), ""},
		{"\n#. A note\n#, fuzzy, no-wrap\n#| msgid \"\"\n#| \"earlier\"" + good, ""},
		{strings.Replace(good, "hints}", "tips}", 1), ""},
		{strings.ReplaceAll(good, "\nm", "\n#~ m"), ""},
		{entry(key, "{1|a|b|c}"), "same arguments"},
		{entry(key, "{1} {2}"), "same arguments"},
		{entry(key, "{1} {2|a|b|c}"), "does not have"},
		{entry(key, "{1} {1|a|b}"), "needs 3 forms"},
		{entry(key, "{1} {1|a|b|c"), "not part of an argument"},
		{entry(key, "{1}\nx"), "as many lines"},
		{entry(key, "**{1}"), "left open"},
		{entry(key, "{1}\x01"), "control character"},
		{strings.Replace(good, "|a|", "|\xf3|", 1), "UTF-8"},
		{entry("words.months", "styczeń"), "12 parts"},
		{entry("language.number", "dwanaście"), "same number"},
	} {
		polish := addLanguage(t, "pl.po", polishHeader+c.entry+entry("title", "Wieże Hanoi"))
		got := polish.Plain("title") + ": " + polish.Plain(key, 1) + ", " + polish.Plain(key, 22)
		faults := strings.Join(polish.Translation().Faults, "\n")
		if got != "Wieże Hanoi: 1 hint, 22 hints" || !strings.Contains(faults, c.fault) || (faults == "") != (c.fault == "") {
			t.Errorf("with %q it says %q, and its faults are %q", c.entry, got, faults)
		}
	}
}

func TestABorrowedMessageKeepsItsOwnLanguagesPlurals(t *testing.T) {
	const zeroIsSingular = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n > 1);\\n\"\n"
	for name, want := range map[string]string{"fr.po": "0 hints, coup", "gl.po": "0 pistas, coup"} {
		lang := addLanguage(t, name, zeroIsSingular+entry("score.moves", "{1|coup|coups}"))
		if got := lang.Plain("score.hints", 0) + ", " + lang.Plain("score.moves", 0); got != want {
			t.Errorf("%s says %q, want %q", name, got, want)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := polishHeader + entry("title", "Wieże \"Hanoi\"") + "\n#, fuzzy" + entry("menu.title", "Spis")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.TrimSpace(clean), string(wide),
		strings.ReplaceAll(clean, "Tower of ", "\"\n\"Tower of \"\n\""), "#, fuzzy\n" + clean,
	} {
		polish := addLanguage(t, "pl.po", saved)
		if got := polish.Plain("title") + polish.Plain("menu.title"); got != "Wieże \"Hanoi\"Menu" || polish.Translation().Faults != nil {
			t.Errorf("%q says %q, with the faults %q", saved, got, polish.Translation().Faults)
		}
	}
}

func BenchmarkReadingALanguage(b *testing.B) {
	for b.Loop() {
		useFiles(embedded)
		Spanish.Name()
	}
}

func TestASettingThatWasTranslatedIsReportedAndLeftOut(t *testing.T) {
	file := polishHeader + entry("language.csv-separator", "średnik") + entry("language.python", "angielski") + entry("language.date-order", "day-first")
	if faults := readTranslation([]byte(file)).Faults; len(faults) != 2 {
		t.Errorf("the faults are %q", faults)
	}
	polish := addLanguage(t, "pl.po", file)
	if separator, order := polish.Plain("language.csv-separator"), polish.Plain("language.date-order"); separator != "," || order != "day-first" {
		t.Errorf("the separator is %q, and the order of dates %q", separator, order)
	}
}
