package task

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
)

var update = flag.Bool("update", false, "rewrite what the programs are told, to be read in the diff")

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// comments returns the values of a program's comments such as "# input: 3".
func comments(code, name string) (values []string) {
	for _, match := range regexp.MustCompile(`(?m)^# `+name+`: ?(.*)$`).FindAllStringSubmatch(code, -1) {
		values = append(values, match[1])
	}
	return values
}

// told writes the verdict as a program's entry does.
func told(r *Report) string {
	switch o := r.First(); {
	case r.Asks():
		return "asks " + r.Ending.Text
	case r.Passed():
		text := strings.TrimSpace(fmt.Sprintf("%d discs %s", o.Discs, o.Call))
		for _, q := range r.Questions {
			text += fmt.Sprintf("\n   %s %d of %s: %s", q.Kind, q.About, q.Call, q.Right)
		}
		return text
	default:
		return fmt.Sprintf("%d discs, lights %d: %s", o.Discs, o.Line, said(o))
	}
}

func TestEachProgramPassesOrIsToldWhyNot(t *testing.T) {
	for _, id := range IDs {
		t.Run(id, func(t *testing.T) { checkPrograms(t, id) })
	}
}

func checkPrograms(t *testing.T, id string) {
	path := "testdata/" + id + ".txt"
	var rewritten []string
	for _, entry := range strings.Split("\n"+readFile(t, path), "\n== ")[1:] {
		title, entry, _ := strings.Cut(entry, "\n")
		code, want, _ := strings.Cut(entry, "\n-- ")
		a := Attempt{Task: id, Code: Python(id, code, locale.English), Lang: locale.English, Seed: 1}
		for _, discs := range comments(code, "discs") {
			a.Reading.Discs, _ = strconv.Atoi(discs)
		}
		for _, start := range comments(code, "start") {
			a.Reading.Start = start
		}
		r := run(t, a, comments(code, "input")...)
		if passes := strings.HasPrefix(title, "passes: "); r.Passed() != passes {
			t.Errorf("%s %s, but: %s", id, title, told(r))
		} else if told(r) != strings.TrimSpace(want) && !*update {
			t.Errorf("%s %s:\n%s\nwant\n%s", id, title, told(r), want)
		}
		if text := locale.Spanish.Say(r.First().Message); locale.Incomplete(text) {
			t.Errorf("%s %s, in Spanish: %s", id, title, text)
		}
		checkQuestions(t, title, r)
		rewritten = append(rewritten, fmt.Sprintf("== %s\n%s\n-- %s\n", title, strings.TrimRight(code, "\n"), told(r)))
	}
	if *update {
		err := os.WriteFile(path, []byte(strings.Join(rewritten, "\n")), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestProgramsThatOnceGotTheWrongVerdict(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(readFile(t, "testdata/reported/expected.tsv")), "\n")[1:]
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		a := Attempt{Task: cells[1], Code: readFile(t, "testdata/reported/"+cells[0]), Lang: locale.English}
		for _, a.Reading = range []movelist.Options{{}, {Discs: 3}} {
			a.Seed++
			if r := run(t, a, cells[2]); r.Passed() != (cells[3] == "yes") || r.Asks() {
				t.Errorf("%s (%s): %s", cells[0], cells[4], told(r))
			}
		}
	}
}

func TestTheParametersMayComeInAnyOrder(t *testing.T) {
	bodies := []string{
		"if k == 0: return\n    hanoi(FIRST)\n    move(x, z)\n    hanoi(SECOND)",
		"if k == 1: return print('Move disk 1 from ' + x + ' to ' + z)\n    hanoi(FIRST)\n    print('Move disk', k, 'from', x, 'to', z)\n    hanoi(SECOND)",
	}
	for i, order := range orders(usualRoles) {
		written := func(byRole ...string) string {
			var args []string
			for _, role := range order {
				args = append(args, byRole[role])
			}
			return strings.Join(args, ", ")
		}
		code := func(first string) string {
			fill := strings.NewReplacer("FIRST", first, "SECOND", written("k - 1", "y", "x", "z"))
			return "def hanoi(" + written("k", "x", "y", "z") + "):\n    " + fill.Replace(bodies[i%len(bodies)])
		}
		a := Attempt{Task: Tower, Code: code(written("k - 1", "x", "z", "y")), Seed: i}
		if r := run(t, a); !r.Passed() {
			t.Errorf("%s\n%s", a.Code, told(r))
		}
		if i%5 != 0 {
			continue
		}
		a.Code = code(written("k - 1", "x", "y", "z"))
		if r := run(t, a); r.Passed() || r.First().Line != 3 || !strings.Contains(told(r), "Where should line 3 have left") {
			t.Errorf("%s\n%s", a.Code, told(r))
		}
	}
}

func TestASkeletonNeitherPassesNorCrashes(t *testing.T) {
	for _, id := range IDs {
		for _, lang := range locale.All {
			if r := run(t, Attempt{Task: id, Code: Python(id, Skeleton(id, lang), lang), Lang: lang}); r.Passed() || r.First().Python != "" {
				t.Errorf("%s in %s: %s", id, lang, told(r))
			}
		}
	}
}
