package gradebook

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/unpack"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/handin"
)

// findings returns a line for each thing that a file gives.
func findings(name, content string) (lines []string) {
	say := func(m locale.Msg) { lines = append(lines, locale.Strip(locale.English.Say(m))) }
	for found := range Read(unpack.InMemory(name, []byte(content))) {
		for _, code := range found.Codes {
			if code.Fault == handin.NoFault {
				lines = append(lines, fmt.Sprintf("%s:%d %s", found.File, code.Line, code.Work.Name))
			} else {
				say(WarningOf(found.File, code.Found).Says())
			}
		}
		if found.Refusal.Err != nil {
			say(found.Refusal.About(found.File).Says())
		}
	}
	return lines
}

// gives checks how each finding begins.
func gives(t *testing.T, name, content string, want ...string) {
	t.Helper()
	if got := findings(name, content); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%s gives\n%s\nwant\n%s", name, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func sample(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func codeOf(pupil int) string { return handin.Encode(classtest.Work(pupil, "pattern")) }

// LibreOffice wrote the samples. Line 3 is partly bold, 4 is wrapped, 5 and 6 are empty,
// 8 repeats 2, and the last code is on another sheet or in a table. The documents have a deleted code.
var documents = []string{"form.xlsx", "form.ods", "notes.docx", "notes.odt"}

func TestSpreadsheetsAndDocumentsAreReadByRowOrParagraph(t *testing.T) {
	for _, name := range documents {
		last := "f:9 Pupil 5"
		if name == "notes.docx" {
			last = "f:10 Pupil 5" // each cell is a paragraph
		}
		gives(t, "f", sample(t, name), "f:2 Pupil 1", "f:3 Pupil 2", "f:4 Pupil 3", "f, line 7: the code from Pupil 4 is cut short", "f:8 Pupil 1", last)
	}
}

func workbook(shared, rows string) string {
	return classtest.Zip("[Content_Types].xml", "", "xl/sharedStrings.xml", "<sst>"+shared+"</sst>",
		"xl/worksheets/sheet1.xml", "<x:worksheet><x:sheetData>"+rows+"</x:sheetData></x:worksheet>")
}

func TestCellsAreReadAsOtherProgramsWriteThem(t *testing.T) {
	one := codeOf(1)
	gives(t, "f", workbook(
		"<si><t>"+codeOf(9)+"</t></si><si><r><t>"+one[:40]+"_x000D_\n</t></r><rPh><t>KANA</t></rPh><r><t>"+one[40:]+"</t></r></si>",
		`<x:row><x:c t="s"><x:v>1</x:v></x:c><x:c><x:v>0</x:v></x:c><x:c t="s"><x:v>77</x:v></x:c></x:row>`+
			`<x:row><x:c t="inlineStr"><x:is><x:t>`+codeOf(2)+`</x:t></x:is></x:c></x:row>`+
			`<x:row r="40"><x:c t="str"><x:f>TRIM(A1)</x:f><x:v>`+codeOf(3)+`</x:v></x:c></x:row>`,
	), "f:1 Pupil 1", "f:2 Pupil 2", "f:40 Pupil 3")
}

func TestAPlatformsZipIsReadFileByFile(t *testing.T) {
	const ana, bea = "Ana Ruiz_41_assignsubmission_file/", "Bea Peña_42_assignsubmission_onlinetext_/"
	gives(t, "all.zip", classtest.Zip(
		ana, "", ana+"code.txt", codeOf(1)[:14], bea+"onlinetext.html", "<p>Hanoi - 1Bachillerato</p>\n<p>"+codeOf(2)+"</p>",
		"c/scan.pdf", "%PDF-1.4 "+codeOf(3), "c/slides.pptx", classtest.Zip("[Content_Types].xml", "", "ppt/slides/slide1.xml", codeOf(3)),
		"d\\Jos\x82.zip", classtest.Zip("cells.xlsx", workbook("", "<row><c><v>"+codeOf(4)+"</v></c></row>")), "e.txt", "Sorry!",
		"__MACOSX/._e.txt", "\x00\x05", "c/.DS_Store", "", "c/~$notes.docx", "", "c/Thumbs.db", "",
	),
		"all.zip/"+ana+"code.txt, line 1: the code from Ana Ruiz is cut short", "all.zip/"+bea+"onlinetext.html:2 Pupil 2",
		"“all.zip/c/scan.pdf” was not read: it is not text", "“all.zip/c/slides.pptx” was not read: it is not text",
		"all.zip/d/Jos\ufffd.zip/cells.xlsx:1 Pupil 4", "There is no code in “all.zip/e.txt”")
	gives(t, "empty.zip", classtest.Zip(), "There is no code in “empty.zip”")
}

// claiming returns a zip of files that have the same content, and any headers.
func claiming(t *testing.T, content string, headers ...zip.FileHeader) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, header := range headers {
		header.CompressedSize64 = uint64(len(content))
		file, err := w.CreateRaw(&header)
		if err == nil {
			_, err = file.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestAFileThatCannotBeReadWholeGivesNothing(t *testing.T) {
	const damaged, large = " was not read: it is damaged", " was not read: it is too large"
	text := classtest.Codes(2, "pattern") + strings.Repeat(" ", 40_000)
	size, whole := uint64(len(text)), classtest.Zip("a", text)
	gives(t, "f", whole[:len(whole)-30], "“f”"+damaged)
	gives(t, "f", claiming(t, text, zip.FileHeader{Name: "a", UncompressedSize64: size, CRC32: 1}), "“f/a”"+damaged)
	gives(t, "f", claiming(t, text, zip.FileHeader{Name: "a", UncompressedSize64: size - 1000}), "“f/a”"+damaged)
	gives(t, "f", claiming(t, text, zip.FileHeader{Name: "a", UncompressedSize64: size, Flags: 1}), "“f”"+damaged+", or has a password")
	gives(t, "f", workbook("", "<row><c><v>"+text+"</v></c></row><row <"), "“f”"+damaged)

	half := zip.FileHeader{Name: "b", UncompressedSize64: unpack.LargestUnpacked / 2}
	gives(t, "f", claiming(t, text, zip.FileHeader{Name: "a", UncompressedSize64: size}, half, half), "“f”"+large)
	gives(t, "f", claiming(t, "", zip.FileHeader{Name: "mimetype"}, zip.FileHeader{Name: "content.xml", UncompressedSize64: unpack.LargestHeld + 1}), "“f”"+large)
	gives(t, "f", claiming(t, "", slices.Repeat([]zip.FileHeader{{Name: "a"}}, unpack.MostFiles+1)...), "“f”"+large)
	inner := claiming(t, "", half)
	gives(t, "f", classtest.Zip("a", inner, "b", inner), "“f/a/b”"+damaged, "“f/b”"+large)
	gives(t, "f", classtest.Zip("a", classtest.Zip("b", classtest.Zip("c", whole))), "“f/a/b/c”"+large)
}

func TestALongTextGivesItsCodesAsItGoes(t *testing.T) {
	most, all := 0, 0
	for found := range Read(unpack.InMemory("f", []byte(strings.Repeat(codeOf(1)+"\n", 3*MostCodes)))) {
		most, all = max(most, len(found.Codes)), all+len(found.Codes)
	}
	if all != 3*MostCodes || most > 2*MostCodes {
		t.Errorf("%d codes, and %d at once", all, most)
	}
}

func TestASavedTableIsReadOrRefusedWhole(t *testing.T) {
	table := sample(t, "class-2.json")
	gives(t, "f", "\ufeff"+strings.ReplaceAll(table, ",", ",\r\n  "), slices.Repeat([]string{"f:0 Pupil"}, 4)...)
	gives(t, "f", table[:len(table)-20], "“f” was not read: it is damaged")
	gives(t, "f", strings.Replace(table, `"version":2`, `"version":`+strconv.Itoa(bookVersion+1), 1), "“f” was not read: it is a table from a newer version")
}

func FuzzRead(f *testing.F) {
	for _, name := range append(documents, "class-2.json", "class-2-marked.json") {
		f.Add(sample(f, name), `<row r="3"><c t="s"><v>0</v></c></row><p>x<s/></p>`)
	}
	f.Add("a@example.org;\"x\r\n"+handin.Encode(classtest.Work(1, "unit=recursion"))+"\"\n", "")
	f.Fuzz(func(t *testing.T, content, markup string) {
		// Changes to a zip seldom pass its checksums, so markup is packed here.
		for _, file := range []string{content, workbook(markup, markup), classtest.Zip("mimetype", "", "content.xml", markup)} {
			if len(findings("f", file)) == 0 && !strings.Contains(file, bookFormat) {
				t.Error("a file gives neither a code nor a reason")
			}
			if b := readInto(&Book{}, file); marksText(merged(t, b), locale.English) != marksText(b, locale.English) {
				t.Error("the stored table has other marks")
			}
		}
	})
}
