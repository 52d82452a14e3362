package app

import "strconv"

const (
	// wholeMapDiscs is the tallest tower whose map opens whole.
	wholeMapDiscs = 5
	closeMapDiscs = 4
	minMapDiscs   = 2
)

// Map is the state of the map view.
type Map struct {
	// levels is MapLevels as it was chosen, for a tower of some discs.
	levels, discs int
}

// MapLevels returns how many of the smallest discs the map lets move. It shows
// the 3^levels positions that have the larger ones where they are now.
func (s *State) MapLevels() int {
	discs := s.Board().Game.Puzzle.Discs()
	levels := discs
	if s.Map.discs == discs {
		levels = s.Map.levels
	} else if discs > wholeMapDiscs {
		levels = closeMapDiscs
	}
	if s.Racing() { // a map that is crossed many times a second would flash
		levels = max(levels, s.Blurred()+closeMapDiscs)
	}
	return min(levels, discs)
}

// CanZoomIn reports whether the map can show fewer positions.
func (s *State) CanZoomIn() bool { return s.MapLevels() > minMapDiscs }

func (m *Map) apply(s *State, a Action) bool {
	const gentle = 8 // beyond this many levels, each step doubles them
	position, levels := s.Board().Game.Position, s.MapLevels()
	switch a.Name {
	case "zoom-in":
		*m = Map{max(min(levels-1, max(levels/2, gentle)), minMapDiscs), position.Discs()}
	case "zoom-out":
		*m = Map{levels + max(1, levels*min(levels/gentle, 1)), position.Discs()}
	case "neighbour": // numbered, so that the buttons keep the focus from move to move
		moves := position.LegalMoves()
		move := moves[uint(a.Int())%uint(len(moves))]
		return s.Apply(Action{"move", strconv.Itoa(move.From) + " " + strconv.Itoa(move.To)})
	default:
		return false
	}
	return true
}
