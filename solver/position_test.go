package solver_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hanoi/solver"
)

func TestMovesFollowTheRules(t *testing.T) {
	for pegs := solver.MinPegs; pegs <= solver.MaxPegs; pegs++ {
		all, _ := search("1111", pegs)
		for _, digits := range all {
			p := parse(digits, pegs)
			var want []solver.Move
			for m, next := range neighbours(digits, pegs) {
				want = append(want, m)
				if got := play(t, p, m); got.String() != next || play(t, got, m.Reverse()) != p {
					t.Fatalf("%v then %v gives %v, want %s and a way back", p, m, got, next)
				}
			}
			if got := p.LegalMoves(); !slices.Equal(got, want) {
				t.Fatalf("%v: legal moves %v, want %v", p, got, want)
			}
		}
	}
}

func TestIllegalMovesNameTheirFault(t *testing.T) {
	p := parse("113", 3)
	for _, want := range []struct {
		solver.IllegalMoveError
		text string
	}{
		{solver.IllegalMoveError{Fault: solver.NoSuchPeg, Move: solver.Move{Disc: 2, From: 1, To: 4}}, "does not exist"},
		{solver.IllegalMoveError{Fault: solver.NoSuchPeg, Move: solver.Move{From: -1, To: 2}}, "does not exist"},
		{solver.IllegalMoveError{Fault: solver.SamePeg, Move: solver.Move{Disc: 2, From: 1, To: 1}, Onto: 2}, "ends on peg 1"},
		{solver.IllegalMoveError{Fault: solver.EmptyPeg, Move: solver.Move{From: 2, To: 3}, Onto: 1}, "peg 2 is empty"},
		{solver.IllegalMoveError{Fault: solver.LargerOnSmaller, Move: solver.Move{Disc: 2, From: 1, To: 3}, Onto: 1}, "disc 2 is larger than disc 1"},
	} {
		after, err := p.Move(want.Move.From, want.Move.To)
		var got *solver.IllegalMoveError
		if !errors.As(err, &got) || *got != want.IllegalMoveError || !strings.Contains(err.Error(), want.text) || after != p {
			t.Errorf("move %v: %v and %#v, want %+v", want.Move, after, err, want)
		}
	}
}

func TestPositionDescribesItself(t *testing.T) {
	p := parse("13121", 4)
	got := []int{p.Discs(), p.Pegs(), p.Peg(4), p.Top(3), p.Height(1), p.TowerPeg(), tower(64, 6, 5).TowerPeg()}
	if want := []int{5, 4, 3, 4, 3, 0, 5}; !slices.Equal(got, want) || !slices.Equal(p.Stack(1), []int{5, 3, 1}) {
		t.Errorf("got %v and stack %v, want %v and [5 3 1]", got, p.Stack(1), want)
	}
	for _, none := range []int{-1, 0, 7, 65} {
		if p.Peg(none) != 0 || p.Top(none) != 0 || p.Height(none) != 0 || p.Stack(none) != nil {
			t.Errorf("disc or peg %d should not exist", none)
		}
	}
}

func TestBadArgumentsNameTheCause(t *testing.T) {
	table := must(solver.NewTable(5, 4))
	for i, c := range []struct {
		err  error
		want string
	}{
		{failure(solver.Tower(0, 3, 1)), "0 discs, want 1 to 64"},
		{failure(solver.Tower(65, 3, 1)), "65 discs, want 1 to 64"},
		{failure(solver.Tower(3, 7, 1)), "7 pegs, want 3 to 6"},
		{failure(solver.Tower(3, 3, 4)), "peg 4, want 1 to 3"},
		{failure(solver.ParsePosition("", 3)), "0 discs"},
		{failure(solver.ParsePosition("141", 3)), "'4'"},
		{failure(solver.ParsePosition("1ñ", 3)), "'ñ'"},
		{failure(solver.Solve(tower(3, 3, 1), 0)), "peg 0, want 1 to 3"},
		{failure(solver.Solve(solver.Position{}, 1)), "zero Position"},
		{failure(solver.Shortest(tower(3, 4, 1), 5)), "peg 5, want 1 to 4"},
		{failure(solver.Between(tower(3, 3, 1), tower(4, 3, 1))), "3 discs and the other 4"},
		{failure(solver.Between(tower(3, 3, 1), tower(3, 4, 1))), "needs three pegs"},
		{failure(solver.NewTable(13, 4)), "want 1 to 12"},
		{failure(solver.NewTable(5, 3)), "need no table"},
		{failure(solver.NewTable(5, 9)), "9 pegs"},
		{failure(table.Route(tower(6, 4, 1), 2)), "not 6 on 4"},
		{failure(table.Route(tower(5, 5, 1), 2)), "not 5 on 5"},
		{failure(table.Route(tower(5, 4, 1), 5)), "peg 5"},
		{failure(new(solver.Table).Route(tower(5, 4, 1), 2)), "the table is for 0 discs"},
		{failure(solver.Binary.Moves(tower(3, 3, 1), 4)), "peg 4"},
		{failure(solver.Method(4).Moves(tower(3, 3, 1), 3)), "no method 4"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("case %d: error %v, want one that says %q", i, c.err, c.want)
		}
	}
}

func failure[T any](_ T, err error) error { return err }
