// Package unpack gets the text out of what a platform gives a teacher: plain files,
// folders, zips, spreadsheets and documents. It streams, and refuses anything else.
package unpack

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"hanoi/game/internal/kit/textfile"
)

const (
	// LargestHeld is the most bytes that are held at once: a zip that is piped or inside another, or a part of a document.
	LargestHeld = 64 << 20
	// LargestUnpacked and MostFiles are for all that one file holds, at any depth.
	LargestUnpacked, MostFiles = 256 << 20, 10_000

	deepest = 3
	// pieceSize is a few milliseconds' work in a browser.
	pieceSize = 16 << 10
)

// Why a file is refused.
var (
	ErrOtherKind = errors.New("it is no kind of file that is read")
	ErrTooLarge  = errors.New("it holds too much")
	ErrDamaged   = errors.New("it is damaged, or has a password")
)

// A File is one that is yet to be opened.
type File struct {
	Path string
	// Open returns the file and its size, or 0 if that is not known.
	Open func() (io.ReadCloser, int64, error)
}

// InMemory returns a file that has been read already.
func InMemory(path string, content []byte) File {
	return File{path, func() (io.ReadCloser, int64, error) {
		return inMemory{bytes.NewReader(content)}, int64(len(content)), nil
	}}
}

// Refused returns a file that is known to be unreadable, so that it is reported in its turn.
func Refused(path string, why error) File {
	return File{path, func() (io.ReadCloser, int64, error) { return nil, 0, why }}
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }

// IsClutter reports whether a path inside a folder or a zip is something that a system or an office program leaves behind.
func IsClutter(path string) bool {
	return slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool {
		hidden := strings.HasPrefix(name, ".") && name != "." && name != ".."
		return hidden || strings.HasPrefix(name, "~$") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
	})
}

// Walk yields the paths of the files in a folder, at any depth, and of any folder that cannot be listed.
func Walk(files fs.FS, folder string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		_ = fs.WalkDir(files, folder, func(path string, entry fs.DirEntry, err error) error { // it passes its errors on
			clutter := IsClutter(strings.TrimPrefix(path, folder+"/")) && path != folder
			switch {
			case clutter && entry.IsDir():
				return fs.SkipDir
			case clutter, err == nil && entry.Type()&^fs.ModeSymlink != 0: // a folder, or a pipe that would never end
			case !yield(path, err):
				return fs.SkipAll
			}
			return nil
		})
	}
}

// A Piece is the next part of one file's text, in UTF-8. It is only lent, and may be empty.
type Piece struct {
	// Path goes on past a zip's own, as if that were a folder.
	Path string
	Text []byte
	// Last ends the file. If there is an Err, what came before it is not the whole text.
	Last bool
	Err  error
}

// Pieces yields the text of a file, or of each file in it in turn. Each piece takes a short time.
func Pieces(f File) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		u := unpacker{yield: yield, bytesLeft: LargestUnpacked, filesLeft: MostFiles}
		u.file(f, 0)
	}
}

type unpacker struct {
	yield     func(Piece) bool
	stopped   bool
	bytesLeft uint64
	filesLeft int
}

func (u *unpacker) send(p Piece) { u.stopped = u.stopped || !u.yield(p) }

// spend takes from the limit, unless there is too little left.
func (u *unpacker) spend(size uint64) error {
	if size > u.bytesLeft {
		return ErrTooLarge
	}
	u.bytesLeft -= size
	return nil
}

// file sends a file's text, or else that of the files in it.
func (u *unpacker) file(f File, depth int) {
	in, size, err := f.Open()
	var members []File
	if err == nil {
		defer in.Close()
		members, err = u.read(f.Path, in, size, depth)
	}
	if depth > 0 && err != nil && !errors.Is(err, ErrOtherKind) && !errors.Is(err, ErrTooLarge) {
		err = ErrDamaged
	}
	if len(members) == 0 {
		u.send(Piece{Path: f.Path, Last: true, Err: err})
	}
	for _, member := range members {
		if !u.stopped {
			u.file(member, depth+1)
		}
	}
}

// read goes by what a file holds, whatever it is called.
func (u *unpacker) read(path string, in io.Reader, size int64, depth int) (members []File, err error) {
	buffered := bufio.NewReader(in)
	start, err := buffered.Peek(textfile.StartSize)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(start, []byte("PK\x03\x04")), bytes.HasPrefix(start, []byte("PK\x05\x06")):
	case textfile.IsText(start):
		return nil, u.plain(path, textfile.NewReader(buffered))
	default:
		return nil, ErrOtherKind
	}

	// A zip's list of files is at its end.
	whole, seeks := in.(io.ReaderAt)
	if !seeks || size == 0 {
		if size > LargestHeld {
			return nil, ErrTooLarge
		}
		content, err := io.ReadAll(io.LimitReader(buffered, LargestHeld+1))
		if err != nil {
			return nil, err
		} else if len(content) > LargestHeld {
			return nil, ErrTooLarge
		}
		whole, size = bytes.NewReader(content), int64(len(content))
	}
	archive, err := zip.NewReader(whole, size)
	if err != nil {
		return nil, ErrDamaged
	}
	if isDocument(archive) {
		return nil, u.document(path, archive)
	}
	if depth == deepest {
		return nil, ErrTooLarge
	}
	return u.members(path, archive)
}

func (u *unpacker) plain(path string, text io.Reader) error {
	piece := make([]byte, 0, pieceSize)
	for !u.stopped {
		n, err := text.Read(piece[len(piece):pieceSize])
		piece = piece[:len(piece)+n]
		if len(piece) == pieceSize || errors.Is(err, io.EOF) {
			u.send(Piece{Path: path, Text: piece})
			piece = piece[:0]
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

// members lists a zip's files, unless together they are past a limit. The library holds each to its stated size.
func (u *unpacker) members(path string, archive *zip.Reader) (members []File, err error) {
	const encrypted = 1
	if path != "" {
		path += "/"
	}
	var total uint64
	for _, f := range archive.File {
		name := strings.ReplaceAll(string(textfile.AsUTF8([]byte(f.Name))), `\`, "/")
		if strings.HasSuffix(name, "/") || IsClutter(name) {
			continue
		} else if f.Flags&encrypted != 0 {
			return nil, ErrDamaged
		}
		total += min(f.UncompressedSize64, LargestUnpacked+1)
		members = append(members, File{path + name, func() (io.ReadCloser, int64, error) {
			in, err := f.Open()
			return in, int64(f.UncompressedSize64), err
		}})
	}
	if len(members) > u.filesLeft || u.spend(total) != nil {
		return nil, ErrTooLarge
	}
	u.filesLeft -= len(members)
	return members, nil
}
