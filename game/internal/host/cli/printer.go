package cli

import (
	"encoding/binary"
	"io"
	"iter"
	"strconv"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// formats lists the values of --format, the default first.
var formats = []string{"letters", "pairs", "sentences", "stacks", "jsonl"}

const (
	outputSize  = 64 << 10
	longestLine = 512
)

// A printer writes moves in one format, in constant memory.
type printer struct {
	format   string
	lang     locale.Lang
	position solver.Position
	digits   []byte // the position, for jsonl
	made     uint64
	lines    [solver.MaxDiscs + 1][solver.MaxPegs + 1][solver.MaxPegs + 1]string // by disc and pegs, once worded
}

func newPrinter(format string, lang locale.Lang, p solver.Position, made uint64) *printer {
	return &printer{format: format, lang: lang, position: p, digits: []byte(p.String()), made: made}
}

// print writes the first few moves.
func (p *printer) print(w io.Writer, moves iter.Seq[solver.Move], wanted uint64) error {
	if wanted == 0 {
		return nil
	}
	out := make([]byte, 0, outputSize+longestLine)
	for m := range moves {
		out = append(p.appendMove(out, m), '\n')
		wanted--
		if len(out) >= outputSize || wanted == 0 {
			if _, err := w.Write(out); err != nil || wanted == 0 {
				return err
			}
			out = out[:0]
		}
	}
	return nil
}

// printPairs is the path for huge solutions. It stores each line as one word, and
// ranges over the route itself so that the compiler inlines the iterator.
func printPairs(w io.Writer, route *solver.Route, made, wanted uint64) error {
	const lineSize, blank = 4, '0' | ' '<<8 | '0'<<16 | '\n'<<24
	out := new([outputSize + lineSize]byte)
	used, full := uint64(0), min(wanted, outputSize/lineSize)*lineSize
	for m := range route.Moves(made) {
		binary.LittleEndian.PutUint32(out[uint16(used):], blank+uint32(m.From)+uint32(m.To)<<16)
		used += lineSize
		if used >= full {
			_, err := w.Write(out[:full])
			wanted -= full / lineSize
			if err != nil || wanted == 0 {
				return err
			}
			used, full = 0, min(wanted, outputSize/lineSize)*lineSize
		}
	}
	return nil
}

func (p *printer) appendMove(out []byte, m solver.Move) []byte {
	switch p.format {
	case "pairs":
		return append(out, byte('0'+m.From), ' ', byte('0'+m.To))
	case "jsonl":
		p.made++
		p.digits[len(p.digits)-m.Disc] = byte('0' + m.To)
		return appendJSON(out, p.made, m, p.digits)
	case "stacks":
		p.position, _ = p.position.Move(m.From, m.To) // a route's moves are legal
		return append(out, locale.Stacks(p.position)...)
	}
	line := &p.lines[m.Disc][m.From][m.To]
	if *line == "" && p.format == "letters" {
		*line = locale.MoveLabel(m, p.position.Discs())
	} else if *line == "" {
		*line = locale.Strip(p.lang.Say(locale.MoveSentence(m, p.position.Discs())))
	}
	return append(out, *line...)
}

// appendJSON writes move k. Move 0 is only a position.
func appendJSON(out []byte, k uint64, m solver.Move, position []byte) []byte {
	out = append(strconv.AppendUint(append(out, `{"move":"`...), k, 10), '"')
	if k > 0 {
		out = strconv.AppendInt(append(out, `,"disc":`...), int64(m.Disc), 10)
		out = strconv.AppendInt(append(out, `,"from":`...), int64(m.From), 10)
		out = strconv.AppendInt(append(out, `,"to":`...), int64(m.To), 10)
	}
	return append(append(append(out, `,"position":"`...), position...), `"}`...)
}
