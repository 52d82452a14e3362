package binary

import (
	"math"
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/theme"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/game"
)

const (
	iconStack ui.Icon = "M5 6L6 6M10 6L19 6M5 12L6 12M10 12L19 12M5 18L6 18M10 18L19 18"
	// leastPitch and mostPitch bound the height of a row.
	leastPitch, mostPitch = 24, 56
)

// stackRows is enough to see the three smallest discs come round.
func stackRows(base game.Base) uint64 {
	if base == game.Ternary {
		return 9
	}
	return 8
}

// stacks reports whether the card shows the stack. Other screens' words are about the single count.
func (v *view) stacks(b *board.Board) bool { return v.stacked && b.Display().Narrated }

// withStackToggle adds the switch between one count and the stack to the card.
func (v *view) withStackToggle(card *ui.Node, b *board.Board) *ui.Node {
	if !b.Display().Narrated || !b.Game.Puzzle.Patterns().Counter {
		return card
	}
	toggle := ui.Toggle("stacked", "", v.stacked, func() { v.stacked = !v.stacked })
	return feature.Titled(card, toggle.Iconic(iconStack, v.Env.Plain("binary.stack")).Styled(ui.Quiet))
}

// stackTable is the stack's text equivalent.
func (v *view) stackTable(b *board.Board) *ui.Node {
	e, counter := v.Env, b.Game.Counter()
	rows := [][]string{{e.T("binary.count"), v.say(b, "binary.bits"), e.T("binary.disc")}}
	for back := min(counter, stackRows(baseOf(b))-1) + 1; back > 0; back-- {
		number, disc := counter-back+1, "–"
		if number > 0 {
			disc = string(b.Game.Notation().DiscChip(baseOf(b).DiscOf(number)))
		}
		rows = append(rows, []string{e.Lang.Number(number), digitsOf(b, number), disc})
	}
	table := ui.Table(e.Plain("binary.stack"), rows)
	table.MarkedRow = len(rows) - 1
	return table
}

// stackArea returns the latest counts, one under another. With asks, the next count waits at the bottom for its disc.
func (v *view) stackArea(b *board.Board, asks bool) *ui.Node {
	description := v.summary(b)
	if counter := b.Game.Counter(); counter > 0 {
		description += " " + v.say(b, "binary.turned-on", b.Game.Notation().DiscChip(baseOf(b).DiscOf(counter)))
	}
	if asks {
		description += " " + v.Env.T("binary.next", digitsOf(b, b.Game.Counter()+1))
	}
	return ui.Area("binary", locale.Strip(description), func(s *ui.Surface) { drawStack(b.Painter(s), asks) })
}

// A stack is the stacked counts being drawn. A row is a number, its bits and a chip.
type stack struct {
	*board.Painter
	font        sprite.Font
	pitch       float64
	numberWidth float64 // 0 where the numbers are too long to show
	bitWidth    float64
	// The bits on show are those of the discs from highest down to lowest.
	highest, lowest int
}

func drawStack(p *board.Painter, asks bool) {
	area := p.Area
	if note := setback(p.Game); !note.IsZero() && !asks {
		drawSetback(p, note)
		area.H -= footerOf(area).H
	}
	rows := uint64(sprite.Clamp(area.H/leastPitch, 2, float64(stackRows(p.Base))))
	// At speed the rows are the counts at which a slower disc moves, so that they do not flicker.
	level := min(p.Blurred, p.Discs-1)
	place := p.Base.Place(level + 1)
	last := p.Game.Counter() / place
	if asks {
		last++
	}
	first := last - min(last, rows-1)
	if p.Board.Playing && p.Display.Speed > 2 { // and they fill a page instead of scrolling
		first = last - last%rows
	}
	s := measureStack(p, math.Floor(min(area.H/float64(rows), mostPitch)), level, last*place)
	top := area.Centre().Y - s.pitch*float64(rows)/2
	for i := range rows {
		row := sprite.Around(sprite.At(p.Area.Centre().X, top+(float64(i)+0.5)*s.pitch), s.width(), s.pitch)
		if i > last-first { // it waits for its count
			p.Line(sprite.At(row.X, row.Centre().Y), sprite.At(row.Right(), row.Centre().Y), 1, p.Palette.Faint)
			continue
		}
		if first+i == last && !p.Racing {
			p.Fill(row, s.pitch/4, p.Palette.Note)
		}
		s.drawRow(row, (first+i)*place, asks && first+i == last)
	}
}

// measureStack shrinks the type until every bit fits and, past a readable size, leaves out high bits.
func measureStack(p *board.Painter, pitch float64, level int, largest uint64) (s stack) {
	const leastSize, leastBits = 16, 5
	s = stack{Painter: p, pitch: pitch, highest: p.Discs, lowest: 1}
	for size := max(pitch*0.68, leastSize); size >= leastSize; size-- {
		s.font = sprite.Bold(size)
		s.bitWidth = math.Floor(size * 1.2)
		s.numberWidth = max(s.font.Width(p.Lang.Number(largest)), s.font.Width("00")) + size
		if s.width() <= p.Area.W {
			return s
		}
	}
	s.bitWidth = leastSize
	if s.numberWidth > p.Area.W/3 {
		s.numberWidth = 0
	}
	if over := s.width() - p.Area.W; over > 0 {
		shown := min(max(p.Discs-int(math.Ceil(over/s.bitWidth)), leastBits), p.Discs)
		s.lowest = min(max(level, 1), p.Discs-shown+1)
		s.highest = s.lowest + shown - 1
	}
	return s
}

func (s stack) chipWidth() float64 { return s.font.Size * 2.7 }

func (s stack) width() float64 {
	return s.numberWidth + float64(s.highest-s.lowest+1)*s.bitWidth + s.chipWidth()
}

func (s stack) drawRow(row sprite.Rect, number uint64, asked bool) {
	y, moved, digits := row.Centre().Y, s.Base.DiscOf(number), s.Base.Digits(number, s.Discs)
	if s.numberWidth > 0 {
		s.Text(s.Lang.Number(number), sprite.At(row.X+s.numberWidth-s.font.Size*0.7, y), sprite.Right, s.Font(s.font.Size), s.Palette.Muted)
	}
	for disc := s.highest; disc >= s.lowest; disc-- {
		centre := sprite.At(row.X+s.numberWidth+(float64(s.highest-disc)+0.5)*s.bitWidth, y)
		digit, ink := digits[s.Discs-disc:][:1], s.Palette.Ink
		switch {
		case disc == s.highest && disc < s.Discs, disc == s.lowest && disc > 1:
			digit, ink = "…", s.Palette.Muted
		case disc == moved && !asked:
			ink = theme.InkOn(s.Colour(disc))
			s.Fill(sprite.Around(centre, s.bitWidth-1, min(s.pitch-4, s.font.Size*1.3)), s.bitWidth/5, s.Colour(disc))
		}
		s.Text(digit, centre, sprite.Centre, s.font, ink)
	}
	chip := sprite.Around(sprite.At(row.Right()-s.chipWidth()*0.46, y), s.font.Size*1.9, min(s.pitch-4, s.font.Size*1.2))
	label := sprite.Bold(max(s.font.Size*0.85, 16))
	switch {
	case asked:
		s.Fill(chip, chip.H/2, s.Palette.Card)
		s.Outline(chip, chip.H/2, 2, s.Palette.Ink)
		s.Text("?", chip.Centre(), sprite.Centre, label, s.Palette.Ink)
	case moved != 0:
		s.Fill(chip, chip.H/2, s.Colour(moved))
		s.Text(s.Label(moved), chip.Centre(), sprite.Centre, label, theme.InkOn(s.Colour(moved)))
	}
	if !asked && s.PointsAt(row) {
		s.Outline(row, s.pitch/4, 2, s.Palette.Accent)
		s.Offer("count:"+strconv.FormatUint(number, 10), func() { s.Board.SeekCounter(number) })
	}
}
