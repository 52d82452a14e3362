package class

import (
	"iter"
	"slices"
	"strings"

	"hanoi/game/internal/model/gradebook"
)

// A download is a spreadsheet that is being written. It always has the names, in their order: a file is not projected.
type download struct {
	name string
	next func() (string, bool)
	text []string
}

func (s *Screen) downloadMarks() {
	s.startDownload("class.csv.file", gradebook.MarksCSV(s.results().Pupils, s.onShow().activities, s.env.Lang))
}

func (s *Screen) downloadDetails() {
	only := s.onShow().only()
	rows := slices.DeleteFunc(slices.Clone(s.results().Rows), func(row *gradebook.Row) bool { return only != nil && row.Of != only })
	s.startDownload("class.csv.details-file", gradebook.DetailCSV(rows, s.env.Lang, s.env.Zone()))
}

func (s *Screen) startDownload(name string, pieces iter.Seq[string]) {
	if s.download.next == nil {
		s.download = download{name: s.env.Plain(name)}
		s.download.next, _ = iter.Pull(pieces) // it is read to its end
	}
}

func (s *Screen) writeSome() {
	d := &s.download
	if piece, more := d.next(); more {
		d.text = append(d.text, piece)
		return
	}
	s.env.Download(d.name, strings.Join(d.text, ""), nil)
	s.download = download{}
	s.env.Touch()
}
