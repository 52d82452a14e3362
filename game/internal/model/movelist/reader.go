package movelist

import (
	"bytes"
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// openingSize is how many statements decide the layout. Beyond them, a longer
// list takes no more memory.
const openingSize = 1024

// A Reader takes a list's bytes and hands its moves to a Player.
type Reader struct {
	options Options
	splitter
	parser parser
	layout layout
	player Player

	begunPlaying bool // the layout is settled

	opening   []statement
	half      *statement  // "take disc 1 from A", until the next line says where to
	undecided []statement // moves or titles, until a move follows or the list ends
	size      int64
	moves     int64
	refusal   refusal // why there is no verdict on the moves

	census
	skipped skipped
	crash   int // the line where the program's error message starts
}

// A refusal makes a list unreadable.
type refusal struct {
	why  locale.Msg
	fix  string
	line Line
}

// NewReader returns a reader that has read nothing yet.
func NewReader(options Options, player Player) *Reader {
	if options.Limits == (Limits{}) {
		options.Limits = CommandLimits
	}
	if options.Start != "" {
		options.Discs = len(options.Start)
	}
	r := &Reader{options: options, player: player, refusal: refusal{why: options.Problem()}}
	r.options.Pegs = options.FixedPegs()
	_, r.parser.names = options.pegNames()
	r.parser.period, r.parser.emit, r.layout.columns = len(options.Columns), r.join, options.columns()
	r.take = func(text []byte, line int, cut bool) int {
		if r.Done() {
			return len(text)
		}
		if slices.Contains(options.SkipLines, line) {
			r.skipped.add(line, text)
			return len(text)
		}
		return r.parser.readLine(text, line, cut)
	}
	return r
}

// Done reports whether the rest of the list can change nothing.
func (r *Reader) Done() bool {
	return r.binary || !r.refusal.why.IsZero() || r.player.Stopped() && r.options.Discs > 0
}

// Expect refuses a list that is known to be too large, without reading it.
func (r *Reader) Expect(size int64) {
	if size > r.options.Limits.Bytes && r.refusal.why.IsZero() {
		r.refusal.why = locale.M("judge.limit.bytes", r.options.Limits.Bytes>>20)
	}
}

// Feed takes the next bytes of the list.
func (r *Reader) Feed(data []byte) {
	r.size += int64(len(data))
	if r.Expect(r.size); !r.Done() {
		r.write(data)
	}
}

func (r *Reader) finish() {
	r.close()
	r.parser.endPegLines()
	r.parser.endBlock()
	if r.half != nil {
		r.accept(r.half)
	}
	if !r.begunPlaying && !r.Done() && !r.settle() {
		r.refusal.why = locale.M("judge.no-moves")
	}
	if r.binary {
		r.refusal.why = locale.M("judge.not-text")
	}
	r.dropUndecided()
}

// keep copies a statement, whose text is otherwise only lent.
func keep(s *statement) statement {
	kept := *s
	kept.text = bytes.Clone(s.text[s.start:s.end])
	for i := range kept.values[:kept.width] {
		kept.values[i].start -= s.start
		kept.values[i].end -= s.start
	}
	kept.start, kept.end = 0, s.end-s.start
	return kept
}

// join makes one move of "take disc 1 from A" and "put it on C".
func (r *Reader) join(s *statement) {
	if first := r.half; first != nil {
		r.half = nil
		// In "pop 1 from A", "push 1 to C", the 1 is not a peg.
		sameDisc := s.from == 0 && s.width == 2 && first.from == 1 && first.width == 2 && s.values[0].meaning == first.values[0].meaning && s.words&^first.words != 0
		if (s.from < 0 || sameDisc) && s.to >= 0 && first.width < maxValues && (s.disc < 0 || first.disc < 0 || s.values[s.disc].meaning == first.values[first.disc].meaning) && !s.has(hasTitle) {
			to, offset := s.values[s.to], first.end+1-s.start
			to.start, to.end = to.start+offset, to.end+offset
			first.text = append(append(first.text, ' '), s.text[s.start:s.end]...)
			first.values[first.width], first.to = to, first.width
			first.form, first.width, first.end, first.words = sentence, first.width+1, int32(len(first.text)), first.words|s.words
			r.accept(first)
			return
		}
		r.accept(first)
	}
	if s.has(leavesOnly) && !s.has(hasTitle|inSeries) {
		kept := keep(s)
		r.half = &kept
		return
	}
	r.accept(s)
}

func (r *Reader) accept(s *statement) {
	if s.has(isCrash) && r.crash == 0 {
		r.crash = s.line
	}
	switch {
	case r.Done():
	case r.begunPlaying:
		r.follow(s)
	case s.form == prose && s.discs == 0 && s.pegs == 0:
		r.skip(s)
	default:
		if r.opening = append(r.opening, keep(s)); len(r.opening) == openingSize {
			r.settle()
		}
	}
}

func (r *Reader) skip(s *statement) {
	if s.has(inSeries) && s.form != prose {
		return
	}
	for text, line, more := s.text[s.start:s.end], s.line, true; more; line++ {
		var first []byte
		if first, text, more = bytes.Cut(text, []byte{'\n'}); len(first) > 0 {
			r.skipped.add(line, first)
		}
	}
}

// follow acts on a statement once the layout is known.
func (r *Reader) follow(s *statement) {
	ruling := r.layout.rule(s)
	if ruling == move && s.totals(r.moves) {
		ruling = moveInside
	}
	r.note(s, ruling == move)
	switch ruling {
	case skip:
		r.skip(s)
	case moveInside, garbledInside:
		if r.moves == 0 {
			r.skip(s)
			return
		}
		const longestFooter = 32
		if len(r.undecided) == longestFooter {
			r.replayUndecided()
		}
		if r.undecided = append(r.undecided, keep(s)); ruling == garbledInside {
			r.undecided[len(r.undecided)-1].form = fragment
		}
	case garbled:
		r.replayUndecided()
		r.player.Stop(s, "judge.garbled", FixSkipLines)
	case move:
		r.replayUndecided()
		r.replay(s)
	}
}

func (r *Reader) replayUndecided() {
	for i := range r.undecided {
		r.replay(&r.undecided[i])
	}
	r.undecided = r.undecided[:0]
}

func (r *Reader) dropUndecided() {
	for i := range r.undecided {
		r.skip(&r.undecided[i])
	}
}

func (r *Reader) replay(s *statement) {
	if r.moves++; r.moves > r.options.Limits.Moves {
		r.refusal.why = locale.M("judge.limit.moves", r.options.Limits.Moves)
		return
	}
	if s.form == board {
		r.replayBoard(s)
		return
	}
	if s.form == fragment || !r.layout.place(s) {
		r.player.Stop(s, "judge.garbled", FixSkipLines)
		return
	}
	if s.hasPlaceholder() {
		r.player.Stop(s, "judge.placeholder", "")
		return
	}
	m := solver.Move{Disc: r.discNamed(s), From: WhereItIs, To: r.layout.names.peg(s.values[s.to].meaning)}
	if s.from >= 0 {
		m.From = r.layout.names.peg(s.values[s.from].meaning)
	} else if m.Disc == 0 {
		r.player.Stop(s, "judge.garbled", FixSkipLines)
	}
	r.count(m, max(r.options.From, 1))
	r.player.Play(m, s)
}

// replayBoard finds the move that leads to a board from the one before.
func (r *Reader) replayBoard(s *statement) {
	var m solver.Move
	changed := 0
	r.largest = max(r.largest, s.discs)
	for peg, discs := range s.stacks {
		for disc := 1; discs != 0; disc, discs = disc+1, discs>>1 {
			if was := r.player.Position().Peg(disc); discs&1 != 0 && was != peg+1 {
				m = solver.Move{Disc: disc, From: was, To: peg + 1}
				changed++
			}
		}
	}
	if changed == 1 && m.From > 0 && m.To <= r.layout.names.pegs {
		r.player.Play(m, s)
	} else if changed > 0 {
		r.player.Stop(s, "judge.board-jumps", "")
	}
}
