package gradebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/spreadsheet"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/steps"
)

// wrote returns the work of a pupil with two stars of three, and a written answer.
func wrote(pupil int, text string) handin.Work {
	work := classtest.Work(pupil)
	work.Title, work.Steps = "Monday", []string{"challenge:towers-3", "write:1"}
	work.Challenges, work.Written = []handin.Challenge{{ID: "towers-3", Stars: 2}}, []handin.Written{{ID: "1", Question: "Why?", Text: text, Edits: len(text)}}
	return work
}

func marksText(b *Book, lang locale.Lang) string {
	r := b.Results()
	return strings.TrimPrefix(strings.Join(slices.Collect(MarksCSV(r.Pupils, r.Activities, lang)), ""), spreadsheet.Start)
}

func readInto(b *Book, content string) *Book {
	for found := range Read(unpack.InMemory("f", []byte(content))) {
		for _, c := range found.Codes {
			if c.Fault == handin.NoFault {
				b.Add(c)
			}
		}
		if found.Table != nil {
			b.Adopt(found.Table)
		}
	}
	return b
}

// hasMarks checks each row's points, with a star for each answer to read.
func hasMarks(t *testing.T, b *Book, want string) {
	t.Helper()
	var got []string
	for _, row := range b.Results().Rows {
		got = append(got, fmt.Sprintf("%d/%d%s", row.Mark.Points, row.Mark.OutOf, strings.Repeat("*", row.ToRead())))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the marks are %s, want %s", got, want)
	}
}

func judge(b *Book, row int, j steps.Judgement) { b.Judge(b.Results().Rows[row].Answers[0], j) }

func TestAnAnswerCountsOnceItIsReadAndABlankOnceAnyIs(t *testing.T) {
	elsewhere := wrote(4, "")
	elsewhere.Activity++
	b := bookOf(wrote(1, "Because."), wrote(2, "I think so."), wrote(3, " \n"), elsewhere)
	hasMarks(t, b, "2/3* 2/3* 2/3 2/3")
	for j, want := range map[steps.Judgement]string{steps.NotYet: "2", steps.Partly: "4", steps.Convincing: "6"} {
		judge(b, 0, j)
		hasMarks(t, b, want+"/7 2/3* 2/7 2/3")
		hasMarks(t, merged(t, b), want+"/7 2/3* 2/7 2/3")
	}
	judge(b, 0, steps.Unread)
	hasMarks(t, b, "2/3* 2/3* 2/3 2/3")
}

func TestAChangedAnswerIsFlaggedAndKeepsItsJudgementUntilItIsRead(t *testing.T) {
	b := bookOf(wrote(1, "No idea"))
	judge(b, 0, steps.NotYet)
	same := wrote(1, "No idea")
	same.Challenges[0].Stars = 3
	b.Add(codeFor(same))
	hasMarks(t, b, "3/7")
	b.Add(codeFor(wrote(1, "Now I have an idea")))
	if hasMarks(t, b, "3/7*"); !b.Results().Rows[0].Answers[0].Changed {
		t.Error("it is not flagged")
	}
	judge(b, 0, steps.Convincing)
	hasMarks(t, b, "7/7")
}

func TestALaterJudgementStandsAgainstAStaleTabAndAnOlderFile(t *testing.T) {
	b := bookOf(wrote(1, "a"), wrote(2, "b"))
	judge(b, 0, steps.Convincing)
	stale, file := merged(t, b), string(b.Save(save.Unlimited))
	judge(b, 0, steps.NotYet)
	judge(stale, 1, steps.Partly)
	hasMarks(t, merged(t, stale, b), "2/7 4/7")
	hasMarks(t, readInto(b, file), "2/7 2/3*")
	b.Remove(b.Results().Rows)
	hasMarks(t, readInto(b, file), "6/7 2/3*")
}

func TestWhoIsOnePupil(t *testing.T) {
	// A code is its name, its computer, its activity and any address. The answer has ~ for a row joined by name.
	for codes, want := range map[string]string{
		"Ana 1 a, ANA 1 b":                     "ANA:ab",
		"Ana 1 a, Ana 2 b":                     "Ana:ab~",
		"Ana 1 a, Ana 2 a":                     "Ana:a Ana (2):a same-name",
		"Ana 1 a, Ana 2 a, Ana 2 b, Ana 1 c":   "Ana:ac Ana (2):ab same-name",
		"Ana 1 a, Ana 2 a, Ana 3 b":            "Ana:a Ana (2):a Ana (3):b same-name same-name",
		"Ana 1 a, Bea 1 b":                     "Ana:a Bea:b same-progress",
		"Ana 1 a x, Ana 2 a X, Ana 3 b x":      "Ana:ab<x>",
		"Ana 1 a x, Ana 2 b y":                 "Ana:a<x> Ana (2):b<y> same-name",
		"Ana 1 a x, Anita 2 b x":               "Ana:a Anita:b same-email",
		"Ana 1 a x, Bea 2 a x, Carmen 3 a x":   "Ana:a Bea:a Carmen:a",
		"Ana 1 a x, Ana 2 a y, Ana 3 b y":      "Ana:a<x> Ana (2):ab<y> same-name",
		"Ana 1 a x, Ana 1 b, Bea 2 b, Ana 3 c": "Ana:abc<x>~ Bea:b",
	} {
		var b Book
		for i, text := range strings.Split(codes, ", ") {
			words, work := strings.Fields(text), classtest.Work(i)
			work.Name, work.Pupil, work.Activity, work.Title = words[0], handin.TagOf(words[1]), handin.TagOf(words[2]), words[2]
			c := codeFor(work)
			if len(words) > 3 {
				c.Email = words[3]
			}
			b.Add(c)
		}
		if got := describe(&b); got != want {
			t.Errorf("%s are %s, want %s", codes, got, want)
		}
	}
}

func describe(b *Book) string {
	var said []string
	for _, p := range b.Results().Pupils {
		text := p.Label() + ":"
		for _, row := range p.Rows {
			text += row.Title
		}
		if p.Email != "" {
			text += "<" + p.Email + ">"
		}
		said = append(said, text+strings.Repeat("~", oneIf(p.ByName)))
	}
	for _, d := range b.Results().Doubts {
		said = append(said, d.Why)
	}
	return strings.Join(said, " ")
}

func TestAnyJoinCanBeTakenApartAndMadeAgain(t *testing.T) {
	var works []handin.Work
	for i, title := range []string{"a", "b", "c"} {
		work := called("Ana", wrote(i, title))
		work.Activity, work.Title = handin.TagOf(title), title
		works = append(works, work)
	}
	for leaving, want := range []string{"Ana:a Ana (2):bc", "Ana:ac Ana (2):b", "Ana:ab Ana (2):c"} {
		for _, confirmed := range []bool{false, true} {
			b := bookOf(works...)
			if judge(b, leaving, steps.Partly); confirmed {
				b.Confirm(b.Results().Pupils)
			}
			b = merged(t, b)
			before, p := describe(b), b.Results().Pupils[0]
			b.Undo(b.Separate(p, p.Profiles()[leaving]))
			undone := describe(b)
			b.Separate(p, p.Profiles()[leaving])
			apart, judged := describe(b), b.Results().Activities[leaving].Rows[0].Answers[0].Judgement
			b.Settle(b.Results().Pupils[0], b.Results().Pupils[1], true)
			if undone != before || apart != want || judged != steps.Partly || describe(b) != "Ana:abc" {
				t.Errorf("%s is undone as %s, taken apart as %s and joined as %s", before, undone, apart, describe(b))
			}
		}
	}
}

func TestAnAddressIsTakenFromItsCodesRow(t *testing.T) {
	one, two, wrapped := codeOf(1), codeOf(2), codeOf(1)[:30]+"\r\n"+codeOf(1)[30:]
	cell := func(text string) string { return "<c><v>" + text + "</v></c>" }
	for content, want := range map[string]string{
		"Email,Code\na@x.es," + one + "\nb@x.es," + two:                                                                     "a@x.es b@x.es",
		one + "; a@x.es \r" + two + ";\r;b@x.es":                                                                            "a@x.es ",
		"\"Hi, \"\"miss\"\":\r\n" + wrapped + "\r\n\",\"a@x.es\"\r\n\"b@x.es\"\t" + two + "\n":                              "a@x.es b@x.es",
		"a@x.es,\"one\n\ntwo\"," + one + ",mum@x.es\n5\" disc," + two + "\nc@x.es":                                          "a@x.es ",
		"ask a@x.es," + one + "\n=cmd|b@x.es," + two:                                                                        " ",
		"a@x.es," + one + "," + two:                                                                                         " ",
		strings.Repeat(" ", 16<<10-4) + ",a@x.es," + one:                                                                    "a@x.es",
		strings.Repeat("a", 250) + "@x.es," + one:                                                                           "",
		workbook("", "<row>"+cell("\"Hi")+cell("a@x.es")+cell(one)+"</row><row r=\"9\">"+cell(two)+cell("b@x.es")+"</row>"): "a@x.es b@x.es",
		classtest.Zip("mimetype", "", "content.xml", "<table-row><p><a>a@x.es</a></p><p>hi</p><p>"+one+"</p></table-row><table-row><p>"+two+"</p></table-row>"): "a@x.es ",
	} {
		var got []string
		for _, p := range merged(t, readInto(&Book{}, content)).Results().Pupils {
			got = append(got, p.Email)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%.300q gives %q, want %q", content, got, want)
		}
	}
}

func TestTheMarksSpreadsheetHasALineForEachPupil(t *testing.T) {
	b := readInto(&Book{}, "a@x.es,"+handin.Encode(wrote(1, "a"))+"\n"+handin.Encode(called("=1+1", wrote(2, "b"))))
	judge(b, 1, steps.Partly)
	want := "Nombre;Dirección de correo;Nota: Monday;Torre de 3 (sobre 3);Con tus palabras (sobre 4);Observaciones\r\n" +
		"'=1+1;sin correo;\"6,7\";2;;1 respuesta escrita por leer.\r\nPupil 1;a@x.es;\"5,7\";2;2;\r\n"
	if got := marksText(b, locale.Spanish); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	untitled := classtest.Work(1, "unit=formula")
	untitled.Pupil, untitled.Lessons, untitled.Written = 9, nil, nil
	untitled.Challenges = []handin.Challenge{{ID: "towers-3", Stars: 3}}
	b.Add(codeFor(untitled))
	lines := strings.Split(marksText(b, locale.English), "\r\n")
	if len(lines) != 4 || !strings.Contains(lines[0], "Mark: From a table to a formula") || !strings.Contains(lines[2], "3.3") || !strings.Contains(lines[2], "by the name alone") {
		t.Errorf("got %q", lines)
	}
}

func TestRemovingAPupilLeavesNoAddressAndNoJudgement(t *testing.T) {
	b := readInto(&Book{}, "a@x.es,"+handin.Encode(wrote(1, "a"))+"\n"+handin.Encode(wrote(2, "b")))
	judge(b, 0, steps.Partly)
	before := marksText(b, locale.English)
	edit := b.Remove(b.Results().Rows[:1])
	if left := string(b.Save(save.Unlimited)); strings.Contains(left, "@") || strings.Contains(left, "judged") {
		t.Error(left)
	}
	if b.Undo(edit); marksText(b, locale.English) != before {
		t.Error(marksText(b, locale.English))
	}
}

func TestATableIsFullAtSoManyCharacters(t *testing.T) {
	var b Book
	long := func(n int) *Code {
		return NewCode(handin.Found{Code: strings.Repeat("A", MostCharacters/20-n), Work: classtest.Work(n)})
	}
	for n := range 20 {
		b.Add(long(n))
	}
	if b.HasRoomFor(long(20)) || !b.HasRoomFor(long(3)) || !b.HasRoomFor(codeFor(classtest.Work(21))) {
		t.Errorf("it holds %d", b.Size())
	}
}
