package handin

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hanoi/game/internal/kit/textfile"
)

func codeOf(name string) string {
	work := sample()
	work.Name, work.Lessons, work.Challenges, work.Tasks = name, work.Lessons[:1], nil, nil
	return Encode(work)
}

func wrapped(text string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func wide(text string, high int) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit)}
		pair[high] = byte(unit >> 8)
		out = append(out, pair...)
	}
	return string(out)
}

func TestCodesAreFoundInAnyText(t *testing.T) {
	a, b := codeOf("A"), codeOf("B")
	texts := map[string]string{
		"case":         strings.ToLower(a) + " " + strings.Replace(b, "HANOI", "Hanoi", 1),
		"no gap":       a + b,
		"words":        "Tower of Hanoi - homework 1: my code is" + a + "thanks! «" + b + "».",
		"a form":       "Time,\"Code (it begins HANOI-)\"\r\n9/3/26,\"" + a + "\"\r\n9/3/26;\"\"\"" + b + "\"\"\"\r\n",
		"dashes":       strings.Replace(a, "-", " – ", 1) + strings.Replace(b, "-", "‑", 1),
		"no prefix":    "x " + a[len(Prefix):] + "\n" + b[len(Prefix):],
		"copied out":   strings.ReplaceAll(a, "0", "o") + strings.ReplaceAll(b, "1", "l"),
		"Windows-1252": "N\xfa\xf1ez: \x93" + strings.Replace(wrapped(a, 30, "\xad"), "-", "\x96", 1) + "\x94\xa0" + b,
		"UTF-16":       wide("\ufeff李\t"+a+"\r\n"+wrapped(b, 9, "\u200b"), 1),
		"UTF-16BE":     wide("\ufeff"+a+b, 0),
	}
	for _, between := range []string{"\n", "\r\n", "\n> > ", "\u00ad", "\u200b", "\u2060", "-\n", "=\r\n", "\"\n\"", " ", "<wbr>", `\n`} {
		for _, width := range []int{1, 3, 6, 40, 72} {
			texts["wrapped "+wrapped("abcdefgh", width, between)+between] = wrapped(a, width, between) + "\n" + wrapped(b, width, between)
		}
	}
	for name, text := range texts {
		if found := Find(textfile.AsUTF8([]byte(text))); len(found) != 2 || found[0].Code != a || found[1].Code != b {
			t.Errorf("%q: %+v", name, found)
		}
	}
}

func TestProseIsNotADamagedCode(t *testing.T) {
	const prose = "Tower of Hanoi - homework 1\nhanoi-game.json hanoi-2026.csv https://school.example/torres-de-hanoi-1/index.html?discs=5\n" +
		"It begins with HANOI-. HANOI-3B, Hanoi 1883, HANOI-\n" +
		"Hanoi - 1Bachillerato\nHANOI - 1BACHILLERATO\nHANOI-1BACH\nHANOI-1ESO\nHanoi-1Trimestre2026\nHANOI-TAREA2026\nHanoi - 1BachilleratoCienciasGrupoA2026\n" +
		"hanoi-20260309101500123456789.zip https://drive.example/open?id=1Zq3Tn8XbW4kP7vRm2Hs9DfY6cJ5gAe0N 1F3A9C0B7D2E4F6A8B1C3D5E7F9A0B2C4D6E8F01\n" +
		"01QZ7TLKMNOPA4RSUV2WXYB3CDEFGH5IJ6 1t4k9x2m7q8w3z5c6v0b1n2h3j4d5f6g ES9121000418450200051332 100000000000000000000000000000000"
	if found := Find([]byte(prose)); len(found) > 0 {
		t.Errorf("found %+v", found)
	}
}

// between reads a text between two sound codes, and returns what is found of it.
func between(t *testing.T, text string) Found {
	t.Helper()
	found := Find([]byte(codeOf("A") + "\r\n\r" + text + "\n" + codeOf("C")))
	if len(found) != 3 || found[0].Work.Name != "A" || found[2].Work.Name != "C" || found[1].Line != 3 {
		t.Fatalf("%s: %+v", text, found)
	}
	return found[1]
}

func TestEveryChangeOfOneCharacterIsCaught(t *testing.T) {
	code := codeOf("Pupil 2")
	for i := len(Prefix); i < len(code); i++ {
		texts := []string{code[:i] + code[i+1:]}
		for _, other := range strings.ReplaceAll(alphabet, code[i:i+1], "") {
			texts = append(texts, code[:i]+string(other)+code[i+1:], code[:i]+string(other)+code[i:])
		}
		for _, text := range texts {
			got := between(t, text)
			if got.Fault != Cut && got.Fault != Damaged || got.Code != "" || i > 30 && got.Work.Name != "Pupil 2" {
				t.Fatalf("%s: %+v", text, got)
			}
		}
	}
	if got := between(t, code[:50]+"ZZ"+code[52:]); got.Fault != Damaged {
		t.Errorf("got %v", got.Fault)
	}
}

func TestACutCodeIsCalledCutWhateverFollows(t *testing.T) {
	code := codeOf("Pupil 2")
	for length := len(Prefix) + 1; length < len(code)-12; length++ {
		for _, after := range []string{"", "…\"", " " + strings.Repeat("sent from my phone ", 20) + "x"} {
			if got := between(t, code[:length]+after); got.Fault != Cut || length > 30 && got.Work.Name != "Pupil 2" {
				t.Fatalf("%s: %+v", code[:length]+after, got)
			}
		}
	}
}

func TestADamagedCodeWithoutItsPrefixIsReported(t *testing.T) {
	bare := codeOf("Pupil 2")[len(Prefix):]
	for i := range len(bare) {
		other := string(alphabet[(symbolOf[bare[i]]+7)%32])
		texts := []string{bare[:i] + other + bare[i+1:], bare[:i] + bare[i+1:]}
		if i >= shortestCode {
			texts = append(texts, bare[:i], strings.ToLower(texts[0]), "Tower of Hanoi, week 2: "+texts[0])
		}
		for _, text := range texts {
			if got := between(t, text); got.Fault != Cut && got.Fault != Damaged || i > 24 && got.Work.Name != "Pupil 2" {
				t.Fatalf("%s: %+v", text, got)
			}
		}
	}
	if got := between(t, wrapped(bare, 40, "\n> ")); got.Code != Prefix+bare {
		t.Errorf("wrapped, it gives %+v", got)
	}
	if found := Find([]byte(codeOf("Ana")[:40] + "\n" + bare[:50])); len(found) != 2 || found[0].Work.Name != "Ana" || found[1].Work.Name != "Pupil 2" {
		t.Errorf("after a cut code, it gives %+v", found)
	}
}

func TestTheLinesOfAWrappedCodeAreNoCodesOfTheirOwn(t *testing.T) {
	code := Encode(sample())
	damaged := code[:len(code)-9] + "ZZZ" + code[len(code)-6:]
	for width := shortestCode; width < 80; width++ {
		for text, want := range map[string]Fault{code: NoFault, code[len(Prefix):]: NoFault, damaged: Damaged} {
			if got := between(t, wrapped(text, width, "\n")); got.Fault != want {
				t.Errorf("%d wide, %s is %v", width, text, got.Fault)
			}
		}
	}
}

func TestANewerCodeIsToldFromADamagedOne(t *testing.T) {
	if got := between(t, frame(version+1, make([]symbol, 70))); got.Fault != Newer {
		t.Errorf("a later version is %v", got.Fault)
	}
	released := words
	words = append(slices.Clone(words), "spiral")
	code := Encode(Work{Name: "Pupil 2", Tasks: []Task{{ID: "spiral"}}})
	words = released
	if got := between(t, code); got.Fault != Newer || got.Work.Name != "Pupil 2" {
		t.Errorf("a later word gives %+v", got)
	}
	if got := between(t, frame(version, append(writeBody(sample()), 7, 7, 7))); !reflect.DeepEqual(got.Work, sample()) {
		t.Errorf("a later addition gives %+v", got)
	}
}

func FuzzFind(f *testing.F) {
	code := Encode(sample())
	for _, seed := range []string{code, wrapped(code, 20, "\n> "), code[:40] + code, wide(code, 1), "HANOI-HANOI-1ZZZZZZZZZZZZZZZZZZZZZZZZ"} {
		f.Add([]byte(seed), uint8(7))
	}
	f.Add(writeBody(sample()), uint8(0))
	f.Add([]byte("0"), uint8(0))
	f.Fuzz(func(t *testing.T, text []byte, piece uint8) {
		// Changes to a code never pass its checksum, so the text is also tried as a forger's body.
		body := make([]symbol, min(len(text), 2000))
		for i := range body {
			body[i] = text[i] % 32
		}
		if forged := Find([]byte(frame(version, body))); len(forged) != 1 || forged[0].Work.Name != tidy(forged[0].Work.Name, LongestName) {
			t.Fatalf("a forged code gives %+v", forged)
		}
		var inPieces []Found
		var finder Finder
		for part := range slices.Chunk(text, int(piece)+1) {
			inPieces = append(inPieces, finder.Feed(part)...)
		}
		inPieces = append(inPieces, finder.Finish()...)
		if whole := Find(text); !reflect.DeepEqual(whole, inPieces) {
			t.Fatalf("whole %+v, in pieces %+v", whole, inPieces)
		}
		if !slices.ContainsFunc(Find([]byte("x "+string(text)+"\n"+code)), func(found Found) bool { return found.Code == code }) {
			t.Fatal("the text hides the code after it")
		}
	})
}

// Each text is read at two sizes: the speeds are the same if time is linear.
func BenchmarkFind(b *testing.B) {
	for name, piece := range map[string]string{
		"codes": codeOf("Pupil 1") + "\n", "prefixes": "HANOI-", "long claims": "HANOI-1ZZZF", "one word": "1", "long words": strings.Repeat("1", 999) + " ",
	} {
		for size, length := range map[string]int{"160 KB": 160 << 10, "16 MB": 16 << 20} {
			text := []byte("HANOI-" + strings.Repeat(piece, length/len(piece)))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					var finder Finder
					for part := range slices.Chunk(text, 16<<10) {
						finder.Feed(part)
					}
				}
			})
		}
	}
}
