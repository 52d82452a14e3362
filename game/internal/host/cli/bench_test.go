package cli

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"testing"
)

const benchDiscs = 26

func BenchmarkSolvePairs(b *testing.B) {
	env := Env{Args: []string{"solve", "--discs", strconv.Itoa(benchDiscs), "--format", "pairs"}, Stdout: io.Discard, Stderr: io.Discard}
	for b.Loop() {
		if Run(env) != 0 {
			b.Fatal("solve failed")
		}
	}
}

func textbook(w *bufio.Writer, n int, from, to, spare byte) {
	if n == 0 {
		return
	}
	textbook(w, n-1, from, spare, to)
	_ = w.WriteByte(from)
	_ = w.WriteByte(' ')
	_ = w.WriteByte(to)
	_ = w.WriteByte('\n')
	textbook(w, n-1, spare, to, from)
}

func BenchmarkTextbookPairs(b *testing.B) {
	for b.Loop() {
		w := bufio.NewWriterSize(io.Discard, outputSize)
		textbook(w, benchDiscs, '1', '3', '2')
		if err := w.Flush(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCheck judges the first 100,000 and 1,000,000 moves for 20 discs, in
// sentences. The judge frees little, so bytes allocated are its memory.
func BenchmarkCheck(b *testing.B) {
	for _, size := range []struct{ name, moves string }{{"1x", "100000"}, {"10x", "1000000"}} {
		b.Run(size.name, func(b *testing.B) {
			var list bytes.Buffer
			Run(Env{Args: strings.Fields("solve --discs 20 --format sentences --count " + size.moves), Stdout: &list})
			Run(Env{Args: []string{"check"}, Stdin: strings.NewReader("A C"), Stdout: io.Discard}) // the languages are read once
			b.ReportAllocs()
			b.SetBytes(int64(list.Len()))
			for b.Loop() {
				var report strings.Builder
				Run(Env{Args: []string{"check", "--json"}, Stdin: bytes.NewReader(list.Bytes()), Stdout: &report})
				if !strings.Contains(report.String(), `"moves":"`+size.moves+`"`) {
					b.Fatal(report.String())
				}
			}
		})
	}
}
