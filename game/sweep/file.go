package sweep

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/btarena/arena/ai/source"
)

// File is a sweep's CSV, open for more rows.
type File struct {
	// Rows is how many it has: the first so many of its shard's.
	Rows int

	file   *os.File
	size   int64
	origin origin
	buffer bytes.Buffer
	csv    *csv.Writer
	cells  []string
}

// Open makes a sweep's file, or opens the one that an earlier try of the same sweep left, and
// gives its rows to emit. It refuses any other file, and leaves that as it is.
func (s *Sweep) Open(path string, emit func([]Row) error) (*File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	f := &File{file: file, origin: s.origin()}
	f.csv = csv.NewWriter(&f.buffer)
	if err := f.resume(s, emit); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return f, nil
}

func (f *File) resume(s *Sweep, emit func([]Row) error) error {
	path := f.file.Name()
	refuse := func(why string) error {
		return source.Errorf(source.Pos{File: path}, "%s, so it is left as it is; remove it, or give another --out", why)
	}
	info, err := f.file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return source.Errorf(source.Pos{File: path}, "a sweep writes to a regular file, so that it can carry on")
	}
	_ = f.csv.Write(s.Columns().header()) // to a buffer, which cannot fail
	f.csv.Flush()
	start := make([]byte, min(info.Size(), int64(f.buffer.Len())))
	if _, err := f.file.ReadAt(start, 0); err != nil || !bytes.HasPrefix(f.buffer.Bytes(), start) {
		return refuse("this file is not from this sweep")
	}
	if len(start) < f.buffer.Len() {
		return f.flush()
	}
	f.size = lastLineEnd(f.file, info.Size()) // a kill may have left half a row
	f.buffer.Reset()
	rows, err := newReader(path, io.NewSectionReader(f.file, 0, f.size))
	for ; err == nil; f.Rows++ {
		var row Row
		var from origin
		if row, from, err = rows.next(); errors.Is(err, io.EOF) {
			return f.file.Truncate(f.size)
		}
		if err == nil && (from != f.origin || row.Run != f.Rows*s.shards()+s.Shard) {
			return refuse("this file is from another sweep or shard, or the sources have changed since")
		}
		if err == nil {
			err = emit([]Row{row})
		}
	}
	return err
}

func lastLineEnd(file *os.File, size int64) int64 {
	for last := make([]byte, 1); size > 0; size-- {
		if _, err := file.ReadAt(last, size-1); err != nil || last[0] == '\n' {
			break
		}
	}
	return size
}

// Write adds rows, whole or not at all.
func (f *File) Write(rows []Row) error {
	for i := range rows {
		f.cells = f.origin.record(f.cells[:0], &rows[i])
		_ = f.csv.Write(f.cells) // to a buffer, which cannot fail
	}
	f.csv.Flush()
	err := f.flush()
	if err == nil {
		f.Rows += len(rows)
	}
	return err
}

func (f *File) flush() error {
	defer f.buffer.Reset()
	if _, err := f.file.WriteAt(f.buffer.Bytes(), f.size); err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", f.file.Name(), errors.Unwrap(err)), f.file.Truncate(f.size))
	}
	f.size += int64(f.buffer.Len())
	return nil
}

// Close closes the file.
func (f *File) Close() error { return f.file.Close() }
