package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/gradebook/classtest"
	"hanoi/game/internal/model/settings"
)

var update = flag.Bool("update", false, "rewrite the transcripts with what the commands print")

// Dates are written in local time.
func TestMain(m *testing.M) {
	time.Local = time.UTC
	m.Run()
}

// shell runs "hanoi … | hanoi …" and returns what a user would see. Standard
// error's lines start with "! ". The window only says what it was opened with.
func runLine(line string) string {
	var seen, piped strings.Builder
	stages := strings.Split(line, " | ")
	for i, stage := range stages {
		if text, ok := strings.CutPrefix(stage, "echo "); ok {
			piped.WriteString(strings.ReplaceAll(text, `\n`, "\n") + "\n")
			continue
		}
		input := piped.String()
		piped.Reset()
		var errs strings.Builder
		status := Run(Env{
			Args: strings.Fields(stage)[1:], Stdin: strings.NewReader(input), Stdout: &piped, Stderr: &errs,
			Terminal: i == len(stages)-1, SystemLang: locale.English, Version: "1.2.3",
			Window: func(l Launch) error {
				_, err := fmt.Fprintf(&piped, "(window: ?%s in %s, save %q, list %q of %d bytes for %d discs)\n",
					l.Settings.Query(), l.Lang, l.SaveFile, l.ListName, len(l.List), l.Reading.Discs)
				return err
			},
		})
		for text := range strings.Lines(errs.String()) {
			seen.WriteString("! " + text)
		}
		if i == len(stages)-1 {
			seen.WriteString(piped.String())
		}
		if status != 0 {
			fmt.Fprintf(&seen, "[exit %d]\n", status)
		}
	}
	return seen.String()
}

// anyLanguages keeps a new language from changing the transcripts.
var anyLanguages = strings.NewReplacer(strings.Join(locale.Codes()[:len(locale.All)-1], ", "), "es, …")

func TestTranscripts(t *testing.T) {
	t.Chdir("testdata")
	files, _ := filepath.Glob("*.transcript")
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var updated []string
		for _, entry := range strings.Split("\n"+string(text), "\n$ ")[1:] {
			line, want, _ := strings.Cut(entry, "\n")
			got := anyLanguages.Replace(runLine(line))
			if updated = append(updated, "$ "+line+"\n"+got); got != want && !*update {
				t.Errorf("%s: $ %s\ngot:\n%swant:\n%s", file, line, got, want)
			}
		}
		if *update {
			if err := os.WriteFile(file, []byte(strings.Join(updated, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestHelpCoversEveryFlagAndItsExamplesRun(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range commands {
		for _, lang := range locale.All {
			help := runLine(fmt.Sprintf("hanoi %s --help --lang %s", c.name, lang))
			flags := c.flags
			if c.name == "" {
				flags = slices.Concat(flags, settings.Names[:slices.Index(settings.Names, "ask1")+1]) // its line stands for all nine
			}
			for _, name := range flags {
				if !strings.Contains(help, "  --"+name+" ") {
					t.Errorf("%s help for %q lacks --%s", lang, c.name, name)
				}
			}
			for line := range strings.Lines(help) {
				if utf8.RuneCountInString(line) > 81 || locale.Incomplete(line) {
					t.Errorf("bad line of help: %s", line)
				}
			}
			examples := strings.Split(help[strings.LastIndex(help, ":\n")+2:len(help)-1], "\n")
			for _, example := range examples {
				if words := strings.Fields(example); c.name == "marks" { // each language names the file its own way
					if err := os.WriteFile(words[len(words)-1], []byte(classtest.Codes(2, "pattern")), 0o600); err != nil {
						t.Fatal(err)
					}
				}
				if got := runLine(strings.Replace(strings.TrimSpace(example), "python3 hanoi.py", "echo A C", 1)); strings.Contains(got, "! ") || got == "" {
					t.Errorf("%s: %s", example, got)
				}
			}
		}
	}
}

func TestEveryFormatIsReadBack(t *testing.T) {
	for _, puzzle := range []string{
		"--discs 1", "--discs 2", "--discs 5", "--discs 6 --from 2 --to 1", "--discs 4 --to any",
		"--discs 7 --pegs 4", "--discs 30 --pegs 6", "--start 21312", "--start 1234123 --pegs 4 --to any", "--start random --seed x --discs 6",
	} {
		for _, format := range formats {
			for _, lang := range locale.All {
				line := fmt.Sprintf("hanoi solve %s --format %s --lang %s | hanoi check %[1]s", puzzle, format, lang)
				if got := runLine(line); !strings.HasPrefix(got, "optimal: ") {
					t.Errorf("%s\n%s", line, got)
				}
			}
		}
	}
}

func TestMethodsAndFormatsAgreeAcrossBuffers(t *testing.T) {
	var recursion strings.Builder
	var recurse func(n, from, to int)
	recurse = func(n, from, to int) {
		if n > 0 {
			recurse(n-1, from, 6-from-to)
			fmt.Fprintln(&recursion, from, to)
			recurse(n-1, 6-from-to, to)
		}
	}
	recurse(16, 1, 3)
	for _, method := range []string{"", "--method recursive", "--method iterative", "--method binary", "--method colours"} {
		for _, part := range [][2]int{{0, 65535}, {5, 16384}, {40000, 16385}} {
			got := runLine(fmt.Sprintf("hanoi solve --discs 16 --format pairs --move %d --count %d %s", part[0], part[1], method))
			if got != recursion.String()[4*part[0]:4*(part[0]+part[1])] {
				t.Errorf("%s: moves %v differ from the recursion's", method, part)
			}
		}
	}
}

func TestSolveEndsQuietlyWhenItsPipeCloses(t *testing.T) {
	for _, format := range formats {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			_, _ = io.CopyN(io.Discard, r, 100)
			r.Close()
		}()
		var errs strings.Builder
		if status := Run(Env{Args: []string{"solve", "--discs=64", "--format", format}, Stdout: w, Stderr: &errs}); status != 0 || errs.Len() > 0 {
			t.Errorf("%s: status %d, %q", format, status, errs.String())
		}
		w.Close()
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestFailuresSetTheStatus(t *testing.T) {
	for _, c := range []struct {
		args   string
		window error
		want   string
	}{
		{"solve", nil, "1 hanoi: No se puede escribir la salida: no space left.\n"},
		{"", errors.New("no display"), "1 hanoi: no display\n"},
		{"", fmt.Errorf("opening: %w", usage("cli.no-such-file", "x")), "2 hanoi: No existe el archivo «x».\n"},
	} {
		var errs strings.Builder
		status := Run(Env{Args: strings.Fields(c.args), Stdout: fullDisk{}, Stderr: &errs, SystemLang: locale.Spanish, Window: func(Launch) error { return c.window }})
		if got := fmt.Sprint(status, " ", errs.String()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestDrawnSeedGivesThePositionAgain(t *testing.T) {
	note, first, _ := strings.Cut(runLine("hanoi at 0 --start random --discs 30"), "\n")
	seed := strings.TrimSuffix(note[strings.LastIndex(note, " ")+1:], ".")
	if again := runLine("hanoi at 0 --start random --discs 30 --seed " + seed); again != first || !strings.Contains(first, "Position") {
		t.Errorf("%s\n%s\n%s", note, first, again)
	}
}

func TestArgumentsStayText(t *testing.T) {
	for _, line := range []string{"hanoi \x1b[2J", "hanoi --\x1b[2J", "hanoi --discs \x1b[2J", "hanoi check \x1b[2J", "hanoi check --json \x1b[2J", "hanoi at \x1b[2J"} {
		if got := runLine(line); strings.Contains(got, "\x1b") || !strings.Contains(got, "[exit 2]") {
			t.Errorf("%q: %q", line, got)
		}
	}
}

func TestJSONKeepsAFileNameExactAndHarmless(t *testing.T) {
	const name = "ñ\u009b2J\u202e\x7f"
	line, _, _ := strings.Cut(runLine("hanoi check --json "+name), "\n")
	var report struct{ File string }
	if err := json.Unmarshal([]byte(line), &report); err != nil || report.File != name || locale.Clean(line) != line {
		t.Errorf("%+q: %v", line, err)
	}
}

func TestCheckSaysWhenItWaitsForTheKeyboard(t *testing.T) {
	for mode, says := range map[fs.FileMode]bool{fs.ModeDevice | fs.ModeCharDevice: true, fs.ModeNamedPipe: false} {
		in, err := fstest.MapFS{"in": {Data: []byte("A C"), Mode: mode}}.Open("in")
		if err != nil {
			t.Fatal(err)
		}
		var errs strings.Builder
		status := Run(Env{Args: []string{"check"}, Stdin: in, Stdout: io.Discard, Stderr: &errs, Terminal: true, SystemLang: locale.English})
		if status != 0 || strings.Contains(errs.String(), "Ctrl+D") != says {
			t.Errorf("%v: status %d, %q", mode, status, errs.String())
		}
	}
}
