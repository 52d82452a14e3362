package mistake

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game/internal/kit/locale"
)

var update = flag.Bool("update", false, "rewrite the advice in the slips, to be read in the diff")

const slipsFile = "testdata/slips.txt"

type slip struct {
	name, code string
	// reported is the line with MicroPython's error, and advice the lines after it.
	reported, advice string
	err              Error
}

func readSlips(t *testing.T) (preface string, slips []slip) {
	t.Helper()
	data, err := os.ReadFile(slipsFile)
	if err != nil {
		t.Fatal(err)
	}
	entries := strings.Split(string(data), "\n== ")
	for _, entry := range entries[1:] {
		var s slip
		s.name, entry, _ = strings.Cut(entry, "\n")
		s.code, entry, _ = strings.Cut(entry, "\n-- python ")
		s.reported, s.advice, _ = strings.Cut(entry, "\n")
		line, message, _ := strings.Cut(s.reported, " ")
		s.err.Type, message, _ = strings.Cut(message, ":")
		s.err.Message = strings.TrimSpace(message)
		s.err.Line, err = strconv.Atoi(line)
		if err != nil {
			t.Fatalf("%s has no error from Python", s.name)
		}
		slips = append(slips, s)
	}
	return entries[0], slips
}

func adviceOn(code string, e Error) string {
	line, advice := Explain(code, e)
	var text strings.Builder
	for _, lang := range []locale.Lang{locale.English, locale.Spanish} {
		fmt.Fprintf(&text, "-- %s %d %s\n", lang, line, locale.Strip(lang.Say(advice)))
	}
	return text.String()
}

func TestEachSlipGetsItsAdviceAtItsLine(t *testing.T) {
	rewritten, slips := readSlips(t)
	for _, s := range slips {
		advice := adviceOn(s.code, s.err)
		rewritten += fmt.Sprintf("\n== %s\n%s\n-- python %s\n%s", s.name, s.code, s.reported, advice)
		if advice != s.advice && !*update {
			t.Errorf("%s:\n%swant\n%s", s.name, advice, s.advice)
		}
		if adviceOn("\ufeff"+strings.ReplaceAll(s.code, "\n", "\r\n"), s.err) != advice {
			t.Errorf("%s: a file from Windows gets other advice", s.name)
		}
	}
	if !*update {
		return
	}
	err := os.WriteFile(slipsFile, []byte(rewritten), 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnyTextWithAnyErrorGetsWholeAdvice(t *testing.T) {
	_, slips := readSlips(t)
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			first, second := rapid.SampledFrom(slips).Draw(t, "first"), rapid.SampledFrom(slips).Draw(t, "second")
			code := first.code[:rapid.IntRange(0, len(first.code)).Draw(t, "end")] +
				rapid.StringOfN(rapid.RuneFrom([]rune("\\\"'([)\n\t :ñ\x01")), 0, 3, -1).Draw(t, "noise") +
				second.code[rapid.IntRange(0, len(second.code)).Draw(t, "start"):]
			e := rapid.SampledFrom([]Error{first.err, second.err}).Draw(t, "error")
			e.Line = rapid.IntRange(0, 6).Draw(t, "line")
			line, advice := Explain(code, e)
			if line < 0 || line > max(e.Line, strings.Count(code, "\n")+1) {
				t.Fatalf("line %d of %q", line, code)
			}
			if advice.IsZero() || locale.Incomplete(locale.Spanish.Say(advice)) {
				t.Fatalf("advice %v on %q", advice, code)
			}
		}
	})
}

func TestPythonsOwnMessageHasAColonOnlyBeforeWords(t *testing.T) {
	for want, e := range map[string]Error{"KeyError: 3": {1, "KeyError", "3"}, "Exception": {1, "Exception", ""}} {
		if e.String() != want {
			t.Errorf("got %q, want %q", e, want)
		}
	}
}
