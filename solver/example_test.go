package solver_test

import (
	"errors"
	"fmt"
	"log"

	"hanoi/solver"
)

func Example() {
	start, err := solver.Tower(2, 3, 1) // two discs, three pegs, on peg 1
	if err != nil {
		log.Fatal(err)
	}
	route, err := solver.Solve(start, 3)
	if err != nil {
		log.Fatal(err)
	}
	for move := range route.Moves(0) {
		fmt.Printf("disc %d: %d → %d\n", move.Disc, move.From, move.To)
	}
	// Output:
	// disc 1: 1 → 2
	// disc 2: 1 → 3
	// disc 1: 2 → 3
}

func ExamplePosition_Move() {
	p, _ := solver.ParsePosition("113", 3)
	_, err := p.Move(1, 3)
	fmt.Println(err)
	p, _ = p.Move(1, 2)
	fmt.Println(p)
	// Output:
	// solver: disc 2 is larger than disc 1
	// 123
}

func ExampleRoute_At() {
	start, _ := solver.Tower(8, 3, 1)
	route, _ := solver.Solve(start, 3)
	move, after := route.At(216)
	fmt.Printf("%+v %v\n", move, after)
	// Output: {Disc:4 From:3 To:2} 33122111
}

func ExampleRoute_Exact() {
	for pegs := 3; pegs <= 5; pegs++ {
		start, _ := solver.Tower(15, pegs, 1)
		route, _ := solver.Solve(start, pegs)
		fmt.Println(pegs, route.Len(), route.Exact())
	}
	// Output:
	// 3 32767 true
	// 4 129 true
	// 5 71 false
}

func ExampleShortest() {
	p, _ := solver.ParsePosition("32344344", 4)
	route, _ := solver.Shortest(p, 4)
	fmt.Println(route.Len(), route.Exact())
	// Output: 26 true
}

func ExampleTable() {
	p, _ := solver.ParsePosition("32344344", 4)
	table, _ := solver.NewTable(p.Discs(), p.Pegs())
	for !table.Step() {
		// Draw a frame, show table.Progress(), or give up.
	}
	route, _ := table.Route(p, 4)
	fmt.Println(route.Len())
	// Output: 26
}

func ExampleBetween() {
	a, _ := solver.ParsePosition("122", 3)
	b, _ := solver.ParsePosition("211", 3)
	route, _ := solver.Between(a, b)
	for move := range route.Moves(0) {
		fmt.Printf("disc %d: %d → %d\n", move.Disc, move.From, move.To)
	}
	// Output:
	// disc 3: 1 → 3
	// disc 1: 2 → 3
	// disc 2: 2 → 1
	// disc 1: 3 → 1
	// disc 3: 3 → 2
}

func ExampleMethod_Moves() {
	p, _ := solver.ParsePosition("12", 3)
	_, err := solver.Colours.Moves(p, 3)
	fmt.Println(errors.Is(err, solver.ErrNeedsTower))
	moves, _ := solver.Binary.Moves(p, 3)
	for move := range moves {
		fmt.Printf("%+v\n", move)
	}
	// Output:
	// true
	// {Disc:2 From:1 To:3}
	// {Disc:1 From:2 To:3}
}

func ExampleCounter() {
	p, _ := solver.ParsePosition("21312", 3)
	count, _ := solver.Counter(p, 3)
	fmt.Printf("%05b, so %d moves remain\n", count, 31-count)
	// Output: 01000, so 23 moves remain
}

func ExampleDirection() {
	fmt.Println(solver.Direction(4, 1, 1, 3), solver.Direction(5, 1, 1, 3))
	// Output: 1 -1
}

func ExampleTransfer_Split() {
	start, _ := solver.Tower(15, 4, 1)
	route, _ := solver.Solve(start, 4)
	for _, part := range route.Transfers()[0].Split() {
		fmt.Printf("discs %d to %d, %d → %d, on %d pegs: %d moves\n",
			part.Smallest, part.Largest, part.From, part.To, part.Pegs.Len(), part.Len())
	}
	// Output:
	// discs 1 to 10, 1 → 2, on 4 pegs: 49 moves
	// discs 11 to 15, 1 → 4, on 3 pegs: 31 moves
	// discs 1 to 10, 2 → 4, on 4 pegs: 49 moves
}
