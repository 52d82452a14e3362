package solver

// A queue holds the positions that a search has yet to expand, oldest first. It
// is a chain of reusable blocks, because growing one slice would now and then
// make a single step copy megabytes.
type queue struct {
	head, tail, unused *block
}

type block struct {
	next          *block
	read, written int
	items         [1024]piles
}

// push adds a copy of p, and returns the copy.
func (q *queue) push(p *piles) *piles {
	if q.tail == nil || q.tail.written == len(q.tail.items) {
		q.grow()
	}
	item := &q.tail.items[q.tail.written]
	q.tail.written++
	*item = *p
	return item
}

func (q *queue) grow() {
	fresh := q.unused
	if fresh == nil {
		fresh = new(block)
	}
	q.unused, fresh.next, fresh.read, fresh.written = fresh.next, nil, 0, 0
	if q.tail == nil {
		q.head = fresh
	} else {
		q.tail.next = fresh
	}
	q.tail = fresh
}

// pop removes the oldest position from a queue that is not empty.
func (q *queue) pop() piles {
	if spent := q.head; spent.read == len(spent.items) {
		q.head, spent.next, q.unused = spent.next, q.unused, spent
	}
	q.head.read++
	return q.head.items[q.head.read-1]
}
