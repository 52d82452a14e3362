package lesson

import (
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/game"
	"hanoi/solver"
)

// A script is a lesson being written. Its methods set the scene, add a step, and
// then describe the step added last.
type script struct {
	*chance.Source
	prefix              string
	steps, introduction []*Step
	// Step is the step added last, for the fields that need no method.
	*Step

	// The scene of the steps to come.
	from, spare, to int
	rule            solver.Rule
	puzzle          game.Puzzle
	route           *solver.Route
	before, after   []string
	table           *Table
}

// choosePegs draws the start and the goal of the towers to come.
func (s *script) choosePegs() {
	s.from = s.Between(1, 3)
	s.to = (s.from+s.Between(0, 1))%3 + 1
	s.spare = 6 - s.from - s.to
}

// tower puts a whole tower on a board of three pegs.
func (s *script) tower(discs int) {
	start, _ := solver.Tower(discs, solver.MinPegs, s.from) // lessons ask for sizes that exist
	s.position(start)
}

func (s *script) position(start solver.Position) {
	s.puzzle = game.Puzzle{Start: start, From: s.from, To: s.to, Rule: s.rule}
	s.route, _ = s.rule.Solve(start, s.to) // the goal is a peg
}

// views names, with commas, the views shown before each answer and after it.
func (s *script) views(before, after string) {
	split := func(r rune) bool { return r == ',' }
	s.before, s.after = strings.FieldsFunc(before, split), strings.FieldsFunc(after, split)
}

// minimum returns the fewest moves that carry a tower.
func minimum(discs, pegs int) int64 {
	tower, _ := solver.Tower(discs, pegs, 1)
	route, _ := solver.Solve(tower, pegs)
	return int64(route.Len())
}

// move returns a move of the scene's solution.
func (s *script) move(k int) solver.Move {
	m, _ := s.route.At(uint64(k))
	return m
}

func (s *script) label(disc int) string { return locale.DiscLabel(disc, s.puzzle.Discs()) }

// chip returns a disc as an option or a cell of its own.
func (s *script) chip(disc int) locale.Msg { return locale.M("lessons.disc", s.label(disc)) }

// says returns a message of this lesson that belongs to no one step.
func (s *script) says(name string, args ...any) locale.Msg { return locale.M(s.prefix+name, args...) }

// ask adds a step, whose messages take args from {6} on. Unless it says
// otherwise, its answer is shown by playing the whole solution.
func (s *script) ask(kind Kind, name string, args ...any) {
	s.Step = &Step{
		Key: s.prefix + name, ID: name, Kind: kind, Puzzle: s.puzzle, Before: s.before, After: s.after, Demo: Demo{Until: s.route.Len()},
		args: append([]any{"", s.puzzle.Discs(), s.from, s.spare, s.to}, args...),
	}
	s.steps = append(s.steps, s.Step)
}

// introduce adds a page to the introduction. It must draw nothing, or a published seed's questions would change.
func (s *script) introduce(name string) {
	s.ask(Tell, name)
	s.steps, s.introduction = s.steps[:len(s.steps)-1], append(s.introduction, s.Step)
}

// note keeps what the step has taught in sight during the later ones.
func (s *script) note() { s.Note = s.Says("note") }

// number adds a step whose answer is a whole number.
func (s *script) number(name string, answer int64, args ...any) {
	s.ask(Number, name, args...)
	s.Answer.Number, s.args[0] = float64(answer), answer
}

// nextMove adds a step whose answer is the solution's move after move k.
func (s *script) nextMove(name string, k int, args ...any) {
	s.ask(Move, name, args...)
	m := s.move(k + 1)
	s.Answer, s.args[0] = moving(m), locale.MoveSentence(m, s.puzzle.Discs())
	s.plays(k, k+1)
}

// slip aims the step's message of that name at some wrong numbers, options or pegs.
func (s *script) slip(name string, answers ...int64) {
	for _, n := range answers {
		switch s.Kind {
		case Number:
			s.slipNear(name, float64(n))
		case Peg:
			s.slipAt(name, Answer{Peg: int(n)})
		default:
			s.slipAt(name, Answer{Option: int(n)})
		}
	}
}

func (s *script) slipNear(name string, number float64) { s.slipAt(name, Answer{Number: number}) }

func (s *script) slipAt(name string, answer Answer) {
	if answer != s.Answer {
		s.slips = append(s.slips, slip{answer, name})
	}
}

// offer gives the step its options, in this order.
func (s *script) offer(right int, options ...locale.Msg) {
	s.Options, s.Answer.Option, s.args[0] = options, right, options[right]
}

// offerNamed offers the step's messages of these names, in this order.
func (s *script) offerNamed(right int, names ...string) {
	var options []locale.Msg
	for _, name := range names {
		options = append(options, s.Says(name))
	}
	s.offer(right, options...)
}

// shuffle offers the step's messages of these names in a random order. The
// first is right, and each of the others is answered by the message "NAME-no".
func (s *script) shuffle(names ...string) {
	s.Options = make([]locale.Msg, len(names))
	for i, place := range s.permutation(len(names)) {
		s.Options[place] = s.Says(names[i])
		if i == 0 {
			s.offer(place, s.Options...)
		}
		s.slip(names[i]+"-no", int64(place))
	}
}

func (s *script) permutation(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.Between(0, i)
		order[i], order[j] = order[j], i
	}
	return order
}

// plays has the board wait after one move of the solution, and play on to another.
func (s *script) plays(at, until int) {
	s.At, s.Demo = uint64(at), Demo{From: uint64(at), Until: uint64(until)}
}

// shows has the board play these moves instead of the solution.
func (s *script) shows(moves ...solver.Move) { s.Demo = Demo{Until: uint64(len(moves)), Moves: moves} }

// newTable starts a table whose header is the lesson's message of that name,
// followed by the columns.
func (s *script) newTable(head string, columns ...any) {
	s.table = &Table{head: s.says(head), columns: columns}
}

// row adds a row to the table, with a cell for each column, counted from 1.
func (s *script) row(name string, cell func(column int) any) {
	s.table.rows = append(s.table.rows, s.says(name))
	for i := range s.table.columns {
		s.table.cells = append(s.table.cells, cell(i+1))
	}
}

// fills says which column of the table's last row the step asks for.
func (s *script) fills(column int) {
	s.Table, s.Cell = s.table, len(s.table.cells)-len(s.table.columns)+column-1
}

// consults shows the table beside the step, as far as it has been written.
func (s *script) consults() {
	whole := *s.table
	s.Table, s.Cell = &whole, len(whole.cells)
}
