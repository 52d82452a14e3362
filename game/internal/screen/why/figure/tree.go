package figure

import (
	"strings"

	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/screen/why/scene"
)

// Opened says which jobs of a Tree have been opened into their three parts. A job is known by the
// move in its middle. It is an int, so that it can be a picture's state.
type Opened int

// lastBits hold the job that was opened last.
const lastBits = 5

// Has reports whether a job is open.
func (o Opened) Has(job int) bool { return o>>(lastBits+job)&1 == 1 }

// Last returns the job that was opened last.
func (o Opened) Last() int { return int(o) % (1 << lastBits) }

// With opens one more.
func (o Opened) With(job int) Opened { return (o>>lastBits|1<<job)<<lastBits | Opened(job) }

// Deeper opens all the largest jobs that are still shut. With none left it changes nothing.
func (o Opened) Deeper(t Tower) Opened {
	discs, before := t.Discs(), o
	for size := int(t); size > 1 && o == before; size-- {
		for job := len(discs); job >= 1; job-- {
			if discs[job-1] == size && !o.Has(job) {
				o = o.With(job)
			}
		}
	}
	return o
}

// A Tree is a job over its three parts: a smaller job, one step, and that smaller job again.
type Tree struct {
	Opened
	// Job names a job of some size, at more length and at less, and Step the one in its middle.
	Job  func(size, middle int) (long, short string)
	Step func(size int) string
	// Until is the last column that is drawn.
	Until int
	// Flat drops every step to the bottom row. Tappable lets a pointer open a job, for a picture whose state is Opened.
	Flat, Tappable bool
}

// Tree draws one, with a row for each size of job.
func (s Strip) Tree(t Tree) {
	var parts []string
	rows := int(s.Tower)
	step := func(size, m, row int, parent string) {
		if t.Flat {
			row = rows - 1
		}
		if m <= t.Until {
			p := s.Chip(Key("move", m), size, t.Step(size), s.Row(row, rows).Span(m, m))
			p.Parent, parts = parent, append(parts, t.Step(size))
			s.Add(p)
		}
	}
	var job func(size, middle int, parent string)
	job = func(size, middle int, parent string) {
		key, row, reach := Key("job", middle), rows-size, Tower(size).Moves()/2
		if size == 1 {
			step(size, middle, row, parent)
			return
		}
		if middle+reach > t.Until && row > 0 {
			return
		}
		r := s.Row(row, rows).Span(middle-reach, middle+reach)
		long, short := t.Job(size, middle)
		p := s.Hollow(s.Chip(key, size, short, r))
		p.Parent = parent
		if p.Font.Width(long) < r.W-16 {
			p.Text = long
		}
		if !t.Has(middle) {
			p.Fill, parts = theme.Fade(s.Colour(size), 0.22), append(parts, long)
			if t.Tappable {
				s.Grips = append(s.Grips, scene.Grip{ID: key, Rect: r, Tap: int(t.With(middle))})
			}
			s.Add(p)
			return
		}
		s.Add(p)
		job(size-1, middle-(reach+1)/2, key)
		step(size, middle, row+1, key)
		job(size-1, middle+(reach+1)/2, key)
	}
	job(rows, s.Middle(), "")
	if len(parts) > 0 {
		s.Say("parts", strings.Join(parts, "; "))
	}
}
