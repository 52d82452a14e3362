package recursion

import (
	"hanoi/game/internal/feature"
	"hanoi/game/internal/model/calls"
)

// Moment returns the moment that the view has reached.
func Moment(f feature.Feature) calls.Moment {
	v := f.(*view)
	m, _ := v.moment(v.Board().Game)
	return m
}
