package chapter

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/screen/why/figure"
	"hanoi/game/internal/screen/why/scene"
	"hanoi/solver"
)

var wide = scene.Frame{Area: sprite.Box(0, 0, 1320, 380), Palette: theme.Named("light"), Lang: locale.English}

func beatNamed(id, name string) Beat {
	beats := Beats(id)
	return beats[slices.IndexFunc(beats, func(b Beat) bool { return b.Key == "why."+id+"."+name })]
}

// states returns all that the button and taps can reach.
func states(b Beat) []int {
	found := []int{b.Start}
	for i := 0; i < len(found); i++ {
		next := []int{b.Step(found[i])}
		for _, grip := range b.Picture(found[i])(wide).Grips {
			next = append(next, grip.Tap)
		}
		for _, state := range next {
			if !slices.Contains(found, state) {
				found = append(found, state)
			}
		}
	}
	return found
}

// row joins, from the left, the texts of the pieces whose keys begin alike.
func row(s scene.Scene, prefix string) (texts string) {
	pieces := slices.DeleteFunc(slices.Clone(s.Pieces), func(p scene.Piece) bool { return !strings.HasPrefix(p.Key, prefix) })
	slices.SortFunc(pieces, func(a, b scene.Piece) int { return int(a.X - b.X) })
	for _, p := range pieces {
		texts += p.Text
	}
	return texts
}

// solution returns the discs that move, by the recursion and without the solver.
func solution(discs int) string {
	if discs == 0 {
		return ""
	}
	return solution(discs-1) + string(rune('a'+discs-1)) + solution(discs-1)
}

func TestEveryStateHasItsWordsAndFitsItsFrame(t *testing.T) {
	for _, id := range lesson.Chapters {
		for _, b := range Beats(id) {
			if !b.Done(b.End) || b.Done(b.Start) {
				t.Errorf("%s is done at the wrong end", b.Key)
			}
			for _, state := range states(b) {
				for _, lang := range locale.All {
					said := lang.Say(b.Says(state))
					headline, _, _ := strings.Cut(said, "\n") // it is all in bold, which a mark inside it would undo
					if !locale.Has(b.Says(state).Key) || !locale.Has(b.Key+".do") || locale.Incomplete(said) || strings.Count(said, "\n") != 1 ||
						strings.Contains(headline, locale.Bold("")[:len(locale.Bold(""))/2]) {
						t.Errorf("%s %d says %q", b.Key, state, said)
					}
					for _, area := range []sprite.Rect{wide.Area, sprite.Box(9, 90, 670, 250), sprite.Box(0, 0, 316, 244)} {
						checkPicture(t, b.Key+" "+strconv.Itoa(state), b.Picture(state), scene.Frame{Area: area, Palette: wide.Palette, Lang: lang})
					}
				}
			}
		}
	}
}

func TestAPredictionsPictureFits(t *testing.T) {
	for _, id := range lesson.Chapters {
		for _, step := range lesson.New(id, "7b").Steps() {
			b, found := Beside(step)
			if !found {
				b = Recap(Beats(id))
			}
			for _, state := range []int{b.Start, b.End} {
				checkPicture(t, step.Key, b.Picture(state), scene.Frame{Area: sprite.Box(0, 0, 316, 244), Palette: wide.Palette, Lang: locale.Spanish})
			}
		}
	}
}

func checkPicture(t *testing.T, name string, picture scene.Picture, f scene.Frame) {
	t.Helper()
	s, keys := picture(f), map[string]bool{}
	if words := f.Lang.Join(s.Words...); words == "" || locale.Incomplete(words) {
		t.Errorf("%s shows %q", name, words)
	}
	for _, p := range s.Pieces {
		room := f.Area.Inset(-2, -2)
		if keys[p.Key] || !room.Contains(sprite.At(p.X, p.Y)) || !room.Contains(sprite.At(p.Right(), p.Bottom())) {
			t.Errorf("%s in %v: %s is repeated, or out at %v", name, f.Area, p.Key, p.Rect)
		}
		keys[p.Key] = true
		// The pennant takes the upper three quarters of its box.
		if flag := s.Find("flag"); p.Shape == scene.Disc && s.Find("sky") != nil && p.Y < flag.Y+flag.H*0.75 && p.Right() > flag.X {
			t.Errorf("%s in %v: the flag touches %s", name, f.Area, p.Key)
		}
	}
	// A label that does not fit is left out, so a small picture could lose its point unnoticed.
	roomy := f
	roomy.Area = wide.Area
	for _, p := range picture(roomy).Pieces {
		if small := s.Find(p.Key); len(p.Text) > 1 && (small == nil || small.Text == "") {
			t.Errorf("%s in %v, %s: no room for %q", name, f.Area, f.Lang, p.Text)
		}
	}
}

func TestTheLargestDiscIsFreeInOnlyOnePosition(t *testing.T) {
	b := beatNamed("halves", "free")
	all := states(b)
	if len(all) != 27 {
		t.Fatalf("taps reach %d positions", len(all))
	}
	for _, state := range all {
		p, s := positionOf(state), b.Picture(state)(wide)
		free := p.Top(figure.Start) == int(tower) && p.Legal(figure.Start, figure.Goal)
		blocked := s.Find("covered:1") != nil || s.Find("taken:3") != nil
		if b.Done(state) != free || blocked == free || free != (state == b.End) {
			t.Errorf("%v: done %t, blocked %t", p, b.Done(state), blocked)
		}
	}
}

func TestEveryListIsTheSolution(t *testing.T) {
	for _, c := range []struct {
		chapter, beat, prefix string
		discs                 int
	}{
		{"halves", "open", "move:", 4}, {"halves", "play", "move:", 4}, {"halves", "fewest", "row:3:", 3}, {"halves", "double", "row:4:", 4},
		{"same", "slide", "move:", 4}, {"same", "bits", "step:", 4}, {"same", "grow", "move:", 5}, {"same", "grow", "step:", 5},
		{"beat", "pull", "move:", 4}, {"beat", "share", "move:", 4}, {"round", "trick", "move:", 4},
	} {
		b := beatNamed(c.chapter, c.beat)
		if got := row(b.Picture(b.End)(wide), c.prefix); got != solution(c.discs) {
			t.Errorf("%s: %s reads %q", b.Key, c.prefix, got)
		}
	}
}

func TestTheCounterAndTheBoardKeepInStep(t *testing.T) {
	b := beatNamed("same", "both")
	for m := 1; m <= b.End; m++ {
		before, now := b.Picture(m-1)(wide), b.Picture(m)(wide)
		if count, _ := strconv.ParseInt(row(now, "digit:"), 2, 0); int(count) != m {
			t.Errorf("at move %d the counter shows %s", m, row(now, "digit:"))
		}
		for disc := 1; disc <= bits; disc++ {
			key, wheel := figure.Key("disc", disc), figure.Key("wheel", disc)
			moved, turnedOn := before.Find(key).X != now.Find(key).X, before.Find(wheel).Fill.A < now.Find(wheel).Fill.A
			coloured := now.Find(figure.Key("bit", disc, m)).Fill == wide.Palette.Disc(disc)
			if moved != turnedOn || moved != coloured {
				t.Errorf("move %d, disc %d: moved %t, turned on %t, coloured %t", m, disc, moved, turnedOn, coloured)
			}
		}
	}
}

func TestTheHalvesOfTheCountLineUp(t *testing.T) {
	s := beatNamed("counting", "fold").Picture(1)(wide)
	for m := 1; m < 8; m++ {
		for bit := 1; bit <= bits; bit++ {
			first, second := s.Find(figure.Key("bit", bit, m)), s.Find(figure.Key("bit", bit, m+8))
			if int(first.X-second.X) != 0 || (first.Text == second.Text) != (bit < bits) {
				t.Errorf("count %d, bit %d: %+v over %+v", m, bit, first, second)
			}
		}
	}
}

func TestEachGapIsThatOfTheDiscsMoves(t *testing.T) {
	taller := solution(bits + 1)
	for disc := 1; disc <= bits; disc++ {
		runs := strings.Split(taller, figure.Letter(disc))
		if len(runs[0])+1 != turnsOf(disc)[0] || len(runs[1])+1 != gapOf(disc) {
			t.Errorf("disc %d begins at %d, with a gap of %d", disc, turnsOf(disc)[0], gapOf(disc))
		}
	}
}

func TestEachGearTurnsAsItsDiscGoesRound(t *testing.T) {
	b := beatNamed("round", "odd")
	for discs := b.Start; discs <= b.End; discs++ {
		s, whole := b.Picture(discs)(wide), figure.Tower(discs)
		for m := 1; m <= whole.Moves(); m++ {
			move := whole.Move(m)
			o, from, to := s.Find("track").Centre(), s.Find(figure.Key("peg", move.From)).Centre(), s.Find(figure.Key("peg", move.To)).Centre()
			clockwise := (from.X-o.X)*(to.Y-o.Y) > (from.Y-o.Y)*(to.X-o.X)
			if gear := s.Find(figure.Key("gear", move.Disc)); clockwise != (gear.Bow > 0) {
				t.Errorf("%d discs, move %d: clockwise is %t", discs, m, clockwise)
			}
		}
	}
}

func TestADiscHopsBetweenTwoFloorsOfTheOtherColour(t *testing.T) {
	b, discs := beatNamed("round", "land"), map[int]bool{}
	for state := b.Start; state <= b.End; state++ {
		s, m := b.Picture(state)(wide), landing(state)
		position := tower.After(landingAt(state) - gapOf(m.Disc)/2)
		discs[m.Disc] = true
		for peg := 1; peg <= solver.MinPegs; peg++ {
			floor := s.Find(figure.Key("base", peg))
			for _, disc := range position.Stack(peg) {
				if disc > m.Disc {
					floor = s.Find(figure.Key("disc", disc))
				}
			}
			named, alike := s.Find(figure.Key("floor", peg)), floor.Fill == s.Find(figure.Key("disc", m.Disc)).Fill
			isBlue := floor.Fill.B > floor.Fill.R
			if named.Fill != floor.Fill || isBlue != (named.Text == "blue floor") || alike == (peg == m.From || peg == m.To) {
				t.Errorf("state %d, peg %d: alike %t, called %q", state, peg, alike, named.Text)
			}
		}
	}
	if got := slices.Sorted(maps.Keys(discs)); !slices.Equal(got, []int{1, 2, 3, 4}) {
		t.Errorf("it shows discs %v", got)
	}
}
