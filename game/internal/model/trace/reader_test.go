package trace

import (
	"reflect"
	"strings"
	"testing"

	"hanoi/game/internal/kit/chance"
)

func read(text string) (trials []*Trial, steps int) {
	r := NewReader(strings.ReplaceAll(text, "|", "\t"))
	for steps = 1; !r.Step(); steps++ {
	}
	return r.Trials, steps
}

func TestEachMomentKnowsItsCallsAndItsPrinting(t *testing.T) {
	trials, _ := read(`trial
call|0|f|0|n=2|s='a=\tb'
call|3|g
print|8|one\nt
print|9|wo \\n\n
return|9|7
a-record-of-a-later-release|1
move|4|1|'B'
call|5|f|0|n=1|s=''
error|2|NameError|no x
trial
value|int|7
`)
	first := trials[0]
	want := Move{Moment{Line: 4, Call: 0, Begun: 2, Printed: 11}, "1", "'B'"}
	if len(trials) != 2 || first.Moves[0] != want || first.Printed != "one\ntwo \\n\n" || trials[1].Value != (Value{"int", "7"}) {
		t.Fatalf("read %+v and %+v", first, trials[1:])
	}
	if arg := first.Calls[0].Args[1]; arg != (Arg{"s", "'a=\tb'"}) || first.Calls[1].Result != "7" || first.Calls[1].ResultLine != 9 || first.Calls[2].Finished {
		t.Errorf("the calls are %+v", first.Calls)
	}
	for name, c := range map[string][2]any{
		"stack":    {first.Stack(first.Ending.Call), []int{0, 2}},
		"children": {first.Children(0), []int{1, 2}},
		"finished": {[]int{first.JustFinished(want.Moment), first.JustFinished(first.Ending.Moment)}, []int{1, NoCall}},
		"lines":    {first.PrintedLines(9), []Moment{{8, 1, 2, 4}, {8, 1, 2, 11}}},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s: %v, want %v", name, c[0], c[1])
		}
	}
}

func TestALongTraceIsReadInSteps(t *testing.T) {
	trials, steps := read("trial\ncall|0|f\nuntraced\n" + strings.Repeat("move|2|1|2\n", 100_000))
	if moves := trials[0].Moves; len(moves) != 100_000 || moves[0].Call != NoCall || steps < 40 {
		t.Errorf("%d moves in %d steps, the first in call %d", len(moves), steps, moves[0].Call)
	}
}

func TestNoOrderOfRecordsLeadsOutOfBounds(t *testing.T) {
	records := strings.Split(`trial call|1|f|0|n=1 call| return return|1 move|-4|1 move print|2|a\nb print|| untraced value error|x limit input|3 \ |`, " ")
	random := chance.New("records")
	for range 500 {
		var text string
		for range random.Between(0, 30) {
			text += records[random.Between(0, len(records)-1)] + "\n"
		}
		trials, _ := read(text)
		for _, trial := range trials {
			moments := append(trial.PrintedLines(99), trial.Ending.Moment)
			for _, move := range trial.Moves {
				moments = append(moments, move.Moment)
			}
			for _, m := range moments {
				if m.Line < 0 || m.Printed > len(trial.Printed) || len(trial.Stack(m.Call)) > m.Begun || trial.JustFinished(m) >= m.Begun {
					t.Fatalf("%+v in %q", m, text)
				}
			}
		}
	}
}
