package unpack

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

// isDocument tells an office program's file from a zip of files.
func isDocument(archive *zip.Reader) bool {
	return len(parts(archive, `\[Content_Types].xml`, "mimetype")) > 0
}

// parts returns the files that match each pattern in turn, with sheet2 before sheet10.
func parts(archive *zip.Reader, patterns ...string) (found []*zip.File) {
	for _, pattern := range patterns {
		from := len(found)
		for _, f := range archive.File {
			if matches, _ := path.Match(pattern, f.Name); matches {
				found = append(found, f)
			}
		}
		slices.SortFunc(found[from:], func(a, b *zip.File) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) })
	}
	return found
}

// A document is the text of one, with a line for each paragraph or row.
type document struct {
	*unpacker
	path string
	text []byte
	// gap is the line breaks that are owed, should more text follow. A sheet may end with a million empty rows.
	gap int
}

// A format takes the tokens of a document's XML, and writes its text.
type format interface {
	open(xml.StartElement)
	characters(text []byte)
	close(name string)
}

func (u *unpacker) document(path string, archive *zip.Reader) error {
	d := &document{unpacker: u, path: path}
	if sheets := parts(archive, "xl/worksheets/*.xml"); len(sheets) > 0 {
		return d.read(&excel{document: d}, append(parts(archive, "xl/sharedStrings.xml"), sheets...))
	}
	if body := parts(archive, "word/document*.xml"); len(body) > 0 {
		return d.read(&word{document: d}, append(body, parts(archive, "word/header*.xml", "word/foot*.xml", "word/endnotes.xml", "word/comments.xml")...))
	}
	if content := parts(archive, "content.xml"); len(content) > 0 {
		return d.read(&openDocument{document: d}, content)
	}
	return ErrOtherKind
}

func (d *document) read(f format, parts []*zip.File) error {
	for _, part := range parts {
		if part.UncompressedSize64 > LargestHeld || d.spend(part.UncompressedSize64) != nil {
			return ErrTooLarge
		}
	}
	for _, part := range parts {
		if err := d.readPart(f, part); err != nil {
			return err
		}
	}
	return nil
}

func (d *document) readPart(f format, part *zip.File) error {
	in, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer in.Close()
	decoder := xml.NewDecoder(in)
	for sent := int64(0); !d.stopped; {
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			f.open(token)
		case xml.CharData:
			f.characters(token)
		case xml.EndElement:
			f.close(token.Name.Local)
		}
		ended := errors.Is(err, io.EOF)
		if err != nil && !ended {
			return ErrDamaged
		}
		if ended || len(d.text) >= pieceSize || decoder.InputOffset()-sent >= 2*pieceSize {
			// Many cells can share one long text, so what is written counts too.
			if err := d.spend(uint64(len(d.text))); err != nil {
				return err
			}
			d.flush()
			sent = decoder.InputOffset()
		}
		if ended {
			break
		}
	}
	return nil
}

// flush sends a piece even if there is no text, so that the reader can pause.
func (d *document) flush() {
	for rest, first := d.text, true; first || len(rest) > 0; first = false {
		size := min(len(rest), pieceSize)
		d.send(Piece{Path: d.path, Text: rest[:size]})
		rest = rest[size:]
	}
	d.text = d.text[:0]
}

func (d *document) write(text string) {
	for ; d.gap > 0; d.gap-- {
		d.text = append(d.text, '\n')
	}
	d.text = append(d.text, text...)
}

// skipLines owes at most as many as a sheet has rows.
func (d *document) skipLines(lines int) {
	const mostRows = 1 << 20
	d.gap = min(d.gap+min(max(lines, 0), mostRows), mostRows)
}

// oneLine keeps a cell on its row's line, with no quote that would carry a row of CSV on to the next.
// Excel writes some control characters as _x000D_ and the like.
var oneLine = strings.NewReplacer(`"`, "”", "\n", " ", "\r", " ", "_x000D_", " ", "_x000A_", " ", "_x0009_", " ")

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns a whole attribute, or 0.
func number(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return n
}

// word reads .docx, where a paragraph's text may be split over many runs. Deleted text is in other elements.
type word struct {
	*document
	inText bool
}

func (w *word) open(e xml.StartElement) {
	switch e.Name.Local {
	case "t":
		w.inText = true
	case "br", "cr", "tab":
		w.write(" ")
	case "noBreakHyphen":
		w.write("-")
	}
}

func (w *word) characters(text []byte) {
	if w.inText {
		w.write(string(text))
	}
}

func (w *word) close(name string) {
	w.inText = false
	if name == "p" {
		w.skipLines(1)
	}
}

// excel reads .xlsx: first the texts that cells share, and then each sheet.
type excel struct {
	*document
	shared []string
	// value is the text of the open cell or shared text, and isShared whether it is only a place among those.
	value                        []byte
	isShared, inText, inPhonetic bool
	row                          int
}

func (x *excel) open(e xml.StartElement) {
	switch e.Name.Local {
	case "t", "v":
		x.inText = !x.inPhonetic
	case "rPh":
		x.inPhonetic = true
	case "c":
		x.isShared = attribute(e, "t") == "s"
	case "sheetData":
		x.row = 0
	case "row":
		row := max(number(e, "r"), x.row+1) // empty rows are left out
		x.skipLines(row - x.row - 1)
		x.row = row
	}
}

func (x *excel) characters(text []byte) {
	if x.inText {
		x.value = append(x.value, text...)
	}
}

func (x *excel) close(name string) {
	x.inText = false
	switch name {
	case "rPh":
		x.inPhonetic = false
	case "si":
		x.shared, x.value = append(x.shared, oneLine.Replace(string(x.value))), x.value[:0]
	case "c":
		text := oneLine.Replace(string(x.value))
		if place, err := strconv.Atoi(text); x.isShared && err == nil && place >= 0 && place < len(x.shared) {
			text = x.shared[place]
		}
		x.value = x.value[:0]
		if text != "" {
			x.write(text + "\t")
		}
	case "row":
		x.skipLines(1)
	}
}

// openDocument reads .ods and .odt.
type openDocument struct {
	*document
	// paragraphs counts those that are open, as a comment's is inside another.
	paragraphs int
	// rows is how many rows the open one stands for, or 0 outside a table.
	rows    int
	deleted bool
}

func (o *openDocument) open(e xml.StartElement) {
	switch e.Name.Local {
	case "p", "h":
		o.paragraphs++
	case "s", "tab", "line-break":
		o.write(" ")
	case "table-row":
		o.rows = max(number(e, "number-rows-repeated"), 1)
	case "tracked-changes":
		o.deleted = true
	}
}

func (o *openDocument) characters(text []byte) {
	if o.paragraphs > 0 && !o.deleted {
		o.write(oneLine.Replace(string(text)))
	}
}

func (o *openDocument) close(name string) {
	switch name {
	case "p", "h":
		o.paragraphs--
		if o.rows > 0 {
			o.write("\t")
		} else if !o.deleted {
			o.skipLines(1)
		}
	case "table-row":
		o.skipLines(o.rows)
		o.rows = 0
	case "tracked-changes":
		o.deleted = false
	}
}
