package solver

// A detour is a few moves that lead to a position with a known route. It is
// what makes a stray move cheap: a plan alone may rebuild a whole tower to move
// one large disc back, where taking the move back costs one.
//
// Every detour within a fixed number of moves is tried, so what is left of the
// best one after a move is tried again from there, and the count must fall.
type detour struct {
	whole      task
	path, best []Move // the moves being tried, and those of the best detour
	length     uint64 // of the best route, its detour included
}

// longestDetour is how many moves away the Frame–Stewart route is looked for, by
// pegs: about a thousand positions. A better plan costs far more to look
// for, so that is done only one move away.
var longestDetour = [MaxPegs + 1]int{4: 5, 5: 4, 6: 3}

// findDetour returns the best moves to make before following a plan, if any
// beat the given length.
func findDetour(p Position, whole task, length uint64) []Move {
	d := detour{whole: whole, length: length}
	d.explore(&p, Move{})
	return d.best
}

// explore tries the moves from p, which the last move led to.
func (d *detour) explore(p *Position, last Move) {
	for a := 1; a < p.Pegs(); a++ {
		for b := a + 1; b <= p.Pegs(); b++ {
			move := p.moveBetween(a, b)
			if move.Disc == 0 || redundant(last, move) {
				continue
			}
			p.play(move.From, move.To)
			d.path = append(d.path, move)
			d.consider(p)
			if len(d.path) < longestDetour[p.Pegs()] {
				d.explore(p, move)
			}
			d.path = d.path[:len(d.path)-1]
			p.play(move.To, move.From)
		}
	}
}

// redundant reports whether another path does the same as these two moves: one
// move of the same disc, or, if they share no peg, the larger disc's move first.
func redundant(first, second Move) bool {
	apart := (1<<first.From|1<<first.To)&(1<<second.From|1<<second.To) == 0
	return second.Disc == first.Disc || apart && first.Disc != 0 && second.Disc > first.Disc
}

func (d *detour) consider(p *Position) {
	var left uint64
	if len(d.path) == 1 {
		left = newPlanner(*p).cost(d.whole)
	} else if _, moves, found := d.whole.locate(p); found {
		left = moves
	} else {
		return
	}
	length := uint64(len(d.path)) + left
	if length < d.length || length == d.length && len(d.path) < len(d.best) {
		d.length, d.best = length, append(d.best[:0], d.path...)
	}
}
