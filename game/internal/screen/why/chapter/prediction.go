package chapter

import (
	"slices"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/screen/why/figure"
)

// Recap returns the beat whose finished picture sums a chapter up.
func Recap(beats []Beat) Beat {
	return beats[slices.IndexFunc(beats, func(b Beat) bool { return b.recap })]
}

// Beside returns the picture of a prediction's own case, if it has one. It is done once the answer is on show.
func Beside(step *lesson.Step) (beat Beat, found bool) {
	t := figure.Tower(step.Puzzle.Discs())
	counter := func(heading func(int) string) func(*figure.Sheet, int) {
		return func(s *figure.Sheet, answered int) {
			s.Counter(s.Whole(), figure.Counter{Base: 2, Wheels: int(t), Count: int(step.At) + answered, Heading: heading})
		}
	}
	draw, found := map[string]func(*figure.Sheet, int){
		"plus-one": counter(nil),
		"mover":    counter(figure.Letter),
		"opening": func(s *figure.Sheet, answered int) {
			top, bottom := s.Split(0.7)
			s.Board(top, t.After(answered))
			s.Gears(bottom, t, [...]int{int(t), 1}[answered], answered)
		},
		"lands": func(s *figure.Sheet, answered int) {
			s.Paired = answered == 1
			s.Board(s.Whole(), t.After(0))
		},
	}[step.ID]
	return Beat{Key: step.Key, End: 1, draw: draw}, found
}
