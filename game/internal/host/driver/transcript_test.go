package driver

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/model/save"
	"hanoi/game/internal/shell"
	"hanoi/game/internal/shell/shelltest"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
)

var update = flag.Bool("update", false, "rewrite the transcripts' answers, to be read in the diff")

// A transcript is lines of "> command" with the answers under them; "#" starts a comment.
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/transcripts/*.txt")
	if len(files) == 0 {
		t.Fatal("found no transcripts")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t, string(want))
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			wanted := strings.Split(string(want), "\n")
			for i, line := range strings.Split(got, "\n") {
				if i >= len(wanted) || line != wanted[i] {
					t.Fatalf("line %d:\n got %s\nwant %s", i+1, line, wanted[min(i, len(wanted)-1)])
				}
			}
		})
	}
}

func replay(t *testing.T, transcript string) string {
	var out strings.Builder
	var r reader
	for line := range strings.Lines(transcript) {
		if command, ok := strings.CutPrefix(line, "> "); ok {
			out.WriteString(line)
			verb, rest, _ := strings.Cut(strings.TrimSpace(command), " ")
			out.WriteString(r.run(t, verb, rest))
		} else if line == "\n" || line[0] == '#' {
			out.WriteString(line)
		}
	}
	return out.String()
}

type reader struct {
	store, tab save.Store
	*player
	query string
}

// open starts the game with More open, so that a transcript can use and read everything.
func (r *reader) open(l shell.Launch) {
	l.Store, l.Tab = r.store, r.tab
	r.player = newPlayer(l)
	r.Use("more", "")
}

func (r *reader) run(t *testing.T, verb, rest string) string {
	words := strings.Fields(rest)
	switch verb {
	case "load":
		r.query, r.store, r.tab = rest, save.InMemory(), save.InMemory()
		r.open(shelltest.Launch(rest))
	case "reload", "reopen": // the same link, or another one, with what was saved
		r.Keep(true)
		l := shelltest.Launch(r.query + "&" + rest)
		l.Reloaded = verb == "reload"
		r.open(l)
	case "keys":
		for _, key := range words {
			r.Key(key)
		}
	case "moves":
		for _, pegs := range words {
			r.Key(pegs[:1])
			r.Key(pegs[1:])
		}
	case "press", "set":
		offered := r.Use(words[0], strings.Join(words[1:], " "))
		if !offered {
			return "not on offer\n"
		}
	case "send": // whether or not it is on offer; "count" is a mark of the rhythm
		value := strings.Join(words[1:], " ")
		if counter, _ := strconv.ParseUint(value, 10, 64); words[0] == "count" {
			r.Do(func() { r.Board().SeekCounter(counter) })
		} else {
			r.Use(words[0], value)
		}
	case "mouse", "finger": // such as "down 1 move 2 up 3", by peg; 0 is outside the window
		for i := 0; i < len(words); i += 2 {
			peg, _ := strconv.ParseFloat(words[i+1], 64)
			phase := map[string]Phase{"down": Down, "move": Move, "up": Up, "cancel": Cancel}[words[i]]
			r.Pointer(Pointer{Phase: phase, At: sprite.Point{X: peg*200 - 100, Y: 230}, Touch: verb == "finger"})
		}
	case "wait":
		seconds, _ := strconv.ParseFloat(rest, 64)
		r.wait(seconds)
	case "read":
		return r.read(words)
	default:
		t.Fatalf("unknown command %q", verb)
	}
	for r.show(); r.Computing(); {
		r.show()
	}
	return r.summary()
}

func (r *reader) summary() string {
	b := r.Board()
	board := locale.Stacks(b.Game.Position)
	if b.Game.Puzzle.Discs() > 12 {
		board = b.Game.Position.String()
	}
	line := strings.TrimSpace(fmt.Sprintf("%s   move %s   %s", board, r.text("moves"), r.text("tally")))
	if b.Playing {
		line += "   (playing)"
	}
	for _, notice := range r.Notices {
		line += "\nnotice: " + r.text("notice-"+notice.ID)
	}
	return line + "\n" + strings.TrimPrefix(r.text("headline")+" | "+r.text("sentence"), " | ") + "\n"
}

func (r *reader) read(ids []string) (out string) {
	for _, id := range ids {
		node := r.shown.root.Find(id)
		if node == nil {
			out += id + ": absent\n"
			continue
		}
		var parts []string
		node.Walk(func(n *ui.Node) {
			if said := locale.Strip(n.Text + " " + n.Label); said != " " {
				parts = append(parts, strings.TrimSpace(said))
			}
			for _, row := range n.Rows {
				parts = append(parts, locale.Strip(strings.Join(row, " / ")))
			}
		})
		out += id + ": " + strings.Join(parts, " | ") + "\n"
	}
	return out
}
